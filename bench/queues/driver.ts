import { setTimeout as sleep } from "node:timers/promises";
import { computePercentile, measureElapsedMs } from "../rounds";
import { withScratchDirectory } from "../scratch";
import type { Contender, OpenQueue } from "./contender";

export const PAYLOAD: string = "x".repeat(200);
const IDLE_SAMPLE_COUNT = 200;
const IDLE_GAP_MS = 3;

export interface Load {
  jobs: number;
  producers: number;
}

/** Puts load on one open queue, whose history grows with each sample. */
export class Driver {
  submittedCount = 0;
  private startedCount = 0;
  private onAllStarted = () => {};
  private expectedCount = 0;

  constructor(
    readonly name: string,
    private readonly getQueue: () => OpenQueue,
  ) {}

  readonly onStart = (): void => {
    if (++this.startedCount === this.expectedCount) this.onAllStarted();
  };

  /**
   * Measures jobs per second, from the first submit until the last completion is on disk. Each producer has one submit
   * in flight.
   */
  async measureLifecycleRate({ jobs, producers }: Load): Promise<number> {
    const remainingJobs = Array(jobs).keys();
    const submitRemaining = async () => {
      for (const _ of remainingJobs) await this.getQueue().submit(PAYLOAD);
    };
    const finished = this.waitForStarts(jobs).then(() => this.getQueue().waitUntilDrained());
    const durationMs = await measureElapsedMs(() =>
      Promise.all([finished, ...Array.from({ length: producers }, submitRemaining)]),
    );
    return (jobs / durationMs) * 1000;
  }

  /**
   * Measures the median microseconds from a submit to the start of its handler, with the queue idle before each submit.
   */
  async measureStartLatency(): Promise<number> {
    const samples = [];
    while (samples.length < IDLE_SAMPLE_COUNT) {
      await sleep(IDLE_GAP_MS);
      const pendingStartTime = this.waitForStarts(1).then(() => performance.now());
      const submittedAt = performance.now();
      await this.getQueue().submit(PAYLOAD);
      samples.push(1000 * ((await pendingStartTime) - submittedAt));
      await this.getQueue().waitUntilDrained();
    }
    return computePercentile(samples, 50);
  }

  private waitForStarts(jobs: number): Promise<void> {
    this.expectedCount = this.submittedCount += jobs;
    return new Promise((resolve) => (this.onAllStarted = resolve));
  }
}

/** Opens each contender, seeds it with `historySize` jobs, and after `use` checks that it has stored every job. */
export async function withDrivers(
  [contender, ...otherContenders]: readonly Contender[],
  historySize: number,
  use: (drivers: Driver[]) => Promise<void>,
): Promise<void> {
  if (!contender) return use([]);
  await withScratchDirectory(async (directory) => {
    const driver: Driver = new Driver(contender.name, () => getQueue);
    const getQueue = await contender.open(directory, driver.onStart);
    try {
      await driver.measureLifecycleRate({ jobs: historySize, producers: 64 });
      await withDrivers(otherContenders, historySize, (otherDrivers) => use([driver, ...otherDrivers]));
      const completedCount = await getQueue.countCompleted();
      if (completedCount !== driver.submittedCount)
        throw new Error(`${contender.name} kept ${completedCount} of ${driver.submittedCount} jobs.`);
    } finally {
      await getQueue.close();
    }
  });
}
