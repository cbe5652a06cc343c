import { expect, test } from "vitest";
import { describeLastContact, describeNextContact } from "./contact";

const NOW = Date.UTC(2030, 0, 1);
const toIsoTime = (offsetSeconds) => new Date(NOW + offsetSeconds * 1000).toISOString();
const createContact = (overrides) => ({
  sessionOpen: true,
  lastSeenAt: toIsoTime(-1),
  mode: null,
  listeningUntil: null,
  nextPollAt: null,
  ...overrides,
});

test.each([
  ["Unavailable", { listeningUntil: toIsoTime(5) }, 15_001],
  ["Unknown", { listeningUntil: toIsoTime(5), sessionOpen: false }, 0],
  ["Unknown", { mode: "checkpoint", lastSeenAt: toIsoTime(-76) }, 0],
  ["Listening now", { listeningUntil: toIsoTime(5), mode: "checkpoint" }, 15_000],
  ["After current work step", { listeningUntil: toIsoTime(0), mode: "checkpoint" }, 0],
  ["In about 5 s", { mode: "short_poll", nextPollAt: toIsoTime(4.2) }, 0],
  ["In about 1 s", { mode: "short_poll", nextPollAt: toIsoTime(-2) }, 0],
  ["Overdue", { mode: "short_poll", nextPollAt: toIsoTime(-2.1) }, 0],
  ["Unknown", { mode: "sse", listeningUntil: toIsoTime(-1) }, 0],
])("describes the next contact as %s for %j", (label, state, feedAgeMs) => {
  expect(describeNextContact(createContact(state), NOW, feedAgeMs)).toBe(label);
});

test.each([
  [null, "Never"],
  [toIsoTime(3), "0 s ago"],
  [toIsoTime(-59), "59 s ago"],
  [toIsoTime(-61), "1 min ago"],
  [toIsoTime(-200_000), "2 d ago"],
])("describes a last contact at %s as %s", (lastSeenAt, label) => {
  expect(describeLastContact(createContact({ lastSeenAt }), NOW)).toBe(label);
});
