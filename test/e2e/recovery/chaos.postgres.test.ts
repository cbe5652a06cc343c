import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal, isTerminal, iteratePages } from "@firefly/api/client";
import { expect, test } from "vitest";
import { setUpPostgres, startInstances } from "../../harness/cluster";
import { LOAD as JOB_COUNT } from "../../harness/scale";

const PRODUCER_COUNT = 16;
const SLOT_COUNT = 4;
const HOST_COUNT = 16;
/**
 * One job in this many runs a command. A process costs far more than a job, so the rest go to simulated hosts, which
 * claim on any instance.
 */
const COMMAND_JOB_INTERVAL = 10;

const getServer = setUpPostgres();

/** Runs `call` on each of `clients` in turn until one is available, as a client behind a load balancer would. */
async function callWithFailover(clients, call) {
  for (let attemptIndex = 0; ; attemptIndex++) {
    try {
      return await call(clients[attemptIndex % clients.length]);
    } catch (error) {
      if (!isRefusal(error, "UNAVAILABLE")) throw error;
      await sleep(50);
    }
  }
}

test(`three instances run ${JOB_COUNT} jobs, while one is killed and PostgreSQL crashes`, {
  timeout: 400_000,
}, async () => {
  // Each run appends its prompt to one file, independently of Firefly's records.
  const profiles = {
    tee: { provider: "command", command: ["tee", "-a", "../ran"], permissions: "read-only" },
  };
  const instances = await startInstances(getServer(), ["a", "b", "c"], {
    profiles,
    concurrency: SLOT_COUNT,
    leases: { instance: "8s", chat: "60s" },
  });
  const clients = instances.map(({ client }) => client);
  const rotateClients = (index) => [...clients.slice(index % 3), ...clients.slice(0, index % 3)];
  const faults = {
    [0.3 * JOB_COUNT]: () => instances[0].crash(),
    [0.6 * JOB_COUNT]: () =>
      getServer()
        .crash()
        .then(() => getServer().resume()),
  };
  const [eventIds, endedJobIds, acknowledged, pendingFaults] = [[], new Set(), new Map(), []];

  async function consumeEvents(client) {
    const abortController = new AbortController();
    for await (const event of await client.events({
      after: eventIds.at(-1) ?? 0,
      signal: abortController.signal,
    })) {
      eventIds.push(event.id);
      if (!isTerminal(event.state ?? "queued") || endedJobIds.has(event.jobId)) continue;
      endedJobIds.add(event.jobId);
      pendingFaults.push(faults[endedJobIds.size]?.());
      if (endedJobIds.size === JOB_COUNT) return abortController.abort();
    }
  }
  async function consumeAllEvents() {
    while (endedJobIds.size < JOB_COUNT) await callWithFailover(clients, consumeEvents);
  }
  const pendingIndexes = Array(JOB_COUNT).keys();
  async function produceJobs() {
    for (const index of pendingIndexes) {
      // Submission stays at most 200 jobs ahead of completion, so that both faults hit submissions and running jobs.
      while (index - endedJobIds.size > 200) await sleep(20);
      const submit = (client) =>
        client.submit(
          {
            prompt: `${index}\n`,
            ...(index % COMMAND_JOB_INTERVAL ? { on: "channel" } : { profile: "tee" }),
          },
          { idempotencyKey: `job-${index}` },
        );
      acknowledged.set((await callWithFailover(rotateClients(index), submit)).id, `${index}\n`);
    }
  }
  const claimedPrompts = [];
  async function runHost(_, index) {
    const call = (name, body) =>
      callWithFailover(rotateClients(index), (client) => client.host(host, name, body));
    const host = randomUUID();
    while (endedJobIds.size < JOB_COUNT) {
      const { claim } = await call("claim", { key: randomUUID(), waitSeconds: 1 });
      if (!claim) continue;
      const { jobId, fence, prompt } = claim;
      claimedPrompts.push(prompt.trim());
      await call("finish", { ticket: { jobId, fence }, ending: { type: "succeeded", result: prompt } });
    }
  }
  await Promise.all([
    consumeAllEvents(),
    ...Array.from({ length: PRODUCER_COUNT }, produceJobs),
    ...Array.from({ length: HOST_COUNT }, runHost),
  ]);
  await Promise.all(pendingFaults);

  expect(eventIds).toEqual(eventIds.map((_, index) => index + 1));
  const jobs = [];
  for await (const page of iteratePages((cursor) => clients[1].list({ cursor, limit: 500 })))
    jobs.push(...page.jobs);
  expect(new Map(jobs.map(({ id, prompt }) => [id, prompt]))).toEqual(acknowledged);
  expect(jobs.filter(({ attemptCount }) => attemptCount !== 1)).toEqual([]);
  expect(new Set(jobs.map(({ machine }) => machine))).toEqual(new Set(["a", "b", "c"]));

  const unsuccessfulJobs = jobs.filter(
    ({ state, result, prompt }) => state !== "succeeded" || result !== prompt,
  );
  expect(unsuccessfulJobs.filter(({ state, machine }) => state !== "interrupted" || machine !== "a")).toEqual(
    [],
  );
  // A slot claims its next job in the commit that stores its last result.
  expect(unsuccessfulJobs.length).toBeLessThanOrEqual(2 * SLOT_COUNT);
  const commandPrompts = instances.flatMap(({ dataDir }) =>
    readFileSync(join(`${dataDir}-workspaces`, "ran"), "utf8")
      .trim()
      .split("\n"),
  );
  const executedPrompts = [...claimedPrompts, ...commandPrompts];
  expect(new Set(executedPrompts).size).toBe(executedPrompts.length);
  expect(executedPrompts.length).toBeGreaterThanOrEqual(JOB_COUNT - unsuccessfulJobs.length);
});
