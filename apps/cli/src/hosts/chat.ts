import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { Refusal } from "@firefly/api/client";
import { type FindService, serveChat } from "@firefly/mcp";
import { VERSION } from "@firefly/service/version";
import type { Session } from "../session";

export interface ChatFlags {
  channel: boolean;
  agent?: string;
  project?: string;
  dir?: string;
}

const MAX_NAME_CHARS = 40;

/**
 * Returns the working directory, unless it is the home or root directory. Desktop applications start their servers
 * there, and neither is a project.
 */
function findProjectDirectory(): string | undefined {
  const directory = process.cwd();
  return directory === homedir() || directory === dirname(directory) ? undefined : directory;
}

function deriveAgentName(projectDir = ""): string {
  const words = basename(projectDir).match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...["chat", ...words].join("-")].slice(0, MAX_NAME_CHARS).join("");
}

export async function runChat(
  session: Session,
  { channel, agent, project, dir: projectDir = findProjectDirectory() }: ChatFlags,
): Promise<void> {
  const findService: FindService = async (connectMode) => {
    const service = await (connectMode === "look"
      ? session.findRunningService()
      : session.ensureService(connectMode === "work" ? connectMode : undefined));
    if (service) return service;
    throw new Refusal("UNAVAILABLE", "No service is running.");
  };
  // Keeps a reference to each lock, which would otherwise be garbage-collected and released.
  const locks: unknown[] = [];
  async function acquireLock(path: string): Promise<boolean> {
    const acquiredLock = (await import("@firefly/store")).tryLock(path);
    return acquiredLock !== null && locks.push(acquiredLock) > 0;
  }

  const identity = {
    name: agent ?? deriveAgentName(projectDir),
    sourceDirectory: agent === undefined ? projectDir : undefined,
    project,
    stateDir: join(session.dataDir.path, "chats"),
    lock: acquireLock,
  };
  await serveChat({ version: VERSION, projectDir, isChannel: channel, identity, findService });
}
