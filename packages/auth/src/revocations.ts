import type { Store, Tx } from "@firefly/store";

export function emitRevocation(tx: Tx, now: number): void {
  tx.emit({ at: now, body: { type: "token.revoked" } });
}

/** Reports each commit, on any instance, that invalidates a bearer token, so that open requests can authenticate again. */
export class Revocations {
  /** The number of such commits that this process has observed. */
  commitCount = 0;
  private readonly listeners = new Set<() => void>();

  constructor(store: Store) {
    store.afterCommit((events) => {
      if (!events.some(({ body: { type } }) => type === "token.revoked" || type === "owner.rotated")) return;
      this.commitCount += 1;
      for (const listener of this.listeners) listener();
    });
  }

  /** Returns a function that removes `listener`. */
  addListener(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}
