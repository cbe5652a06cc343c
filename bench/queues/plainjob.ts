import { join } from "node:path";
import Database from "better-sqlite3";
import { syncEveryCommit } from "../commit-rate";
import { loadPeer } from "../load-peer";
import type { Contender } from "./contender";

interface Queue {
  add(type: string, data: string): unknown;
  countJobs(filter: { status: number }): number;
  close(): void;
}

interface Worker {
  start(): Promise<void>;
  stop(): Promise<void>;
}

interface Plainjob {
  JobStatus: { Done: number };
  better(database: Database.Database): unknown;
  defineQueue(options: object): Queue;
  defineWorker(type: string, handler: () => void, options: object): Worker;
}

const ignore = () => {};
const logger = { debug: ignore, info: ignore, warn: console.warn, error: console.error };

export const plainjob: Contender = {
  name: "plainjob",
  async open(directory, onStart) {
    const { better, defineQueue, defineWorker, JobStatus } = await loadPeer<Plainjob>("plainjob");
    const database = new Database(join(directory, "plainjob.db"));
    const queue = defineQueue({ connection: better(database), logger });
    // After defineQueue, which lowers `synchronous` to NORMAL.
    syncEveryCommit(database);

    // plainjob's calls block the thread, so a second worker would add nothing. "Intervall" is the library's spelling.
    const options = { queue, logger, pollIntervall: 1 };
    const worker = defineWorker("job", onStart, options);
    const workerLoop = worker.start();
    return {
      submit: async (payload) => queue.add("job", payload),
      // plainjob stores each completion before the next iteration of the event loop.
      waitUntilDrained: () => new Promise(setImmediate),
      countCompleted: async () => queue.countJobs({ status: JobStatus.Done }),
      async close() {
        await worker.stop();
        await workerLoop;
        queue.close();
      },
    };
  },
};
