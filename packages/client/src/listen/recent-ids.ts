const DEFAULT_CAPACITY = 100_000;

/** A set of at least the latest `capacity` ids, and at most twice that many. Adding an id again refreshes it. */
export class RecentIds {
  private newer = new Set<string>();
  private older = new Set<string>();

  constructor(private readonly capacity: number = DEFAULT_CAPACITY) {}

  /** Adds `id`, and returns whether it was new. */
  add(id: string): boolean {
    const isNew = !this.newer.has(id) && !this.older.has(id);
    this.newer.add(id);
    if (this.newer.size >= this.capacity) [this.older, this.newer] = [this.newer, new Set()];
    return isNew;
  }
}
