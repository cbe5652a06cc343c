import { hash } from "node:crypto";
import { quoteInput, Refusal, type WorkflowPrecondition } from "@firefly/api";
import type { WorkflowRow } from "@firefly/store";

/** A content hash needs no column, and distinguishes two writes in the same millisecond. */
export function computeVersion(source: string): string {
  return hash("sha256", source);
}

/**
 * Throws unless `replaces` permits overwriting `stored` with `source`. An identical `source` always passes, so a
 * request can be repeated after its response was lost.
 */
export function assertReplaceable(
  stored: WorkflowRow | undefined,
  source: string,
  { replaces }: WorkflowPrecondition,
): void {
  if (replaces === undefined || !stored || stored.source === source) return;
  const name = quoteInput(stored.name);
  if (replaces?.name !== stored.name)
    throw new Refusal(
      "NAME_TAKEN",
      `A workflow named ${name} exists. Choose another name, or edit that workflow.`,
    );
  if (replaces.version !== computeVersion(stored.source))
    throw new Refusal(
      "STATE_CONFLICT",
      `The workflow ${name} has a newer version, so this edit was not saved.`,
    );
}
