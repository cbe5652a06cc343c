import { Refusal } from "@firefly/api";
import type { Store, Tx } from "@firefly/store";

/** The maximum difference between a request's timestamp and the service's clock. */
export const CLOCK_TOLERANCE_MS = 60_000;

/** A request's timestamp may be ahead by the tolerance, and then remains valid for the same duration again. */
const NONCE_TTL_MS = 2 * CLOCK_TOLERANCE_MS;
const SWEEP_INTERVAL_MS = 30_000;

/** Tracks used nonces for as long as their requests could be replayed. */
export class Nonces {
  private nextSweepAt = 0;

  static async load(store: Store): Promise<Nonces> {
    if (store.isShared) return new Nonces(undefined);
    const rows = await store.read.nonces.list();
    return new Nonces(new Map(rows.map(({ nonce, expiresAt }) => [nonce, expiresAt])));
  }

  /** `expiries` caches every nonce. It is undefined on a shared store, where other instances also consume nonces. */
  private constructor(private readonly expiries: Map<string, number> | undefined) {}

  async consume(tx: Tx, credentialId: string, requestNonce: string, now: number): Promise<void> {
    const nonce = `${credentialId} ${requestNonce}`;
    if (this.expiries?.has(nonce) ?? (await tx.nonces.has(nonce)))
      throw new Refusal(
        "KEY_PROOF_REPLAY",
        "This nonce was used before. Sign each request with a new nonce.",
      );
    const expiresAt = now + NONCE_TTL_MS;
    this.expiries?.set(nonce, expiresAt);
    if (now >= this.nextSweepAt) await this.sweep(tx, now);
    await tx.nonces.insert({ nonce, expiresAt });
  }

  private sweep(tx: Tx, now: number): Promise<void> {
    this.nextSweepAt = now + SWEEP_INTERVAL_MS;
    for (const [nonce, expiresAt] of this.expiries ?? []) {
      if (expiresAt < now) this.expiries?.delete(nonce);
    }
    return tx.nonces.removeExpired(now);
  }
}
