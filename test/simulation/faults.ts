import type { GateRow, JobRow, RelayMessageRow, Tx } from "@firefly/store";
import type { Fault } from "./system/system";

/** Wraps `write` so that each row is stored with the fields that `change` returns. */
function wrapWrite<Row>(write: (row: Row) => Promise<void>, change: (row: Row) => Partial<Row> | false) {
  return (row: Row) => write({ ...row, ...change(row) });
}

function dropIdempotencyKeys(tx: Tx, caller: string): void {
  const { find, insert } = tx.idempotency;
  tx.idempotency = {
    ...tx.idempotency,
    find: async (key) => (key.caller.startsWith(caller) ? undefined : find(key)),
    insert: async (row) => (row.caller.startsWith(caller) ? undefined : insert(row)),
  };
}

function createJobFault(change: (job: JobRow) => Partial<JobRow> | false): Fault {
  return {
    patchStore(tx) {
      const { insert, update } = tx.jobs;
      tx.jobs = { ...tx.jobs, insert: wrapWrite(insert, change), update: wrapWrite(update, change) };
    },
  };
}

function createGateFault(change: (gate: GateRow) => Partial<GateRow> | false): Fault {
  return { patchStore: (tx) => (tx.gates = { ...tx.gates, save: wrapWrite(tx.gates.save, change) }) };
}

function createMessageFault(
  change: (relayMessage: RelayMessageRow) => Partial<RelayMessageRow> | false,
): Fault {
  return {
    patchStore: (tx) =>
      (tx.relayMessages = { ...tx.relayMessages, insert: wrapWrite(tx.relayMessages.insert, change) }),
  };
}

/** The checker must detect every one of these faults. */
export const FAULTS: Record<string, Fault> = {
  "queue: a stale fence is accepted": {
    patchSystem({ localHost, service }) {
      const { finish } = localHost;
      localHost.finish = async (ticket, ending) =>
        finish({ ...ticket, fence: (await service.queue.get(ticket.jobId)).attemptCount }, ending);
    },
  },
  "queue: a follow-up to a running job is lost": createJobFault(
    ({ live, turnEnd }) => live !== null && { messageCount: turnEnd },
  ),
  "queue: priority is ignored": createJobFault(() => ({ rank: 0 })),
  "queue: a paused job releases its directory lock": createJobFault(
    ({ state }) => state === "paused" && { holdsDirectory: false },
  ),
  "queue: a lease never expires": {
    patchSystem({ service: { devices } }) {
      const admit = devices.admit.bind(devices);
      devices.admit = (...call) => ({ ...admit(...call), leaseMs: 2 ** 40 });
    },
  },

  "gates: the operator's gate blocks nothing": createGateFault(() => ({ holdsAll: false })),
  "gates: one login's gate blocks every other login": createGateFault(() => ({ holdsAll: true })),
  "gates: a gate opens 5 seconds early": createGateFault(({ reopensAt }) => ({
    reopensAt: reopensAt && reopensAt - 5000,
  })),
  "gates: a job resumes automatically without limit": createJobFault(() => ({ quotaResumes: 0 })),

  "workflows: a step starts once one of its dependencies has succeeded": createJobFault(
    ({ runId, progress }) =>
      runId !== null && (progress?.blockers ?? 0) > 1 && { progress: { ...progress, blockers: 1 } },
  ),
  "workflows: a step skips its approval": createJobFault(
    ({ state, progress }) =>
      state === "queued" && progress !== null && { progress: { ...progress, needsApproval: undefined } },
  ),
  "workflows: a step that has succeeded runs again": createJobFault(
    ({ runId, state, attemptCount, profile, login }) =>
      runId !== null &&
      state === "succeeded" &&
      attemptCount === 1 && {
        state: "queued",
        answered: 0,
        turnEnd: 1,
        partition: JSON.stringify([profile, login, null]),
      },
  ),
  "workflows: a prompt is sent unrendered": {
    patchStore: (tx) => (tx.messages = { ...tx.messages, replaceText: async () => {} }),
  },

  "relay: a repeated send is stored twice": { patchStore: (tx) => dropIdempotencyKeys(tx, "messages of") },
  "relay: a fetch loses what was never acknowledged": {
    patchStore: (tx) =>
      (tx.relayMessages = { ...tx.relayMessages, markRetrieved: tx.relayMessages.markAcknowledged }),
  },
  "relay: a sequence has a gap": createMessageFault(({ sequence }) => sequence === 3 && { sequence: 4 }),
  "relay: depth is not counted": createMessageFault(() => ({ depth: 0 })),

  "bridge: a resident replies twice": { patchStore: (tx) => dropIdempotencyKeys(tx, "residents") },
  "bridge: a replaced key keeps its access and its work": {
    patchStore(tx) {
      const update = wrapWrite(
        tx.credentials.update,
        ({ publicKey }) => publicKey !== null && { revokedAt: null },
      );
      tx.credentials = { ...tx.credentials, update };
    },
  },
};
