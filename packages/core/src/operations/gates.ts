import { computeBackoffMs } from "@firefly/api";
import type { GateRow, JobRow, Tx } from "@firefly/store";
import {
  computeReopenTime,
  createQuotaPause,
  OUTAGE_BACKOFF,
  type ProviderPause,
  type QuotaGate,
} from "../rules/gates";
import { autoResumeJobs, pauseRunningJobs } from "./control";
import { recordOutage } from "./logins";

type GateClosure = Pick<GateRow, "name" | "reason"> & Partial<GateRow>;

async function findGate(tx: Tx, { name, reason }: GateClosure): Promise<GateRow | undefined> {
  return (await tx.gates.list()).find((gate) => gate.name === name && gate.reason === reason);
}

/** If the gate is already closed, it keeps the later of the two reset times. */
async function closeGate(tx: Tx, closure: GateClosure, now: number): Promise<void> {
  const existingGate = await findGate(tx, closure);
  const reopensAt = Math.max(existingGate?.reopensAt ?? 0, closure.reopensAt ?? 0) || null;
  if (existingGate && existingGate.reopensAt === reopensAt) return;

  const { name, reason, detail = null, holdsAll = false } = closure;
  const gate = { name, reason, detail, holdsAll, closedAt: existingGate?.closedAt ?? now, reopensAt };
  await tx.gates.save(gate);
  tx.emit({ at: now, dueAt: reopensAt, body: { type: "gate.closed", gate: name } });
}

export async function openGate(tx: Tx, gate: GateRow, now: number): Promise<void> {
  await tx.gates.remove(gate);
  tx.emit({ at: now, body: { type: "gate.opened", gate: gate.name } });
  await autoResumeJobs(tx, gate.reason, gate.name, now);
}

export async function pauseDispatch(tx: Tx, now: number): Promise<void> {
  await closeGate(tx, { name: "dispatch", reason: "dispatch", holdsAll: true }, now);
  await pauseRunningJobs(tx, now, () => ({ reason: "dispatch" }));
}

/** Opens every gate, except a quota gate whose reset time is in the future. */
export async function resumeDispatch(tx: Tx, now: number): Promise<void> {
  for (const gate of await tx.gates.list()) {
    if (gate.reason !== "quota" || (gate.reopensAt ?? now) <= now) await openGate(tx, gate, now);
  }
}

/** Closes the gate of the login `name` if the cause of `pause` would also affect that login's next job. */
export async function closeGateForProvider(
  tx: Tx,
  name: string,
  pause: ProviderPause,
  scope: QuotaGate,
  now: number,
): Promise<void> {
  const { reason, message: detail, resetsAt } = pause;
  if (reason === "quota") {
    const holdsAll = scope === "all";
    await closeGate(tx, { name, reason, detail, holdsAll, reopensAt: computeReopenTime(resetsAt, now) }, now);
    if (holdsAll) await pauseRunningJobs(tx, now, () => ({ reason, detail: `on ${name}` }));
  }
  if (reason === "login") await closeGate(tx, { name, reason, detail }, now);
  // Concurrent attempts that hit the same outage count as one outage.
  if (reason === "unavailable" && !(await findGate(tx, { name, reason }))) {
    await closeGate(
      tx,
      {
        name,
        reason,
        detail,
        reopensAt: now + computeBackoffMs(await recordOutage(tx, name), OUTAGE_BACKOFF),
      },
      now,
    );
  }
}

/** Unlike a rejection, paid overage does not stop an attempt by itself, so every attempt on the login is paused. */
export async function closeGateForOverage(
  tx: Tx,
  name: string,
  resetsAt: number | undefined,
  scope: QuotaGate,
  now: number,
): Promise<void> {
  const message = "continuing would be paid overage";
  const createPause = (job: JobRow) => createQuotaPause(job, resetsAt, now, message);
  await pauseRunningJobs(tx, now, (job) => (job.login === name ? createPause(job) : undefined));
  await closeGateForProvider(tx, name, { type: "paused", reason: "quota", message, resetsAt }, scope, now);
}

/** Resumes the login's jobs if their quota gate is open, since the gate can reopen while a job is still stopping. */
export async function resumeIfReopened(tx: Tx, { login: name, reason }: JobRow, now: number): Promise<void> {
  if (reason === "quota" && !(await findGate(tx, { name, reason })))
    await autoResumeJobs(tx, reason, name, now);
}
