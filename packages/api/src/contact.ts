import type { Contact } from "./shapes/agent";

const CONTACT_TIMEOUT_MS = 75_000;
const POLL_GRACE_MS = 2000;
const STALE_FEED_MS = 15_000;

const AGE_UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["min", 60],
] as const;

/**
 * Whether the agent has an open session and was seen within `CONTACT_TIMEOUT_MS`. In this file, `now` is the server's
 * time in milliseconds.
 */
export function isConnected({ sessionOpen, lastSeenAt }: Contact, now: number): boolean {
  return sessionOpen && lastSeenAt !== null && now - Date.parse(lastSeenAt) <= CONTACT_TIMEOUT_MS;
}

/**
 * Describes when an agent will next fetch its messages. `feedAgeMs` is the age of `contact`, or Infinity after a feed
 * failure.
 */
export function describeNextContact(contact: Contact, now: number, feedAgeMs = 0): string {
  const { listeningUntil, mode, nextPollAt } = contact;
  if (feedAgeMs > STALE_FEED_MS) return "Unavailable";
  if (!isConnected(contact, now)) return "Unknown";
  if (listeningUntil !== null && Date.parse(listeningUntil) > now) return "Listening now";
  if (mode === "checkpoint") return "After current work step";
  if (nextPollAt === null) return "Unknown";

  const remainingMs = Date.parse(nextPollAt) - now;
  return remainingMs < -POLL_GRACE_MS
    ? "Overdue"
    : `In about ${Math.max(Math.ceil(remainingMs / 1000), 1)} s`;
}

export function describeLastContact({ lastSeenAt }: Contact, now: number): string {
  return lastSeenAt === null ? "Never" : `${formatAge(now - Date.parse(lastSeenAt))} ago`;
}

/** Formats `durationMs` in the largest unit that fits, such as `3 min`. */
export function formatAge(durationMs: number): string {
  const seconds = Math.max(Math.floor(durationMs / 1000), 0);
  const [unit, unitSeconds] = AGE_UNITS.find(([, minSeconds]) => seconds >= minSeconds) ?? ["s", 1];
  return `${Math.floor(seconds / unitSeconds)} ${unit}`;
}
