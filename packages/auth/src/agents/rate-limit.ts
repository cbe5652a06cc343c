import { assertWithinRateLimit, countRequest } from "@firefly/api";
import type { Queries, RequestCountRow, Store, Tx } from "@firefly/store";

type RequestCountStore = Pick<Queries["requestCounts"], "find" | "save">;

function createMemoryCountStore(): RequestCountStore {
  const windows = new Map<string, RequestCountRow>();
  return {
    find: async ({ name }) => windows.get(name),
    save: async (window) => void windows.set(window.name, window),
  };
}

/**
 * Counts each agent's requests of one `kind` per minute. Only authenticated requests count, so no caller can exhaust
 * another agent's limit.
 */
export class RateLimit {
  private readonly memoryStore: RequestCountStore | undefined;

  constructor(
    store: Store,
    private readonly kind: string,
    private readonly perMinute: number,
  ) {
    this.memoryStore = store.isShared ? undefined : createMemoryCountStore();
  }

  /**
   * Returns the agent's current window with its count incremented. The request is not counted until the window is
   * passed to `save`.
   */
  async getNextWindow(tx: Tx, agentId: string, now: number): Promise<RequestCountRow> {
    const name = `${this.kind} ${agentId}`;
    const window = await (this.memoryStore ?? tx.requestCounts).find({ name });
    return { name, ...countRequest(window, now) };
  }

  save(tx: Tx, window: RequestCountRow): Promise<void> {
    return (this.memoryStore ?? tx.requestCounts).save(window);
  }

  assertWithinLimit(window: RequestCountRow, now: number): void {
    const { perMinute } = this;
    const description = `The agent exceeded the maximum of ${perMinute} requests a minute.`;
    assertWithinRateLimit(window, { perMinute, description }, now);
  }
}
