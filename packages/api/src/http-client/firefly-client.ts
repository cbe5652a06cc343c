import type * as api from "../shapes";
import type { Control, RunControl } from "../states";
import { type CallOptions, Connection, type ConnectionOptions } from "./connection";

export const API_PREFIX = "/v1/bridge";

/**
 * A sign-in link ends with this prefix and the sign-in code. Browsers do not send a fragment to servers, so the code is
 * not logged.
 */
export const SIGN_IN_FRAGMENT = "#sign-in=";

type IdempotencyOptions = Pick<CallOptions, "idempotencyKey">;
type AbortOptions = Pick<CallOptions, "signal">;

/** Calls `toWellFormed` because `encodeURIComponent` throws on a lone surrogate. */
const encodeSegment = (text: string) => encodeURIComponent(text.toWellFormed());
const getJobPath = (job: string) => `/jobs/${encodeSegment(job)}`;
const getRunPath = (run: string) => `/runs/${encodeSegment(run)}`;
const getAgentPath = (agent: string) => `/agents/${encodeSegment(agent)}`;

/** The HTTP API, one method per route. `job` is an id, a short id or a name. */
export class FireflyClient {
  private readonly connection: Connection;

  constructor(options: ConnectionOptions) {
    this.connection = new Connection(options);
  }

  /** Succeeds even while the database is unavailable. */
  liveness(options?: AbortOptions): Promise<api.Health> {
    return this.connection.requestJson("GET", "/livez", options);
  }

  status(): Promise<api.Status> {
    return this.sendGet("/status");
  }

  availability(): Promise<api.Availability> {
    return this.sendGet("/availability");
  }

  checkProfiles(shell: api.ShellFields): Promise<api.ProfileList> {
    return this.sendPost("/profiles/check", { body: shell });
  }

  hosts(): Promise<api.HostList> {
    return this.sendGet("/hosts");
  }

  /** Makes one host protocol call as an open chat. `hostId` is a UUID that the chat chose. */
  host<Name extends keyof api.HostCalls>(
    hostId: string,
    name: Name,
    body: api.HostCalls[Name][0],
    options?: AbortOptions,
  ): Promise<api.HostCalls[Name][1]> {
    return this.sendPost(`/hosts/${hostId}/${name}`, { body, ...options });
  }

  chatToken(request: api.ChatTokenRequest): Promise<api.NewToken> {
    return this.sendPost("/chats/token", { body: request });
  }

  registerChatEnvironment(shell: api.ShellFields): Promise<api.ChatEnvironment> {
    return this.sendPost("/chats/environment", { body: shell });
  }

  chatAgent(request: api.ChatAgentRequest): Promise<api.Invitation> {
    return this.sendPost("/chats/agent", { body: request });
  }

  stop(request: api.StopRequest = {}, options?: AbortOptions): Promise<api.Status> {
    return this.sendPost("/stop", { body: request, ...options });
  }

  dispatch(action: "pause" | "resume"): Promise<api.Status> {
    return this.sendPost(`/dispatch/${action}`);
  }

  submit(request: api.JobRequest, options?: IdempotencyOptions): Promise<api.Job> {
    return this.sendPost("/jobs", { body: request, ...options });
  }

  list(query?: api.JobQuery): Promise<api.JobPage> {
    return this.sendGet("/jobs", { query });
  }

  /** With `wait`, resolves once the job is terminal or paused, or after `wait` seconds. */
  get(job: string, { wait, signal }: { wait?: number } & AbortOptions = {}): Promise<api.Job> {
    return this.sendGet(getJobPath(job), { query: { wait }, signal });
  }

  control(job: string, control: Control, options?: IdempotencyOptions): Promise<api.Job> {
    return this.sendPost(`${getJobPath(job)}/${control}`, options);
  }

  /** Only the owner can pass `commands`, which replace the job's setup or check. */
  resume(job: string, commands: api.Resume = {}, options?: IdempotencyOptions): Promise<api.Job> {
    return this.sendPost(`${getJobPath(job)}/resume`, { body: commands, ...options });
  }

