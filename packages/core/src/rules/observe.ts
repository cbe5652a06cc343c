import type { AuditEntry, Usage } from "@firefly/api";
import type { Observation } from "../hosts/protocol";
import { filterApprovals, formatApprovalId, getNextApprovalNumber, withApproval } from "./approvals";
import type { RunningJob } from "./attempt";
import { withAttention } from "./attention";
import { withProgress } from "./progress";

type ToolResult = Extract<AuditEntry, { type: "tool_result" }>;

/** `record` is the number of the observation's audit record, if it has one. */
export function applyObservation(job: RunningJob, observation: Observation, record?: number): RunningJob {
  switch (observation.type) {
    case "started":
      return { ...job, turnSent: true, live: { ...job.live, billing: observation.billing ?? undefined } };
    case "process":
      return { ...job, live: { ...job.live, process: observation.identity } };
    case "session":
      return { ...job, sessionId: observation.id };
    case "usage": {
      const live = { ...job.live, usage: addUsage(job.live.usage, observation.usage) };
      return { ...job, live, usage: addUsage(job.usage, observation.usage) };
    }
    case "tool_call": {
      const { callId, tool, summary } = observation;
      return {
        ...job,
        live: { ...job.live, openCalls: [...(job.live.openCalls ?? []), { callId, tool, summary }] },
      };
    }
    case "tool_result":
      return closeCall(job, observation);
    case "approval_request": {
      const { requestId, fingerprint, tool, summary, callId } = observation;
      const request = { requestId, fingerprint, tool, summary, record, requestedAt: job.updatedAt };
      return setAwaitingApproval(withApproval(job, request), callId, true);
    }
    case "approval_closed":
      return setAwaitingApproval(
        filterApprovals(job, ({ requestId }) => requestId !== observation.requestId),
        observation.callId,
        false,
      );
    case "setup": {
      const { passed, command } = observation;
      return withProgress(job, { isSetUp: passed, failedSetup: passed ? undefined : command });
    }
    case "answer":
      return withProgress(job, { hasAnswer: true });
    case "baseline":
      return withProgress(job, { baseline: { start: observation.tree } });
    case "branch":
      return withProgress(job, { branch: observation.branch, branchSeenAt: job.updatedAt });
    default:
      return job;
  }
}

/** Returns the audit entry for `observation`, if it has one. `job` is the state before the observation is applied. */
export function toAuditEntry(job: RunningJob, observation: Observation): AuditEntry | undefined {
  switch (observation.type) {
    case "process":
    case "session":
    case "usage":
    case "limits":
    case "answer":
    case "baseline":
    case "branch":
    case "approval_closed":
    case "delta":
      return undefined;
    case "started":
      return {
        type: "started",
        messages: listTurnMessageNumbers(job),
        resuming: isResuming(job),
        billing: observation.billing ?? null,
        version: observation.version ?? null,
      };
    case "approval_request": {
      const { type, tool, summary, command, input } = observation;
      return {
        type,
        approval: formatApprovalId(job, { number: getNextApprovalNumber(job) }),
        tool,
        summary,
        command,
        input,
      };
    }
    case "tool_result":
      return wasStoppedBeforeApproval(job, observation)
        ? { ...observation, outcome: "not_run", output: "" }
        : observation;
    default:
      return observation;
  }
}

export function listTurnMessageNumbers({
  answered,
  turnEnd,
}: Pick<RunningJob, "answered" | "turnEnd">): number[] {
  const numbers = [];
  for (let number = answered + 1; number <= turnEnd; number++) numbers.push(number);
  return numbers;
}

export function isResuming(job: Pick<RunningJob, "turnSent" | "sessionId">): boolean {
  return job.turnSent && job.sessionId !== null;
}

/**
 * Returns an `unknown` result for each tool call that is still open when the attempt ends, since its effects are
 * unknown.
 */
export function createUnknownToolResults(job: RunningJob): ToolResult[] {
  const openCalls = job.live.openCalls ?? [];
  return openCalls.map(({ callId }) => ({
    type: "tool_result",
    callId,
    outcome: "unknown",
    output: "Outcome unknown",
  }));
}

function setAwaitingApproval(job: RunningJob, callId: string | undefined, isAsking: boolean): RunningJob {
  const openCalls = job.live.openCalls?.map((call) =>
    call.callId === callId ? { ...call, isAsking } : call,
  );
  return { ...job, live: { ...job.live, openCalls } };
}

/**
 * Whether the call was stopped while awaiting approval. Such a call did not run, regardless of how the CLI reports it.
 */
function wasStoppedBeforeApproval(job: RunningJob, { callId, outcome }: ToolResult): boolean {
  return (
    outcome !== "ok" && Boolean(job.live.openCalls?.some((call) => call.callId === callId && call.isAsking))
  );
}

function closeCall(job: RunningJob, { callId, outcome }: ToolResult): RunningJob {
  const call = job.live.openCalls?.find((openCall) => openCall.callId === callId);
  if (!call) return job;
  const next = {
    ...job,
    live: { ...job.live, openCalls: job.live.openCalls?.filter((openCall) => openCall !== call) },
  };
  if (outcome === "ok" || outcome === "error" || call.isAsking) return next;

  const kind = outcome === "denied" ? "tool_denied" : "outcome_unknown";
  return withAttention(next, kind, call);
}

export function addUsage(sum: Usage | null | undefined, increment: Usage): Usage {
  if (!sum) return increment;
  return {
    inputTokens: sum.inputTokens + increment.inputTokens,
    cachedInputTokens: sum.cachedInputTokens + increment.cachedInputTokens,
    outputTokens: sum.outputTokens + increment.outputTokens,
  };
}
