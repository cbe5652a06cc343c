import { getPrefixError } from "@firefly/adapters";
import {
  type Availability,
  CHANNEL,
  createFieldRefusal,
  type JobRequest,
  type QueueStatus,
  type ShellFields,
  type TokenRequest,
} from "@firefly/api";
import type { Caller } from "@firefly/auth";
import type { ResolveTarget, SubmitContext } from "@firefly/core/internal";
import { authorizeRequest } from "./authorize-request";
import { filterAvailability } from "./availability";
import { ChatEnvironments } from "./chat-environments";
import { assertDataDirUnreachable, resolveCheckout, resolveDirectory } from "./directory";
import { Logins } from "./logins";
import type { PlacementOptions } from "./options";
import { ProfileCatalog } from "./profile-catalog";
import { resolveAddress, resolveChatTarget, resolveDeviceTarget } from "./remote-targets";
import { type Target, withWorkspacePlan } from "./workspace-plan";

interface CallerContext extends SubmitContext {
  /** The default is the owner. */
  caller?: Caller;
  /** The variables that the owner registered for the chat that submits the job. */
  chatShell?: ShellFields;
}

/** Decides where and how a job runs, and rejects at submission a job that would otherwise fail while unattended. */
export class TargetResolver {
  readonly chatEnvironments: ChatEnvironments = new ChatEnvironments();
  readonly logins: Logins;
  readonly profiles: ProfileCatalog;

  constructor(private readonly options: PlacementOptions) {
    this.logins = new Logins(options);
    this.profiles = new ProfileCatalog(options, this.logins);
  }

  get machine(): string | undefined {
    return this.options.machine;
  }

  /** Resolves a job to this machine, an open chat or a device, or throws a `Refusal`. Every job is placed here. */
  async resolveTarget(submitted: JobRequest, context: CallerContext = {}): Promise<Target> {
    const request = this.applyCallerGrant(submitted, context);
    if (request.on === undefined) return this.resolveLocalTarget(request, context);
    assertValidPrefixes(request);
    const on = await resolveAddress(this.options.store, request.on);
    return on === CHANNEL ? resolveChatTarget(request, this.machine) : resolveDeviceTarget(request, on);
  }

  /** Returns `resolveTarget` restricted to the permissions of `caller`. */
  bindCaller(caller: Caller, chatEnvironmentId: string | undefined): ResolveTarget {
    const chatShell = this.chatEnvironments.findShell(caller, chatEnvironmentId);
    return (request, submitContext) => this.resolveTarget(request, { ...submitContext, caller, chatShell });
  }

  /** Runs the checks that need neither a directory nor a PATH, for a workflow that is stored now and run later. */
  validateStep(step: Pick<JobRequest, "profile" | "allow">): void {
    if (step.profile) this.profiles.get(step.profile);
    assertValidPrefixes(step);
  }

  /** Returns the canonical `on` and `profiles` of a new token. */
  async resolveTokenGrant({
    on = [],
    profiles,
  }: TokenRequest): Promise<{ on: string[]; profiles: string[] }> {
    return {
      on: await Promise.all(on.map((reference) => resolveAddress(this.options.store, reference))),
      profiles: this.profiles.resolveGranted(profiles),
    };
  }

  /** Returns the `on` and `profiles` of every chat's token, given the config's `mcp`. */
  getChatGrant(config: { on: string[]; profiles: string[] }): { on: string[]; profiles: string[] } {
    return { on: [CHANNEL, ...config.on], profiles: this.profiles.listShareable(config.profiles) };
  }

  /** Returns the targets that `caller` may use, with the part of `status` that applies to them. */
  describeAvailability(
    caller: Caller,
    chatEnvironmentId: string | undefined,
    status: Pick<QueueStatus, "gates" | "usage">,
  ): Omit<Availability, "version"> {
    const chatShell = this.chatEnvironments.findShell(caller, chatEnvironmentId);
    return filterAvailability(caller, this.profiles.describe(chatShell), status);
  }

  /** Returns `request` with the caller's defaults, or throws `FORBIDDEN` if the caller's token does not permit it. */
  private applyCallerGrant(request: JobRequest, context: CallerContext): JobRequest {
    const { caller, chatShell } = context;
    if (!caller || caller.kind === "owner") return request;
    const { isChat, profiles } = caller.token;
    const profile =
      request.profile ?? (isChat && request.on === undefined ? this.profiles.select(profiles) : undefined);
    return { ...authorizeRequest(caller, { ...request, profile }, context), ...chatShell };
  }

  private async resolveLocalTarget(request: JobRequest, context: SubmitContext): Promise<Target> {
    const { machine, dataDir, workspaceDir } = this.options;
    const profile = this.profiles.resolveInstalled(request);
    assertValidPrefixes(request);
    const submitter = this.logins.resolveSubmitter(profile, request);
    const cwd = request.cwd === undefined ? null : resolveDirectory(request.cwd);
    for (const directory of [cwd, context.inheritedDirectory])
      if (directory) assertDataDirUnreachable(dataDir, directory, profile);
    const checkout = await resolveCheckout(request, cwd);
    const runsCommands = Boolean(
      profile.allow.length || request.allow?.length || request.setup || request.check,
    );
    const target = {
      profile: profile.name,
      login: this.logins.getName(profile),
      submitter,
      machine,
      cwd,
      writes: profile.permissions !== "read-only" || runsCommands,
      workspaceDir,
    };
    return withWorkspacePlan(target, checkout);
  }
}

function assertValidPrefixes({ allow }: Pick<JobRequest, "allow">): void {
  const prefixError = allow?.map(getPrefixError).find(Boolean);
  if (prefixError) throw createFieldRefusal("INVALID_REQUEST", "allow", prefixError);
}
