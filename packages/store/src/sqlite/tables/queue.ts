import type {
  Attention,
  AuditEntry,
  JobError,
  JobState,
  PauseReason,
  ProcessIdentity,
  Usage,
} from "@firefly/api";
import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { JobOptions, LiveAttempt, PackedEvent, Progress, UsageWindow } from "../../values";

import { booleanColumn, freeTextColumn, jsonColumn, listFields } from "./columns";

/**
 * A job that is not long-lived last changed within this time of its creation, so its number approximates when it
 * changed.
 */
export const SHORT_LIFE_MS = 60 * 60 * 1000;
export const LONG_LIVED = sql.raw(`updated_at - created_at > ${SHORT_LIFE_MS}`);

/** Written only on insert. */
const FIXED_JOB_COLUMNS = {
  number: integer("number").primaryKey(),
  id: text("id").notNull(),
  name: text("name"),
  /** The token that submitted the job, or null for the owner. */
  application: text("application"),
  /** The workflow run that the job is a step of. */
  runId: text("run_id"),
  /** The agent or the channel that the job is addressed to, or null for this machine. */
  on: text("addressee"),
  profile: text("profile").notNull(),
  priority: integer("priority").notNull(),
  runAt: integer("run_at"),
  createdAt: integer("created_at").notNull(),
};
export const FIXED_JOB_FIELDS = listFields(FIXED_JOB_COLUMNS);

/** Written by `jobs.amend`. They are large or indexed and rarely change, so `jobs.update` omits them. */
const AMENDABLE_JOB_COLUMNS = {
  /** On a shared database, the machine that has the job's directory and session. Otherwise empty. */
  machine: text("machine").notNull(),
  /** The login whose usage limit and gate apply to the job. */
  login: text("login").notNull(),
  cwd: text("cwd"),
  /**
   * The directory that the job needs exclusive access to, or null if the job is read-only or has its own workspace.
   */
  lockDirectory: text("folder"),
  options: jsonColumn<JobOptions>("options"),
  promptPreview: freeTextColumn("prompt_preview").notNull(),
};
export const AMENDABLE_JOB_FIELDS = listFields(AMENDABLE_JOB_COLUMNS);

export const jobs = sqliteTable(
  "jobs",
  {
    ...FIXED_JOB_COLUMNS,
    ...AMENDABLE_JOB_COLUMNS,
    // `jobs.update` writes every column below.
    state: text("state").$type<JobState>().notNull(),
    reason: text("reason").$type<PauseReason>(),
    /**
     * The job's partition. Jobs in one partition are blocked by the same conditions. Null unless the job is ready to
     * start.
     */
    partition: text("lane"),
    /** The job's sort key in its partition: its priority, raised when it resumes after a gate. */
    rank: integer("rank").notNull(),
    until: integer("until"),
    /** The next time at which the job changes with no other trigger. */
    dueAt: integer("due_at"),
    /** The job resumes automatically once the reason for its pause no longer applies. */
    autoResume: booleanColumn("auto_resume"),
    quotaResumes: integer("quota_resumes").notNull(),
    outages: integer("outages").notNull(),
    holdsDirectory: booleanColumn("holds_folder"),
    sessionId: text("session_id"),
    attemptCount: integer("attempt_count").notNull(),
    live: jsonColumn<LiveAttempt>("live"),
    messageCount: integer("message_count").notNull(),
    messageChars: integer("message_chars").notNull(),
    /** Messages up to this number are answered. */
    answered: integer("answered").notNull(),
    /** The current turn runs from the first unanswered message to this one. */
    turnEnd: integer("turn_end").notNull(),
    /** Whether the current turn may have reached the CLI. */
    turnSent: booleanColumn("turn_sent"),
    resultPreview: freeTextColumn("result_preview"),
    /** The provider's message when it paused the job. */
    pauseDetail: freeTextColumn("pause_detail"),
    error: jsonColumn<JobError>("error"),
    progress: jsonColumn<Progress>("progress"),
    attention: jsonColumn<Attention[]>("attention"),
    usage: jsonColumn<Usage>("usage"),
    updatedAt: integer("updated_at").notNull(),
  },
  // Every index is partial, so a succeeded job has no index entry unless it has a name, an application or a run, or is
  // long-lived.
  (job) => [
    index("jobs_ready").on(job.partition, sql`rank desc`, job.number).where(sql`lane is not null`),
    index("jobs_due").on(job.dueAt).where(sql`due_at is not null`),
    index("jobs_by_state").on(job.state, job.number).where(sql`state <> 'succeeded'`),
    index("jobs_by_name").on(job.name, job.number).where(sql`name is not null`),
    index("jobs_by_application").on(job.application, job.number).where(sql`application is not null`),
    index("jobs_by_run").on(job.runId, job.name).where(sql`run_id is not null`),
    index("jobs_long_lived").on(job.updatedAt).where(LONG_LIVED),
    uniqueIndex("jobs_one_holder").on(job.lockDirectory, job.machine).where(sql`holds_folder`),
  ],
);

