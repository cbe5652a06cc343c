import { join } from "node:path";
import type { JobRequest } from "@firefly/api";
import { openQueue } from "@firefly/core";
import type { Firefly } from "../../test/harness/firefly";
import { WireAgent } from "../../test/harness/wire-agent";
import { getSampleText, runInBatches, seedHistory } from "../history";
import { UNLIMITED_CONFIG, withFirefly } from "../instances";
import { printGrowth, printSummaries } from "../report";
import { createTimedTrial, measureElapsedMs, runInterleaved } from "../rounds";
import { withScratchDirectory } from "../scratch";
import { compareTailLatency } from "../tail";

const [SMALL, LARGE] = [1000, Number(process.env.FIREFLY_BENCH_HISTORY ?? 1_000_000)];
const BACKLOG_SIZE = 100_000;
const PLAN = { warmUps: 3, rounds: 9 };
const MAX_GROWTH_RATIO = 1.5;

interface Instance {
  client: Firefly["client"];
  agent: WireAgent;
  oldestJobId: string;
}

const CALLS: Record<string, (instance: Instance) => Promise<unknown>> = {
  list: ({ client }) => client.list({ limit: 25 }),
  "filter: failed": ({ client }) => client.list({ state: "failed", limit: 25 }),
  "filter: succeeded": ({ client }) => client.list({ state: "succeeded", limit: 25 }),
  "filter: none match": ({ client }) => client.list({ state: "paused" }),
  "show, by id": ({ client, oldestJobId }) => client.get(oldestJobId),
  "show, by name": ({ client }) => client.get("job-100"),
  inbox: ({ agent }) => agent.call("GET inbox"),
  status: ({ client }) => client.status(),
  report: ({ client }) => client.report(),
  // Runs last, since it adds jobs to the day's report.
  async "submit, claim, finish"({ client }) {
    const host = "00000000-0000-4000-8000-000000000000";
    await client.submit({ prompt: "claim me", on: "channel" });
    const { claim } = await client.host(host, "claim", { key: crypto.randomUUID(), waitSeconds: 0 });
    if (!claim) throw new Error("There was no job to claim.");
    await client.host(host, "finish", {
      ticket: { jobId: claim.jobId, fence: claim.fence },
      ending: { type: "succeeded", result: "" },
    });
  },
};

export async function run(): Promise<void> {
  await withFirefly(UNLIMITED_CONFIG, (small) =>
    withFirefly(UNLIMITED_CONFIG, (large) => compareSizes(small, large)),
  );
  await withScratchDirectory(compareBacklogs);
}

async function compareSizes(small: Firefly, large: Firefly): Promise<void> {
  await seedHistory(small, { jobs: SMALL, messages: SMALL });
  await seedHistory(large, { jobs: LARGE, messages: LARGE });
  console.log(`\nMicroseconds with ${SMALL} jobs and messages, and with ${LARGE}`);
  const createStartupTrial = (firefly: Firefly) => ({
    name: "",
    measure: async () => 1000 * (await measureElapsedMs(() => firefly.serve()).finally(() => firefly.stop())),
  });
  printGrowth(
    "start-up",
    ...(await runInterleaved([createStartupTrial(small), createStartupTrial(large)], {
      warmUps: 1,
      rounds: 7,
    })),
    MAX_GROWTH_RATIO,
  );

  const [smallInstance, largeInstance] = [await startInstance(small), await startInstance(large)];
  for (const [name, call] of Object.entries(CALLS)) {
    const summaries = await runInterleaved(
      [
        createTimedTrial("", 40, () => call(smallInstance)),
        createTimedTrial("", 40, () => call(largeInstance)),
      ],
      PLAN,
    );
    printGrowth(name, ...summaries, MAX_GROWTH_RATIO);
  }

  const createSearchTrial = (text: string) => ({
    name: text,
    measure: () => measureElapsedMs(() => largeInstance.client.list({ search: text, limit: 25 })),
  });
  const searches = ["changelog", "no such words", "größe 999x", "不存在"].map(createSearchTrial);
  printSummaries(
    "Milliseconds for a search of them all",
    await runInterleaved(searches, { warmUps: 1, rounds: 3 }),
  );
  await compareTailLatency(large, {
    "a search": () => largeInstance.client.list({ search: "no such words" }),
    "a backup": () => large.json(["backup", join(large.work, crypto.randomUUID())]),
  });
}

async function startInstance(firefly: Firefly): Promise<Instance> {
  await firefly.serve();
  const { client } = firefly;
  const agent = new WireAgent(firefly, await client.replaceAccess("old"));
  await agent.claim().then(() => agent.connect());
  for (let index = 0; index < 10; index++) await client.send("old", { text: getSampleText(index) });
  return { client, agent, oldestJobId: (await client.get("job-0")).id };
}

/** The jobs of each backlog have a higher priority than the claimed job, and cannot start. */
async function compareBacklogs(directory: string): Promise<void> {
  const backlogs: Record<string, (index: number) => Partial<JobRequest>> = {
    "behind a gate": () => ({ profile: "limited" }),
    "after a paused job": () => ({ after: "blocker" }),
    "for a locked directory": () => ({ cwd: directory }),
    "for a later time": (index) => ({ runAt: new Date(Date.now() + 86_400_000 + index).toISOString() }),
  };
  async function openBacklog(name: string, count: number) {
    const queue = await openQueue({ database: join(directory, `${name}.sqlite`) });
    const host = queue.connect({ id: "bench" });
    await queue.submit({ prompt: "blocker", name: "blocker", profile: "limited", cwd: directory });
    const blocker = await host.claim();
    if (blocker) await host.finish(blocker, { type: "paused", reason: "quota" });
    await runInBatches(count, (index) =>
      queue.submit({ prompt: getSampleText(index), priority: 1, ...backlogs[name]?.(index) }),
    );
    const trial = createTimedTrial(name, 200, async () => {
      await queue.submit({ prompt: "free" });
      const claim = await host.claim();
      if (claim?.prompt !== "free") throw new Error(`A job ${name} was claimed.`);
      await host.finish(claim, { type: "succeeded", result: "" });
    });
    return { queue, trial };
  }

  console.log(`\nMicroseconds to submit, claim and finish, with no job ahead and with ${BACKLOG_SIZE}`);
  const empty = await openBacklog("empty", 0);
  for (const name of Object.keys(backlogs)) {
    const { queue, trial } = await openBacklog(name, BACKLOG_SIZE);
    printGrowth(name, ...(await runInterleaved([empty.trial, trial], PLAN)), MAX_GROWTH_RATIO);
    await queue.close();
  }
  await empty.queue.close();
}
