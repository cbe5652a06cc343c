import { launchBrowser } from "../../test/harness/browser";
import type { Firefly } from "../../test/harness/firefly";
import { Postgres } from "../../test/harness/postgres";
import { UNLIMITED_CONFIG, withFirefly } from "../instances";
import { printGrowth } from "../report";
import { createTimedTrial, runInterleaved } from "../rounds";
import {
  type Calls,
  createChannelJobCalls,
  createReadCalls,
  createToolCalls,
  createWriteCalls,
} from "../sweep/calls";
import { createCommandCalls, createMigrationCalls, createServiceCommandCalls } from "../sweep/commands";
import { createViewCalls } from "../sweep/views";
import { seedData, type Workload } from "../sweep/workload";

const CONFIG = {
  ...UNLIMITED_CONFIG,
  mcp: { profiles: ["sh"] },
  profiles: { sh: { provider: "command", command: ["sh"] } },
};
const SCALE = 10;

/**
 * Times all other user-facing calls at a typical size and at `SCALE` times that. No call's time may grow faster than
 * its input.
 */
export function run(): Promise<void> {
  return withFirefly(CONFIG, (typical) => withFirefly(CONFIG, (large) => runSweep(typical, large)));
}

async function runSweep(typical: Firefly, large: Firefly): Promise<void> {
  const workloads = [await seedData(typical, 1), await seedData(large, SCALE)];
  await compareAll(workloads).finally(() =>
    Promise.all(
      workloads.flatMap(({ chat, ownersChat }) => [chat.client.close(), ownersChat.client.close()]),
    ),
  );
}

async function compareAll(workloads: readonly Workload[]): Promise<void> {
  async function compareCalls(
    title: string,
    repeats: number,
    createCalls: (workload: Workload) => Calls | Promise<Calls>,
  ): Promise<void> {
    console.log(`\nMicroseconds for ${title}, at a usual size and at ${SCALE} times that`);
    const [typicalCalls = {}, largeCalls = {}] = await Promise.all(workloads.map(createCalls));
    for (const [name, call] of Object.entries(typicalCalls)) {
      const trials = [
        createTimedTrial("", repeats, call),
        createTimedTrial("", repeats, largeCalls[name] ?? call),
      ] as const;
      printGrowth(
        name.replace("/v1/bridge", "").slice(0, 37),
        ...(await runInterleaved(trials, { warmUps: 1, rounds: 3 })),
        SCALE,
      );
    }
  }

  await compareCalls("a route that reads", 10, createReadCalls);
  const browser = await launchBrowser();
  await compareCalls("a view of the console", 1, (workload) => createViewCalls(workload, browser)).finally(
    () => browser.close(),
  );
  await compareCalls("a command", 1, createCommandCalls);
  await compareCalls("routes that write, and the agents'", 5, createWriteCalls);
  await compareCalls("an MCP tool", 5, createToolCalls);
  await compareCalls("a job that a chat executes", 1, createChannelJobCalls);
  await compareCalls("a command that runs jobs or restarts", 1, createServiceCommandCalls);
  const postgres = await Postgres.start({ isDurable: true });
  await compareCalls("a move to PostgreSQL", 1, (workload) =>
    createMigrationCalls(workload, postgres),
  ).finally(() => postgres.dispose());
}
