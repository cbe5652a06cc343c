import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import type { Ticket } from "@firefly/api";
import type { SigningKeyRow, Store } from "@firefly/store";
import type { Owner } from "./owner";

const TURN_TOKEN = /^(fft_([\da-f-]{36})\.(\d{1,9})\.)([\w-]{86})$/;

interface SigningKey extends SigningKeyRow {
  privateKey: KeyObject;
}

/**
 * Bearer tokens that each name one attempt. An instance signs them with an Ed25519 key that it derives from its owner's
 * token. The database has only the public key, with which every instance verifies them.
 */
export class TurnTokens {
  private cachedKey: SigningKey | undefined;
  private storedOwnerHash: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly owner: Owner,
  ) {
    // The key changes with the owner's token. A claim is a commit, so the key is stored before it signs for that claim.
    store.beforeCommit(() => {
      if (this.storedOwnerHash === owner.hash) return;
      const { ownerHash, publicKey } = this.getSigningKey();
      store
        .write(async (tx) => {
          // After a restart the row exists, and a needless write would fail the whole commit on a full disk.
          if (!(await tx.signingKeys.find({ ownerHash })))
            await tx.signingKeys.save({ ownerHash, publicKey });
        })
        .then(() => {
          this.storedOwnerHash = ownerHash;
        })
        // The next commit tries again.
        .catch(() => {});
    });
  }

  /** The token needs no row and no expiry, since each use checks that the attempt is live. */
  signTicket({ jobId, fence }: Ticket): string {
    const payload = `fft_${jobId}.${fence}.`;
    return payload + sign(null, Buffer.from(payload), this.getSigningKey().privateKey).toString("base64url");
  }

  /** Returns the attempt that `token` names, or undefined unless the key of a valid owner's token signed it. */
  async verifyToken(token: string): Promise<Ticket | undefined> {
    const [, payload, jobId = "", fence, signature = ""] = TURN_TOKEN.exec(token) ?? [];
    if (payload === undefined) return undefined;
    for (const ownerHash of await this.owner.listActiveHashes()) {
      const key = await this.store.read.signingKeys.find({ ownerHash });
      if (key && verify(null, Buffer.from(payload), key.publicKey, Buffer.from(signature, "base64url")))
        return { jobId, fence: Number(fence) };
    }
    return undefined;
  }

  private getSigningKey(): SigningKey {
    const ownerHash = this.owner.hash;
    if (this.cachedKey?.ownerHash !== ownerHash) {
      const seed = Buffer.from(this.owner.deriveSecret("", "turn-token-signing-key"), "base64url");
      const privateKey = createPrivateKey({ key: seed, format: "raw-private", asymmetricKeyType: "ed25519" });
      const publicKey = createPublicKey(privateKey).export({ type: "spki", format: "pem" });
      this.cachedKey = { ownerHash, privateKey, publicKey };
    }
    return this.cachedKey;
  }
}
