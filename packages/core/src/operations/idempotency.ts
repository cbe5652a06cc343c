import { hash } from "node:crypto";
import { Refusal } from "@firefly/api";
import type { Tx } from "@firefly/store";

const MAX_KEY_CHARS = 200;

export interface IdempotentRequest {
  /** The caller that `key` is scoped to. */
  caller: string;
  /** Without a key, the operation always runs. */
  key: string | undefined;
  /** Returns the request to fingerprint. The same key with a different request is a conflict. */
  getRequest(): unknown;
}

/** Runs `operation` once per key. A repeat returns the first run's row, which `findRow` loads by its number. */
export async function runIdempotently<Row extends { number: number }>(
  tx: Tx,
  { caller, key, getRequest }: IdempotentRequest,
  operation: () => Promise<Row>,
  findRow: (number: number) => Promise<Row | undefined>,
): Promise<Row> {
  if (key === undefined) return operation();
  if (key.length === 0 || key.length > MAX_KEY_CHARS) {
    throw new Refusal(
      "INVALID_REQUEST",
      `The idempotency key has ${key.length} characters; it must have 1 to ${MAX_KEY_CHARS}.`,
    );
  }
  const fingerprint = hash("sha256", JSON.stringify(getRequest()), "base64url");
  const existingKey = await tx.idempotency.find({ caller, key });
  if (!existingKey) {
    const row = await operation();
    await tx.idempotency.insert({ caller, key, fingerprint, target: row.number });
    return row;
  }

  const existingRow = existingKey.fingerprint === fingerprint ? await findRow(existingKey.target) : undefined;
  if (existingRow) return existingRow;
  const reason =
    existingKey.fingerprint === fingerprint
      ? "belongs to a job that was archived"
      : "was already used for a different request";
  throw new Refusal("IDEMPOTENCY_CONFLICT", `The idempotency key "${key}" ${reason}. Use a new key.`);
}

/**
 * Runs `work` now, outside a transaction, and returns a function that returns its result or throws its error. A repeat
 * under an idempotency key never calls that function, so it succeeds even if its directory has since been deleted.
 */
export async function precomputeResult<Result>(work: () => Result | Promise<Result>): Promise<() => Result> {
  try {
    const result = await work();
    return () => result;
  } catch (error) {
    return () => {
      throw error;
    };
  }
}
