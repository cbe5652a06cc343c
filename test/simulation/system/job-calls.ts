import type { Host, Observation, Outcome } from "@firefly/core";
import type { ResolveTarget } from "@firefly/core/internal";
import type { Command, Ending, Handlers } from "../history";
import type { RelayKind } from "./relay-calls";
import { type System, toEpochMs, toIsoTime } from "./system";

function createObservations({ report, batch, resetsAt }: Command<"observe">): Observation[] {
  if (report === "text") return [{ type: "text", block: 0, text: `text ${batch}` }];
  if (report === "overage") return [{ type: "overage", resetsAt: toEpochMs(resetsAt) }];
  if (report === "started") return [{ type: "started" }];
  return [{ type: "started" }, { type: "session", id: `session-${batch}` }];
}

function toOutcome(ending: Ending): Outcome {
  if (ending.type === "failed") return { ...ending, message: "It broke." };
  return ending.type === "paused" ? { ...ending, resetsAt: toEpochMs(ending.resetsAt) } : ending;
}

/** An authenticated host connection. `signal` aborts when the host's access ends. */
export interface HostConnection {
  host: Host;
  signal?: AbortSignal;
}

/** Returns handlers that run the queue and workflow commands against the real `system`. */
export function createJobHandlers(
  system: System,
  { host, signal }: HostConnection,
): Handlers<Promise<unknown>, Exclude<Command["do"], RelayKind>> {
  const { names, clock, service } = system;
  const { queue, targetResolver } = service;
  const resolveTarget: ResolveTarget = (request, submitContext) =>
    targetResolver.resolveTarget(request, submitContext);
  return {
    submit({ job, profile, directory, on, after, priority, runAt, until }) {
      const request = {
        name: job,
        prompt: job,
        profile,
        cwd: system.resolvePath(directory),
        on,
        after: after?.map((dependency) => names.getId(dependency)),
        priority,
        runAt: toIsoTime(runAt),
        until: toIsoTime(until),
      };
      return queue.submit(request, { resolveTarget, idempotencyKey: job });
    },
    control: ({ job, control }) => queue.control(names.getId(job), control),
    followUp: ({ job, text }) => queue.reply(names.getId(job), text),
    resumeAll: () => queue.resumeAll(),
    dispatch: ({ control }) => (control === "pause" ? queue.pauseDispatch() : queue.resumeDispatch()),
    async claim({ host: name, waits: shouldWait }) {
      const pendingClaim = host
        .claim({ waitMs: shouldWait ? Number.POSITIVE_INFINITY : 0, signal })
        .then((claim) => {
          if (claim) system.claims.push({ host: name, claim });
        });
      if (!shouldWait) await pendingClaim;
    },
    renew: async (attempt) => (await host.renew(system.getTicket(attempt))).stop ?? "continue",
    observe: (command) => host.observe(system.getTicket(command), command.batch, createObservations(command)),
    finish: (command) => host.finish(system.getTicket(command), toOutcome(command.ending)),
    startRun({ run, directory, input, steps }) {
      const stepsByName = Object.fromEntries(steps.map(({ name, ...step }) => [name, step]));
      const source = JSON.stringify({ name: run, inputs: ["topic"], steps: stepsByName });
      return queue.workflows.start(
        { source, inputs: { topic: input }, cwd: system.resolvePath(directory) },
        { resolveTarget },
      );
    },
    controlRun: ({ run, control }) => queue.workflows.control(names.getId(run), control),
    retryStep: ({ run, step }) => queue.workflows.retry(names.getId(run), step),
    decide: ({ job, allowed }) => (allowed ? queue.approve(names.getId(job)) : queue.deny(names.getId(job))),
    advance: async ({ ms }) => clock.advance(ms),
    restart: ({ downMs }) => system.restart(downMs),
  };
}
