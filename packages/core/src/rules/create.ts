import { createFieldRefusal, type JobRequest, parseDuration, StoredJobOptions } from "@firefly/api";
import type { JobOptions, JobRow, Progress } from "@firefly/store";
import { copyJson } from "../copy-json";
import { createPreview } from "./preview";
import { enterState, updateScheduling } from "./state-transition";
import { resolveLogin, type SubmitterOptions } from "./submitter";
import type { Placement, Workspace } from "./workspace";
import { getLockDirectory } from "./workspace";

export interface NewJob {
  number: number;
  id: string;
  application: string | null;
  runId?: string;
  request: JobRequest;
  placement: Placement;
  workspace: Workspace;
  progress?: Progress;
  briefing?: string;
}

const STORED_OPTION_NAMES = StoredJobOptions.keyof().options;

function buildJobOptions(
  { request, workspace, briefing }: NewJob,
  submitterOptions: SubmitterOptions,
): JobOptions | null {
  const { scratch, worktree, remote, sharesWorkspace, earlierSetups } = workspace;
  const timeoutMs = (request.timeout && parseDuration(request.timeout)) || undefined;
  const options: Record<string, unknown> = {
    timeoutMs,
    earlierSetups,
    scratch,
    worktree,
    remote,
    sharesWorkspace,
    briefing,
  };
  for (const name of STORED_OPTION_NAMES) if (request[name] !== undefined) options[name] = request[name];
  // A spread inside the literal would take V8's slow path, on every submit.
  Object.assign(options, submitterOptions);
  return Object.values(options).some((option) => option !== undefined) ? copyJson(options) : null;
}

/** A `runAt` up to this far in the past is accepted, to allow for request latency. */
const START_GRACE_MS = 60_000;

function parseSchedule(request: JobRequest, now: number): Pick<JobRow, "runAt" | "until"> {
  const runAt = request.runAt === undefined ? null : Date.parse(request.runAt);
  const until = request.until === undefined ? null : Date.parse(request.until);
  if (runAt !== null && runAt < now - START_GRACE_MS)
    throw createFieldRefusal("INVALID_REQUEST", "runAt", `${request.runAt} is in the past`);
  if (until !== null && until <= now)
    throw createFieldRefusal("INVALID_REQUEST", "until", `${request.until} is in the past`);
  if (until !== null && runAt !== null && until <= runAt)
    throw createFieldRefusal("INVALID_REQUEST", "until", "must be after runAt");
  return { runAt, until };
}

export function createJob(draft: NewJob, now: number): JobRow {
  const { request, placement, workspace, progress = null } = draft;
  const { profile, writes } = placement;
  const machine = workspace.machine ?? placement.machine ?? "";
  const { login, ...submitterOptions } = resolveLogin(placement, machine);
  const { runAt, until } = parseSchedule(request, now);
  const job: JobRow = {
    number: draft.number,
    id: draft.id,
    name: request.name ?? null,
    application: draft.application,
    runId: draft.runId ?? null,
    on: placement.on ?? null,
    machine,
    profile,
    login,
    cwd: workspace.cwd,
    lockDirectory: writes ? getLockDirectory(workspace, placement.on) : null,
    priority: request.priority ?? 0,
    options: buildJobOptions(draft, submitterOptions),
    promptPreview: createPreview(request.prompt),
    runAt,
    createdAt: now,
    state: "queued",
    reason: null,
    partition: null,
    rank: request.priority ?? 0,
    until,
    dueAt: null,
    autoResume: false,
    quotaResumes: 0,
    outages: 0,
    holdsDirectory: false,
    sessionId: null,
    attemptCount: 0,
    live: null,
    messageCount: 1,
    messageChars: request.prompt.length,
    answered: 0,
    turnEnd: 1,
    turnSent: false,
    resultPreview: null,
    pauseDetail: null,
    error: null,
    progress,
    attention: null,
    usage: null,
    updatedAt: now,
  };
  return progress ? enterState(job, "queued", now) : updateScheduling(job, now);
}
