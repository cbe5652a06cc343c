import { createPublicKey, randomUUID } from "node:crypto";
import { createFieldRefusal, type Device, Refusal } from "@firefly/api";
import type { CredentialRow, Tx } from "@firefly/store";
import { generateSecret, hashSecret } from "../secrets";
import { closeSession, emitAgentChanged } from "./sessions";

const CODE_LIFETIME_MS = 30 * 60 * 1000;

export interface SetupCode {
  code: string;
  expiresAt: number;
}

/**
 * Issues a setup code, and revokes any earlier unclaimed code. The agent's current key stays valid until the new code
 * is claimed.
 */
export async function issueSetupCode(
  tx: Tx,
  agentId: string,
  unbound: boolean,
  now: number,
): Promise<SetupCode> {
  await revokeWhere(tx, agentId, ({ publicKey }) => publicKey === null, now);
  const id = randomUUID();
  const code = generateSecret(`oab_${id}.`);
  const expiresAt = now + CODE_LIFETIME_MS;
  await tx.credentials.insert({
    id,
    agentId,
    hash: hashSecret(code),
    unbound,
    expiresAt,
    publicKey: null,
    device: null,
    revokedAt: null,
  });
  emitAgentChanged(tx, agentId, now);
  return { code, expiresAt };
}

export async function revokeAccess(tx: Tx, agentId: string, now: number): Promise<void> {
  await revokeWhere(tx, agentId, () => true, now);
  await closeSession(tx, agentId, now);
}

/**
 * Ends an agent's access by deleting its active credentials and its sessions. For an agent that re-enrolls on every
 * connection.
 */
export async function deleteAccess(tx: Tx, agentId: string, now: number): Promise<void> {
  await tx.credentials.removeActive({ agentId });
  await tx.sessions.removeAll({ agentId });
  emitAgentChanged(tx, agentId, now);
}

async function revokeWhere(
  tx: Tx,
  agentId: string,
  predicate: (credential: CredentialRow) => boolean,
  now: number,
): Promise<void> {
  for (const credential of (await tx.credentials.listActive(agentId)).filter(predicate)) {
    await tx.credentials.update({ ...credential, revokedAt: now });
  }
}

/** Returns the canonical SPKI PEM encoding of an Ed25519 public key. */
export function canonicalizePublicKey(pem: string): string {
  try {
    // Given a private key, Node would derive the public one, and the mistake would go unnoticed.
    const key = pem.trimStart().startsWith("-----BEGIN PUBLIC KEY-----") ? createPublicKey(pem) : undefined;
    if (key?.asymmetricKeyType === "ed25519") return key.export({ type: "spki", format: "pem" }).toString();
  } catch {
    // Rejected below, like a key of another type.
  }
  throw createFieldRefusal("INVALID_REQUEST", "public_key", "must be an Ed25519 public key, as SPKI PEM");
}

export function assertClaimable(credential: CredentialRow, publicKey: string, now: number): void {
  const advice = "Ask the owner for a new one.";
  if (credential.publicKey === null && credential.expiresAt <= now) {
    throw new Refusal("ENROLLMENT_EXPIRED", `This setup code has expired. ${advice}`, {
      suggestedActions: [{ code: "replace_agent_access" }],
    });
  }
  if ((credential.publicKey ?? publicKey) !== publicKey) {
    throw new Refusal("ALREADY_ENROLLED", `This setup code was claimed with another key. ${advice}`, {
      suggestedActions: [{ code: "replace_agent_access" }],
    });
  }
}

/**
 * Binds a setup code to `publicKey` and `device`, and revokes all earlier access. Repeating the same claim is allowed.
 */
export async function claimCode(
  tx: Tx,
  credential: CredentialRow,
  publicKey: string,
  device: Device | null,
  now: number,
): Promise<void> {
  assertClaimable(credential, publicKey, now);
  if (credential.publicKey === null) {
    await revokeWhere(tx, credential.agentId, ({ id }) => id !== credential.id, now);
    await tx.credentials.update({ ...credential, publicKey, device });
  }
  // Close the session, so that an interrupted join can be rerun.
  if (credential.expiresAt > now) await closeSession(tx, credential.agentId, now);
}
