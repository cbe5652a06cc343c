import type { History } from "../history";
import type { Milestone } from "../milestones";
import type { Agent, Gate, Job, RelayMessage, Run } from "./entities";

/** The model's entire state. The model is written from the documented behavior, and imports no product code. */
export class ModelState {
  now = 0;
  /** In insertion order, oldest first, as is `relayMessages`. */
  readonly jobs = new Map<string, Job>();
  readonly runs = new Map<string, Run>();
  readonly agents = new Map<string, Agent>();
  readonly relayMessages = new Map<string, RelayMessage>();
  gates: Gate[] = [];
  /** The number of outages of each login since its last success. */
  readonly outageCounts = new Map<string, number>();
  /** The hosts that have a pending claim. */
  claimants: { host: string; waits?: boolean }[] = [];
  /** The sent messages, keyed by sender and idempotency key. */
  readonly sentByKey = new Map<string, { requestJson: string; relayMessage: RelayMessage }>();
  /** The events that residents have yet to process in this commit. */
  readonly pendingEvents: ({ job: Job } | { relayMessage: RelayMessage } | { revoked: Agent })[] = [];
  readonly reachedMilestones = new Set<Milestone>();

  constructor(readonly quotaGate: History["quotaGate"]) {}

  filterJobs(predicate: (job: Job) => boolean): Job[] {
    return [...this.jobs.values()].filter(predicate);
  }

  recordMilestone(milestone: Milestone): void {
    this.reachedMilestones.add(milestone);
  }

  recordMilestoneIf(condition: unknown, milestone: Milestone): void {
    if (condition) this.recordMilestone(milestone);
  }
}

/**
 * Thrown for a rejected command, which changes nothing. It does not extend Error, since capturing a stack costs more
 * than a whole command.
 */
export class ModelRefusal {
  constructor(readonly code: string) {}
}

export function getByName<Item>(items: ReadonlyMap<string, Item>, name: string): Item {
  const item = items.get(name);
  if (!item) throw new Error(`The model has no ${name}.`);
  return item;
}
