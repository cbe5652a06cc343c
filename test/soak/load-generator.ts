import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Action, Job, JobState } from "@firefly/api";
import { REAL_CLIS } from "../harness/sandbox";
import type { AcknowledgedJob, Journal } from "./ledger";
import { buildMessage, PLAIN_PROFILE } from "./profiles";
import type { Random } from "./random";
import type { ServiceUnderTest } from "./service-under-test";

const MAX_OPEN_JOBS = 8;
const DRAIN_TIMEOUT_MS = 60_000;
const RANDOM_ACTIONS: Action[] = ["reply", "reply", "pause", "cancel", "resume", "retry"];
const RECOVERY_ACTIONS: Partial<Record<JobState, Action[]>> = {
  paused: ["resume"],
  interrupted: ["resume", "resume", "retry"],
  failed: ["retry"],
  canceled: ["retry"],
};

/**
 * Simulates an operator who keeps `MAX_OPEN_JOBS` jobs open, applies random actions to them, and records what the
 * service acknowledged.
 */
export class LoadGenerator {
  readonly ledger: AcknowledgedJob[] = [];
  readonly accepted: Record<Action, number> = { reply: 0, pause: 0, resume: 0, cancel: 0, retry: 0 };
  private readonly open = new Set<AcknowledgedJob>();
  private drainDeadline: number | undefined;

  constructor(
    private readonly service: ServiceUnderTest,
    private readonly random: Random,
    private readonly journal: Journal,
    private readonly jobsDirectory: string,
  ) {}

  /** Resolves after `startDraining` is called, once every job has succeeded or `DRAIN_TIMEOUT_MS` has elapsed. */
  async run(): Promise<void> {
    while (!this.drainDeadline || (this.open.size > 0 && performance.now() < this.drainDeadline)) {
      if (!this.drainDeadline && this.open.size < MAX_OPEN_JOBS) await this.submit();
      else await this.advanceJob(this.random.pick([...this.open]));
      await sleep(this.random.nextInt(20));
    }
  }

  startDraining(): void {
    this.drainDeadline = performance.now() + DRAIN_TIMEOUT_MS;
  }

  private async submit(): Promise<void> {
    const { random, ledger } = this;
    const label = `j${ledger.length + 1}`;
    // The first two jobs use the real CLIs, so that even a short run covers both.
    const profile =
      REAL_CLIS[ledger.length] ?? (random.nextBoolean(12) ? random.pick(REAL_CLIS) : PLAIN_PROFILE);
    const cwd = join(this.jobsDirectory, random.nextBoolean(30) ? `shared-${random.nextInt(2)}` : label);
    mkdirSync(cwd, { recursive: true });
    const message = this.createNextMessage({ label, profile, messages: [] });

    const submittedJob = await this.post("/jobs", randomUUID(), { prompt: message.text, profile, cwd });
    if (!submittedJob) throw new Error(`The submission of ${label} was refused.`);
    const job = { id: submittedJob.id, label, profile, messages: [message], rerunKeys: new Set<string>() };
    ledger.push(job);
    this.open.add(job);
  }

  private async advanceJob(job: AcknowledgedJob): Promise<void> {
    const { random } = this;
    const { status, body } = await this.service.call<Job>("GET", `/jobs/${job.id}`);
    const recoveryActions = RECOVERY_ACTIONS[body.state];
    const isDone = status === 404 || body.state === "succeeded";
    if (!this.drainDeadline && random.nextBoolean(isDone ? 30 : 6))
      await this.act(job, random.pick(RANDOM_ACTIONS));
    else if (isDone) this.open.delete(job);
    else if (recoveryActions) await this.act(job, random.pick(recoveryActions));
  }

  private async act(job: AcknowledgedJob, action: Action): Promise<void> {
    const key = randomUUID();
    if (action === "reply") {
      const message = this.createNextMessage(job);
      if (!(await this.post(`/jobs/${job.id}/messages`, key, { text: message.text }))) return;
      job.messages.push(message);
    } else {
      this.journal.recordRequest(key);
      if (!(await this.post(`/jobs/${job.id}/${action}`, key, {}))) return;
      if (action === "resume" || action === "retry") job.rerunKeys.add(key);
    }
    this.accepted[action] += 1;
  }

  private createNextMessage({ label, profile, messages }: Omit<AcknowledgedJob, "id" | "rerunKeys">) {
    const tag = `${label}.${messages.length + 1}`;
    return { tag, text: buildMessage(profile, tag, this.random.nextInt(400) / 1000, this.journal) };
  }

  /**
   * Returns the job from the response, or undefined if the status is 409 (the job's state forbids the action) or 404.
   */
  private async post(path: string, key: string, body: object): Promise<Job | undefined> {
    const send = () => this.service.call<Job>("POST", path, { body, headers: { "idempotency-key": key } });
    // Few kills occur between a commit and its response, so 10% of the responses are also discarded.
    if (this.random.nextBoolean(10)) await send();
    const { status = 0, body: responseBody } = await send();
    if (status < 300) return responseBody;
    if (status === 409 || status === 404) return undefined;
    throw new Error(`POST ${path} returned ${status}: ${JSON.stringify(responseBody)}`);
  }
}