export const messages = sqliteTable("messages", {
  key: integer("key").primaryKey(),
  job: integer("job").notNull(),
  number: integer("number").notNull(),
  createdAt: integer("created_at").notNull(),
  text: freeTextColumn("text").notNull(),
});

/** Attempts that have ended. A job's live attempt is stored in `jobs.live`. */
export const attempts = sqliteTable("attempts", {
  key: integer("key").primaryKey(),
  job: integer("job").notNull(),
  number: integer("number").notNull(),
  host: text("host").notNull(),
  /** The number of the last message in the turn that the attempt ran. */
  turnEnd: integer("turn_end").notNull(),
  state: text("state").$type<JobState>().notNull(),
  reason: text("reason").$type<PauseReason>(),
  error: jsonColumn<JobError>("error"),
  process: jsonColumn<ProcessIdentity>("process"),
  billing: text("billing"),
  sessionId: text("session_id"),
  usage: jsonColumn<Usage>("usage"),
  startedAt: integer("started_at").notNull(),
  endedAt: integer("ended_at"),
  result: freeTextColumn("result"),
});

/**
 * The number of jobs in each unsuccessful terminal state. Such jobs accumulate, so counting their rows would get
 * steadily slower.
 */
export const jobCounters = sqliteTable("tallies", {
  state: text("state").$type<JobState>().primaryKey(),
  count: integer("count").notNull(),
});

/**
 * The condition for each audit filter. Kinds that can be rare among a job's records have an index, so a query with no
 * match is fast.
 */
export const AUDIT_KINDS = {
  text: sql`type = 'text'`,
  tool_call: sql`type = 'tool_call'`,
  file_write: sql`names_files`,
  compaction: sql`type = 'compaction'`,
};

export const audit = sqliteTable(
  "audit",
  {
    job: integer("job").notNull(),
    /** Counts from 1 in each job. */
    number: integer("number").notNull(),
    attempt: integer("attempt").notNull(),
    at: integer("at").notNull(),
    type: text("type").$type<AuditEntry["type"]>().notNull(),
    namesFiles: booleanColumn("names_files"),
    chars: integer("chars").notNull(),
    entry: jsonColumn<AuditEntry>("entry").notNull(),
  },
  (record) => [
    primaryKey({ columns: [record.job, record.number] }),
    index("audit_writes").on(record.job, record.number).where(AUDIT_KINDS.file_write),
    index("audit_texts").on(record.job, record.number).where(AUDIT_KINDS.text),
    index("audit_compactions").on(record.job, record.number).where(AUDIT_KINDS.compaction),
  ],
);

/** Values that are too large for a job's row. A job has at most one of each `kind`. */
export const attachments = sqliteTable(
  "attachments",
  {
    job: integer("job").notNull(),
    kind: text("kind").$type<"answer" | "changes">().notNull(),
    value: jsonColumn<unknown>("value").notNull(),
  },
  (attachment) => [primaryKey({ columns: [attachment.job, attachment.kind] })],
);

/** One row for all the events of a commit. */
export const events = sqliteTable("events", {
  lastId: integer("last_id").primaryKey(),
  batch: jsonColumn<PackedEvent[]>("batch").notNull(),
});

/** Each row is a closed gate. */
export const gates = sqliteTable(
  "gates",
  {
    name: text("name").notNull(),
    reason: text("reason").$type<PauseReason>().notNull(),
    detail: freeTextColumn("detail"),
    holdsAll: booleanColumn("holds_all"),
    closedAt: integer("closed_at").notNull(),
    reopensAt: integer("reopens_at"),
  },
  (gate) => [primaryKey({ columns: [gate.name, gate.reason] })],
);

export const logins = sqliteTable("logins", {
  name: text("name").primaryKey(),
  /** The number of consecutive outages, which determines the backoff. */
  outages: integer("outages").notNull(),
  windows: jsonColumn<UsageWindow[]>("windows"),
  reportedAt: integer("reported_at"),
});

/** The highest job number of each archive operation, so that no job number, and therefore no short id, is reused. */
export const archiveMarks = sqliteTable("archive_marks", { number: integer("number").primaryKey() });

export const idempotencyKeys = sqliteTable(
  "idempotency_keys",
  {
    caller: text("caller").notNull(),
    key: text("key").notNull(),
    fingerprint: text("fingerprint").notNull(),
    /** The number of the row that the request created or changed. */
    target: integer("target").notNull(),
  },
  (row) => [primaryKey({ columns: [row.caller, row.key] })],
);
