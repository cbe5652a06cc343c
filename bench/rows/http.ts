import { once } from "node:events";
import { join } from "node:path";
import { execa } from "execa";
import type { Firefly } from "../../test/harness/firefly";
import { installOnce } from "../../test/harness/install";
import { withFirefly } from "../instances";
import { encodePost, sendAll } from "../lean-http";
import { PEERS_PACKAGE } from "../load-peer";
import { PAYLOAD } from "../queues/driver";
import { startRedis } from "../redis";
import { printRatio, printSummaries } from "../report";
import { measureElapsedMs, runInterleaved } from "../rounds";

const SUBMISSION_COUNT = 10_000;
const CONNECTION_COUNT = 64;

export async function run(): Promise<void> {
  await installOnce(PEERS_PACKAGE);
  await withFirefly({}, async (firefly) => {
    const redis = await startRedis(firefly.work);
    const peer = execa(
      process.execPath,
      [join(PEERS_PACKAGE, "bullmq-server.js"), JSON.stringify(redis.address)],
      { reject: false },
    );
    try {
      const [port] = await once(peer.stdout, "data");
      await compareSubmissionRates(firefly, `http://127.0.0.1:${Number(String(port))}`);
    } finally {
      peer.kill();
      await Promise.all([peer, redis.stop()]);
    }
  });
}

async function compareSubmissionRates(firefly: Firefly, peerUrl: string): Promise<void> {
  await firefly.serve();
  // Neither side runs the jobs.
  await firefly.client.dispatch("pause");
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${firefly.ownerToken}` };
  const request = encodePost(
    "/v1/bridge/jobs",
    headers,
    JSON.stringify({ prompt: PAYLOAD, profile: "upper" }),
  );
  const createTrial = (name: string, url: string) => ({
    name,
    measure: async () =>
      (1000 * SUBMISSION_COUNT) /
      (await measureElapsedMs(() => sendAll(url, Array(SUBMISSION_COUNT).fill(request), CONNECTION_COUNT))),
  });
  // The warm-ups leave each store with a history.
  const [fireflyResult, peerResult] = await runInterleaved(
    [createTrial("Firefly", firefly.address.url), createTrial("BullMQ", peerUrl)],
    {
      warmUps: 3,
      rounds: 7,
    },
  );
  printSummaries(`HTTP submissions a second, over ${CONNECTION_COUNT} connections`, [
    fireflyResult,
    peerResult,
  ]);
  printRatio(fireflyResult, peerResult, { better: "higher", goal: 1.5 });
}
