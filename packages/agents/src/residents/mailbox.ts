import { type EventEmitter, once } from "node:events";
import { type Mailbox, type MessageType, Refusal, type Ticket, type WireMessage } from "@firefly/api";
import { createIdempotencyKey } from "@firefly/auth/proof";
import { type Clock, getJobById } from "@firefly/core/internal";
import {
  acknowledge,
  getAgentById,
  getVisibleMessage,
  readPeerPage,
  sendAsAgent,
  toWireMessage,
} from "@firefly/relay";
import type { AgentRow, Queries, RelayMessageRow, Store } from "@firefly/store";
import { findAwaitingTurn } from "./turns";

const MAX_READ_COUNT = 1000;

/** Returns whether `relayMessage` replies to a message sent during the turn that `cause` started. */
async function isReplyToTurn(
  db: Queries,
  relayMessage: RelayMessageRow,
  cause: RelayMessageRow,
): Promise<boolean> {
  return (await findAwaitingTurn(db, relayMessage))?.relayMessageNumber === cause.number;
}

/**
 * A resident's mailbox during one turn. It returns only replies to messages that this turn sent, so that one peer's
 * messages do not enter another peer's session.
 */
export class TurnMailbox implements Mailbox {
  static async open(
    store: Store,
    clock: Clock,
    messageEvents: EventEmitter,
    ticket: Ticket,
  ): Promise<TurnMailbox> {
    const mailbox = new TurnMailbox(store, clock, messageEvents, ticket);
    await mailbox.loadLiveTurn(store.read);
    return mailbox;
  }

  private constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly messageEvents: EventEmitter,
    private readonly ticket: Ticket,
  ) {}

  async listPeers(): ReturnType<Mailbox["listPeers"]> {
    const { resident } = await this.loadLiveTurn(this.store.read);
    const { peers } = await readPeerPage(
      this.store.read,
      resident,
      { limit: MAX_READ_COUNT },
      this.clock.now(),
    );
    return { self: resident.name, peers };
  }

  send(
    to: string,
    body: string,
    { type = "note", inReplyTo }: { type?: MessageType; inReplyTo?: string },
  ): Promise<WireMessage> {
    return this.store.write(async (tx) => {
      const { resident, cause } = await this.loadLiveTurn(tx);
      const request = { to, body, type, in_reply_to: inReplyTo };
      return toWireMessage(
        await sendAsAgent(tx, resident, request, createIdempotencyKey(), this.clock.now(), cause),
      );
    });
  }

  async waitFor(predicate: (message: WireMessage) => boolean, signal: AbortSignal): Promise<WireMessage[]> {
    const { resident } = await this.loadLiveTurn(this.store.read);
    for (;;) {
      const nextMessage = once(this.messageEvents, resident.id, { signal }).catch(() => {});
      const messages = await this.listReplies();
      if (signal.aborted || messages.some(predicate)) return messages;
      await nextMessage;
    }
  }

  async acknowledge(ids: readonly string[]): Promise<void> {
    await this.store.write(async (tx) => {
      const { resident, cause } = await this.loadLiveTurn(tx);
      for (const id of ids) {
        if (!(await isReplyToTurn(tx, await getVisibleMessage(tx, id, resident.id), cause)))
          throw new Refusal("NOT_FOUND", `This turn did not receive message ${id}.`);
      }
      await acknowledge(tx, resident.id, ids, this.clock.now());
    });
  }

  private async listReplies(): Promise<WireMessage[]> {
    const { read } = this.store;
    const { resident, cause } = await this.loadLiveTurn(read);
    const messages = [];
    for (const { number } of await read.relayMessages.listUnacknowledged({
      inbox: resident.id,
      after: cause.number,
      limit: MAX_READ_COUNT,
    })) {
      const relayMessage = await read.relayMessages.find(number);
      if (relayMessage && (await isReplyToTurn(read, relayMessage, cause)))
        messages.push(toWireMessage(relayMessage));
    }
    return messages;
  }

  private async loadLiveTurn(db: Queries): Promise<{ resident: AgentRow; cause: RelayMessageRow }> {
    const job = await getJobById(db, this.ticket.jobId);
    const isLive = job?.live && job.attemptCount === this.ticket.fence;
    const turn = isLive ? await db.turns.findLastForJob({ job: job.number }) : undefined;
    const cause = turn && (await db.relayMessages.find(turn.relayMessageNumber));
    const resident = cause && (await getAgentById(db, turn.agentId));
    if (resident?.revokedAt === null && cause) return { resident, cause };
    throw new Refusal("UNAUTHORIZED", "This token belongs to a turn that has ended.");
  }
}
