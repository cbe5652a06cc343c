import { randomInt } from "node:crypto";
import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { openReusableFile } from "@firefly/store/testing";
import { MILESTONES } from "./milestones";
import { runSimulation } from "./simulate";
import { createSimulationEnvironment } from "./system/simulation-environment";

/** Uses a RAM-backed directory if there is one, since every commit waits for fsync. */
const TEMPORARY_ROOT = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();
const PROGRESS_INTERVAL = 5000;

function parsePositiveInteger(option: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  console.error(`--${option} must be an integer from 1 to 999,999,999.`);
  process.exit(2);
}

const { values } = parseArgs({
  options: {
    histories: { type: "string", default: "1000" },
    seed: { type: "string", default: String(randomInt(1, 1e8)) },
  },
});
const histories = parsePositiveInteger("histories", values.histories);
const seed = parsePositiveInteger("seed", values.seed);

const directory = realpathSync(mkdtempSync(join(TEMPORARY_ROOT, "firefly-simulation-")));
process.on("exit", () => rmSync(directory, { recursive: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
const file = await openReusableFile(join(directory, "queue.sqlite"));

console.log(`Simulating ${histories} histories, with --seed ${seed}`);
const stats = await runSimulation(createSimulationEnvironment(directory, file.reset), {
  histories,
  seed,
  onProgress({ histories: completedCount, failures }) {
    if (completedCount % PROGRESS_INTERVAL === 0)
      console.log(`${completedCount} so far, of which ${failures.length} failed`);
  },
});
await file.close();

const { user, system } = process.cpuUsage();
console.log(`${stats.histories} histories, ${stats.steps} steps, ${stats.commands} commands`);
console.log(
  `${((user + system) / 1000 / stats.histories).toFixed(1)} ms of CPU a history. How many reached:`,
);
for (const milestone of MILESTONES)
  console.log(`${String(stats.milestoneCounts.get(milestone) ?? 0).padStart(8)}  ${milestone}`);
console.log(stats.failures.join("\n\n") || "The system and the model agree.");
process.exitCode = stats.failures.length > 0 ? 1 : 0;
