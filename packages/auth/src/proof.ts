// The portable client bundles this module, so it imports nothing but node:crypto.
import { createHash, type KeyObject, randomBytes, sign } from "node:crypto";

/** The request fields that a proof covers. An absent field is the empty string. */
export interface ProofFields {
  method: string;
  /** The path and query, exactly as sent. */
  target: string;
  time: string;
  nonce: string;
  token: string;
  session: string;
  idempotencyKey: string;
  body: string | Uint8Array;
  /** The device header, exactly as sent. If undefined, the proof uses request-v1. */
  device: string | undefined;
}

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

export function buildProofText({
  method,
  target,
  time,
  nonce,
  token,
  session,
  idempotencyKey,
  body,
  device,
}: ProofFields): Buffer {
  const lines = [method, target, time, nonce, sha256(token), session, idempotencyKey, sha256(body)];
  if (device === undefined) return Buffer.from(["open-agent-bridge-request-v1", ...lines].join("\n"));
  return Buffer.from(["open-agent-bridge-request-v2", ...lines, sha256(device)].join("\n"));
}

/** Returns the authentication headers for one request, with a new nonce on each call. */
export function signRequest(
  request: Omit<ProofFields, "time" | "nonce">,
  key: KeyObject,
  now: number = Date.now(),
): Record<string, string> {
  const fields = { ...request, time: String(now), nonce: randomBytes(18).toString("base64url") };
  return {
    authorization: `Bearer ${fields.token}`,
    "x-bridge-session": fields.session,
    "x-bridge-time": fields.time,
    "x-bridge-nonce": fields.nonce,
    "x-bridge-proof": sign(null, buildProofText(fields), key).toString("base64url"),
    ...(fields.device !== undefined && { "x-bridge-device": fields.device }),
    ...(fields.idempotencyKey !== "" && { "idempotency-key": fields.idempotencyKey }),
  };
}

/**
 * Returns a time-ordered key. Such keys are adjacent in the service's index, whereas each random key would touch a
 * different page.
 */
export function createIdempotencyKey(): string {
  return `${Date.now().toString(36)}-${randomBytes(12).toString("base64url")}`;
}

/** Hashes `machineId` with `origin`, so the raw id is never sent and two services cannot correlate the same machine. */
export function hashMachineId(origin: string, machineId: string): string {
  return sha256(["bridge-device-v1", origin, machineId.trim().toLowerCase()].join("\n"));
}

/** Returns the credential id in the setup code `code`, or undefined if `code` is malformed. */
export function parseCredentialId(code: string): string | undefined {
  return /^oab_([\da-f-]{36})\.[\w-]{43}$/.exec(code)?.[1];
}
