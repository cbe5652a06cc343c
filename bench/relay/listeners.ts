import { once } from "node:events";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Firefly } from "../../test/harness/firefly";
import { WireAgent } from "../../test/harness/wire-agent";

const ENROLL_CONCURRENCY = 20;
const STREAM_LIFETIME_MS = 20_000;

export async function enrollAgents(firefly: Firefly, count: number): Promise<WireAgent[]> {
  const agents: WireAgent[] = [];
  const remainingIndexes = Array(count).keys();
  async function enrollRemaining(): Promise<void> {
    for (const index of remainingIndexes) agents.push(await WireAgent.join(firefly, `agent-${index}`));
  }
  await Promise.all(Array.from({ length: ENROLL_CONCURRENCY }, enrollRemaining));
  return agents;
}

async function listenOnce(agent: WireAgent, isSse: boolean): Promise<unknown> {
  if (isSse) return finished((await agent.open("GET events")).resume());
  // With its "message" listeners removed, the harness's socket buffers no frames.
  return once((await agent.socket({ paced: false })).raw.removeAllListeners("message"), "close");
}

/**
 * Half of `agents` listen by WebSocket and half by SSE. Their starts are spread over one stream lifetime, and they
 * renew until `signal` aborts. Like any client, an agent reconnects after a disconnect. Resolves with the number of
 * disconnects.
 */
export async function keepListening(agents: readonly WireAgent[], signal: AbortSignal): Promise<number> {
  let disconnectCount = 0;
  await Promise.all(
    agents.map(async (agent, index) => {
      await sleep((index * STREAM_LIFETIME_MS) / agents.length);
      while (!signal.aborted)
        await listenOnce(agent, index % 2 === 1).catch(() => sleep(1000, ++disconnectCount));
    }),
  );
  return disconnectCount;
}

/** Returns the number of open listeners, according to the service's metrics. */
export async function countOpenListeners({ address, ownerToken }: Firefly): Promise<number> {
  const response = await fetch(`${address.url}/metrics`, {
    headers: { authorization: `Bearer ${ownerToken}` },
  });
  return Number(/^firefly_listeners (\d+)/m.exec(await response.text())?.[1]);
}
