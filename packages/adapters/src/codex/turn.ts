import { randomUUID } from "node:crypto";
import type { Usage } from "@firefly/api";
import type { Outcome } from "@firefly/core";
import { z } from "zod";
import { createProviderErrorOutcome, type Run } from "../adapter";
import { AnswerBuilder } from "./answer-builder";
import { assertCheckoutRulesLoaded } from "./checkout-rules";
import { describeUsageBilledPlan, initialize, readLogin } from "./login";
import { classifyFailure } from "./outcome";
import { Plan } from "./plan";
import {
  ApprovalParams,
  type EndedTurn,
  type Item,
  Notification,
  type NotificationParams,
  RateLimits,
  type TurnError,
} from "./records";
import { Rpc, RpcError } from "./rpc";
import { createSandbox, restrictsReads } from "./sandbox";
import { hasStoredMessage, openThread } from "./thread";
import { type ToolCall, toToolCallEntry, toToolRequest, toToolResultEntry } from "./tools";
import { UnsandboxedTool } from "./unsandboxed-tool";
import { readUserConfig } from "./user-config";

/** One turn of Codex, from the handshake to `turn/completed`. */
export class CodexTurn {
  private readonly rpc: Rpc;
  private readonly openCalls = new Map<string | undefined, ToolCall>();
  private readonly answerBuilder = new AnswerBuilder();
  private readonly plan = new Plan();
  /** The ids of the commands that a prompt rule matched. */
  private readonly promptedCallIds = new Set<string | undefined>();
  private unsandboxedTool: UnsandboxedTool | undefined;
  /** Whether the sandbox has deny entries, with which Codex blocks even an approved command from hidden paths. */
  private hasDeniedReads = false;
  private threadId = "";
  private turnId: string | undefined;
  private previousTotalUsage: Usage | undefined;
  private lastRetry: TurnError | undefined;
  private isCompacting = false;
  private isExiting = false;
  private onEnded: (turn: EndedTurn) => void = () => {};

  constructor(private readonly run: Run) {
    this.rpc = new Rpc(run.child, {
      onNotification: (notification) => this.handleNotification(Notification.safeParse(notification).data),
      onRequest: (method, params, respond) => this.handleRequest(method, params, respond),
      onTruncated: run.reports.observe,
    });
    // `turn/interrupt` would leave a running command alive. Closing stdin makes Codex exit, which ends both the turn
    // and the command.
    run.signal.addEventListener("abort", () => {
      this.isExiting = true;
      run.child.closeInput();
    });
  }

  async execute(): Promise<Outcome> {
    const turnEnded = new Promise<EndedTurn>((resolve) => (this.onEnded = resolve));
    try {
      await this.sendPrompt();
      return await this.classifyTurn(await this.run.child.raceWithExit(turnEnded));
    } catch (error) {
      if (error instanceof RpcError) return createProviderErrorOutcome(error.message);
      throw error;
    } finally {
      this.isExiting = true;
    }
  }

  private async sendPrompt(): Promise<void> {
    const { rpc } = this;
    const { turn, child, authorizePrompt } = this.run;
    const version = await initialize(rpc);
    const [login, userConfig] = await Promise.all([readLogin(rpc, version), readUserConfig(rpc, turn.cwd)]);
    await authorizePrompt(login);
    await assertCheckoutRulesLoaded(rpc, turn, userConfig);
    const sandbox = createSandbox(turn, userConfig);
    this.hasDeniedReads = sandbox.hasDeniedReads;
    // Offer the tool only if the user's profile denies no reads, since their own CLI applies those denials to approved
    // commands too.
    if (!restrictsReads(userConfig)) this.unsandboxedTool = new UnsandboxedTool(rpc, this.run);
    this.threadId = await openThread(rpc, turn, {
      sandbox,
      serverNames: userConfig.serverNames,
      offersUnsandboxedTool: sandbox.hasDeniedReads && this.unsandboxedTool !== undefined,
      marker: child.marker,
    });

    const isPromptStored = turn.resuming && (await hasStoredMessage(rpc, this.threadId, turn.messageId));
    // Codex cannot parse a lone surrogate.
    const text = (isPromptStored ? turn.continuation : turn.prompt).toWellFormed();
    const params = {
      threadId: this.threadId,
      clientUserMessageId: `${turn.messageId}/${randomUUID()}`,
      input: [{ type: "text", text }],
      permissions: sandbox.permissions,
    };
    await rpc.call("turn/start", params, z.unknown());
  }

  private async classifyTurn(turn: EndedTurn): Promise<Outcome> {
    if (turn.status === "completed") return { type: "succeeded", result: this.answerBuilder.text };
    if (this.isCompacting && turn.status === "failed")
      this.run.reports.observe({ type: "compaction", succeeded: false });

    const outcome = classifyFailure(turn, this.isCompacting, this.lastRetry);
    if (outcome.type !== "paused" || outcome.reason !== "quota") return outcome;
    if (!this.plan.resetsAt)
      this.handleRateLimits(
        await this.rpc.call("account/rateLimits/read", {}, RateLimits).catch(() => undefined),
      );
    return { ...outcome, resetsAt: this.plan.resetsAt };
  }

