import { join } from "node:path";
import { openQueue, type Queue } from "@firefly/core";
import { CONCURRENCY, type Contender, pollUntil } from "./contender";

export const firefly: Contender = createFireflyContender(async (directory) => join(directory, "firefly.db"));

export function createFireflyContender(createDatabase: (directory: string) => Promise<string>): Contender {
  return {
    name: "Firefly",
    async open(directory, onStart) {
      const queue = await openQueue({ database: await createDatabase(directory) });
      const handler = () => {
        onStart();
        return { result: "" };
      };
      queue.work(handler, { concurrency: CONCURRENCY });
      return {
        submit: (prompt) => queue.submit({ prompt }),
        waitUntilDrained: () =>
          pollUntil(async () => (await queue.list({ state: "running", limit: 1 })).jobs.length === 0),
        countCompleted: () => countSucceeded(queue),
        close: () => queue.close(),
      };
    },
  };
}

async function countSucceeded(queue: Queue): Promise<number> {
  let count = 0;
  let cursor: string | undefined;
  do {
    const page = await queue.list({ state: "succeeded", limit: 500, cursor });
    count += page.jobs.length;
    cursor = page.next ?? undefined;
  } while (cursor);
  return count;
}
