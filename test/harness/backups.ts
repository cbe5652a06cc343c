import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Job } from "@firefly/api";
import { onTestFinished } from "vitest";
import { startFirefly } from ".";
import { type Config, Firefly, type RunOptions } from "./firefly";

export const BACKUP_CONFIG: Config = {
  defaultProfile: "upper",
  profiles: { sh: { provider: "command", command: ["sh"] } },
};

/** Returns an instance whose data directory is empty, in the sandbox of `firefly`. */
export function createRestoreTarget(firefly: Firefly, name = "copy"): Firefly {
  const copy = new Firefly(firefly.sandbox, {}, name);
  rmSync(join(copy.dataDir, "config.json"));
  onTestFinished(() => copy.stop());
  return copy;
}

/** Starts a service and runs `script` in a scratch workspace. `backup` is a new path in an empty directory. */
export async function startWithScratchJob(
  script = "echo original >notes",
): Promise<{ firefly: Firefly; job: Job & { cwd: string }; backup: string }> {
  const firefly = await startFirefly(BACKUP_CONFIG);
  const { id } = await firefly.client.submit({ prompt: script, profile: "sh" });
  const job = await firefly.waitUntilSettled(id);
  if (job.state !== "succeeded" || !job.cwd) throw new Error(`The job's state is ${job.state}.`);
  return {
    firefly,
    job: { ...job, cwd: job.cwd },
    backup: join(firefly.sandbox.createDirectory("backups"), "backup"),
  };
}

/** Returns the files under `directory` that contain `searchText`. */
export function findFilesContaining(directory: string, searchText: string): string[] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => readFileSync(path).includes(searchText));
}

/** Returns the options of a command that gets `signal` when it passes a path that ends in `path` to `call`. */
export function injectSignal(signal: NodeJS.Signals, call: string, path: string): RunOptions {
  const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, "signal-injector.cjs"))}`;
  return { env: { NODE_OPTIONS, INJECT_SIGNAL: signal, INJECT_CALL: call, INJECT_PATH: path } };
}
