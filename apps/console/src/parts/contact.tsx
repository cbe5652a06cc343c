import type { Agent, Contact as ContactTiming } from "@firefly/api";
import { describeLastContact, describeNextContact } from "@firefly/api/client";
import type { ReactNode } from "react";
import { isLive } from "../api/feed";
import { useAgents } from "../api/queries";
import { clock } from "../time/clock";
import { DefinitionList } from "../ui/page";
import { Badge, type Tone } from "../ui/state";

const TONES: Record<string, Tone> = {
  "Listening now": "good",
  Overdue: "warning",
  Unavailable: "bad",
  Unknown: "neutral",
};

const MODE_LABELS = {
  websocket: "WebSocket",
  sse: "Event stream",
  long_poll: "Long poll",
  short_poll: "Short poll",
  checkpoint: "Checkpoints",
};

function formatConnection({ mode, intervalSeconds, waitSeconds }: ContactTiming): string | null {
  if (mode === "long_poll" && waitSeconds) return `${MODE_LABELS[mode]}, waits ${waitSeconds} s`;
  if (mode === "short_poll" && intervalSeconds) return `${MODE_LABELS[mode]}, every ${intervalSeconds} s`;
  return mode && MODE_LABELS[mode];
}

/** Shows when an agent last fetched its messages and when it next will. All views use this component for that. */
export function Contact({ agent: { contact, resident, access } }: { agent: Agent }): ReactNode {
  const { now, feedAgeMs } = clock.use();
  const hasFailed = [useAgents().isError, !isLive.use()].includes(true);
  if (resident)
    return (
      <DefinitionList
        entries={{
          Profile: resident.profile,
          Runs: access === "revoked" ? "No more" : "On each message",
          On: resident.on,
        }}
      />
    );

  const next = describeNextContact(contact, now, hasFailed ? Number.POSITIVE_INFINITY : feedAgeMs);
  return (
    <DefinitionList
      entries={{
        "Last contact": describeLastContact(contact, now),
        "Next contact": <Badge tone={TONES[next] ?? "active"}>{next}</Badge>,
        Connection: formatConnection(contact),
      }}
    />
  );
}
