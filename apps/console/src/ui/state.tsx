import type { JobState } from "@firefly/api/client";
import type { ReactNode } from "react";

export type Tone = "neutral" | "active" | "warning" | "good" | "bad";

export const TONES: Record<JobState, Tone> = {
  queued: "neutral",
  running: "active",
  pause_requested: "warning",
  paused: "warning",
  cancel_requested: "neutral",
  succeeded: "good",
  failed: "bad",
  timed_out: "bad",
  canceled: "neutral",
  interrupted: "bad",
};

/** Converts a code such as `timed_out` to a label such as "Timed out". */
export function humanizeCode(code: string): string {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " ");
}

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={`badge ${tone}`}>
      <span>{children}</span>
    </span>
  );
}

export function StateBadge({ state }: { state: JobState }): ReactNode {
  return <Badge tone={TONES[state]}>{humanizeCode(state)}</Badge>;
}
