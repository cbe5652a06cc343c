import { existsSync } from "node:fs";
import { buildTakeoverCommand } from "@firefly/adapters";
import {
  formatStepsWithCommands,
  isSettled,
  type Job,
  LIMITS,
  listNextSteps,
  Refusal,
  shortId,
  TRANSITIONS,
} from "@firefly/api";
import type { FireflyClient } from "@firefly/api/client";
import { findOverlappingJob } from "@firefly/review";
import { readConfig } from "@firefly/service/config";
import { spawnSync } from "cross-spawn";
import { EXIT_CODES, type Session } from "../session";

async function assertNoConcurrentJob(client: FireflyClient, job: Job, directory: string): Promise<void> {
  const otherJob = await findOverlappingJob(job, directory, client);
  if (!otherJob) return;
  const id = shortId(otherJob.id);
  throw new Refusal(
    "STATE_CONFLICT",
    `Job ${id} is running in ${directory}. Wait for it, or: firefly pause ${id}`,
  );
}

function formatExitAdvice(job: Job): string {
  const id = shortId(job.id);
  const followUpCommand = job.runId ? `firefly add --after ${id} TEXT` : `firefly reply ${id} TEXT`;
  const step = formatStepsWithCommands(listNextSteps(job)) ?? `To give it more work: ${followUpCommand}`;
  if (!job.worktree || job.state !== "succeeded") return step;
  return [
    `Your edits in ${job.worktree.path} are not committed, so a merge of ${job.worktree.branch} lacks them.`,
    `Commit them there, or get them with the branch's other changes: firefly diff ${id} --branch`,
    step,
  ].join("\n");
}

export async function takeOver(session: Session, reference: string): Promise<void> {
  const { output } = session;
  const client = await session.getClient();
  let job = await client.get(reference);
  const { cwd, sessionId } = job;
  const id = shortId(job.id);
  if (job.on !== null)
    throw new Refusal("STATE_CONFLICT", `Job ${id} runs on ${job.on}, and its session is there.`);
  if (job.machine !== (await client.status()).machine)
    throw new Refusal(
      "STATE_CONFLICT",
      `Job ${id} has its session on ${job.machine}. Run the takeover on that machine.`,
    );
  const profile = readConfig(session.dataDir.config).profiles.get(job.profile);
  if (!profile) throw new Refusal("UNKNOWN_PROFILE", `There is no longer a profile "${job.profile}".`);
  const { program, args, env } = buildTakeoverCommand(
    profile,
    sessionId ?? "",
    await client.getLogin(job.id),
  );
  if (!sessionId)
    throw new Refusal("STATE_CONFLICT", `Job ${id} has no session yet. It gets one when it starts.`);
  if (!cwd || !existsSync(cwd)) {
    const advice = job.worktree ? ` Its work is on the branch ${job.worktree.branch}.` : "";
    throw new Refusal("FOLDER_MISSING", `The directory ${cwd} no longer exists.${advice}`);
  }

  await assertNoConcurrentJob(client, job, cwd);
  if (TRANSITIONS[job.state].pause) job = await client.control(job.id, "pause");
  while (!isSettled(job.state)) job = await client.get(job.id, { wait: LIMITS.waitSeconds });
  if (output.isJson) return output.printResult({ job, cwd, command: [program, ...args] }, () => "");

  output.printNote(`Job ${id} is ${job.state}. Opening its session in ${cwd}`);
  // Ignores SIGINT, so that Ctrl-C is handled only by the CLI.
  process.on("SIGINT", () => {});
  const { status, error } = spawnSync(program, args, { cwd, env, stdio: "inherit" });
  if (error) throw error;
  if (status !== 0) session.exitCode = EXIT_CODES.refused;
  output.printNote(formatExitAdvice(job));
}
