import type { KeyObject } from "node:crypto";
import type { CredentialRow, Store } from "@firefly/store";

export interface CachedKey {
  credential: CredentialRow;
  key: KeyObject;
}

/**
 * Caches each agent's credential and parsed key until its access changes. Parsing a key costs as much as verifying a
 * signature.
 */
export class KeyRing {
  private readonly byId = new Map<string, CachedKey>();
  private readonly idByAgent = new Map<string, string>();

  constructor(store: Store) {
    store.afterCommit((events) => {
      for (const { body } of events) if (body.type === "agent.changed") this.invalidate(body.agentId);
    });
  }

  find(credentialId: string): CachedKey | undefined {
    return this.byId.get(credentialId);
  }

  /**
   * Must be called in a command that has verified that `credential` is active, so that any revocation is ordered after
   * it.
   */
  add(credential: CredentialRow, key: KeyObject): void {
    if (this.byId.has(credential.id)) return;
    this.invalidate(credential.agentId);
    this.byId.set(credential.id, { credential, key });
    this.idByAgent.set(credential.agentId, credential.id);
  }

  private invalidate(agentId: string): void {
    this.byId.delete(this.idByAgent.get(agentId) ?? "");
    this.idByAgent.delete(agentId);
  }
}
