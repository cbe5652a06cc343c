import { randomUUID } from "node:crypto";
import {
  type EventBody,
  formatStepsWithCommands,
  isTerminal,
  type Job,
  listNextSteps,
  type PauseReason,
  shortId,
  toIsoTime,
} from "@firefly/api";
import { readJobAsOwner } from "@firefly/core/internal";
import type { NewEvent, Queries } from "@firefly/store";

const MAX_TEXT_CHARS = 2000;

/** The operator causes these pauses, so they need no notification. */
const OPERATOR_PAUSE_REASONS: readonly (PauseReason | null)[] = ["operator", "dispatch", "shutdown"];

export interface NotificationPayload {
  /** The same for each delivery attempt, so that a receiver can deduplicate. */
  id: string;
  event: string;
  at: string;
  /** One or two human-readable lines, with no model output and no prompt. */
  text: string;
  job?: Pick<Job, "id" | "name" | "state" | "reason" | "profile"> & { errorCode: string | null };
  gate?: { name: string; reason: string; reopensAt: string | null };
  /** Sent only to a target that sets `includeText`. */
  detail?: { prompt: string; result: string | null; why: string | null };
}

function isNotifiableJobEvent(body: EventBody): body is EventBody & { jobId: string } {
  if (body.type === "approval.requested") return true;
  return (
    "state" in body &&
    (isTerminal(body.state) || (body.state === "paused" && !OPERATOR_PAUSE_REASONS.includes(body.reason)))
  );
}

export function isNotifiable({ body }: NewEvent): boolean {
  return body.type === "gate.closed" || isNotifiableJobEvent(body);
}

/** Builds the notification for an event, if a job has ended or needs the operator, or a gate has closed. */
export async function buildNotification(
  db: Queries,
  { at, body }: NewEvent,
): Promise<NotificationPayload | undefined> {
  if (body.type === "gate.closed") return buildGateNotification(db, body.gate, at);
  if (!isNotifiableJobEvent(body)) return undefined;
  const job = await readJobAsOwner(db, body.jobId);
  // Only the operator cancels a workflow step, often all of a run's steps at once.
  if (job.resumesAt !== null || (job.runId !== null && job.state === "canceled")) return undefined;

  const { id, name, state, reason, profile, error } = job;
  const cause = error?.code ?? reason;
  const isApprovalRequest = "approval" in body;
  const headline = `Job ${name ?? shortId(id)} ${isApprovalRequest ? "waits for approval" : `${state}${cause ? ` (${cause})` : ""}`}.`;
  const truncateText = (text: string | null) => text?.slice(0, MAX_TEXT_CHARS) ?? null;
  return {
    id: randomUUID(),
    event: body.type,
    at: toIsoTime(at),
    text: [
      headline,
      isApprovalRequest ? "See it with: firefly approvals" : formatStepsWithCommands(listNextSteps(job)),
    ]
      .filter(Boolean)
      .join("\n"),
    job: { id, name, state, reason, profile, errorCode: error?.code ?? null },
    detail: {
      prompt: truncateText(job.prompt) ?? "",
      result: truncateText(job.result),
      why: truncateText(error?.message ?? job.waiting),
    },
  };
}

async function buildGateNotification(
  db: Queries,
  name: string,
  at: number,
): Promise<NotificationPayload | undefined> {
  const [gate] = (await db.gates.list())
    .filter((candidate) => candidate.name === name)
    .sort((a, b) => b.closedAt - a.closedAt);
  if (!gate || OPERATOR_PAUSE_REASONS.includes(gate.reason)) return undefined;
  const reopensAt = toIsoTime(gate.reopensAt);
  const reopenHint = reopensAt ? `It opens at ${reopensAt}.` : "To open it: firefly dispatch resume";
  const text = `The gate ${name} closed (${gate.reason}).\n${reopenHint}`;
  return {
    id: randomUUID(),
    event: "gate.closed",
    at: toIsoTime(at),
    text,
    gate: { name, reason: gate.reason, reopensAt },
  };
}
