import type { JobRequest } from "@firefly/api";
import { openStore, type Store } from "@firefly/store";
import { createScratchDatabase } from "@firefly/store/testing";
import { onTestFinished } from "vitest";
import type { Claim, Host, Observation, Outcome } from "../src/hosts/protocol";
import { openQueue, type QueueOptions } from "../src/open";
import type { Queue } from "../src/queue";
import { ManualClock } from "../src/time/manual-clock";

export interface Harness {
  queue: Queue;
  store: Store;
  clock: ManualClock;
  /** A host in this process, which runs every profile. */
  host: Host;
  /** Submits a job and claims it. */
  start(request?: Partial<JobRequest>, host?: Host): Promise<Claim>;
  /** Resolves once every pending write is committed. */
  waitForCommit(): Promise<void>;
  /** Closes the queue and opens its database again. */
  restart(): Promise<Harness>;
}

export const DONE: Outcome = { type: "succeeded", result: "done" };
export const FAILED: Outcome = { type: "failed", code: "provider_error", message: "It broke." };
export const STOPPED: Outcome = { type: "stopped" };

export function createTextObservation(text: string): Observation {
  return { type: "text", block: 0, text };
}

/** Opens a queue for a test, and closes it when the test finishes. */
export async function openHarness(
  existingDatabase?: string,
  clock: ManualClock = new ManualClock(),
  options: Partial<QueueOptions> = {},
): Promise<Harness> {
  const database = existingDatabase ?? (await createScratchDatabase());
  const store = await openStore(database);
  const queue = await openQueue({ ...options, database: store, clock });
  onTestFinished(() => queue.close());
  const host = queue.connect({ id: "local" });
  return {
    queue,
    store,
    clock,
    host,
    async start(request = {}, claimant = host) {
      const job = await queue.submit({ prompt: "first", ...request });
      const claim = await claimant.claim();
      if (claim?.jobId !== job.id) throw new Error("The job that was just submitted did not start.");
      return claim;
    },
    waitForCommit: () => store.write(async () => {}),
    async restart() {
      await queue.close();
      return openHarness(database, clock, options);
    },
  };
}

/** Claims every job that can start, and returns their prompts in claim order. */
export async function claimAll(host: Host): Promise<string[]> {
  const prompts: string[] = [];
  for (let claim = await host.claim(); claim; claim = await host.claim()) prompts.push(claim.prompt);
  return prompts;
}

/** Reads the next `count` items, and ends the stream. */
export async function take<Item>(stream: AsyncIterable<Item>, count: number): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of stream) {
    if (items.push(item) === count) break;
  }
  return items;
}

/** Returns a promise that the test resolves manually by calling `open`. */
export function createLatch(): { opened: Promise<void>; open(): void } {
  const { promise: opened, resolve: open } = Promise.withResolvers<void>();
  return { opened, open };
}

/**
 * Resolves on the next call to `clock.after`. An operation that first reads the database may set its timer after any
 * number of commits.
 */
export function waitForNextTimer(clock: ManualClock): Promise<void> {
  const { after } = clock;
  return new Promise((resolve) => {
    clock.after = (delayMs, callback) => {
      clock.after = after;
      resolve();
      return clock.after(delayMs, callback);
    };
  });
}