  /** Only the owner can give `shell`, which replaces the job's `path` and `environment`. */
  retry(job: string, shell: api.ShellFields = {}, options?: IdempotencyOptions): Promise<api.Job> {
    return this.sendPost(`${getJobPath(job)}/retry`, { body: shell, ...options });
  }

  getLogin(job: string): Promise<api.SubmitterEnvironment> {
    return this.sendGet(`${getJobPath(job)}/login`);
  }

  dismiss(job: string, options?: IdempotencyOptions): Promise<api.Job> {
    return this.sendPost(`${getJobPath(job)}/dismiss`, options);
  }

  resumeAll(filter: api.ResumeAll = {}): Promise<api.Resumed> {
    return this.sendPost("/jobs/resume", { body: filter });
  }

  reply(job: string, text: string, options?: IdempotencyOptions): Promise<api.Job> {
    return this.sendPost(`${getJobPath(job)}/messages`, { body: { text }, ...options });
  }

  messages(job: string, query?: api.PageQuery): Promise<api.MessagePage> {
    return this.sendGet(`${getJobPath(job)}/messages`, { query });
  }

  attempts(job: string, query?: api.PageQuery): Promise<api.AttemptPage> {
    return this.sendGet(`${getJobPath(job)}/attempts`, { query });
  }

  audit(job: string, query?: api.AuditQuery): Promise<api.AuditPage> {
    return this.sendGet(`${getJobPath(job)}/audit`, { query });
  }

  /** Streams the job's complete record as JSON Lines. A chunk can end in the middle of a line. */
  export(job: string): Promise<AsyncIterable<string>> {
    return this.connection.requestStream("GET", `${API_PREFIX}${getJobPath(job)}/export`);
  }

  diff(job: string, query?: api.DiffQuery): Promise<api.Diff> {
    return this.sendGet(`${getJobPath(job)}/diff`, { query });
  }

  clean(request: api.CleanRequest = {}): Promise<api.Cleaned> {
    return this.sendPost("/clean", { body: request });
  }

  report(query?: api.ReportQuery): Promise<api.Report> {
    return this.sendGet("/report", { query });
  }

  timeline(query?: api.ReportQuery): Promise<api.Timeline> {
    return this.sendGet("/timeline", { query });
  }

  approvals(): Promise<api.ApprovalList> {
    return this.sendGet("/approvals");
  }

  /** `approval` is an approval id, or a job that has exactly one pending request. */
  approve(approval: string): Promise<api.Approval> {
    return this.sendPost(`/approvals/${encodeSegment(approval)}/approve`);
  }

  deny(approval: string, denial: api.Denial = {}): Promise<api.Approval> {
    return this.sendPost(`/approvals/${encodeSegment(approval)}/deny`, { body: denial });
  }

  addWorkflow(source: string, { replaces }: api.WorkflowPrecondition = {}): Promise<api.Workflow> {
    return this.sendPost("/workflows", { body: { source, replaces } });
  }

  workflows(): Promise<api.WorkflowList> {
    return this.sendGet("/workflows");
  }

  workflow(name: string): Promise<api.Workflow> {
    return this.sendGet(`/workflows/${encodeSegment(name)}`);
  }

  startRun(request: api.RunRequest, options?: IdempotencyOptions): Promise<api.Run> {
    return this.sendPost("/runs", { body: request, ...options });
  }

  runs(query?: api.PageQuery): Promise<api.RunPage> {
    return this.sendGet("/runs", { query });
  }

  /** With `wait`, resolves once the run is no longer running, or after `wait` seconds. */
  run(run: string, { wait, signal }: { wait?: number } & AbortOptions = {}): Promise<api.Run> {
    return this.sendGet(getRunPath(run), { query: { wait }, signal });
  }

  controlRun(run: string, control: RunControl): Promise<api.Run> {
    return this.sendPost(`${getRunPath(run)}/${control}`);
  }

