import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Profile, ProfileSet } from "@firefly/adapters";
import { createTurnFailure, isAllowed } from "@firefly/adapters";
import { isRefusal, Name, parseDuration, type RemoteWorkspace, ShellCommand } from "@firefly/api";
import type { Claim } from "@firefly/core";
import { planWorkspace, type Workspace } from "@firefly/core/internal";
import { type PlacementOptions, TargetResolver } from "@firefly/placement";
import { writeFileAtomically } from "@firefly/system";
import { z } from "zod";

/** What this machine allows another machine's service to run on it. */
export const WorkerConfig = z
  .strictObject({
    /** Profiles to offer in addition to the sandboxed CLIs. */
    profiles: z.array(Name).default([]),
    /** Commands that a job may use as its setup, its check, or an `allow` prefix. */
    commands: z.array(ShellCommand).default([]),
    approvals: z.boolean().default(true),
  })
  .prefault({});

export interface AdmissionOptions extends PlacementOptions {
  getProfiles(): ProfileSet & { worker: z.infer<typeof WorkerConfig> };
  /** Real paths, keyed by the directory names that jobs use. */
  dirs: ReadonlyMap<string, string>;
}

const formatNames = (names: Iterable<string>) => [...names].join(", ") || "none";

/** Converts a service's claim to a local claim, or rejects it, based only on this machine's config. */
export class Admission {
  private readonly targetResolver: TargetResolver;

  constructor(private readonly options: AdmissionOptions) {
    this.targetResolver = new TargetResolver(options);
  }

  get profileNames(): string[] {
    return this.targetResolver.profiles.listShareable(this.options.getProfiles().worker.profiles);
  }

  async admit(claim: Claim): Promise<Claim> {
    const profile = this.resolveProfile(claim);
    this.assertCommandsAllowed(claim, profile);
    if (!claim.remote) throw createTurnFailure("not_allowed", "The job names no workspace on this machine.");
    const maxTimeoutMs = parseDuration(profile.timeout ?? "") ?? Number.POSITIVE_INFINITY;
    return {
      ...claim,
      ...(await this.resolveWorkspace(claim, claim.remote, profile)),
      profile: profile.name,
      timeoutMs: claim.timeoutMs && Math.min(claim.timeoutMs, maxTimeoutMs),
    };
  }

  private resolveProfile({ profile: requestedName }: Claim): Profile {
    const offeredNames = this.profileNames;
    const name =
      requestedName === "default" && !offeredNames.includes(requestedName)
        ? this.targetResolver.profiles.select(offeredNames)
        : requestedName;
    const profile = name && offeredNames.includes(name) && this.options.getProfiles().profiles.get(name);
    if (profile) return profile;
    throw createTurnFailure(
      "not_allowed",
      `That machine offers no profile "${requestedName}". It offers: ${formatNames(offeredNames)}. Add the profile to worker.profiles in its config.`,
    );
  }

  private assertCommandsAllowed(
    { earlierSetups = [], setup, check, allow = [] }: Claim,
    profile: Profile,
  ): void {
    const { commands } = this.options.getProfiles().worker;
    const requestedCommands = [...earlierSetups, setup, check, ...allow].filter(
      (command) => command !== undefined,
    );
    const disallowedCommand = requestedCommands.find(
      (command) => !commands.includes(command) && !isAllowed(command, profile.allow),
    );
    if (disallowedCommand !== undefined)
      throw createTurnFailure(
        "not_allowed",
        `That machine does not allow ${JSON.stringify(disallowedCommand)}. Add the command to worker.commands in its config.`,
      );
  }

  /** Resolves the workspace on the first attempt and stores it locally, so that no path ever comes from the service. */
  private async resolveWorkspace(
    { cwd: name, prompt }: Claim,
    { tenant, worktree }: RemoteWorkspace,
    profile: Profile,
  ): Promise<Workspace> {
    const { dirs, workspaceDir } = this.options;
    const dir = name === null ? undefined : dirs.get(name);
    if (name !== null && !dir)
      throw createTurnFailure(
        "not_allowed",
        `That machine offers no directory "${name}". It offers: ${formatNames(dirs.keys())}.`,
      );

    const recordPath = join(workspaceDir, "placements", `${tenant.id}.json`);
    const storedPlacement: { dir?: string; workspace: Workspace } | undefined = existsSync(recordPath)
      ? JSON.parse(await readFile(recordPath, "utf8"))
      : undefined;
    if (storedPlacement && storedPlacement.dir !== dir)
      throw createTurnFailure("folder_missing", `On that machine, "${name}" now names another directory.`);
    const placement = await this.targetResolver
      .resolveTarget({ prompt, profile: profile.name, cwd: dir, worktree: !storedPlacement && worktree })
      .catch((error) => {
        if (!isRefusal(error)) throw error;
        throw createTurnFailure(
          error.code === "CLI_MISSING" ? "cli_missing" : "workspace_failed",
          error.message,
        );
      });
    if (storedPlacement) return storedPlacement.workspace;

    const workspace = planWorkspace(placement, { ...tenant, name: tenant.name, isNameUnique: false });
    await mkdir(dirname(recordPath), { recursive: true, mode: 0o700 });
    await writeFileAtomically(recordPath, JSON.stringify({ dir, workspace }));
    return workspace;
  }
}