  private handleRateLimits(limits: RateLimits | undefined): void {
    const { plan, run } = this;
    if (!limits || this.refuseUsageBilledPlan(limits.rateLimits.planType) || !plan.add(limits)) return;
    run.reports.observe({ type: "limits", windows: plan.windows });
    if (plan.overage) run.onOverage(plan.overage.resetsAt);
  }

  private refuseUsageBilledPlan(planType: string | undefined): boolean {
    const source = describeUsageBilledPlan(planType);
    return source !== undefined && this.run.refuseUsageBilling(source);
  }

  private handleNotification(notification: Notification | undefined): void {
    if (!notification) return;
    const { method, params } = notification;
    if (method === "account/rateLimits/updated") this.handleRateLimits(params);
    if (method === "account/updated") this.refuseUsageBilledPlan(params.planType);
    // A sub-agent's tool calls are audited, but its text and turn completion belong to its own thread and are ignored.
    if (method === "item/started" || method === "item/completed")
      this.handleToolItem(params.item, method === "item/completed");
    if (params.threadId !== this.threadId) return;

    if (method === "turn/started") this.turnId = params.turn.id;
    else if (method === "item/started") this.handleItemStarted(params.item);
    else if (method === "item/completed") this.handleItemCompleted(params.item);
    else if (method === "item/agentMessage/delta") this.run.reports.delta(params.delta);
    else if (method === "thread/tokenUsage/updated") this.handleTokenUsage(params);
    else if (method === "error" && params.willRetry) this.lastRetry = params.error;
    else if (method === "turn/completed") this.onEnded(params.turn);
  }

  private handleToolItem(item: Item, isComplete: boolean): void {
    if (!("id" in item)) return;
    if (isComplete) {
      this.openCalls.delete(item.id);
      this.unsandboxedTool?.recordItem(item, this.promptedCallIds.has(item.id));
      const override = this.unsandboxedTool?.getResultOverride(item.id);
      this.run.reports.observe({ ...toToolResultEntry(item, this.isExiting), ...override });
    } else {
      const call = toToolCallEntry(item, this.run.turn.cwd);
      this.openCalls.set(item.id, call);
      this.run.reports.observe(call);
    }
  }

  private handleItemStarted(item: Item): void {
    if (item.type === "agentMessage") this.run.reports.dropDeltas();
    if (item.type === "contextCompaction") this.isCompacting = true;
  }

  private handleItemCompleted(item: Item): void {
    const { reports } = this.run;
    // A thread cannot be resumed until it contains a message.
    if (item.type === "userMessage") reports.observe({ type: "session", id: this.threadId });
    if (item.type === "agentMessage") {
      this.answerBuilder.add(item);
      reports.text(item.text);
    }
    if (item.type === "contextCompaction") {
      this.isCompacting = false;
      reports.observe({ type: "compaction", succeeded: true });
    }
  }

  /** Totals cover the whole thread and can be reported repeatedly, so only their increase during this turn counts. */
  private handleTokenUsage({
    turnId,
    tokenUsage: { total, last },
  }: NotificationParams<"thread/tokenUsage/updated">): void {
    const usage = this.previousTotalUsage ? subtractUsage(total, this.previousTotalUsage) : last;
    this.previousTotalUsage = total;
    const hasIncreased = usage.inputTokens > 0 || usage.outputTokens > 0;
    if (turnId === this.turnId && hasIncreased) this.run.reports.observe({ type: "usage", usage });
  }

  private handleRequest(method: string, params: unknown, respond: (result: object) => void) {
    if (method === "item/tool/call") return this.unsandboxedTool?.handleCall(params, respond);
    const approval = ApprovalParams.parse(params);
    const request = toToolRequest(method, approval, this.openCalls);
    if (request?.command && this.hasDeniedReads && this.unsandboxedTool) {
      const decline = (): void => respond({ decision: "decline" });
      this.unsandboxedTool
        .redirectCommand(approval, request.requiresDecision === true)
        .then(decline, decline);
      return () => {};
    }
    if (request?.requiresDecision) this.promptedCallIds.add(request.callId);
    return (
      request &&
      this.run.requestApproval(request, ({ allowed }) =>
        respond({ decision: allowed ? "accept" : "decline" }),
      )
    );
  }
}

function subtractUsage(total: Usage, previous: Usage): Usage {
  return {
    inputTokens: total.inputTokens - previous.inputTokens,
    cachedInputTokens: total.cachedInputTokens - previous.cachedInputTokens,
    outputTokens: total.outputTokens - previous.outputTokens,
  };
}
