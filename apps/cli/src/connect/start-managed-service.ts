import { spawn } from "node:child_process";
import { parse } from "node:path";
import { Refusal, type SerializedRefusal } from "@firefly/api/client";
import type { DataDir } from "@firefly/service/data-dir";
import { buildSelfCommand } from "@firefly/service/self-command";
import { findService, type RunningService, START_TIMEOUT_MS } from "./find-service";

export type StartReport = { ready: true } | SerializedRefusal;

/**
 * Starts a service in the background. When several commands do this concurrently, the lock selects one service for all
 * of them.
 */
export async function startManagedService(
  dataDir: DataDir,
  flags: readonly string[] = ["--managed"],
): Promise<RunningService> {
  const deadline = performance.now() + START_TIMEOUT_MS;
  while (performance.now() < deadline) {
    const report = await spawnService(dataDir, flags);
    if ("code" in report && report.code !== "LOCKED") throw new Refusal(report.code, report.message, report);

    // The process that holds the lock is about to either respond or exit.
    const service = await findService(dataDir, deadline - performance.now());
    if (service) return service;
  }
  throw new Refusal(
    "UNAVAILABLE",
    `Each service that started on ${dataDir.path} exited before it responded. See ${dataDir.log}`,
  );
}

function spawnService(dataDir: DataDir, flags: readonly string[]): Promise<StartReport> {
  const [program, ...args] = buildSelfCommand("serve", ...flags, "--data-dir", dataDir.path);
  const child = spawn(program, args, {
    // The service outlives this command, so it inherits neither the working directory nor the terminal.
    cwd: parse(dataDir.path).root,
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const exitReport = {
    code: "UNAVAILABLE",
    message: "The service exited during startup. To see why, run: firefly serve",
  } as const;
  return new Promise<StartReport>((resolve, reject) => {
    child.once("message", (report) => resolve(report as StartReport));
    child.once("disconnect", () => setImmediate(resolve, exitReport));
    child.once("error", reject);
  }).finally(() => child.unref());
}
