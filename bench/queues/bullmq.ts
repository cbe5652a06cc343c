import { loadPeer } from "../load-peer";
import { startRedis } from "../redis";
import { CONCURRENCY, type Contender, pollUntil } from "./contender";

interface Connection {
  waitUntilReady(): Promise<unknown>;
  close(): Promise<void>;
}

interface Queue extends Connection {
  add(name: string, data: string): Promise<unknown>;
  getCompletedCount(): Promise<number>;
}

interface Worker extends Connection {
  on(event: "completed", listener: () => void): void;
}

export interface BullMq {
  Queue: new (name: string, options: object) => Queue;
  Worker: new (name: string, handler: () => Promise<string>, options: object) => Worker;
}

export const bullmq: Contender = {
  name: "BullMQ",
  async open(directory, onStart) {
    const { Queue, Worker } = await loadPeer<BullMq>("bullmq");
    const redis = await startRedis(directory);
    const connection = { ...redis.address };
    const queue = new Queue("bench", { connection });
    let unfinishedCount = 0;
    async function handler(): Promise<string> {
      unfinishedCount += 1;
      onStart();
      return "";
    }
    const worker = new Worker("bench", handler, { connection, concurrency: CONCURRENCY });
    worker.on("completed", () => (unfinishedCount -= 1));
    await Promise.all([queue.waitUntilReady(), worker.waitUntilReady()]);
    return {
      submit: (payload) => queue.add("job", payload),
      waitUntilDrained: () => pollUntil(() => unfinishedCount === 0),
      countCompleted: () => queue.getCompletedCount(),
      async close() {
        await Promise.all([worker.close(), queue.close()]).finally(redis.stop);
      },
    };
  },
};
