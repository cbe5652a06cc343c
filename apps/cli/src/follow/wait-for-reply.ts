import type { RelayMessage } from "@firefly/api";
import { type FireflyClient, iteratePages, Refusal } from "@firefly/api/client";
import type { Session } from "../session";
import { formatMessage } from "../terminal/agent-views";
import { createTimeoutSignal, followAcrossRestarts } from "./stream";

/**
 * Waits for an agent's reply to the owner's `sentMessage`, and prints receipts and progress messages meanwhile. `agent`
 * is the name that the owner used for the recipient.
 */
export async function waitForReply(
  session: Session,
  client: FireflyClient,
  sentMessage: RelayMessage,
  timeoutMs?: number,
  agent: string = sentMessage.recipientId,
): Promise<RelayMessage> {
  let cursor = String(sentMessage.sequence);

  async function findReply(service: FireflyClient): Promise<RelayMessage | undefined> {
    for await (const { messages } of iteratePages(
      (pageCursor) => service.conversation(sentMessage.conversationId, { cursor: pageCursor }),
      cursor,
    )) {
      for (const message of messages) {
        cursor = String(message.sequence);
        if (message.authorType === "owner" || (message.inReplyTo ?? sentMessage.id) !== sentMessage.id)
          continue;
        if (message.type !== "receipt" && message.type !== "progress") return message;
        session.output.printNote(formatMessage(message, (_format, text) => text));
      }
    }
    return undefined;
  }

  /** Reads `access` first, so that a reply sent just before a revocation is not missed. */
  async function findReplyUnlessRevoked(service: FireflyClient): Promise<RelayMessage | undefined> {
    const { access } = await service.agent(sentMessage.recipientId);
    const foundReply = await findReply(service);
    if (foundReply || access !== "revoked") return foundReply;
    const advice = `The message is stored. To restore the agent's access: firefly agent replace ${agent}`;
    throw new Refusal("STATE_CONFLICT", `${agent}'s access was revoked before it replied. ${advice}`);
  }

  session.output.printNote(`Waiting for ${agent} to reply. Ctrl-C leaves the message in its inbox.`);
  const timeoutSignal = createTimeoutSignal(timeoutMs);
  const reply = await followAcrossRestarts(session, client, timeoutSignal, async (service, signal) => {
    const events = await service.events({ signal });
    const existingReply = await findReplyUnlessRevoked(service);
    if (existingReply) return existingReply;
    for await (const event of events) {
      const isAboutAgent = "agentId" in event && event.agentId === sentMessage.recipientId;
      const foundReply = isAboutAgent && (await findReplyUnlessRevoked(service));
      if (foundReply) return foundReply;
    }
    return undefined;
  });
  if (reply) return reply;
  const advice = `The message is stored. To check later: firefly messages ${agent}`;
  throw timeoutSignal.aborted
    ? new Refusal("WAIT_TIMED_OUT", `No reply arrived before the timeout. ${advice}`)
    : new Refusal("UNAVAILABLE", `The connection to the service was lost. ${advice}`);
}
