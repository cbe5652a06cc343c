import { controlJob } from "@firefly/core/internal";
import { getAgentById } from "@firefly/relay";
import type { AgentRow, Tx } from "@firefly/store";
import { sendResponse } from "./send-response";

const UNFINISHED_STATES = ["queued", "running", "pause_requested", "paused"] as const;
const MAX_NOTIFIED_MESSAGES = 1000;

/**
 * Cancels the jobs of a revoked resident, so that it uses no more quota. Senders are notified of each cancellation as
 * of any other ending.
 */
export async function cancelTurnsIfRevoked(tx: Tx, agentId: string, now: number): Promise<void> {
  const resident = await getAgentById(tx, agentId);
  if (resident.revokedAt === null) return;
  await notifyWaitingSenders(tx, resident, now);
  for (const state of UNFINISHED_STATES) {
    for (const job of await tx.jobs.listByState(state)) {
      const turn = job.options?.briefing ? await tx.turns.findLastForJob({ job: job.number }) : undefined;
      if (turn?.agentId === agentId)
        await controlJob(tx, job, { control: "cancel", by: "the resident's revocation" }, now);
    }
  }
}

/**
 * Notifies the senders of unacknowledged messages, who would otherwise wait indefinitely. Each message stays in the
 * inbox.
 */
async function notifyWaitingSenders(tx: Tx, resident: AgentRow, now: number): Promise<void> {
  const text = `${resident.name}'s access was revoked. It gets this message only if its owner adds it again.`;
  for (const { number } of await tx.relayMessages.listUnacknowledged({
    inbox: resident.id,
    after: 0,
    limit: MAX_NOTIFIED_MESSAGES,
  })) {
    const relayMessage = await tx.relayMessages.find(number);
    if (relayMessage?.wake) await sendResponse({ tx, now, resident, relayMessage }, "revoked", "note", text);
  }
}
