import { existsSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import {
  ADAPTERS,
  type Adapter,
  buildCommandLine,
  createTurnFailure,
  diagnoseOutdatedCli,
  findPreflightError,
  getLoginDirectory,
  type Login,
  mayBeBilled,
  TurnEndedError,
} from "@firefly/adapters";
import { getErrorMessage, summarize } from "@firefly/api";
import type { Outcome } from "@firefly/core";
import { type Child, ChildExitedError, removePlaceholders } from "@firefly/system";
import { Approvals } from "./approvals";
import { waitForExclusiveTick } from "./exclusive-tick";
import { withInputFile } from "./input-file";
import type { PreparedAttempt } from "./prepare";
import type { Supervisor } from "./supervisor";

/**
 * Runs one turn: starts the CLI, runs the adapter's protocol, terminates the CLI's processes, and returns the outcome.
 */
export class TurnRunner {
  private readonly adapter: Adapter;
  private login: Login | undefined;
  private billingFailure: Outcome | undefined;

  /** No prompt is sent before `ready` resolves. The CLI starts concurrently. */
  constructor(
    private readonly prepared: PreparedAttempt,
    private readonly supervisor: Supervisor,
    private readonly ready: Promise<void>,
  ) {
    this.adapter = ADAPTERS[prepared.profile.provider];
  }

  run(): Promise<Outcome> {
    return this.prepared.turn.ruleStore.track(() => this.runTurn());
  }

  private async runTurn(): Promise<Outcome> {
    const placeholders =
      this.adapter.listPlaceholderDirectories?.(this.prepared.turn).filter((path) => !existsSync(path)) ?? [];
    this.supervisor.registerPlaceholders(placeholders);
    const child = await this.startCli();
    const outcome = await this.runAdapter(child)
      .finally(() => this.shutDownChild(child))
      .finally(() => removePlaceholders(placeholders));
    if (this.billingFailure) return this.billingFailure;
    if (outcome.type === "paused" && outcome.reason === "login") this.addLoginDirectory(outcome);
    const { stopReason } = this.supervisor.watch;
    if (stopReason) return this.shouldOverrideStop(outcome) ? outcome : stopReason;
    const mayBeTooOld = outcome.type === "failed" && this.adapter.minVersion && !this.login;
    return (mayBeTooOld && (await diagnoseOutdatedCli(this.prepared))) || outcome;
  }

  /**
   * Returns whether an outcome that raced with a stop request is kept: a pause or a success is, and any other outcome
   * is attributed to the stop. A plain command's success is not kept either, since it may exit with 0 on a signal
   * without finishing.
   */
  private shouldOverrideStop({ type }: Outcome): boolean {
    return type === "paused" || (type === "succeeded" && this.adapter.graceMs > 0);
  }

  /**
   * Adds the login directory to `pause.message`, since signing in from the service's shell would not affect a login
   * that only the submitter's variables select.
   */
  private addLoginDirectory(pause: { message?: string }): void {
    const { claim, profile } = this.prepared;
    const directory = claim.hasOwnLogin && claim.environment && getLoginDirectory(profile, claim.environment);
    if (directory) pause.message = `The job's login directory is ${directory}. ${pause.message ?? ""}`.trim();
  }

  private async startCli(): Promise<Child> {
    if (!this.adapter.startsWithPrompt) return waitForExclusiveTick().then(() => this.spawn());
    await this.recordStart();
    return withInputFile(this.prepared.turn.prompt, (stdin) => this.spawn(stdin));
  }

  private spawn(stdin?: number): Promise<Child> {
    const { profile, program, turn } = this.prepared;
    return this.supervisor.spawn({ program, stdin, ...buildCommandLine(profile, turn) }).catch((error) => {
      throw createTurnFailure("cli_missing", `Cannot start ${program}: ${getErrorMessage(error)}`);
    });
  }

  private async runAdapter(child: Child): Promise<Outcome> {
    const { profile, turn } = this.prepared;
    const { reporter } = this.supervisor;
    const approvals = new Approvals(this.prepared, this.supervisor);
    const childRegistered = this.registerChild(child);
    try {
      return await this.adapter.run({
        child,
        turn,
        reports: reporter,
        signal: this.createStopSignal(child),
        authorizePrompt: (login) => childRegistered.then(() => this.runPreflight(login)),
        requestApproval: (request, respond) => approvals.requestApproval(request, respond),
        onOverage: (resetsAt) => {
          if (!mayBeBilled(profile)) reporter.observe({ type: "overage", resetsAt });
        },
        refuseUsageBilling: (source) => this.refuseUsageBilling(source),
      });
    } catch (error) {
      if (error instanceof TurnEndedError) return error.outcome;
      if (!(error instanceof ChildExitedError)) throw error;
      const lastStderrLine = summarize(stripVTControlCharacters(child.stderrTail).split("\n").at(-1) ?? "");
      const message = `${profile.provider} ${error.message} before it gave a result${lastStderrLine ? `: ${lastStderrLine}` : "."}`;
      return { type: "failed", code: "cli_exited", message };
    } finally {
      approvals.end();
    }
  }

  /**
   * Returns a signal that lets the adapter request a graceful stop. The processes are terminated after `graceMs`
   * regardless.
   */
  private createStopSignal(child: Child): AbortSignal {
    const gracefulStop = new AbortController();
    this.supervisor.onStop(child, async () => {
      await child.recordDescendants().catch(() => {});
      gracefulStop.abort();
      await child.end(this.adapter.graceMs);
    });
    return gracefulStop.signal;
  }

  private async registerChild(child: Child): Promise<void> {
    await this.supervisor.registerChild(child);
    if (this.adapter.startsWithPrompt) this.supervisor.recordProcess();
  }

  private async runPreflight(login: Login): Promise<void> {
    this.login = login;
    const preflightError = await findPreflightError(this.prepared, login);
    if (preflightError) throw new TurnEndedError(preflightError);
    await this.recordStart(login);
  }

  private refuseUsageBilling(source: string): boolean {
    const { profile } = this.prepared;
    if (this.login?.kind !== "unverified" || profile.billing === "api") return false;
    const message =
      `The provider's response shows that ${profile.provider} uses ${source}, so the job was stopped. ` +
      `Sign in to a subscription, or set profiles.${profile.name}.billing to "api".`;
    this.billingFailure ??= {
      type: "failed",
      code: "billing_refused",
      message,
      suggestedActions: [{ code: "resume_dispatch" }],
    };
    this.supervisor.watch.stop(this.billingFailure);
    return true;
  }

  /**
   * Stores the `started` observation and the process identity before the prompt is sent, so that a restarted service
   * knows of the prompt and can find the process.
   */
  private async recordStart(login?: Login): Promise<void> {
    await this.ready;
    const billing = login && `${login.kind} (${login.source})`;
    this.supervisor.reporter.observe({ type: "started", billing, version: login?.version });
    await this.supervisor.checkpoint();
  }

  private async shutDownChild(child: Child): Promise<void> {
    child.closeInput();
    await child.end(this.adapter.graceMs);
    const text = (stripVTControlCharacters(child.stderrTail) + child.orphansMessage).trim();
    if (text) this.supervisor.reporter.observe({ type: "stderr", text });
  }
}
