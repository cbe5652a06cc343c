import { randomUUID } from "node:crypto";
import { Refusal } from "@firefly/api";
import type { CredentialRow, Queries, SessionRow, Tx } from "@firefly/store";
import { hashSecret } from "../secrets";

export const CHALLENGE_SECONDS = 60;

export function emitAgentChanged(tx: Tx, agentId: string, now: number): void {
  tx.emit({ at: now, body: { type: "agent.changed", agentId } });
}

function createSessionConflictRefusal(reason: string): Refusal {
  const advice = "Connect again. If that fails too, the agent's owner must replace its access.";
  return new Refusal("SESSION_CONFLICT", `${reason} ${advice}`, {
    suggestedActions: [{ code: "replace_agent_access" }],
  });
}

/** Returns session `sessionId` in any state, or undefined if it does not belong to `agentId`. */
export async function findSession(
  db: Queries,
  agentId: string,
  sessionId: string,
): Promise<SessionRow | undefined> {
  const session = sessionId === "" ? undefined : await db.sessions.find(sessionId);
  return session?.agentId === agentId ? session : undefined;
}

export function assertOpen(session: SessionRow | undefined): asserts session is SessionRow {
  if (session?.state !== "open")
    throw createSessionConflictRefusal("The request does not present this agent's open session.");
}

export async function issueChallenge(tx: Tx, credential: CredentialRow, now: number): Promise<string> {
  const challenge = randomUUID();
  const expiresAt = now + CHALLENGE_SECONDS * 1000;
  await tx.credentials.addChallenge(
    { hash: hashSecret(challenge), credentialId: credential.id, expiresAt },
    now,
  );
  return challenge;
}

async function consumeChallenge(
  tx: Tx,
  credential: CredentialRow,
  challenge: string | undefined,
  now: number,
): Promise<void> {
  // Clients that sign with request-v1 do not support challenges.
  if (challenge === undefined && credential.unbound) return;
  const issued = await tx.credentials.takeChallenge(hashSecret(challenge ?? ""));
  if (issued?.credentialId === credential.id && issued.expiresAt > now) return;
  throw new Refusal(
    "CONNECTION_CHALLENGE_REQUIRED",
    "A session needs a new challenge, from POST sessions/challenge.",
  );
}

/** Resumes the session `presentedId` if it is open, or else opens a session with the next generation. */
export async function openSession(
  tx: Tx,
  credential: CredentialRow,
  { presentedId, challenge }: { presentedId: string; challenge: string | undefined },
  now: number,
): Promise<SessionRow> {
  await consumeChallenge(tx, credential, challenge, now);
  const { agentId } = credential;
  const presented = await findSession(tx, agentId, presentedId);
  if (presented?.state === "open") return presented;
  if (presentedId !== "" && presented?.state !== "closed")
    throw createSessionConflictRefusal("That session is stale.");

  const latest = await tx.sessions.findLatest(agentId);
  if (latest?.state === "open") {
    if (latest.used) throw createSessionConflictRefusal("Another session of this agent is in use.");
    // The session was never used, so the response that contained its id must have been lost.
    await tx.sessions.update({ ...latest, state: "replaced" });
  }
  const generation = (latest?.generation ?? 0) + 1;
  const session: SessionRow = {
    id: randomUUID(),
    agentId,
    generation,
    state: "open",
    used: false,
    lastSeenAt: now,
    contact: {},
  };
  await tx.sessions.insert(session);
  emitAgentChanged(tx, agentId, now);
  return session;
}

/** Closes the agent's open session, if any, and preserves its last contact mode. */
export async function closeSession(tx: Tx, agentId: string, now: number): Promise<void> {
  const session = await tx.sessions.findLatest(agentId);
  if (session?.state === "open") {
    const contact = { ...session.contact, listeningUntil: undefined, nextPollAt: undefined };
    await tx.sessions.update({ ...session, state: "closed", contact });
  }
  emitAgentChanged(tx, agentId, now);
}
