import { type EventBody, isSettled, isTerminal, shortId } from "@firefly/api";
import { getJobById, readJobAsOwner } from "@firefly/core/internal";
import { getAgentById } from "@firefly/relay";
import type { JobRow, Tx } from "@firefly/store";
import { sendResponse } from "./send-response";

/**
 * Returns the resident's job whose turn `event` stops or ends. If the owner added a follow-up, an answered job is
 * queued again instead of ending.
 */
export async function findJobToReport(tx: Tx, event: EventBody): Promise<JobRow | undefined> {
  if (!("state" in event) || !(isSettled(event.state) || event.state === "queued")) return undefined;
  const job = await getJobById(tx, event.jobId);
  if (!job?.options?.briefing) return undefined;
  if (event.state !== "queued") return job;
  const turn = await tx.turns.findLastForJob({ job: job.number });
  return turn && job.answered >= turn.message ? job : undefined;
}

/**
 * Sends the status or result of the job's latest turn to that turn's sender. Returns the resident's id, if `job` is a
 * resident's job.
 */
export async function reportTurn(tx: Tx, job: JobRow, now: number): Promise<string | undefined> {
  const turn = await tx.turns.findLastForJob({ job: job.number });
  const relayMessage = turn && (await tx.relayMessages.find(turn.relayMessageNumber));
  if (!relayMessage) return undefined;
  const resident = await getAgentById(tx, turn.agentId);
  const delivery = { tx, now, resident, relayMessage };
  const dedupeKey = `${job.state} ${job.attemptCount}`;
  // Only the owner gets details: a peer must not receive the owner's paths, commands or error text.
  const details = relayMessage.authorType === "owner" ? ` See: firefly show ${shortId(job.id)}` : "";

  if (job.answered >= turn.message) {
    // After a retry, one result answers this message together with the owner's follow-ups.
    await sendResponse(
      delivery,
      "reply",
      "result",
      (await tx.attempts.findAnswer(job.number, job.answered)) ?? "",
    );
  } else if (isTerminal(job.state)) {
    const cause = job.error ? `${job.state}, ${job.error.code}` : job.state;
    const text = `${resident.name} could not answer this message (${cause}). If its owner resumes or retries the job, the answer follows.`;
    await sendResponse(delivery, dedupeKey, "note", text + details);
  } else if (job.state === "paused" || job.state === "queued") {
    const { resumesAt } = await readJobAsOwner(tx, job.id);
    const text = `Queued: ${job.reason ? `I am paused (${job.reason})` : "I cannot start yet"}${resumesAt ? `, until ${resumesAt}` : ""}.`;
    await sendResponse(delivery, dedupeKey, "receipt", text + details);
  }
  return resident.id;
}
