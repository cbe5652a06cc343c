import { existsSync, renameSync, writeFileSync } from "node:fs";
import { pickLoginVariables } from "@firefly/adapters";
import { describeIssues, Refusal, SubmitterEnvironment } from "@firefly/api";
import { captureEnvironment } from "@firefly/api/node";
import { readJson } from "./config-file";
import type { DataDir } from "./data-dir";

/**
 * Returns the login variables of the first service on this data directory. Gate names derive from them, so a name means
 * the same account after a restart from another shell. The caller must hold the data directory's lock.
 */
export function loadLoginBaseline({ loginBaseline: path }: DataDir): SubmitterEnvironment {
  if (!existsSync(path)) {
    const baseline = pickLoginVariables(captureEnvironment().environment);
    writeFileSync(`${path}.new`, JSON.stringify(baseline), { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  }
  const parsed = SubmitterEnvironment.safeParse(readJson(path));
  if (parsed.success) return parsed.data;
  throw new Refusal(
    "INVALID_CONFIG",
    `${path} is invalid (${describeIssues(parsed.error)}). Delete it, and Firefly writes a new one.`,
  );
}
