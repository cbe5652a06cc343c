import type { Ending, Ticket } from "@firefly/api";
import { type EventBody, isRefusal, type JobState, Refusal } from "@firefly/api";
import type { JobRow, Tx } from "@firefly/store";
import type { QueueContext } from "../context";
import { copyJson } from "../copy-json";
import { finishAttempt, recordObservations } from "../operations/attempts";
import { listDecisions } from "../operations/claim";
import { loadFencedJob } from "../operations/find-job";
import { closeGateForOverage, closeGateForProvider, resumeIfReopened } from "../operations/gates";
import { resetOutageCount } from "../operations/logins";
import { validateOutput } from "../output-schema";
import type { RunningJob } from "../rules/attempt";
import type { Directives, Host, HostOptions, Observation } from "./protocol";

const STOP_DIRECTIVES: Partial<Record<JobState, Directives["stop"]>> = {
  pause_requested: "pause",
  cancel_requested: "cancel",
};

const copyTicket = ({ jobId, fence }: Ticket): Ticket => ({ jobId, fence });

/** Each call copies its arguments before it yields, since the writer reads them later and may cache them. */
export function connectHost(context: QueueContext, options: HostOptions): Host {
  const host = { ...copyJson(options), ...context.peers?.origin };
  const {
    store,
    clock,
    feed,
    dispatcher,
    leases,
    quotaGate,
    unsavedJobIds,
    pendingFinishes,
    createToolsToken,
  } = context;
  context.hostRegistry.register(host);
  // A long-polling renewal must return in time for the next renewal.
  const maxWaitMs = (host.leaseMs ?? Number.POSITIVE_INFINITY) / 2;

  async function recordBatch(
    tx: Tx,
    ticket: Ticket,
    batch: number,
    observations: readonly Observation[],
  ): Promise<void> {
    const job = await loadFencedJob(tx, ticket, host.id);
    const isNew = await recordObservations(tx, job, batch, observations, clock.now());
    const overage = observations.find((observation) => observation.type === "overage");
    if (isNew && overage) await closeGateForOverage(tx, job.login, overage.resetsAt, quotaGate, clock.now());
  }

  async function validateAndFinish(ticket: Ticket, ending: Ending): Promise<void> {
    // A job with no schema needs just this write, and no read before it.
    const pendingValidation = await store.write(async (tx) => {
      const job = await loadFencedJob(tx, ticket, host.id);
      const schema = ending.type === "succeeded" ? job.options?.outputSchema : undefined;
      return schema ? { job, schema } : saveOutcome(tx, job, ending);
    });
    if (!pendingValidation) return;

    const outcome = await leases.renewDuring(
      pendingValidation.job,
      validateOutput(ending, pendingValidation.schema),
    );
    await store.write(async (tx) => {
      const job = await loadFencedJob(tx, ticket, host.id);
      // Firefly cannot resume an interactive host's session, so the host's only chance to correct the answer is now.
      if (job.live.isInteractive && job.state === "running" && outcome.type === "failed")
        throw new Refusal(
          "INVALID_REQUEST",
          `${outcome.message} This host still has the claim: finish the job again.`,
        );
      await saveOutcome(tx, job, outcome);
    });
  }

  async function saveOutcome(tx: Tx, job: RunningJob, outcome: Ending): Promise<undefined> {
    const now = clock.now();
    const endedJob = await finishAttempt(tx, job, outcome, now);
    if (outcome.type === "paused") await closeGateForProvider(tx, job.login, outcome, quotaGate, now);
    // `live.billing` is set once the prompt is sent, so every further job on this login would pay for a request too.
    if (outcome.type === "failed" && outcome.code === "billing_refused" && job.live.billing) {
      const pause = { type: "paused", reason: "login", message: outcome.message } as const;
      await closeGateForProvider(tx, job.login, pause, quotaGate, now);
    }
    if (outcome.type === "succeeded") await resetOutageCount(tx, job.login);
    if (endedJob.autoResume) await resumeIfReopened(tx, endedJob, now);
  }

  async function processObservations(
    ticket: Ticket,
    batch: number,
    observations: readonly Observation[],
  ): Promise<void> {
    const job = await loadFencedJob(store.read, ticket, host.id);
    await leases.renew(job);
    if (batch <= (job.live.batch ?? 0)) return;

    // Live text is published in order with the stored records around it. A batch of only live text needs no write.
    const lastStoredIndex = observations.findLastIndex(({ type }) => type !== "delta");
    const storedObservations = observations.slice(0, lastStoredIndex + 1);
    await feed.publishText(job, storedObservations);
    if (storedObservations.length > 0)
      await store.write((tx) => recordBatch(tx, ticket, batch, storedObservations));
    await feed.publishText(job, observations.slice(lastStoredIndex + 1));
  }

  async function trackUnsaved({ jobId }: Ticket, savePromise: Promise<void>): Promise<void> {
    try {
      await savePromise;
      unsavedJobIds.delete(jobId);
    } catch (error) {
      // A remote host retains its own unsaved report, even if this process exits.
      if (isRefusal(error, "STORAGE_FULL", "UNAVAILABLE") && !host.leaseMs) unsavedJobIds.add(jobId);
      else unsavedJobIds.delete(jobId);
      throw error;
    }
  }

  return {
    async claim(timeoutOptions = {}, key = undefined) {
      const boundedOptions = host.leaseMs
        ? { ...timeoutOptions, waitMs: Math.min(timeoutOptions.waitMs ?? 0, maxWaitMs) }
        : timeoutOptions;
      const claim = await dispatcher.claim({ host, key }, boundedOptions);
      if (claim) leases.grant(claim, host, claim.timeoutMs);
      if (claim?.briefing) claim.toolsToken = createToolsToken?.(claim);
      return claim;
    },

    async renew(claim, { waitMs = 0, signal } = {}, knownRequestIds = []) {
      const [ticket, knownIds] = [copyTicket(claim), [...knownRequestIds]];
      const loadJob = () => loadFencedJob(store.read, ticket, host.id);
      await leases.renew(await loadJob());
      const timeoutOptions = { waitMs: Math.min(waitMs, maxWaitMs), signal };
      const hasNewDirective = (job: JobRow) =>
        job.state !== "running" ||
        listDecisions(job).some(({ requestId = "" }) => !knownIds.includes(requestId));
      const shouldWake = (event: EventBody) => "state" in event || event.type === "approval.decided";
      const job = await feed.waitUntil(
        ticket.jobId,
        { load: loadJob, isMet: hasNewDirective, shouldWake },
        timeoutOptions,
      );
      return { stop: STOP_DIRECTIVES[job.state] ?? null, decisions: listDecisions(job) };
    },

    async observe(claim, batch, observations) {
      const ticket = copyTicket(claim);
      await trackUnsaved(ticket, processObservations(ticket, batch, copyJson(observations)));
    },

    async finish(claim, ending) {
      const ticket = copyTicket(claim);
      const finishPromise = trackUnsaved(ticket, validateAndFinish(ticket, copyJson(ending)));
      pendingFinishes.add(finishPromise);
      try {
        await finishPromise;
      } finally {
        pendingFinishes.delete(finishPromise);
      }
      if (host.leaseMs) leases.release(ticket);
    },
  };
}
