import { createHmac } from "node:crypto";
import { isRefusal } from "@firefly/api";
import type { Clock } from "@firefly/core/internal";
import type { Store, Tx } from "@firefly/store";
import { isInherited } from "./owner-inheritance";
import { loadOwnerToken, writeOwnerToken } from "./owner-token";
import { hashSecret } from "./secrets";

export interface OwnerFile {
  path: string;
  /** When several machines share a database, the machine that has this file. */
  machine?: string;
}

/**
 * Manages the owner's tokens. Each instance stores one token in a file, every token is valid on all instances, and a
 * rotation replaces them all.
 */
export class Owner {
  /** The hash of this instance's token. */
  hash = "";
  private token = "";

  static async open(store: Store, clock: Clock, file: OwnerFile): Promise<Owner> {
    const owner = new Owner(store, clock, file);
    owner.setToken(loadOwnerToken(file.path));
    await owner.renewIfRevoked();
    await store.write(async (tx) => {
      const tokenRows = await tx.ownerTokens.list();
      if (tokenRows.some(({ hash }) => hash === owner.hash)) return;
      // Deleting or replacing the token file counts as a rotation.
      const isReplaced = tokenRows.some(
        ({ machine, isRevoked }) => machine === (file.machine ?? "") && !isRevoked,
      );
      await (isReplaced ? owner.revokeOthers(tx) : owner.register(tx));
    });
    return owner;
  }

  private constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly file: OwnerFile,
  ) {
    store.afterPeerCommit((events, isAfterGap) => {
      // If the renewal fails, it is retried the next time the old token is used.
      if (isAfterGap || events.some(({ body }) => body.type === "owner.rotated"))
        this.renewIfRevoked().catch(() => {});
    });
  }

  async isToken(hash: string): Promise<boolean> {
    const isLocalToken = hash === this.hash;
    if (!this.store.isShared)
      return isLocalToken || isInherited(await this.store.read.ownerTokens.find({ hash }));
    const tokenRow = await this.store.read.ownerTokens.find({ hash }).catch((error) => {
      // Accept the local token while the database is unavailable, so that the operator can still stop this instance.
      if (!isLocalToken || !isRefusal(error, "UNAVAILABLE")) throw error;
    });
    if (isLocalToken && tokenRow?.isRevoked) await this.renewIfRevoked();
    return tokenRow ? !tokenRow.isRevoked : isLocalToken;
  }

  async listActiveHashes(): Promise<string[]> {
    return (await this.store.read.ownerTokens.list()).flatMap(({ hash, isRevoked }) =>
      isRevoked ? [] : hash,
    );
  }

  /** Derives a secret from the owner token with HMAC. It cannot be computed from the database's contents. */
  deriveSecret(prefix: string, subject: string): string {
    const hmac = createHmac("sha256", this.token).update(prefix + subject);
    return prefix + hmac.digest("base64url");
  }

  async rotate(): Promise<string> {
    // Write the file inside the transaction, so that a database outage leaves the file unchanged.
    await this.store.write((tx) => {
      this.setToken(writeOwnerToken(this.file.path));
      return this.revokeOthers(tx);
    });
    return this.file.path;
  }

  private setToken(token: string): void {
    this.token = token;
    this.hash = hashSecret(token);
  }

  private async renewIfRevoked(): Promise<void> {
    const { hash } = this;
    if (!(await this.store.read.ownerTokens.find({ hash }))?.isRevoked || hash !== this.hash) return;
    this.setToken(writeOwnerToken(this.file.path));
    // Without peers, a revoked token in the file means that someone replaced the file, which is a rotation.
    await this.store.write((tx) => (this.store.isShared ? this.register(tx) : this.revokeOthers(tx)));
  }

  private async revokeOthers(tx: Tx): Promise<void> {
    for (const tokenRow of await tx.ownerTokens.list())
      await tx.ownerTokens.save({ ...tokenRow, isRevoked: true });
    await this.register(tx);
    tx.emit({ at: this.clock.now(), body: { type: "owner.rotated" } });
  }

  private register(tx: Tx): Promise<void> {
    return tx.ownerTokens.save({ hash: this.hash, machine: this.file.machine ?? "", isRevoked: false });
  }
}
