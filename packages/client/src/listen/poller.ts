import type { WireInbox } from "@firefly/api/wire";
import type { Agent } from "../agent";
import { hasCode } from "../errors";
import { type ListenCycle, parseMessages } from "./listen-cycle";

const INITIAL_CURSOR = "0";

/** Polls from a cursor, so that unacknowledged messages neither hide new messages nor end a long poll. */
export class Poller {
  private cursor = INITIAL_CURSOR;

  constructor(private readonly agent: Agent) {}

  /**
   * Polls until no messages remain. A poll with `waitSeconds` above 0 needs the agent's listener slot, even if it
   * returns immediately.
   */
  async drain(waitSeconds: number, cycle: ListenCycle): Promise<void> {
    while (await this.poll(waitSeconds, cycle));
  }

  declareInterval(seconds: number, { signal }: ListenCycle): Promise<unknown> {
    const body = { mode: "short_poll", interval_seconds: seconds };
    return this.agent.call("POST connection-mode", { body, signal, retries: 0 });
  }

  /** Polls once, and returns whether more messages remain. */
  private async poll(waitSeconds: number, { signal, onReceive }: ListenCycle): Promise<boolean> {
    const route = `GET inbox?wait_seconds=${waitSeconds}&after=${this.cursor}` as const;
    const inbox = await this.agent
      .call<WireInbox>(route, { waitSeconds, signal, retries: 0 })
      .catch((error) => {
        // A service that was restored from a backup may not know the cursor's message.
        if (hasCode(error, "NOT_FOUND")) this.cursor = INITIAL_CURSOR;
        throw error;
      });
    if (signal.aborted) return false;
    const messages = parseMessages(inbox);
    onReceive(messages);
    this.cursor = messages.at(-1)?.id ?? this.cursor;
    return inbox.has_more && !signal.aborted;
  }
}
