import { onTestFinished } from "vitest";
import type { Chat } from "./chat";
import { type Config, Firefly, type RunOptions } from "./firefly";

export type { Firefly } from "./firefly";
export { Machine } from "./machine";
export { script } from "./model-api/script";
export { ProbeProcess } from "./probe-process";
export { Repository } from "./repository";
export { REAL_CLIS } from "./sandbox";

/** A config in which a job's prompt is a shell script. */
export const SHELL: Config = {
  defaultProfile: "sh",
  profiles: { sh: { provider: "command", command: ["sh"] } },
};

/** Creates a `Firefly` in a sandbox that is removed when the test ends. Its first command starts the service. */
export async function createFirefly(config?: Config): Promise<Firefly> {
  const firefly = await Firefly.create(config);
  onTestFinished(() => firefly.dispose());
  return firefly;
}

/** Creates a `Firefly` as `createFirefly` does, and starts its service. */
export async function startFirefly(config?: Config, options?: RunOptions): Promise<Firefly> {
  const firefly = await createFirefly(config);
  await firefly.serve([], options);
  return firefly;
}

/** Awaits `pendingChat`, and closes the chat when the test ends. */
export async function openChat(pendingChat: Promise<Chat>): Promise<Chat> {
  const chat = await pendingChat;
  onTestFinished(() => chat.client.close());
  return chat;
}
