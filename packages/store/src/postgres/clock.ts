export const NOW_MS_SQL = "floor(extract(epoch from clock_timestamp()) * 1000)::bigint";

/** Tracks the database server's clock, so that instances agree on the time regardless of their local clocks. */
export class ServerClock {
  private offsetMs = 0;

  readonly now = (): number => Date.now() + this.offsetMs;

  /**
   * `serverMs` was read between the local time `requestedAt` and now. Clamps the offset to the range that this implies.
   */
  adjustOffset(serverMs: number, requestedAt: number): void {
    this.offsetMs = Math.min(Math.max(this.offsetMs, serverMs - Date.now()), serverMs - requestedAt);
  }
}
