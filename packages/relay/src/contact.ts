import { type ConnectionMode, type Contact, type Transport, toIsoTime } from "@firefly/api";
import type { ContactState, SessionRow, Tx } from "@firefly/store";

/** The last contact time is displayed in seconds, so a burst of requests records it only once. */
const SEEN_PRECISION_MS = 1000;

export async function recordLastSeen(tx: Tx, session: SessionRow, now: number): Promise<SessionRow> {
  if (session.used && Math.abs(now - session.lastSeenAt) < SEEN_PRECISION_MS) return session;
  const updatedSession = { ...session, used: true, lastSeenAt: now };
  await tx.sessions.update(updatedSession);
  return updatedSession;
}

export function saveContact(tx: Tx, session: SessionRow, contact: ContactState): Promise<void> {
  return tx.sessions.update({ ...session, contact });
}

export function applyDeclaredMode(
  { listeningUntil }: ContactState,
  declared: ConnectionMode,
  now: number,
): ContactState {
  if (declared.mode === "checkpoint") return { listeningUntil, checkpoint: true };
  return applyShortPoll({ listeningUntil, intervalSeconds: declared.interval_seconds }, now);
}

export function applyShortPoll(contact: ContactState, now: number): ContactState {
  const { checkpoint, intervalSeconds } = contact;
  const nextPollAt = intervalSeconds && now + intervalSeconds * 1000;
  // A short poll while a listener is active does not change the listener's state.
  if ((contact.listeningUntil ?? 0) > now) return { ...contact, nextPollAt };
  return { mode: "short_poll", checkpoint, intervalSeconds, nextPollAt };
}

/**
 * Returns the contact state while a listener is open. The lease is no longer than the request's lifetime, so it expires
 * even if this process dies.
 */
export function applyListening(
  { checkpoint, intervalSeconds, nextPollAt = 0 }: ContactState,
  mode: Transport,
  seconds: number,
  now: number,
): ContactState {
  const listeningUntil = now + seconds * 1000;
  if (mode !== "long_poll") return { mode, listeningUntil };
  // An agent may long-poll for a single reply, and then return to its checkpoints or short polls.
  const schedule = { checkpoint, intervalSeconds, nextPollAt: nextPollAt > now ? nextPollAt : undefined };
  return { mode, listeningUntil, waitSeconds: seconds, ...schedule };
}

export function toContact(session: SessionRow | undefined): Contact {
  const {
    mode = null,
    checkpoint,
    intervalSeconds = null,
    waitSeconds = null,
    listeningUntil = null,
    nextPollAt = null,
  } = session?.contact ?? {};
  return {
    sessionOpen: session?.state === "open",
    generation: session?.generation ?? 0,
    lastSeenAt: toIsoTime(session?.lastSeenAt ?? null),
    mode: checkpoint ? "checkpoint" : mode,
    intervalSeconds,
    waitSeconds,
    listeningUntil: toIsoTime(listeningUntil),
    nextPollAt: toIsoTime(nextPollAt),
  };
}
