import type { Changes } from "@firefly/api";
import {
  CHANNEL,
  type Diff,
  type DiffQuery,
  formatPaths,
  getErrorMessage,
  isSettled,
  type Job,
  Refusal,
  samplePaths,
  shortId,
} from "@firefly/api";
import type { Jobs } from "@firefly/core";
import { isInRepository, type Workspaces } from "@firefly/workspace";
import { DiffPager, type FullDiff } from "./diff-pages";

type DiffSource = Pick<Changes, "patch" | "files" | "artifacts"> & {
  count?: Changes["count"];
  caveat?: string;
};

const NO_CHANGES: DiffSource = { patch: "", files: [] };

const UNRECORDED_END_CAVEAT =
  "The job's last attempt recorded no final snapshot, so this diff has every change in its directory since the job began, including changes that the job did not make.";

const formatRecordedOnlyCaveat = (machine: string | null) =>
  `This diff is from the job's last finished attempt. Later changes are only on ${machine}.`;

/** Reads jobs' diffs, one page at a time. */
export class DiffReader {
  private readonly pager = new DiffPager();

  constructor(private readonly workspaces: Workspaces) {}

  async readPage(jobs: Jobs, reference: string, query: DiffQuery): Promise<Diff> {
    const job = await jobs.get(reference);
    return this.pager.getPage(job.id, query, () => readDiff(job, query, jobs, this.workspaces));
  }
}

async function readDiff(job: Job, query: DiffQuery, jobs: Jobs, workspaces: Workspaces): Promise<FullDiff> {
  const readChanges =
    (job.machine ?? undefined) === workspaces.machine || job.on !== null
      ? readLocalChanges
      : readRemoteChanges;
  const changes = await readChanges(job, query.branch === "1", jobs, workspaces).catch((error) => {
    throw error instanceof Refusal
      ? error
      : new Refusal("STATE_CONFLICT", `The changes cannot be read: ${getErrorMessage(error)}`);
  });
  const isStat = query.stat === "1";
  const patch = isStat ? "" : changes.patch;
  if (patch === null) {
    const location = job.worktree ? `on the branch ${job.worktree.branch}` : `in ${job.cwd}`;
    throw new Refusal(
      "TOO_LARGE",
      `The changes cannot be returned as a text patch, whose maximum size is 32 MiB. They are ${location}.`,
    );
  }
  return { patch, files: changes.files, notes: listNotes(job, changes, isStat) };
}

function listNotes(
  job: Job,
  { files, count, caveat, patch, artifacts }: DiffSource,
  isStat: boolean,
): string[] {
  const notes = job.attention.flatMap(({ kind, summary }) => (kind === "not_captured" ? summary : []));
  if (artifacts)
    notes.push(`Excluded from the branch, because a setup or check wrote them: ${formatPaths(artifacts)}`);
  if (caveat) notes.push(caveat);
  const oversized = files.flatMap((file) => (file.oversized ? file.path : []));
  if (!isStat && oversized.length > 0)
    notes.push(
      `The patch names these files of over 32 MiB, but lacks their content: ${formatPaths(samplePaths(oversized))}`,
    );
  if (isStat && count && count.files > files.length)
    notes.push(`These are the first ${files.length} of ${count.files} files.`);
  if (job.attemptCount === 0 && patch === "") notes.push("The job has not started.");
  return notes;
}

function readLocalChanges(
  job: Job,
  isBranch: boolean,
  jobs: Jobs,
  workspaces: Workspaces,
): Promise<DiffSource> {
  return isBranch ? readBranchChanges(job, workspaces) : readJobChanges(job, jobs, workspaces);
}

/** Reads the changes of a job on another machine. Without its directory, only the recorded changes are available. */
async function readRemoteChanges({ id, machine }: Job, isBranch: boolean, jobs: Jobs): Promise<DiffSource> {
  if (isBranch)
    throw new Refusal(
      "STATE_CONFLICT",
      `The branch of job ${shortId(id)} is on ${machine}. Request the diff on that machine.`,
    );
  const { changes = NO_CHANGES, site } = await jobs.changes(id);
  return site?.baseline && !site.baseline.end
    ? { ...changes, caveat: formatRecordedOnlyCaveat(machine) }
    : changes;
}

async function readBranchChanges(
  { id, worktree, remoteBranch, on }: Job,
  workspaces: Workspaces,
): Promise<Changes> {
  if (worktree) return workspaces.computeBranchChanges(worktree);
  const cause = remoteBranch
    ? `has its branch, ${remoteBranch.name}, on ${on}, where this service cannot read it`
    : `has no worktree${on ? " on this machine" : ""}`;
  throw new Refusal("STATE_CONFLICT", `Job ${shortId(id)} ${cause}.`, {
    suggestedActions: [{ code: "read_diff", jobId: id }],
  });
}

async function readJobChanges(job: Job, jobs: Jobs, workspaces: Workspaces): Promise<DiffSource> {
  const { changes, site, writes } = await jobs.changes(job.id);
  if (job.on !== null) {
    const caveat =
      job.state === "running" && job.on !== CHANNEL ? formatRecordedOnlyCaveat(job.on) : undefined;
    return { ...(changes ?? NO_CHANGES), caveat };
  }
  // An attempt that is running, or was interrupted, has recorded nothing yet.
  if (site?.baseline && !site.baseline.end) {
    const liveChanges = await workspaces.computeChangesSince(site, site.baseline.start);
    if (liveChanges)
      return { ...liveChanges, caveat: isSettled(job.state) ? UNRECORDED_END_CAVEAT : undefined };
  }
  if (changes || !writes || job.attemptCount === 0 || job.worktree || site?.scratch)
    return changes ?? NO_CHANGES;
  const readAudit = { code: "read_audit", jobId: job.id } as const;
  const auditNote = "Its audit lists the files that its tools wrote.";
  throw job.cwd && isInRepository(job.cwd)
    ? new Refusal(
        "STATE_CONFLICT",
        `No changes were recorded. If git failed, its log says why. ${auditNote}`,
        { suggestedActions: [{ code: "read_logs", jobId: job.id }, readAudit] },
      )
    : new Refusal(
        "STATE_CONFLICT",
        `No changes were recorded, which needs ${job.cwd} to be in a git repository. ${auditNote}`,
        { suggestedActions: [readAudit] },
      );
}
