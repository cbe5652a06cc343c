import type { Ticket } from "@firefly/api";
import type { Store } from "@firefly/store";
import type { Feed } from "./feed/feed";
import type { Dispatcher } from "./hosts/dispatcher";
import type { HostRegistry } from "./hosts/host-registry";
import type { Leases } from "./hosts/leases";
import type { Peers } from "./hosts/peers";
import type { IdGenerator } from "./numbered-id";
import type { ResolveTarget } from "./resolve-target";
import type { QuotaGate } from "./rules/gates";
import type { Clock } from "./time/clock";
import type { Scheduler } from "./time/scheduler";
import type { FindDeviceUnavailability } from "./views/viewer";

/** The parts of one open queue. */
export interface QueueContext {
  store: Store;
  clock: Clock;
  newId: IdGenerator;
  feed: Feed;
  dispatcher: Dispatcher;
  leases: Leases;
  hostRegistry: HostRegistry;
  /** Absent when this process has exclusive use of the database. */
  peers: Peers | undefined;
  /** The default resolver, which takes a job's target directly from its request. */
  resolveTarget: ResolveTarget;
  createToolsToken: ((ticket: Ticket) => string) | undefined;
  findDeviceUnavailability: FindDeviceUnavailability | undefined;
  scheduler: Scheduler;
  quotaGate: QuotaGate;
  /** The ids of jobs whose output or result exists only in this process's memory, because the database write failed. */
  unsavedJobIds: Set<string>;
  /**
   * The `finish` calls in progress. A call that validates an answer needs a second write, so `close` waits for them.
   */
  pendingFinishes: Set<Promise<void>>;
}
