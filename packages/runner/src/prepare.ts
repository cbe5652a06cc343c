import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import type { InstalledCli, Profile, ProfileSet } from "@firefly/adapters";
import {
  applyProfileEnvironment,
  createTurnFailure,
  describeSecretMismatch,
  findCli,
  formatDenial,
  formatMissingCliMessage,
  getHiddenPaths,
  openRuleStore,
  resolveSearchPath,
  type Turn,
} from "@firefly/adapters";
import { getErrorMessage, parseDuration } from "@firefly/api";
import { resolveRealDirectory } from "@firefly/api/node";
import type { ApprovalDecision, Claim } from "@firefly/core";
import { getSourceEnvironment } from "@firefly/system";
import { checkOutWorktree } from "./check-out";
import type { RunnerOptions } from "./runner-options";
import type { Supervisor } from "./supervisor";

export interface PreparedAttempt extends InstalledCli {
  claim: Claim;
  turn: Turn;
  canRequestApproval: boolean;
  approvalTimeoutMs: number;
  isNewWorktree: boolean;
}

export const DEFAULT_APPROVAL_TIMEOUT = "10m";

export const APPROVALS_DISABLED_DENIAL = {
  allowed: false,
  why: "this machine does not allow approvals",
} as const;

export function getProfile({ profile: name }: Claim, { profiles }: ProfileSet): Profile {
  const profile = profiles.get(name);
  if (!profile) throw createTurnFailure("profile_missing", `There is no longer a profile "${name}".`);
  return profile;
}

/**
 * Resolves the claim's profile, CLI, secrets and directory, any of which may have been removed since the job was
 * submitted.
 */
export async function prepareAttempt(
  originalClaim: Claim,
  options: RunnerOptions,
  supervisor: Supervisor,
): Promise<PreparedAttempt> {
  const canRequestApproval = options.canRequestApproval?.() ?? true;
  const claim = canRequestApproval ? originalClaim : withoutApprovals(originalClaim);
  const profileSet = options.getProfiles();
  const profile = getProfile(claim, profileSet);
  const program = findCli(profile, claim.path);
  if (!program) throw createTurnFailure("cli_missing", formatMissingCliMessage(profile));
  const mismatch = describeSecretMismatch(profile, claim.environment);
  if (mismatch)
    throw createTurnFailure(
      "credential_changed",
      `${mismatch.cause} It was restarted after the job was submitted.`,
    );
  const sourceEnvironment = getSourceEnvironment(claim);
  const environment = applyProfileEnvironment(profile, sourceEnvironment);
  const isNewWorktree = await checkOutWorktree(claim, supervisor);

  const approvalTimeoutMs =
    parseDuration(profile.approvalTimeout ?? profileSet.approvalTimeout ?? DEFAULT_APPROVAL_TIMEOUT) ?? 0;
  const tools = claim.toolsToken ? { url: options.mcpUrl, token: claim.toolsToken } : undefined;
  const path = resolveSearchPath(profile, claim.path);
  const baseTurn = buildTurn(claim, profile);
  const hidden = getHiddenPaths({
    secretDirs: options.secretDirs,
    jobEnvironment: sourceEnvironment,
    serviceEnvironment: process.env,
    profiles: profileSet.profiles.values(),
    cwd: baseTurn.cwd,
  });
  const settingsContext = { ...claim, cwd: baseTurn.cwd, environment };
  const ruleStore = openRuleStore(profile.provider, options.workspaces.directory, settingsContext);
  const turn = { ...baseTurn, ruleStore, hidden, tools, program, path, environment };
  return { claim, profile, program, environment, turn, canRequestApproval, approvalTimeoutMs, isNewWorktree };
}

/** Turns the claim's stored decisions into denials, since they must not bypass this machine's ban on approvals. */
function withoutApprovals(claim: Claim): Claim {
  return {
    ...claim,
    decisions: claim.decisions.map((decision) => ({ ...decision, ...APPROVALS_DISABLED_DENIAL })),
  };
}

function buildTurn(claim: Claim, profile: Profile): Omit<Turn, "ruleStore"> {
  const { prompt, sessionId, resuming, model = profile.model } = claim;
  const { permissions, billing } = profile;
  const messageId =
    claim.jobId.slice(0, -12) +
    [claim.fixes, claim.turn].map((count) => count.toString(16).padStart(6, "0")).join("");
  const continuation = [CONTINUATION_PROMPT, ...claim.decisions.map(formatDecision)].join("\n\n");
  return {
    cwd: resolveWorkingDirectory(claim),
    worktree: claim.worktree ?? undefined,
    prompt,
    continuation,
    messageId,
    sessionId,
    newSessionId: randomUUID(),
    resuming,
    model,
    permissions,
    billing,
    instructions: buildInstructions(claim),
  };
}

function buildInstructions({ briefing, outputSchema }: Claim): string {
  const schemaInstruction =
    outputSchema &&
    `Your final answer must be only JSON that is valid against this JSON Schema:\n${JSON.stringify(outputSchema)}`;
  return [briefing, schemaInstruction].filter(Boolean).join("\n\n");
}

const CONTINUATION_PROMPT =
  "Your work on the last request was interrupted. Continue it from where it stopped. " +
  "A command that was running may have partly run, so check before you repeat it.";

function formatDecision({ tool, summary, allowed, why }: ApprovalDecision): string {
  const request = `This call waited for approval and did not run: ${tool} ${summary}`;
  return `${request}\n${allowed ? "The user has now approved it. Make exactly the same call again." : formatDenial(why)}`;
}

function resolveWorkingDirectory({ cwd, scratch }: Claim): string {
  if (cwd === null) throw createTurnFailure("folder_missing", "The job has no working directory.");
  let realPath: string;
  try {
    if (scratch) mkdirSync(cwd, { recursive: true, mode: 0o700 });
    realPath = resolveRealDirectory(cwd);
  } catch (error) {
    throw createTurnFailure("folder_missing", getErrorMessage(error));
  }
  // The job was validated for `cwd`, and not for the target of a symlink that has since replaced it.
  if (!scratch && realPath !== cwd)
    throw createTurnFailure("folder_missing", `${cwd} now resolves to ${realPath}.`);
  return realPath;
}
