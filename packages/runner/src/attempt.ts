import { createTurnFailure, TurnEndedError } from "@firefly/adapters";
import type { Ending } from "@firefly/api";
import { getErrorMessage, samplePaths, shortId, summarize } from "@firefly/api";
import type { Outcome } from "@firefly/core";
import { getSourceEnvironment, toUtf8Path } from "@firefly/system";
import type { GitContext, Snapshots, Workspaces } from "@firefly/workspace";
import {
  Artifacts,
  classifyLocalFiles,
  commitWork,
  describeBranch,
  markSetupComplete,
  openWorktree,
} from "@firefly/workspace";
import type { PreparedAttempt } from "./prepare";
import { runShellStep } from "./shell-step";
import type { Supervisor } from "./supervisor";
import { TurnRunner } from "./turn";

const MAX_SUBJECT_CHARS = 72;

/**
 * Runs the steps of one attempt: record the baseline, run the setup, the turn and the check, commit, and compute the
 * diff.
 */
export class Attempt {
  private changeTracking: { snapshots: Snapshots; start: string } | undefined;
  private readonly gitContext: GitContext;

  constructor(
    private readonly prepared: PreparedAttempt,
    private readonly supervisor: Supervisor,
    private readonly workspaces: Workspaces,
  ) {
    this.gitContext = { environment: getSourceEnvironment(prepared.claim) };
  }

  async run(): Promise<Ending> {
    const baselineRecorded = this.recordBaseline();
    const stepsOutcome = await this.runSteps(baselineRecorded).catch((error) => {
      if (error instanceof TurnEndedError) return error.outcome;
      throw error;
    });
    await baselineRecorded;
    const outcome = await this.commitWorktree(stepsOutcome);
    const { worktree } = this.prepared.claim;
    if (worktree) this.supervisor.reporter.observe({ type: "branch", branch: describeBranch(worktree) });
    const changes = await this.readChanges().catch((error) => this.reportSnapshotError(error));
    await this.supervisor.reporter.waitUntilDrained();
    return { ...outcome, changes };
  }

  private async runSteps(baselineRecorded: Promise<void>): Promise<Outcome> {
    const { prepared, supervisor } = this;
    const { check } = prepared.claim;
    supervisor.assertNotStopped();
    await this.runSetups(baselineRecorded);
    const outcome = await this.runTurn(baselineRecorded);
    if (outcome.type === "succeeded" && check) await this.runStep("check", check);
    return outcome;
  }

  private async runSetups(baselineRecorded: Promise<void>): Promise<void> {
    const { claim, isNewWorktree } = this.prepared;
    const earlierCommands = isNewWorktree ? (claim.earlierSetups ?? []) : [];
    const currentCommands = claim.setup && (isNewWorktree || !claim.isSetUp) ? [claim.setup] : [];
    for (const command of new Set([...earlierCommands, ...currentCommands])) {
      await baselineRecorded;
      await this.runStep("setup", command);
    }
    if (claim.worktree && isNewWorktree) await markSetupComplete(claim.worktree);
  }

  /**
   * Runs a setup or check. In a worktree, also records the untracked files that the step creates, so that they are not
   * committed.
   */
  private async runStep(type: "setup" | "check", command: string): Promise<void> {
    const { prepared, supervisor } = this;
    const { worktree } = prepared.claim;
    if (!worktree) return runShellStep(type, command, prepared, supervisor);
    const createArtifacts = () => new Artifacts(openWorktree(worktree.path, this.gitContext));
    const failRecording = (error: unknown) => {
      throw createTurnFailure(
        "workspace_failed",
        `The files of the ${type} could not be recorded: ${getErrorMessage(error)}`,
      );
    };
    await Promise.try(() => createArtifacts().beginStep()).catch(failRecording);
    try {
      await runShellStep(type, command, prepared, supervisor);
    } finally {
      await Promise.try(() => createArtifacts().endStep()).catch(failRecording);
    }
  }

  private async runTurn(baselineRecorded: Promise<void>): Promise<Outcome> {
    const { answer, check, worktree } = this.prepared.claim;
    if (answer !== undefined) return baselineRecorded.then(() => ({ type: "succeeded", result: answer }));

    const outcome = await new TurnRunner(this.prepared, this.supervisor, baselineRecorded).run();
    // Stores the answer now: the check or commit can fail or be stopped, and a resumed attempt must not prompt the
    // model again.
    if (outcome.type === "succeeded" && (check || worktree))
      this.supervisor.reporter.observe({ type: "answer", text: outcome.result });
    return outcome;
  }

  private async recordBaseline(): Promise<void> {
    const { claim, turn } = this.prepared;
    const { signal } = this.supervisor.watch;
    try {
      const snapshots = claim.writes && (await this.workspaces.openSnapshots({ ...claim, cwd: turn.cwd }));
      if (!snapshots) return;
      this.changeTracking = {
        snapshots,
        start: await snapshots.withSignal(signal).createBaseline(claim.baseline),
      };
      this.supervisor.reporter.observe({ type: "baseline", tree: this.changeTracking.start });
    } catch (error) {
      if (!signal.aborted) this.reportSnapshotError(error);
    }
  }

  private async readChanges(): Promise<Ending["changes"]> {
    if (!this.changeTracking) return undefined;
    const { worktree } = this.prepared.claim;
    const [changes, localFiles] = await Promise.all([
      this.changeTracking.snapshots.computeChangesSince(this.changeTracking.start, { isFinal: true }),
      worktree &&
        classifyLocalFiles(openWorktree(worktree.path, this.gitContext), describeBranch(worktree).tip),
    ]);
    const toPathSample = (paths: readonly string[] = []) =>
      paths.length > 0 ? samplePaths(paths.map(toUtf8Path)) : undefined;
    return {
      ...changes,
      localOutput: toPathSample(localFiles?.output),
      artifacts: toPathSample(localFiles?.unignoredArtifacts),
    };
  }

  /** Logs a snapshot error without failing the attempt, since the job's files do not depend on the diff. */
  private reportSnapshotError(error: unknown): undefined {
    this.supervisor.reporter.observe({
      type: "stderr",
      text: `Firefly could not record the changes: ${getErrorMessage(error)}`,
    });
  }

  private async commitWorktree(outcome: Outcome): Promise<Outcome> {
    const { worktree, writes } = this.prepared.claim;
    if (!worktree || !writes) return outcome;
    const { reporter } = this.supervisor;
    try {
      const commit = await commitWork(worktree, this.formatCommitMessage(outcome), this.gitContext);
      if (commit) reporter.observe({ type: "commit", commit, branch: worktree.branch });
      return outcome;
    } catch (error) {
      const message = `The job's work is in ${worktree.path}, but could not be committed: ${getErrorMessage(error)}`;
      reporter.observe({ type: "stderr", text: message });
      return outcome.type === "succeeded" ? { type: "failed", code: "workspace_failed", message } : outcome;
    }
  }

  /**
   * The branch may be pushed, so the message includes only the start of the prompt, and only if the job has no name.
   */
  private formatCommitMessage({ type }: Outcome): string {
    const { name, prompt, jobId, fence } = this.prepared.claim;
    const subject = summarize((name ?? prompt).replaceAll("\0", ""), MAX_SUBJECT_CHARS);
    return `${subject}\n\nFirefly job ${shortId(jobId)}, attempt ${fence}: ${type}.\n`;
  }
}
