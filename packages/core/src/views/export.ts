import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { type ExportLine, type Job, Refusal, toIsoTime } from "@firefly/api";
import type { AttemptSummary, JobRow, Queries, Store } from "@firefly/store";
import { listAttempts } from "../operations/find-job";
import { getDeliveryState, readFullJob } from "./job";
import { readAuditPage, toAttemptRecord } from "./records";
import type { Viewer } from "./viewer";

/** The maximum amount read per batch before yielding to the event loop. */
const BATCH_RECORDS = 100;
const BATCH_CHARS = 128 * 1024;

/** A snapshot of a job's mutable state. The records that it refers to are immutable. */
export interface ExportSnapshot {
  row: JobRow;
  job: Job;
  attempts: AttemptSummary[];
  auditCount: number;
}

export async function readExportSnapshot(db: Queries, row: JobRow, viewer: Viewer): Promise<ExportSnapshot> {
  return {
    row,
    job: await readFullJob(db, row, viewer),
    attempts: await listAttempts(db, row, 0, row.attemptCount),
    auditCount: await db.audit.count(row.number),
  };
}

export async function* exportLines(
  store: Store,
  { row, job, attempts, auditCount }: ExportSnapshot,
): AsyncIterable<ExportLine> {
  yield { type: "job", ...job };
  for (let number = 1; number <= row.messageCount; number++) {
    const { text, createdAt } = await store.read.messages.get(row.number, number);
    yield {
      type: "message",
      number,
      text,
      delivery: getDeliveryState(row, number),
      createdAt: toIsoTime(createdAt),
    };
  }
  for (const attempt of attempts) {
    const result =
      attempt.state === "succeeded" ? await store.read.attempts.findResult(row.number, attempt.number) : null;
    yield { type: "attempt", ...toAttemptRecord(attempt), result };
  }
  for (let exportedCount = 0; exportedCount < auditCount;) {
    const limit = Math.min(auditCount - exportedCount, BATCH_RECORDS);
    const { audit } = await readAuditPage(
      store.read,
      row,
      { cursor: String(exportedCount), limit },
      BATCH_CHARS,
    );
    if (audit.length === 0)
      throw new Refusal("NOT_FOUND", "The job was archived while it was being exported.");
    yield* audit;
    exportedCount += audit.length;
    await yieldToEventLoop();
  }
}
