import { Firefly } from "../../test/harness/firefly";
import { Postgres } from "../../test/harness/postgres";
import { WireAgent } from "../../test/harness/wire-agent";
import { compareLifecycles } from "../queues/compare";
import { withDrivers } from "../queues/driver";
import { createFireflyContender } from "../queues/firefly";
import { createGraphileContender } from "../queues/graphile";
import { measureFireflyLatencies } from "../relay/latency";
import { measureMessageRate } from "../relay/throughput";
import { printRatio, printSummaries } from "../report";
import { computePercentile, runInterleaved } from "../rounds";
import { withScratchDirectory } from "../scratch";

const PLAN = { warmUps: 1, rounds: 5 };
const HISTORY_SIZE = 10_000;

export async function run(): Promise<void> {
  const server = await Postgres.start({ isDurable: true });
  try {
    const peers = [false, true].map((isBatched) => createGraphileContender(server, { isBatched }));
    await withDrivers(
      [createFireflyContender(() => server.createDatabase()), ...peers],
      HISTORY_SIZE,
      async (drivers) => {
        await compareLifecycles(drivers, { producers: 1, jobs: 2000 });
        await compareLifecycles(drivers, { producers: 64, jobs: 5000 });
      },
    );
    await withScratchDirectory((directory) => compareDelivery(server, directory));
  } finally {
    await server.dispose();
  }
}

async function compareDelivery(server: Postgres, directory: string): Promise<void> {
  const config = { database: await server.createDatabase(), relayLimits: { requestsPerMinute: 10_000_000 } };
  const first = await Firefly.create(config, directory);
  const second = first.createSibling("second", config);
  try {
    await Promise.all([first.serve(), second.serve()]);
    const [from, to] = [await WireAgent.join(first, "from"), await WireAgent.join(first, "to")];
    const createTrial = (name: string, { address }: Firefly) => ({
      name,
      measure: async () =>
        1000 * computePercentile(await measureFireflyLatencies(address.url, from, to, "websocket"), 50),
    });
    const [crossInstance, sameInstance] = await runInterleaved(
      [createTrial("across two instances", second), createTrial("within one instance", first)],
      PLAN,
    );
    printSummaries("Microseconds from send to listener on PostgreSQL, p50", [crossInstance, sameInstance]);
    printRatio(crossInstance, sameInstance, { better: "lower", goal: 3 });

    const measure = () => measureMessageRate(first.address.url, from, to, { messages: 2000 });
    printSummaries(
      "Signed messages a second on PostgreSQL",
      await runInterleaved([{ name: "messages", measure }], PLAN),
    );
  } finally {
    await second.stop();
    await first.dispose();
  }
}
