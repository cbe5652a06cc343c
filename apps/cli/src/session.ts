import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type FireflyClient, Refusal } from "@firefly/api/client";
import { type DataDir, resolveDataDir } from "@firefly/service/data-dir";
import { VERSION } from "@firefly/service/version";
import type { Command } from "commander";
import {
  findRespondingService,
  findService,
  type RunningService,
  START_TIMEOUT_MS,
} from "./connect/find-service";
import { Output } from "./terminal/output";

export const EXIT_CODES = { ok: 0, refused: 1, usage: 2, needsOperator: 3 } as const;

const RESTART_TIMEOUT_MS = 10_000;
const POLL_INTERVAL_MS = 100;

/** The state of one invocation of the command. */
export class Session {
  exitCode: number = EXIT_CODES.ok;
  readonly output: Output;

  constructor(private readonly program: Command) {
    this.output = new Output(() => Boolean(program.opts().json));
  }

  get dataDir(): DataDir {
    return resolveDataDir(this.program.opts().dataDir);
  }

  /**
   * Returns the service, and starts it if necessary. After `firefly stop`, it is started only if `purpose` is "work".
   */
  async ensureService(purpose?: "work"): Promise<RunningService> {
    return (await this.findRunningService(START_TIMEOUT_MS)) ?? this.startService(purpose);
  }

  /** Throws if a service runs but does not respond within `timeoutMs`. */
  async findRunningService(timeoutMs?: number): Promise<RunningService | null> {
    const service = await findService(this.dataDir, timeoutMs);
    if (service && service.version !== VERSION) {
      this.output.printNote(
        `The running service is ${service.version}, and this command is ${VERSION}. Run: firefly restart`,
      );
    }
    return service;
  }

  /**
   * Waits up to `RESTART_TIMEOUT_MS` for a service to replace the one that stopped, and returns its client. Never
   * starts a service.
   */
  async waitForRestartedService(): Promise<FireflyClient | undefined> {
    const deadline = performance.now() + RESTART_TIMEOUT_MS;
    while (performance.now() < deadline && !existsSync(this.dataDir.stopped)) {
      await sleep(POLL_INTERVAL_MS);
      const service = await findRespondingService(this.dataDir);
      if (service) return service.client;
    }
    return undefined;
  }

  async getClient(purpose?: "work"): Promise<FireflyClient> {
    return (await this.ensureService(purpose)).client;
  }

  private async startService(purpose: "work" | undefined): Promise<RunningService> {
    if (purpose !== "work" && existsSync(this.dataDir.stopped)) {
      throw new Refusal("UNAVAILABLE", "The service was stopped with firefly stop.", {
        suggestedActions: [{ code: "restart_service" }],
      });
    }
    const { startManagedService } = await import("./connect/start-managed-service");
    return startManagedService(this.dataDir);
  }
}
