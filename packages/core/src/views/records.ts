import type { AuditQuery } from "@firefly/api";
import {
  type AttemptPage,
  type AttemptRecord,
  type AuditPage,
  type Job,
  type JobPage,
  type JobQuery,
  LIMITS,
  type Message,
  type MessagePage,
  type PageQuery,
  toIsoTime,
} from "@firefly/api";
import type { AttemptSummary, JobRow, Queries } from "@firefly/store";
import { copyJson } from "../copy-json";
import { listAttempts } from "../operations/find-job";
import { getDeliveryState, toJobSummary } from "./job";
import { getNextCursor, parseAscendingQuery, parseDescendingQuery, readPageNewestFirst } from "./paging";
import type { Viewer } from "./viewer";
import { readWaitContext } from "./waiting";

async function readJobSummaries(db: Queries, rows: readonly JobRow[], viewer: Viewer): Promise<Job[]> {
  const waitContext = await readWaitContext(db, rows, viewer);
  return rows.map((job) => toJobSummary(job, waitContext));
}

export async function readJobPage(db: Queries, query: JobQuery, viewer: Viewer): Promise<JobPage> {
  const filter = { state: query.state, search: query.search, application: viewer.application ?? undefined };
  const { rows, next } = await readPageNewestFirst(query, (before, limit) =>
    db.jobs.list({ ...filter, before, limit }),
  );
  return { jobs: await readJobSummaries(db, rows, viewer), next };
}

export async function listRecentJobs(
  db: Queries,
  since: number,
  limit: number,
  viewer: Viewer,
): Promise<Job[]> {
  return readJobSummaries(db, await db.jobs.listChangedSince(since, limit), viewer);
}

export async function readMessagePage(db: Queries, job: JobRow, query: PageQuery): Promise<MessagePage> {
  const { after, limit } = parseAscendingQuery(query);
  const messages: Message[] = [];
  let number = after + 1;
  for (
    let charCount = 0;
    number <= job.messageCount && messages.length < limit && charCount < LIMITS.pageChars;
    number++
  ) {
    const { text, createdAt } = await db.messages.get(job.number, number);
    const answer = await db.attempts.findAnswer(job.number, number);
    messages.push({
      number,
      text,
      delivery: getDeliveryState(job, number),
      answer,
      createdAt: toIsoTime(createdAt),
    });
    charCount += text.length + (answer?.length ?? 0);
  }
  return { messages, next: getNextCursor(messages, number <= job.messageCount) };
}

export function toAttemptRecord(attempt: AttemptSummary): AttemptRecord {
  return {
    number: attempt.number,
    host: attempt.host,
    turn: attempt.turnEnd,
    state: attempt.state,
    reason: attempt.reason,
    error: copyJson(attempt.error),
    billing: attempt.billing,
    sessionId: attempt.sessionId,
    usage: copyJson(attempt.usage),
    startedAt: toIsoTime(attempt.startedAt),
    endedAt: toIsoTime(attempt.endedAt),
  };
}

export async function readAttemptPage(db: Queries, job: JobRow, query: PageQuery): Promise<AttemptPage> {
  const { after, limit } = parseAscendingQuery(query);
  const rows = await listAttempts(db, job, after, limit);
  const attempts = rows.map(toAttemptRecord);
  return { attempts, next: getNextCursor(rows, after + limit < job.attemptCount) };
}

export async function readAuditPage(
  db: Queries,
  job: JobRow,
  query: AuditQuery,
  maxChars?: number,
): Promise<AuditPage> {
  const { after, limit } = parseAscendingQuery(query);
  const from = query.order === "desc" ? parseDescendingQuery(query).before : after;
  const { records, hasMore } = await db.audit.readPage(job.number, from, limit, { ...query, maxChars });
  const audit = records.map(({ number, attempt, at, entry }) => ({
    id: number,
    attempt,
    at: toIsoTime(at),
    ...copyJson(entry),
  }));
  return { audit, next: getNextCursor(records, hasMore) };
}
