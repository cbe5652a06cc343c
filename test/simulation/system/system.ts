import { join } from "node:path";
import type { Ticket } from "@firefly/api";
import type { Claim, Host } from "@firefly/core";
import { ManualClock } from "@firefly/core/testing";
import type { Store, Tx } from "@firefly/store";
import type { Attempt, History, View } from "../history";
import { NameRegistry } from "./name-registry";
import { type Service, startService } from "./service";
import type { SimulationEnvironment } from "./simulation-environment";

export const START_TIME_MS: number = Date.UTC(2030, 0, 1);

const VIEW_BY_EVENT_PREFIX: Record<string, View> = { message: "relayMessages", gate: "gates", run: "runs" };

/** A fault that is injected each time the system starts. */
export interface Fault {
  /** Patches the queries that every command and reaction receives. */
  patchStore?(tx: Tx): void;
  patchSystem?(system: System): void;
}

/** The system under test, with the client-side state that persists across its restarts. */
export class System {
  static async start(
    environment: SimulationEnvironment,
    quotaGate: History["quotaGate"],
    fault?: Fault,
  ): Promise<System> {
    const system = new System(environment.directory, await environment.resetDatabase(), quotaGate, fault);
    await system.open();
    return system;
  }

  readonly clock: ManualClock = new ManualClock(START_TIME_MS);
  readonly names: NameRegistry = new NameRegistry();
  /** The setup code and session id of each credential, keyed by credential name. */
  readonly access: Map<string, { code: string; session: string }> = new Map();
  /** The claims granted since the last call to `takeClaims`. */
  readonly claims: { host: string; claim: Claim }[] = [];
  /** The views for which the event feed has emitted an event since they were last read. */
  readonly changedViews: Set<View> = new Set();
  /** The latest state that the event feed emitted for each job, keyed by job id. */
  readonly jobStates: Map<string, { state: string; reason: string | null }> = new Map();
  service!: Service;
  localHost!: Host;
  private pendingWriteCount = 0;

  private constructor(
    private readonly directory: string,
    private readonly openStore: () => Promise<Store>,
    private readonly quotaGate: History["quotaGate"],
    private readonly fault: Fault | undefined,
  ) {}

  async restart(downMs: number): Promise<void> {
    await this.service.close();
    this.clock.advance(downMs);
    await this.open();
  }

  /** Fires the timers that are due, and waits until all resulting writes have completed. */
  async settle(): Promise<void> {
    this.clock.advance(0);
    do {
      if (this.pendingWriteCount > 0) await this.service.store.write(async () => {});
      await new Promise(setImmediate);
    } while (this.pendingWriteCount > 0);
  }

  resolvePath(directory: string | undefined): string | undefined {
    return directory && join(this.directory, directory);
  }

  getTicket({ job, fence }: Attempt): Ticket {
    return { jobId: this.names.getId(job), fence };
  }

  private async open(): Promise<void> {
    const { fault } = this;
    const store = await this.openStore();
    this.instrumentStore(store);
    if (fault?.patchStore) await store.write(async (tx) => fault.patchStore?.(tx));
    this.service = await startService(store, this.clock, this.directory, this.quotaGate);
    this.localHost = this.service.queue.connect({ id: "local" });
    fault?.patchSystem?.(this);
  }

  private instrumentStore(store: Store): void {
    const write = store.write.bind(store);
    store.write = (command) => {
      this.pendingWriteCount += 1;
      return write(command).finally(() => (this.pendingWriteCount -= 1));
    };
    store.afterCommit((events) => {
      for (const { body } of events) {
        if ("state" in body) this.jobStates.set(body.jobId, body);
        const view =
          "state" in body ? "jobs" : VIEW_BY_EVENT_PREFIX[body.type.slice(0, body.type.indexOf("."))];
        if (view) this.changedViews.add(view);
      }
    });
  }
}

export function toEpochMs(offsetMs: number | undefined): number | undefined {
  return offsetMs === undefined ? undefined : START_TIME_MS + offsetMs;
}

export function toIsoTime(offsetMs: number | undefined): string | undefined {
  return offsetMs === undefined ? undefined : new Date(START_TIME_MS + offsetMs).toISOString();
}
