import type { Outcome } from "@firefly/core";
import { formatDenial, type Login, type Run } from "../adapter";
import { isAskRuleRequest } from "./ask-rules";
import { getHomeDirectory } from "./config-directory";
import { DenyRuleGuard } from "./deny-rule-guard";
import { ClaudeLink } from "./link";
import { classifyCompactionFailure, classifyResult, getUsage, listUsageWindows } from "./outcome";
import { READ_GUARD_HOOKS, ReadGuard } from "./read-guard";
import type { ClaudeRecord, RateLimit, RecordByType, Result } from "./records";
import { buildSettings } from "./settings/build-settings";
import { toToolCallEntry, toToolRequest, toToolResultEntry } from "./tools";
import { isUsageBilledLimit } from "./usage-billing";

/** One turn of Claude Code, from the handshake to its result. */
export class ClaudeTurn {
  private readonly link: ClaudeLink;
  private readonly deniedCallIds = new Set<string | undefined>();
  private readonly withdrawCallbacks = new Map<string, () => void>();
  private readonly readGuard: ReadGuard;
  private readonly denyRuleGuard: DenyRuleGuard;
  private askRules: string[] = [];
  private rateLimit: RateLimit | undefined;
  private messageError: string | undefined;
  private hasCompactionFailed = false;
  private readonly result = Promise.withResolvers<Outcome>();

  constructor(private readonly run: Run) {
    this.link = new ClaudeLink(run.child, (record) => this.handleRecord(record), run.reports.observe);
    this.readGuard = new ReadGuard(run.turn.cwd, run.turn.hidden ?? [], run.signal);
    this.denyRuleGuard = new DenyRuleGuard(run.turn.cwd, getHomeDirectory(run.turn), run.signal);
  }

  execute(): Promise<Outcome> {
    // If the session is missing, the CLI sends a result instead of a response to the handshake.
    const result = this.result.promise;
    return this.run.child.raceWithExit(Promise.race([result, this.sendPrompt().then(() => result)]));
  }

  private async sendPrompt(): Promise<void> {
    const { turn, signal, authorizePrompt } = this.run;
    const login = await this.initialize();
    if (turn.tools) await this.link.connectTools(turn.tools);
    await authorizePrompt(login);
    if (turn.resuming) {
      this.link.sendUserMessage(turn.prompt, { uuid: turn.messageId, shouldQuery: false });
      this.link.sendUserMessage(turn.continuation);
    } else {
      this.link.sendUserMessage(turn.prompt, { uuid: turn.messageId });
    }
    // Send an interrupt, since closing stdin alone would let the turn run to completion.
    signal.addEventListener("abort", () => this.link.interrupt());
  }

  private async initialize(): Promise<Login> {
    const { turn, reports } = this.run;
    const rules = turn.ruleStore.load();
    for (const path of rules.retainedPaths) {
      const text = `A deny or ask rule was removed from ${path} while a job was running, so it still applies. To accept the removal, save that file again while no job runs in this directory.`;
      reports.observe({ type: "stderr", text });
    }
    const settings = buildSettings(turn, rules);
    this.denyRuleGuard.addRules(rules.deny);
    const login = await this.link.initialize(turn, { settings, hooks: READ_GUARD_HOOKS });
    const state = await this.link.listRules();
    if (!state) return login;
    this.askRules = state.rules.filter(({ behavior }) => behavior === "ask").map(({ rule }) => rule);
    this.readGuard.areDenyRulesIgnored = state.managedOnly ?? false;
    const sentRules = new Set(settings.permissions?.deny);
    const managedRules = state.rules.filter(
      ({ behavior, rule }) => behavior === "deny" && !sentRules.has(rule),
    );
    this.denyRuleGuard.addRules(managedRules.map(({ rule }) => rule));
    const loadedRules = new Set(state.rules.map(({ rule }) => rule));
    const invalidRules = [...rules.deny, ...rules.ask].filter((rule) => !loadedRules.has(rule));
    if (invalidRules.length > 0)
      reports.observe({
        type: "stderr",
        text: `Claude Code ignores these invalid rules: ${JSON.stringify(invalidRules)}`,
      });
    return login;
  }

  private handleRecord(record: ClaudeRecord): void {
    if (record.type === "system") this.handleSystemRecord(record);
    else if (record.type === "stream_event") this.handleStreamEvent(record);
    else if (record.type === "assistant") this.handleAssistantRecord(record);
    else if (record.type === "user") this.handleToolResults(record);
    else if (record.type === "control_request") this.handleControlRequest(record);
    else if (record.type === "control_cancel_request") this.withdrawCallbacks.get(record.request_id)?.();
    else if (record.type === "rate_limit_event") this.handleRateLimit(record.rate_limit_info);
    else if (record.type === "result") this.handleResult(record);
  }

