import type { WireMessage } from "@firefly/api/wire";
import { RecentIds } from "./recent-ids";

const MAX_IN_FLIGHT = 500;

/** Passes each message to the handler once, and tracks the handler calls that are still in flight. */
export class MessageDispatcher {
  private readonly seenIds = new RecentIds();
  private readonly inFlight = new Set<Promise<unknown>>();

  constructor(
    private readonly handle: (message: WireMessage) => unknown,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** While true, further messages should stay in the inbox instead of being buffered in memory. */
  get isFull(): boolean {
    return this.inFlight.size >= MAX_IN_FLIGHT;
  }

  /** Passes `message` to the handler. Returns false if it is a duplicate. */
  dispatch(message: WireMessage): boolean {
    if (!this.seenIds.add(message.id)) return false;
    const handle = async () => this.handle(message);
    const work: Promise<unknown> = handle()
      .catch(this.onFailure)
      .finally(() => this.inFlight.delete(work));
    this.inFlight.add(work);
    return true;
  }

  async waitUntilIdle(): Promise<void> {
    await Promise.all(this.inFlight);
  }
}
