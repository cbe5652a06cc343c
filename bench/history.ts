import { join } from "node:path";
import { type Observation, openQueue, type Queue } from "@firefly/core";
import { systemClock } from "@firefly/core/internal";
import { createAgent, sendAsOwner } from "@firefly/relay";
import { openStore, type Store } from "@firefly/store";
import type { Firefly } from "../test/harness/firefly";
import { Random } from "../test/soak/random";

const DAY_MS = 24 * 60 * 60 * 1000;
const BATCH_SIZE = 500;
/** The number of jobs from the last day, in a history of any size. */
const RECENT_JOB_COUNT = 200;

const random = new Random("history");
const WORDS =
  "fix the failing test in parser and update its changelog review why cache is stale après Größe 修正".split(
    " ",
  );
const SENTENCES = Array.from({ length: 997 }, () =>
  Array.from({ length: 10 + random.nextInt(60) }, () => random.pick(WORDS)).join(" "),
);

/** Returns text of 50 to 400 characters that differs for each `index`. */
export const getSampleText = (index: number): string => `${SENTENCES[index % SENTENCES.length]} #${index}`;

export interface History {
  jobs: number;
  /** The number of messages to the agent `old`, which has acknowledged them all. */
  messages?: number;
  /** Adds any further data, while a worker is running. */
  seedExtra?(queue: Queue, store: Store): Promise<unknown>;
}

/** Returns a prompt that makes its job report `callCount` tool calls, each with `outputChars` characters of output. */
export const createBusyPrompt = (callCount: number, outputChars = 300): string =>
  `busy ${callCount} ${outputChars}`;

function createToolCallObservations(index: number, outputChars: number): Observation[] {
  const [callId, command] = [String(index), `cat src/file-${index}.ts`];
  const output = "a line of code\n".repeat(outputChars / 15);
  return [
    { type: "tool_call", callId, tool: "Bash", summary: command, input: { command }, files: [] },
    { type: "tool_result", callId, outcome: "ok", output },
  ];
}

export async function runInBatches(
  count: number,
  operation: (index: number) => Promise<unknown>,
): Promise<void> {
  for (let offset = 0; offset < count; offset += BATCH_SIZE)
    await Promise.all(
      Array.from({ length: Math.min(BATCH_SIZE, count - offset) }, (_, index) => operation(offset + index)),
    );
}

/** Seeds a stopped instance with a year of jobs. One job in 30 has failed, and one in 100 has a name. */
export async function seedHistory(
  { dataDir }: Firefly,
  { jobs, messages = 0, seedExtra }: History,
): Promise<void> {
  const store = await openStore(join(dataDir, "queue.sqlite"));
  let agoMs = 365 * DAY_MS;
  const queue = await openQueue({
    database: store,
    clock: { ...systemClock, now: () => Date.now() - agoMs },
  });
  queue.work(
    async ({ prompt, observe }) => {
      if (prompt.startsWith("break")) throw new Error("It broke.");
      const [, callCount = 0, outputChars] = /^busy (\d+) (\d+)/.exec(prompt) ?? [];
      for (let index = 0; index < Number(callCount); index++)
        await observe(...createToolCallObservations(index, Number(outputChars)));
      return { result: `It is **done**: ${prompt.slice(0, 80)}` };
    },
    { concurrency: BATCH_SIZE },
  );
  const runJob = async (index: number) => {
    const request = {
      prompt: (index % 30 ? "" : "break ") + getSampleText(index),
      name: index % 100 ? undefined : `job-${index}`,
    };
    return queue.wait((await queue.submit(request)).id);
  };
  const oldJobCount = Math.max(jobs - RECENT_JOB_COUNT, 0);
  await runInBatches(oldJobCount, (index) => {
    agoMs = Math.round(DAY_MS * (365 - (363 * index) / oldJobCount));
    return runJob(index);
  });
  agoMs = 0;
  await runInBatches(jobs - oldJobCount, (index) => runJob(oldJobCount + index));
  await seedMessages(store, messages);
  await seedExtra?.(queue, store);
  await queue.close();
}

async function seedMessages(store: Store, count: number): Promise<void> {
  const agent = await store.write((tx) => createAgent(tx, { name: "old" }, "device", Date.now()));
  await runInBatches(count, (index) =>
    store.write(async (tx) => {
      const { number, createdAt } = await sendAsOwner(
        tx,
        agent,
        { text: getSampleText(index) },
        undefined,
        Date.now(),
      );
      await tx.relayMessages.markAcknowledged([number], createdAt);
    }),
  );
}
