import type { AuditRecord, Job } from "@firefly/api";
import {
  type FireflyClient,
  formatStepsWithCommands,
  isSettledWithoutAutoResume,
  listNextSteps,
} from "@firefly/api/client";
import { EXIT_CODES, type Session } from "../session";
import { formatJobLabel, formatWaitReason } from "../terminal/format";
import { formatJobSummary } from "../terminal/job-views";
import { Screen } from "../terminal/screen";
import { ApprovalPrompter } from "./approval-prompter";
import { JobFollower, type JobFollowerCallbacks } from "./job-follower";
import { fetchNextStep } from "./next-step";
import { Transcript } from "./transcript";

/**
 * Shows a job's progress on stderr until it is finished or needs the operator, then reports the outcome. Ctrl-C pauses
 * the job.
 */
export async function watchJob(
  session: Session,
  client: FireflyClient,
  job: Job,
  fromAttempt = 0,
): Promise<void> {
  const screen = new Screen(process.stderr);
  const transcript = new Transcript(screen, false);
  const approvalPrompter = new ApprovalPrompter(screen, () => jobFollower.client);
  const jobFollower: JobFollower = new JobFollower(
    session,
    client,
    job,
    createProgressCallbacks(screen, transcript, approvalPrompter, fromAttempt),
  );
  const pauseJob = () => {
    transcript.printNote("Pausing the job. Press Ctrl-C again to leave without waiting.");
    // The pause fails if the job has just ended, which the event stream will report.
    jobFollower.client.control(job.id, "pause").catch(() => {});
  };
  process.once("SIGINT", pauseJob);
  try {
    transcript.printNote(
      `Job ${formatJobLabel(job)} on ${job.profile}${job.on && job.on !== job.profile ? ` at ${job.on}` : ""}${job.cwd ? `, in ${job.cwd}` : ""}`,
    );
    job = await jobFollower.waitUntilSettled();
  } finally {
    process.off("SIGINT", pauseJob);
    approvalPrompter.update({ approvals: [] });
    screen.close();
  }
  const isOnScreen = screen.isLive && process.stdout.isTTY && transcript.lastText === job.result;
  await reportSettledJob(session, jobFollower.client, job, isOnScreen);
}

/** Returns a callback that prints why a job is waiting, each time the reason changes. */
export function createWaitReporter(printNote: (line: string) => void): (job: Job) => void {
  let lastReason: string | null = null;
  return (job) => {
    const isNewReason = job.waiting && job.waiting !== lastReason && job.waitReason?.code !== "no_free_slot";
    if (isNewReason && !isSettledWithoutAutoResume(job)) {
      printNote(`Waiting: ${formatWaitReason(job)}`);
      const step = formatStepsWithCommands(listNextSteps(job));
      if (step) printNote(step);
    }
    lastReason = job.waiting;
  };
}

function createProgressCallbacks(
  screen: Screen,
  transcript: Transcript,
  approvalPrompter: ApprovalPrompter,
  fromAttempt: number,
): JobFollowerCallbacks {
  const reportWait = createWaitReporter((line) => transcript.printNote(line));
  let deferredText: AuditRecord | undefined;
  return {
    onText: screen.isLive ? (text) => transcript.printDelta(text) : undefined,
    onRecord(record) {
      if (record.attempt < fromAttempt) return;
      if (screen.isLive) return transcript.addRecord(record);
      // In a log, the last text would appear twice, since it is also the result. Each text record is therefore deferred
      // until another record follows.
      if (record.type === "stderr" || record.type === "control") return;
      if (record.type === "check" || record.type === "commit") return transcript.addRecord(record);
      if (deferredText) transcript.addRecord(deferredText);
      deferredText = record.type === "text" ? record : undefined;
      if (!deferredText) transcript.addRecord(record);
    },
    onJob(job) {
      approvalPrompter.update(job);
      screen.setStatus(formatWaitReason(job) ?? job.state.replace("_", " "));
      if (job.approvals.length === 0) reportWait(job);
    },
  };
}

/** Prints a settled job's result and its next step, and sets the exit code. */
export async function reportSettledJob(
  session: Session,
  client: FireflyClient,
  job: Job,
  isResultOnScreen = false,
): Promise<void> {
  const { output } = session;
  output.printResult(job, () => (isResultOnScreen ? "" : output.formatRawText(job.result ?? "")));
  // The result is still valid if the service has stopped in the meantime.
  const next = await fetchNextStep(client, job).catch(() => null);
  if (job.state !== "succeeded" || job.attention.length > 0) output.printNote(formatJobSummary(job, next));
  else if (next) output.printNote(next);
  if (job.state !== "succeeded")
    session.exitCode = job.state === "paused" ? EXIT_CODES.needsOperator : EXIT_CODES.refused;
}
