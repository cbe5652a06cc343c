import { hash, randomUUID } from "node:crypto";
import type { ToolRequest } from "@firefly/adapters";
import { isAllowed } from "@firefly/adapters";
import type { ApprovalDecision, Decision } from "@firefly/core";
import { Countdown } from "@firefly/core/internal";
import { APPROVALS_DISABLED_DENIAL, type PreparedAttempt } from "./prepare";
import type { Supervisor } from "./supervisor";

interface PendingApproval {
  callId: string | undefined;
  respond(decision: Decision): void;
  timer: Countdown;
}

/**
 * Hashes the tool, the command and its permissions, but not the description, which the model may reword when it repeats
 * the request.
 */
export function computeFingerprint({ tool, command, reach, input }: ToolRequest): string {
  const effect = command === undefined ? input : [command, reach];
  return hash("sha256", JSON.stringify([tool, effect]), "base64url");
}

/**
 * Decides the tool approval requests of one turn: by the job's rules if they apply, and otherwise by asking the
 * operator.
 */
export class Approvals {
  private readonly pendingApprovals = new Map<string, PendingApproval>();
  private readonly earlierDecisions: Set<ApprovalDecision>;

  constructor(
    private readonly prepared: PreparedAttempt,
    private readonly supervisor: Supervisor,
  ) {
    this.earlierDecisions = new Set(prepared.claim.decisions);
    supervisor.watch.onDecision = (decision) => {
      const pending = this.removePending(decision.requestId ?? "");
      if (pending) void this.deliverDecision(decision, pending);
    };
  }

  /**
   * Calls `respond` with the decision, unless the attempt stops first. Returns a function that withdraws the request.
   */
  requestApproval(request: ToolRequest, respond: PendingApproval["respond"]): () => void {
    const { callId, tool, summary, command, input } = request;
    const fingerprint = computeFingerprint(request);
    const earlierDecision = this.earlierDecisions
      .values()
      .find((decision) => decision.fingerprint === fingerprint);
    if (earlierDecision) {
      this.earlierDecisions.delete(earlierDecision);
      void this.deliverDecision(earlierDecision, { callId, respond });
    } else if (this.isPreapproved(request)) {
      respond({ allowed: true });
    } else if (!this.prepared.canRequestApproval) {
      respond(APPROVALS_DISABLED_DENIAL);
    } else {
      const { watch, reporter, context } = this.supervisor;
      const requestId = randomUUID();
      const timer = new Countdown(context.clock, this.prepared.approvalTimeoutMs, () =>
        watch.stop({ type: "paused", reason: "approval" }),
      );
      this.pendingApprovals.set(requestId, { callId, respond, timer });
      this.supervisor.setTimersPaused(true);
      reporter.observe({
        type: "approval_request",
        requestId,
        fingerprint,
        callId,
        tool,
        summary,
        command,
        input,
      });
      return () => this.withdraw(requestId);
    }
    return () => {};
  }

  end(): void {
    for (const requestId of this.pendingApprovals.keys()) this.withdraw(requestId);
  }

  private isPreapproved({ command, requiresDecision }: ToolRequest): boolean {
    const { profile, claim } = this.prepared;
    if (requiresDecision) return false;
    if (profile.permissions === "full") return true;
    if (command === undefined) return false;
    const { check, allow = [] } = claim;
    return (
      command === check ||
      isAllowed(command, [...profile.allow, ...allow, ...(check && check !== "*" ? [check] : [])])
    );
  }

  /**
   * A stopping CLI cancels its requests. They are not reported as closed then, so that the operator can still decide
   * them.
   */
  private withdraw(requestId: string): void {
    const { watch, reporter } = this.supervisor;
    if (this.removePending(requestId) && !watch.stopReason)
      reporter.observe({ type: "approval_closed", requestId });
  }

  private removePending(requestId: string): PendingApproval | undefined {
    const pending = this.pendingApprovals.get(requestId);
    pending?.timer.cancel();
    this.pendingApprovals.delete(requestId);
    if (this.pendingApprovals.size === 0) this.supervisor.setTimersPaused(false);
    return pending;
  }

  /** Stores the decision as consumed before the tool receives it, so that it cannot be used twice after a crash. */
  private async deliverDecision(
    { requestId, allowed, why }: ApprovalDecision,
    { callId, respond }: Omit<PendingApproval, "timer">,
  ): Promise<void> {
    const { watch, reporter } = this.supervisor;
    if (watch.stopReason) return;
    reporter.observe({ type: "approval_closed", requestId, callId });
    await reporter.waitUntilDrained();
    if (!watch.stopReason) respond({ allowed, why });
  }
}
