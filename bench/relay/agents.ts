import { createInterface } from "node:readline";
import type { WireMessage } from "@firefly/api";
import { createIdempotencyKey } from "@firefly/auth/proof";
import type { WireAgent } from "../../test/harness/wire-agent";
import { encodePost } from "../lean-http";
import { PAYLOAD } from "../queues/driver";

function encodeSignedPost(
  agent: WireAgent,
  route: string,
  body: object,
  key: string = createIdempotencyKey(),
): Buffer {
  const [path, json] = [`/api/v1/${route}`, JSON.stringify(body)];
  return encodePost(path, agent.headers("POST", path, json, { key }), json);
}

export function encodeSignedMessage(from: WireAgent, to: WireAgent, key?: string): Buffer {
  return encodeSignedPost(from, "messages", { to: to.id, body: PAYLOAD }, key);
}

export function encodeSignedAcknowledgement(agent: WireAgent, ids: readonly string[]): Buffer {
  return encodeSignedPost(agent, "acknowledgements", { message_ids: ids });
}

export type Stream = "websocket" | "sse";

/**
 * Listens for at most one stream lifetime. The returned function resolves once the agent's listener slot is free again.
 */
export async function listen(
  agent: WireAgent,
  stream: Stream,
  onBatch: (messages: WireMessage[]) => void,
): Promise<() => Promise<unknown>> {
  const handleFrame = (json: string) => {
    const { messages } = JSON.parse(json);
    if (messages) onBatch(messages);
  };
  const renewSession = () =>
    agent.call("POST sessions/current/close", { body: {} }).then(() => agent.connect());
  if (stream === "sse") {
    createInterface(await agent.open("GET events")).on(
      "line",
      (line) => line.startsWith("data: ") && handleFrame(line.slice(6)),
    );
  } else {
    const socket = await agent.socket({ paced: false });
    socket.raw.on("message", (frame) => handleFrame(String(frame)));
    await socket.next("heartbeat");
  }
  return renewSession;
}
