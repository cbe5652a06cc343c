import { STEP_TOOL } from "./display-text";
import type { SuggestedAction } from "./shapes/suggested-action";
import type { BlockingGate, LockHolder, WaitReason } from "./shapes/wait-reason";
import { shortId } from "./short-id";
import type { PauseReason } from "./states";

const PAUSE_DESCRIPTIONS: Record<PauseReason, string> = {
  operator: "you paused it",
  dispatch: "dispatch was paused",
  quota: "usage limit reached",
  login: "the CLI is signed out",
  unavailable: "the provider is unavailable",
  compaction_failed: "the CLI could not compact its context",
  context_full: "the context is full",
  shutdown: "the service was stopped",
  deadline: "its deadline passed",
  approval: "a tool waits for approval",
};

const LOCK_HOLDER_HINTS: Record<NonNullable<LockHolder["needs"]>, string> = {
  approval: "; approve or deny that job's request",
  resume: "; resume or cancel that job",
};

/** Returns the text of a job's `waiting`. */
export function describeWaitReason(waitReason: WaitReason): string {
  const endsAfterDeadline = "endsAfterDeadline" in waitReason && waitReason.endsAfterDeadline;
  return describeCause(waitReason) + (endsAfterDeadline ? ", until after its deadline" : "");
}

/** Returns `resume_dispatch` if the job waits for a gate that closed on an error and has no `reopensAt`. */
export function findGateAction(waitReason: WaitReason | null): SuggestedAction | undefined {
  const gate = waitReason && "gate" in waitReason && waitReason.gate;
  return gate && gate.reason !== "dispatch" && gate.reopensAt === null
    ? { code: "resume_dispatch" }
    : undefined;
}

function describeCause(waitReason: WaitReason): string {
  switch (waitReason.code) {
    case "no_free_slot":
      return `it starts when a slot is free${waitReason.machine ? ` on ${waitReason.machine}` : ""}`;
    case "scheduled":
      return "scheduled";
    case "gate_closed":
      return describeGate(waitReason.gate);
    case "paused":
      return appendGate(describePause(waitReason), waitReason.gate);
    case "host_stopped":
      return appendGate(`${waitReason.on} stopped working on it`, waitReason.gate);
    case "approval_pending":
      return `it waits for approval: ${waitReason.tool === STEP_TOOL ? "" : `${waitReason.tool} `}${waitReason.summary}`;
    case "directory_locked":
      return `its directory is locked by ${waitReason.holder ? describeLockHolder(waitReason.holder) : "another job"}`;
    case "dependency_pending": {
      const { id, name, state } = waitReason.dependency;
      return `it runs after ${name ?? shortId(id)} (${state})`;
    }
    case "dependency_paused":
    case "dependency_ended": {
      const { id, name, state } = waitReason.dependency;
      // Include the id, since the name may now refer to a newer job whose success would not satisfy the dependency.
      return `its dependency ${name ?? shortId(id)} ${state === "failed" ? "" : "is "}${state}; it runs once job ${shortId(id)} succeeds`;
    }
    case "dependency_archived":
      return "its dependency was archived before it succeeded";
    case "device_pending":
      return `it waits for ${waitReason.on} to claim it`;
    case "device_not_joined":
      return `${waitReason.on} was invited, but has not joined`;
    case "device_revoked":
      return `${waitReason.on}'s access was revoked`;
    case "chat_pending":
      return "it waits for an open chat to claim it";
    case "run_paused":
      return "its workflow run is paused";
  }
}

function describePause({ reason, detail }: Pick<BlockingGate, "reason" | "detail">): string {
  return PAUSE_DESCRIPTIONS[reason] + (detail ? ` (${detail})` : "");
}

function describeGate(gate: BlockingGate): string {
  if (gate.reason === "dispatch") return "dispatch is paused";
  return `${gate.name}: ${describePause(gate)}${gate.reopensAt === null ? ", until dispatch is resumed" : ""}`;
}

function appendGate(description: string, gate: BlockingGate | null): string {
  return gate ? `${description}; ${describeGate(gate)}` : description;
}

function describeLockHolder({ id, name, state, needs }: LockHolder): string {
  return `${name ?? shortId(id)} (${state})${needs ? LOCK_HOLDER_HINTS[needs] : ""}`;
}
