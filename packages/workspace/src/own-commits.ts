// Distinguishes the commits that a worktree's jobs made from those that they merged, or that the user added.
import { rm } from "node:fs/promises";
import type { Worktree } from "@firefly/api";
import { writeFileAtomically } from "@firefly/system";
import { getBranchRef } from "./branch";
import type { Git } from "./git";
import { readJsonSidecar, SIDECAR } from "./sidecars";

/** The repository's state before the first attempt whose work is not committed yet. */
export interface AttemptStart {
  tip: string;
  /** The branches and tags that existed. A ref created later may be the job's own. */
  refs: string[];
}

const splitLines = (text: string) => text.split("\n").filter(Boolean);

export function readAttemptStart({ path }: Worktree): AttemptStart | undefined {
  return readJsonSidecar(path, "attemptStart");
}

/** Returns the commit at which the current attempt began, or `HEAD` between attempts. */
export function readStartRevision(worktree: Worktree): string {
  return readAttemptStart(worktree)?.tip ?? "HEAD";
}

export async function saveAttemptStart(git: Git, { path }: Worktree, tip: string): Promise<void> {
  const listing = await git.runForText([
    "for-each-ref",
    "--format=%(refname)",
    "refs/heads",
    "refs/remotes",
    "refs/tags",
  ]);
  const start: AttemptStart = { tip, refs: splitLines(listing) };
  await writeFileAtomically(path + SIDECAR.attemptStart, JSON.stringify(start));
}

/** Lists the commits that `heads` reach and that the job made since `start`, parents first. */
export async function listNewCommits(
  git: Git,
  worktree: Worktree,
  start: AttemptStart,
  heads: readonly string[],
): Promise<string[]> {
  if (heads.every((head) => head === start.tip)) return [];
  const ownRefs = [
    getBranchRef(worktree),
    `refs/heads/${await git.runForText(["branch", "--show-current"])}`,
  ];
  const excluded = [start.tip, ...start.refs.filter((ref) => !ownRefs.includes(ref))];
  const input = [...heads, ...excluded.map((revision) => `^${revision}`)].map((line) => `${line}\n`).join("");
  const options = ["--reverse", "--topo-order", "--ignore-missing", "--stdin"];
  return splitLines(await git.runForText(["rev-list", ...options, "--"], { input }));
}

/** Returns undefined for a worktree that was restored or that format 1 created, until its next commit. */
export function readOwnCommits({ path }: Worktree): string[] | undefined {
  return readJsonSidecar(path, "ownCommits");
}

/** Adds `commits` to the worktree's own, and ends the attempt that began at `start`. */
export async function saveOwnCommits(
  git: Git,
  worktree: Worktree,
  start: AttemptStart,
  commits: readonly string[],
): Promise<void> {
  const { path, base } = worktree;
  const listEarlierCommits = async () =>
    start.tip === base
      ? []
      : splitLines(await git.runForText(["rev-list", "--first-parent", start.tip, `^${base}`, "--"]));
  const earlierCommits = readOwnCommits(worktree) ?? (await listEarlierCommits());
  await writeFileAtomically(path + SIDECAR.ownCommits, JSON.stringify([...earlierCommits, ...commits]));
  await rm(path + SIDECAR.attemptStart, { force: true });
}
