import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Firefly } from "../../test/harness/firefly";
import { seedHistory } from "../history";
import { readProcessUsage, UNLIMITED_CONFIG, withFirefly } from "../instances";
import { countOpenListeners, enrollAgents, keepListening } from "../relay/listeners";
import { printLimit } from "../report";

const LISTENER_COUNT = 5000;
const SAMPLE_DURATION_MS = 20_000;

export async function run(): Promise<void> {
  if (process.platform !== "linux") return console.log("\nThe footprint is measured only on Linux.");
  await withFirefly(UNLIMITED_CONFIG, async (firefly) => {
    await seedHistory(firefly, { jobs: 10_000, messages: 10_000 });
    await firefly.serve();
    await firefly.json(["run", "hello", "--profile", "upper"]);
    await sleep(SAMPLE_DURATION_MS);
    const idleUsage = await measureUsage(firefly);
    console.log(`\nWith no work and no client: ${idleUsage.hasWritten ? "WRITES" : "no write"}`);
    printLimit("processor", idleUsage.corePercent, "% of a core", 0.5);
    printLimit("memory", idleUsage.residentKb / 1024, "MB", 100);

    const controller = new AbortController();
    const listening = keepListening(await enrollAgents(firefly, LISTENER_COUNT), controller.signal);
    await sleep(2 * SAMPLE_DURATION_MS);
    const loadedUsage = await measureUsage(firefly);
    const listenerCount = await countOpenListeners(firefly);
    controller.abort();
    await listening;
    console.log(
      `\nWith ${listenerCount} listeners that renew: ${Math.round(loadedUsage.corePercent)}% of a core`,
    );
    printLimit(
      "memory above idle",
      (loadedUsage.residentKb - idleUsage.residentKb) / listenerCount,
      "KB each",
      40,
    );
  });
}

async function measureUsage(
  firefly: Firefly,
): Promise<{ corePercent: number; residentKb: number; hasWritten: boolean }> {
  const readModificationTimes = () =>
    ["queue.sqlite", "queue.sqlite-wal", "service.log"]
      .map((name) => statSync(join(firefly.dataDir, name)).mtimeMs)
      .join();
  const [initialUsage, lastWrite] = [readProcessUsage(firefly), readModificationTimes()];
  await sleep(SAMPLE_DURATION_MS);
  const { cpuMs, residentKb } = readProcessUsage(firefly);
  return {
    corePercent: (100 * (cpuMs - initialUsage.cpuMs)) / SAMPLE_DURATION_MS,
    residentKb,
    hasWritten: readModificationTimes() !== lastWrite,
  };
}
