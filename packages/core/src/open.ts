import type { Ticket } from "@firefly/api";
import { createFieldRefusal } from "@firefly/api";
import { openStore, type Store } from "@firefly/store";
import type { QueueContext } from "./context";
import { Feed } from "./feed/feed";
import { Dispatcher } from "./hosts/dispatcher";
import { HostRegistry } from "./hosts/host-registry";
import { Leases } from "./hosts/leases";
import { type InstanceOptions, Peers } from "./hosts/peers";
import { type EndProcesses, recoverAttempts } from "./hosts/recover";
import { createNumberedId, type IdGenerator } from "./numbered-id";
import { autoResumeJobs } from "./operations/control";
import { Queue } from "./queue";
import { resolveTargetFromRequest } from "./resolve-target";
import type { QuotaGate } from "./rules/gates";
import { type Clock, createClock } from "./time/clock";
import { Scheduler } from "./time/scheduler";
import type { FindDeviceUnavailability } from "./views/viewer";

export interface QueueOptions {
  /**
   * The path of a SQLite file, which is created if it is missing, a `postgres://` URL, or a store that the queue takes
   * ownership of.
   */
  database: string | Store;
  /** With `all`, one login's usage limit stops every job. The default is `provider`. */
  quotaGate?: QuotaGate;
  /**
   * Terminates the remaining processes of an attempt that the previous process was running, before its job can run
   * again.
   */
  endProcesses?: EndProcesses;
  /** Returns the token for the messaging tools of a resident agent's attempt. */
  createToolsToken?(ticket: Ticket): string;
  /** Supplies the wait reason of a job whose device has no access. */
  findDeviceUnavailability?: FindDeviceUnavailability;
  instance?: InstanceOptions;
  /** The default is the database's clock. */
  clock?: Clock;
  newId?: IdGenerator;
}

/** Opens the queue. Attempts that the last process left running become `interrupted`. */
export async function openQueue(options: QueueOptions): Promise<Queue> {
  const {
    database,
    newId = createNumberedId,
    quotaGate = "provider",
    endProcesses = async () => [],
  } = options;
  if (!database)
    throw createFieldRefusal(
      "INVALID_REQUEST",
      "database",
      "must be the path of a SQLite file, or a postgres:// URL",
    );
  const store = typeof database === "string" ? await openStore(database) : database;
  const { clock = createClock(store) } = options;
  const leases = new Leases(store, clock);
  const hostRegistry = new HostRegistry(clock);
  const peers = store.isShared
    ? new Peers(store, clock, { leases, hostRegistry }, options.instance ?? {})
    : undefined;
  const scheduler = new Scheduler(store, clock);
  const dispatcher = new Dispatcher(store, clock, scheduler);
  const context: QueueContext = {
    store,
    clock,
    newId,
    quotaGate,
    leases,
    scheduler,
    dispatcher,
    hostRegistry,
    peers,
    resolveTarget: (request) => resolveTargetFromRequest(request, peers?.origin.machine),
    createToolsToken: options.createToolsToken,
    findDeviceUnavailability: options.findDeviceUnavailability,
    unsavedJobIds: new Set(),
    pendingFinishes: new Set(),
    feed: new Feed(store, clock),
  };
  const queue = new Queue(context);
  try {
    await peers?.join();
    await recoverAttempts(context, endProcesses);
    await store.write((tx) => autoResumeJobs(tx, "shutdown", undefined, clock.now()));
    await scheduler.runDueTasks();
    return queue;
  } catch (error) {
    await queue.close();
    throw error;
  }
}
