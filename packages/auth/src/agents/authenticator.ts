import { createPublicKey, type KeyObject, verify } from "node:crypto";
import { promisify } from "node:util";
import { type Device, Refusal } from "@firefly/api";
import type { Clock } from "@firefly/core/internal";
import type { CredentialRow, Queries, RequestCountRow, Store, Tx } from "@firefly/store";
import { parseCredentialId } from "../proof";
import { hashSecret, parseBearerToken } from "../secrets";
import { verifyDevice } from "./device";
import { assertClaimable } from "./enrollment";
import { KeyRing } from "./key-ring";
import type { Nonces } from "./nonces";
import type { RateLimit } from "./rate-limit";
import { createInvalidProofRefusal, type Proof, parseProof, type SignedRequest } from "./signed-request";

/** The verified identity of a request. */
export interface VerifiedIdentity {
  credential: CredentialRow;
  device: Device | null;
  /** The session id as presented, not yet verified. Empty if the request has none. */
  sessionId: string;
}

const verifyInPool = promisify(verify);

export async function readActiveCredential(db: Queries, id: string): Promise<CredentialRow> {
  return assertActive(await db.credentials.find(id));
}

function assertActive(credential: CredentialRow | undefined): CredentialRow {
  if (!credential)
    throw new Refusal(
      "UNAUTHORIZED",
      "This credential is not recognized. Check the setup code and the origin.",
    );
  if (credential.revokedAt === null) return credential;
  throw new Refusal(
    "UNAUTHORIZED",
    "This access was revoked or replaced. Ask the owner for a new setup code, and join again.",
  );
}

/** Verifies the signature of each request to the agent API. */
export class Authenticator {
  private readonly keys: KeyRing;
  private activeRequestCount = 0;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly nonces: Nonces,
    private readonly rateLimit: RateLimit,
  ) {
    this.keys = new KeyRing(store);
  }

  /** Returns the active credential for the bearer token. This inexpensive check runs before the body is read. */
  async identify(authorization: string | undefined): Promise<CredentialRow> {
    const token = parseBearerToken(authorization) ?? "";
    const id = parseCredentialId(token);
    const credential =
      id === undefined
        ? undefined
        : (this.keys.find(id)?.credential ?? (await this.store.read.credentials.find(id)));
    return assertActive(credential?.hash === hashSecret(token) ? credential : undefined);
  }

  /**
   * Verifies the request, consumes its nonce and runs `operation`, all in one commit. The nonce stays consumed if
   * `operation` fails. A request that claims a setup code is signed by `offeredKey`.
   */
  async runAuthenticated<Result>(
    presentedCredential: CredentialRow,
    request: SignedRequest,
    operation: (tx: Tx, identity: VerifiedIdentity, now: number) => Promise<Result>,
    offeredKey?: string,
  ): Promise<Result> {
    const now = this.clock.now();
    if (offeredKey) assertClaimable(presentedCredential, offeredKey, now);
    const key = offeredKey ? createPublicKey(offeredKey) : this.getPublicKey(presentedCredential);
    const proof = parseProof(request, now);
    let window: RequestCountRow | undefined;
    const runOperation = async (tx: Tx) => {
      // The preceding command failed, and the caller receives that command's error instead of this one.
      if (!window) throw new Error("The request's nonce was not recorded as used.");
      // Reread the credential, so that nothing commits after a revocation has committed.
      const credential = await readActiveCredential(tx, presentedCredential.id);
      if (!offeredKey) this.keys.add(credential, key);
      const device = verifyDevice(credential, request.header("x-bridge-device") || undefined);
      this.rateLimit.assertWithinLimit(window, now);
      return operation(
        tx,
        { credential, device, sessionId: request.header("x-bridge-session") ?? "" },
        this.clock.now(),
      );
    };

    this.activeRequestCount += 1;
    try {
      await this.assertSigned(proof, key);
      const recordPromise = this.store.write(async (tx) => {
        window = await this.recordRequest(tx, presentedCredential, proof, now);
      });
      // If the two commands are in different commits and the first fails, the second must fail too.
      recordPromise.catch(() => (window = undefined));
      const [, result] = await Promise.all([recordPromise, this.store.write(runOperation)]);
      return result;
    } finally {
      this.activeRequestCount -= 1;
    }
  }

  /**
   * Consumes the nonce and counts the request toward the rate limit. Runs as a separate command, so that it persists if
   * the operation fails.
   */
  private async recordRequest(
    tx: Tx,
    { id, agentId }: CredentialRow,
    { nonce }: Proof,
    now: number,
  ): Promise<RequestCountRow> {
    const [window] = await Promise.all([
      this.rateLimit.getNextWindow(tx, agentId, now),
      this.nonces.consume(tx, id, nonce, now),
    ]);
    await this.rateLimit.save(tx, window);
    return window;
  }

  private async assertSigned({ text, signature }: Proof, key: KeyObject): Promise<void> {
    // Verify synchronously when there are no concurrent requests, since the thread pool would only add latency.
    const verifySignature = this.activeRequestCount > 1 ? verifyInPool : verify;
    if (await verifySignature(null, text, key, signature)) return;
    throw createInvalidProofRefusal("The signature does not match this request and the enrolled key.");
  }

  private getPublicKey({ id, publicKey }: CredentialRow): KeyObject {
    if (publicKey === null)
      throw new Refusal("ENROLLMENT_REQUIRED", "Claim this setup code first, with POST enrollments/claim.");
    return this.keys.find(id)?.key ?? createPublicKey(publicKey);
  }
}
