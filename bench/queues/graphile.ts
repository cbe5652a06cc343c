import type { Postgres } from "../../test/harness/postgres";
import { loadPeer } from "../load-peer";
import { CONCURRENCY, type Contender, pollUntil } from "./contender";

interface Graphile {
  Logger: new (factory: () => () => void) => object;
  run(options: object): Promise<{ stop(): Promise<void> }>;
  makeWorkerUtils(options: object): Promise<{
    addJob(name: string, payload: object): Promise<unknown>;
    withPgClient<Result>(
      use: (client: { query(sql: string): Promise<{ rowCount: number }> }) => Result,
    ): Result;
    release(): Promise<void>;
  }>;
}

/**
 * The settings that graphile-worker's manual recommends for throughput: jobs are prefetched, and completed in batches.
 */
const BATCHING = { localQueue: { size: 500 }, completeJobBatchDelay: 0, failJobBatchDelay: 0 };

export function createGraphileContender(server: Postgres, { isBatched }: { isBatched: boolean }): Contender {
  return {
    name: isBatched ? "graphile, batched" : "graphile",
    async open(_, onStart) {
      const { Logger, run, makeWorkerUtils } = await loadPeer<Graphile>("graphile-worker");
      const connectionString = await server.createDatabase();
      const sharedOptions = { connectionString, logger: new Logger(() => () => {}) };
      let submittedCount = 0;
      const runner = await run({
        ...sharedOptions,
        concurrency: CONCURRENCY,
        noHandleSignals: true,
        taskList: { job: onStart },
        preset: { worker: isBatched ? BATCHING : {} },
      });
      const producer = await makeWorkerUtils(sharedOptions);
      const countRemaining = async () =>
        (await producer.withPgClient((client) => client.query("select from graphile_worker._private_jobs")))
          .rowCount;
      return {
        submit(payload) {
          submittedCount += 1;
          return producer.addJob("job", { payload });
        },
        waitUntilDrained: () => pollUntil(async () => (await countRemaining()) === 0),
        // graphile-worker deletes completed jobs.
        countCompleted: async () => submittedCount - (await countRemaining()),
        close: () => runner.stop().then(() => producer.release()),
      };
    },
  };
}
