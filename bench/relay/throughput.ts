import { generateKeyPairSync, sign, verify } from "node:crypto";
import type { WireAgent } from "../../test/harness/wire-agent";
import { LeanHttp, sendAll } from "../lean-http";
import { measureElapsedMs } from "../rounds";
import { encodeSignedAcknowledgement, encodeSignedMessage, listen } from "./agents";

const MESSAGE_COUNT = 10_000;
const CONNECTION_COUNT = 64;
const ACKNOWLEDGEMENT_BATCH_SIZE = 100;

/** Measures messages per second, from the first send until the last acknowledgement is on disk. */
export async function measureMessageRate(
  url: string,
  from: WireAgent,
  to: WireAgent,
  { messages = MESSAGE_COUNT, newKey }: { messages?: number; newKey?: () => string } = {},
): Promise<number> {
  // Signed beforehand, since real senders sign on their own machines.
  const requests = Array.from({ length: messages }, () => encodeSignedMessage(from, to, newKey?.()));
  const connection = await LeanHttp.open(url);
  const ids: string[] = [];
  let onArrival = () => {};
  const stopListening = await listen(to, "websocket", (batch) => {
    ids.push(...batch.map(({ id }) => id));
    onArrival();
  });

  async function acknowledgeAll(): Promise<void> {
    for (
      let acknowledgedCount = 0;
      acknowledgedCount < messages;
      acknowledgedCount += ACKNOWLEDGEMENT_BATCH_SIZE
    ) {
      while (ids.length < ACKNOWLEDGEMENT_BATCH_SIZE)
        await new Promise<void>((resolve) => (onArrival = resolve));
      await connection.request(encodeSignedAcknowledgement(to, ids.splice(0, ACKNOWLEDGEMENT_BATCH_SIZE)));
    }
  }

  const durationMs = await measureElapsedMs(() =>
    Promise.all([sendAll(url, requests, CONNECTION_COUNT), acknowledgeAll()]),
  );
  connection.close();
  await stopListening();
  return (messages / durationMs) * 1000;
}

/** Measures Ed25519 verifications per second on one thread, with the key parsed once. */
export async function measureVerifyRate(): Promise<number> {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const text = Buffer.alloc(400);
  const signature = sign(null, text, privateKey);
  const durationMs = await measureElapsedMs(() => {
    for (let count = 0; count < MESSAGE_COUNT; count++) verify(null, text, publicKey, signature);
  });
  return (MESSAGE_COUNT / durationMs) * 1000;
}
