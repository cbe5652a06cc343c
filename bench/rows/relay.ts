import { randomUUID } from "node:crypto";
import { Firefly } from "../../test/harness/firefly";
import { WireAgent } from "../../test/harness/wire-agent";
import { type Redis, startRedis } from "../redis";
import { measureFireflyLatencies, measureRedisLatencies } from "../relay/latency";
import { measureMessageRate, measureVerifyRate } from "../relay/throughput";
import { printRatio, printSummaries } from "../report";
import { computePercentile, runInterleaved, summarize } from "../rounds";
import { withScratchDirectory } from "../scratch";

const PLAN = { warmUps: 1, rounds: 5 };

export function run(): Promise<void> {
  return withScratchDirectory(async (directory) => {
    const redis = await startRedis(directory);
    const firefly = await Firefly.create({ relayLimits: { requestsPerMinute: 10_000_000 } }, directory);
    try {
      await firefly.serve();
      const [from, to] = [await WireAgent.join(firefly, "from"), await WireAgent.join(firefly, "to")];
      await compareLatency(firefly.address.url, from, to, redis);
      await compareRate(firefly.address.url, from, to);
    } finally {
      await Promise.all([firefly.dispose(), redis.stop()]);
    }
  });
}

async function compareLatency(url: string, from: WireAgent, to: WireAgent, redis: Redis): Promise<void> {
  const p99ByName = new Map<string, number[]>();
  const createTrial = (name: string, measureLatencies: () => Promise<number[]>) => ({
    name,
    async measure() {
      const latenciesUs = (await measureLatencies()).map((ms) => ms * 1000);
      p99ByName.getOrInsert(name, []).push(computePercentile(latenciesUs, 99));
      return computePercentile(latenciesUs, 50);
    },
  });
  const [socket, sse, streams] = await runInterleaved(
    [
      createTrial("WebSocket", () => measureFireflyLatencies(url, from, to, "websocket")),
      createTrial("SSE", () => measureFireflyLatencies(url, from, to, "sse")),
      createTrial("Redis Streams", () => measureRedisLatencies(redis)),
    ],
    PLAN,
  );
  printSummaries("Microseconds from send to listener, p50 (at most 3,000)", [socket, sse, streams]);
  for (const subject of [socket, sse]) printRatio(subject, streams, { better: "lower", goal: 3 });
  printSummaries(
    "The same, p99 (at most 10,000)",
    [...p99ByName].map(([name, samples]) => summarize(name, samples.slice(PLAN.warmUps))),
  );
}

async function compareRate(url: string, from: WireAgent, to: WireAgent): Promise<void> {
  const [messages, withRandomKeys, verifications] = await runInterleaved(
    [
      { name: "messages", measure: () => measureMessageRate(url, from, to) },
      { name: "with random keys", measure: () => measureMessageRate(url, from, to, { newKey: randomUUID }) },
      { name: "Ed25519 checks", measure: measureVerifyRate },
    ],
    PLAN,
  );
  printSummaries("Signed messages a second, delivered and acknowledged", [
    messages,
    withRandomKeys,
    verifications,
  ]);
  for (const subject of [messages, withRandomKeys])
    printRatio(subject, verifications, { better: "higher", required: 0.3, goal: 0.5 });
}
