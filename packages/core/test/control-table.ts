import type { JobState } from "@firefly/api";

// The specified behaviour, written by hand. It must never be derived from the product's transition table.
const TABLE = `
  state            | pause           | resume | cancel           | retry  | reply
  queued           | paused          |        | canceled         |        | held
  running          | pause_requested |        | cancel_requested |        | held
  pause_requested  | unchanged       |        | cancel_requested |        | held
  paused           | unchanged       | queued | canceled         |        | held
  cancel_requested |                 |        | unchanged        |        |
  succeeded        |                 |        |                  |        | queued
  failed           |                 | queued |                  | queued | held
  timed_out        |                 | queued |                  | queued | held
  canceled         |                 |        | unchanged        | queued |
  interrupted      |                 | queued |                  | queued | held`;

export interface ControlTableCell {
  state: JobState;
  action: string;
  /** The next state, `unchanged`, `held` or `conflict`. */
  effect: string;
}

const [[, ...actions] = [], ...rows] = TABLE.trim()
  .split("\n")
  .map((line) => line.split("|").map((word) => word.trim()));

export const CELLS: ControlTableCell[] = rows.flatMap(([state, ...effects]) =>
  actions.map((action, column) => ({
    state: state as JobState,
    action,
    effect: effects[column] || "conflict",
  })),
);
