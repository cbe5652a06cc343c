import { Refusal } from "@firefly/api";
import { openConnection, readPragma } from "./connection";
import { assertUsable } from "./migrate";

/** Copies a consistent snapshot of a database while another process may be writing to it, and verifies the copy. */
export function snapshotDatabase(path: string, copyPath: string): void {
  using source = openConnection(path, { readonly: true });
  assertUsable(source, path);
  source.prepare("vacuum into ?").run(copyPath);

  using copy = openConnection(copyPath, { readonly: true });
  const integrityResult = readPragma(copy, "integrity_check");
  if (integrityResult !== "ok")
    throw new Refusal("DATABASE_UNUSABLE", `The copy of ${path} is corrupt: ${integrityResult}`);
}
