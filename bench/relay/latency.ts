import type { WireAgent } from "../../test/harness/wire-agent";
import { LeanHttp } from "../lean-http";
import { loadPeer } from "../load-peer";
import { PAYLOAD } from "../queues/driver";
import type { Redis } from "../redis";
import { encodeSignedAcknowledgement, encodeSignedMessage, listen, type Stream } from "./agents";

const SEND_COUNT = 1000;

/**
 * Measures the milliseconds from the start of each send until the listener receives the message, with one send in
 * flight.
 */
async function timeSends(
  send: () => Promise<unknown>,
  waitForArrival: () => Promise<unknown>,
): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < SEND_COUNT) {
    const pendingArrival = waitForArrival();
    const start = performance.now();
    const pendingSend = send();
    await pendingArrival;
    samples.push(performance.now() - start);
    await pendingSend;
  }
  return samples;
}

export async function measureFireflyLatencies(
  url: string,
  from: WireAgent,
  to: WireAgent,
  stream: Stream,
): Promise<number[]> {
  const ids: string[] = [];
  let onArrival = () => {};
  const stopListening = await listen(to, stream, (messages) => {
    ids.push(...messages.map(({ id }) => id));
    onArrival();
  });
  const connection = await LeanHttp.open(url);
  const samples = await timeSends(
    () => connection.request(encodeSignedMessage(from, to)),
    () => new Promise<void>((resolve) => (onArrival = resolve)),
  );
  while (ids.length > 0) await connection.request(encodeSignedAcknowledgement(to, ids.splice(0, 100)));
  connection.close();
  await stopListening();
  return samples;
}

interface RedisClient {
  xadd(...args: string[]): Promise<string>;
  xread(...args: string[]): Promise<unknown>;
  ping(): Promise<string>;
  disconnect(): void;
}

export async function measureRedisLatencies({ address }: Redis): Promise<number[]> {
  const { default: Client } = await loadPeer<{ default: new (options: object) => RedisClient }>("ioredis");
  const [writer, reader] = [new Client(address), new Client(address)];
  const addEntry = () => writer.xadd("stream", "*", "body", PAYLOAD);
  let [lastId] = await Promise.all([addEntry(), reader.ping()]);
  const samples = await timeSends(
    async () => (lastId = await addEntry()),
    () => reader.xread("BLOCK", "0", "STREAMS", "stream", lastId),
  );
  for (const client of [writer, reader]) client.disconnect();
  return samples;
}