  retryStep(run: string, step: string, shell?: api.ShellFields): Promise<api.Run> {
    return this.sendPost(`${getRunPath(run)}/retry`, { body: { step, ...shell } });
  }

  archive(request: api.ArchiveRequest): Promise<api.Archived> {
    return this.sendPost("/archive", { body: request });
  }

  /** Resolves once subscribed, so the stream includes every later event. */
  events(
    options: { job?: string; text?: boolean; after?: number } & AbortOptions = {},
  ): Promise<AsyncIterable<api.FeedItem>> {
    const query = { job: options.job, text: options.text ? 1 : undefined, after: options.after };
    return this.connection.requestEvents(`${API_PREFIX}/events`, { query, signal: options.signal });
  }

  createToken(request: api.TokenRequest): Promise<api.NewToken> {
    return this.sendPost("/tokens", { body: request });
  }

  tokens(): Promise<api.TokenList> {
    return this.sendGet("/tokens");
  }

  revokeToken(idOrName: string): Promise<api.Token> {
    return this.sendPost(`/tokens/${encodeSegment(idOrName)}/revoke`);
  }

  /** Undoes the revocation of a chat's token. */
  restoreToken(idOrName: string): Promise<api.Token> {
    return this.sendPost(`/tokens/${encodeSegment(idOrName)}/restore`);
  }

  signInLink(): Promise<api.SignInLink> {
    return this.sendPost("/console/links");
  }

  /** Requires this client's token to be a sign-in link's code or the owner's token. */
  signIn(): Promise<api.ConsoleSession> {
    return this.sendPost("/console/sessions");
  }

  /** Requires this client's token to be a console session token. */
  async signOut(): Promise<void> {
    await this.sendPost("/console/sign-out");
  }

  rotateOwnerToken(): Promise<api.Rotated> {
    return this.sendPost("/tokens/rotate-owner");
  }

  invite(request: api.InviteRequest): Promise<api.Invitation> {
    return this.sendPost("/agents", { body: request });
  }

  addResident(request: api.ResidentRequest): Promise<api.Agent> {
    return this.sendPost("/agents/residents", { body: request });
  }

  agents(): Promise<api.AgentList> {
    return this.sendGet("/agents");
  }

  /** `agent` is an id, a name, or `project/name`. */
  agent(agent: string): Promise<api.Agent> {
    return this.sendGet(getAgentPath(agent));
  }

  replaceAccess(agent: string, request: api.ReplaceRequest = {}): Promise<api.Invitation> {
    return this.sendPost(`${getAgentPath(agent)}/replace`, { body: request });
  }

  revokeAgent(agent: string): Promise<api.Agent> {
    return this.sendPost(`${getAgentPath(agent)}/revoke`);
  }

  send(agent: string, message: api.OwnerMessage, options?: IdempotencyOptions): Promise<api.RelayMessage> {
    return this.sendPost(`${getAgentPath(agent)}/messages`, { body: message, ...options });
  }

  conversations(query?: api.PageQuery): Promise<api.ConversationPage> {
    return this.sendGet("/conversations", { query });
  }

  /** Lists messages newest first. */
  latestMessages(query?: api.LatestMessagesQuery): Promise<api.RelayMessagePage> {
    return this.sendGet("/messages", { query });
  }

  /** `query.cursor` is a message's sequence number. */
  conversation(id: string, query?: api.PageQuery): Promise<api.RelayMessagePage> {
    return this.sendGet(`/conversations/${encodeSegment(id)}/messages`, { query });
  }

  private sendGet<ResponseBody>(path: string, call?: CallOptions): Promise<ResponseBody> {
    return this.connection.requestJson("GET", API_PREFIX + path, call);
  }

  private sendPost<ResponseBody>(path: string, call?: CallOptions): Promise<ResponseBody> {
    return this.connection.requestJson("POST", API_PREFIX + path, call);
  }
}