  private handleSystemRecord({
    subtype,
    session_id,
    compact_result,
    parent_tool_use_id,
  }: RecordByType<"system">): void {
    const { reports } = this.run;
    if (parent_tool_use_id) return;
    if (subtype === "init" && session_id) reports.observe({ type: "session", id: session_id });
    if (subtype === "compact_boundary") reports.observe({ type: "compaction", succeeded: true });
    if (compact_result === "failed") {
      // Interrupt the turn, since the CLI would otherwise continue with an uncompacted context.
      this.hasCompactionFailed = true;
      reports.observe({ type: "compaction", succeeded: false });
      this.link.interrupt();
    }
  }

  private handleRateLimit(limit: RateLimit): void {
    const { reports } = this.run;
    this.rateLimit = limit;
    const windows = listUsageWindows(limit);
    if (windows.length > 0) reports.observe({ type: "limits", windows });
    if (isUsageBilledLimit(limit) && this.run.refuseUsageBilling("a plan with usage-based billing")) return;
    // `overageInUse` can be set while the plan still has quota left.
    if (limit.isUsingOverage || limit.overageInUse)
      this.run.onOverage(limit.resetsAt && limit.resetsAt * 1000);
  }

  private handleStreamEvent({ event, parent_tool_use_id }: RecordByType<"stream_event">): void {
    if (parent_tool_use_id) return;
    if (event.type === "message_start") this.run.reports.dropDeltas();
    else if (event.delta?.text) this.run.reports.delta(event.delta.text);
  }

  private handleAssistantRecord(record: RecordByType<"assistant">): void {
    const { reports, turn } = this.run;
    this.rateLimit = record.api_error_params?.rate_limit_info ?? this.rateLimit;
    this.messageError = record.error;
    if (record.is_api_error_message) return;
    for (const block of record.message.content) {
      if (block?.type === "text" && !record.parent_tool_use_id) reports.text(block.text);
      if (block?.type === "tool_use") reports.observe(toToolCallEntry(block, turn.cwd));
    }
  }

  private handleToolResults(record: RecordByType<"user">): void {
    for (const block of record.message.content) {
      if (block?.type !== "tool_result") continue;
      this.run.reports.observe(toToolResultEntry(block, record, this.deniedCallIds.has(block.tool_use_id)));
    }
  }

  /** Returns the output for the PreToolUse hook. A `full` job has no hidden paths, but its deny rules apply. */
  private async checkToolCall(hookInput: unknown): Promise<object> {
    const denial = await this.denyRuleGuard.checkToolCall(hookInput);
    return denial ?? (this.run.turn.permissions === "full" ? {} : this.readGuard.checkToolCall(hookInput));
  }

  private handleControlRequest({ request_id, request }: RecordByType<"control_request">): void {
    if (request.subtype === "hook_callback") {
      void this.checkToolCall(request.input).then((output) => this.link.sendResponse(request_id, output));
      return;
    }
    if (request.subtype !== "can_use_tool") {
      this.link.sendErrorResponse(request_id);
      return;
    }
    const requiresDecision = isAskRuleRequest(request, this.askRules);
    const withdraw = this.run.requestApproval(
      { ...toToolRequest(request), requiresDecision },
      ({ allowed, why: reason }) => {
        if (!allowed) this.deniedCallIds.add(request.tool_use_id);
        this.link.sendResponse(
          request_id,
          allowed
            ? { behavior: "allow", updatedInput: request.input }
            : { behavior: "deny", message: formatDenial(reason) },
        );
      },
    );
    this.withdrawCallbacks.set(request_id, withdraw);
  }

  private handleResult(result: Result): void {
    // On a resume, storing the prompt produces a separate empty result, which is ignored.
    if (this.run.turn.resuming && !result.is_error && result.num_turns === 0) return;
    const usage = getUsage(result);
    if (usage) this.run.reports.observe({ type: "usage", usage });
    const outcome = classifyResult(result, this.rateLimit, this.messageError);
    // Pause even if an answer arrived before the interrupt, since it came from a context that needs review. The audit
    // has the answer.
    const needsReview = this.hasCompactionFailed && outcome.type !== "paused";
    this.result.resolve(needsReview ? classifyCompactionFailure(this.rateLimit) : outcome);
  }
}
