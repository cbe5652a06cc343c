import { quoteInput, Refusal } from "@firefly/api";
import type { JobRow, Queries, RunRow, Tx } from "@firefly/store";
import { parseRowNumber } from "../numbered-id";
import { getRunState, getStepStatus } from "../rules/runs";
import { isVisibleTo } from "../rules/visibility";

/** Finds a run by its id or short id. Another application's run is reported as not found. */
export async function findRun(
  db: Queries,
  reference: string,
  application: string | null = null,
): Promise<RunRow> {
  const run = await db.runs.find(parseRowNumber(reference) ?? 0);
  if (run?.id.endsWith(reference.toLowerCase()) && isVisibleTo(application, run)) return run;
  throw new Refusal("NOT_FOUND", `No run has the id ${quoteInput(reference)}.`, {
    suggestedActions: [{ code: "list_workflows" }],
  });
}

export function emitForRun(tx: Tx, { id, application, updatedAt }: RunRow): void {
  tx.emit({ at: updatedAt, application: application ?? undefined, body: { type: "run.changed", runId: id } });
}

export async function saveRun(tx: Tx, before: RunRow, after: RunRow): Promise<void> {
  await tx.runs.update(after);
  if (getRunState(before) !== getRunState(after)) emitForRun(tx, after);
}

export async function recountStep(tx: Tx, before: JobRow, after: JobRow): Promise<void> {
  const [previousStatus, nextStatus] = [getStepStatus(before), getStepStatus(after)];
  if (previousStatus === nextStatus || after.runId === null) return;
  const run = await findRun(tx, after.runId);
  const counts = {
    ...run.counts,
    [previousStatus]: run.counts[previousStatus] - 1,
    [nextStatus]: run.counts[nextStatus] + 1,
  };
  // Restarting one of the run's steps undoes a cancel of the run.
  const halt =
    run.halt === "canceled" && (previousStatus === "canceled" || nextStatus === "active") ? null : run.halt;
  await saveRun(tx, run, { ...run, counts, halt, updatedAt: after.updatedAt });
}
