import { setTimeout as sleep } from "node:timers/promises";
import type { WireMessage } from "@firefly/api";
import { Chat } from "../../test/harness/chat";
import { getSampleText } from "../history";
import { readProcessUsage, UNLIMITED_CONFIG, withFirefly } from "../instances";
import { countOpenListeners, enrollAgents, keepListening } from "../relay/listeners";
import { computePercentile } from "../rounds";

const DURATION_MINUTES = 10;
const LISTENER_COUNT = 5000;
const PAUSE_MS = 50;

/** Measures memory each minute under a concurrent load of listeners, messages, jobs, followers and MCP calls. */
export function run(): Promise<void> {
  // The SDK's client shares one signal among all its requests, which makes fetch warn on every call.
  process.removeAllListeners("warning");
  return withFirefly(UNLIMITED_CONFIG, async (firefly) => {
    await firefly.serve();
    const { client } = firefly;
    const agents = await enrollAgents(firefly, LISTENER_COUNT);
    const chat = await Chat.connectOverHttp(firefly, firefly.ownerToken);
    const controller = new AbortController();
    const counts = { jobs: 0, messages: 0, "MCP calls": 0 };
    async function repeatOperation(
      kind: keyof typeof counts,
      operation: (index: number) => Promise<unknown>,
    ): Promise<void> {
      while (!controller.signal.aborted) await operation(counts[kind]++).then(() => sleep(PAUSE_MS));
    }
    const load = Promise.all([
      keepListening(agents, controller.signal),
      repeatOperation("jobs", async (index) =>
        firefly.waitUntilSettled(
          (await client.submit({ prompt: getSampleText(index), profile: "upper" })).id,
        ),
      ),
      repeatOperation("MCP calls", () => chat.call("list_jobs")),
      repeatOperation("messages", async (index) => {
        const [from, to] = [agents[index % LISTENER_COUNT], agents[(7 * index + 1) % LISTENER_COUNT]];
        const sentMessage: WireMessage | undefined = to && (await from?.send(to.id, getSampleText(index)));
        await to?.call("POST acknowledgements", { body: { message_ids: [sentMessage?.id] } });
      }),
    ]).finally(() => controller.abort());

    const megabytes = [];
    for (let minute = 0; minute < DURATION_MINUTES; minute++) {
      const samples = [];
      while (samples.length < 60)
        samples.push(
          await Promise.race([load, sleep(1000)]).then(() => readProcessUsage(firefly).residentKb),
        );
      megabytes.push(Math.round(computePercentile(samples, 50) / 1024));
    }
    const listenerCount = await countOpenListeners(firefly);
    controller.abort();
    const [disconnectCount] = await load.finally(() => chat.client.close());
    console.log(`\nMegabytes in each of ${DURATION_MINUTES} minutes: ${megabytes.join(", ")}`);
    console.log(
      `  with ${listenerCount} listeners that were disconnected ${disconnectCount} times, ${Object.entries(
        counts,
      )
        .map(([kind, count]) => `${count} ${kind}`)
        .join(", ")}`,
    );
  });
}
