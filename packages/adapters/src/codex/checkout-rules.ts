import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { getErrorMessage } from "@firefly/api";
import { createTurnFailure, type Turn } from "../adapter";
import { resolveExistingPaths } from "./masked-paths";
import type { Rpc } from "./rpc";
import { listRestrictiveRules, type RuleFile, readRuleFiles } from "./rules";
import { readUserConfig, type UserConfig } from "./user-config";

/**
 * Throws `settings_invalid` if Codex would load a forbidden or prompt rule in the submitting checkout that it does
 * not load in the job's worktree. Codex reads rules only from its config directories, and no setting adds a file.
 */
export async function assertCheckoutRulesLoaded(rpc: Rpc, turn: Turn, userConfig: UserConfig): Promise<void> {
  if (!turn.worktree) return;
  const { path, repository } = turn.worktree;
  const segments = relative(resolveExistingPaths([path])[0] ?? path, turn.cwd).split(sep);
  const directories = [
    repository,
    ...segments.map((_, index) => join(repository, ...segments.slice(0, index + 1))),
  ];
  const hasRules = (directory: string): boolean => existsSync(join(directory, ".codex", "rules"));
  const deepestDirectory = directories.findLast(hasRules);
  if (!deepestDirectory) return;

  const checkoutFiles = requireRuleFiles(await readUserConfig(rpc, deepestDirectory));
  const loadedRules = new Set(
    requireRuleFiles(userConfig).flatMap(({ source }) => listRestrictiveRules(source)),
  );
  const missingPaths = checkoutFiles
    .filter(({ source }) => listRestrictiveRules(source).some((rule) => !loadedRules.has(rule)))
    .map((file) => file.path);
  if (missingPaths.length === 0) return;
  throw createTurnFailure(
    "settings_invalid",
    `Codex would not load the forbidden or prompt rules of ${missingPaths.join(", ")} in the job's worktree, ` +
      "so nothing was sent. Commit them and add the job again, add it without a worktree, " +
      `or copy them to ${join(userConfig.home ?? "$CODEX_HOME", "rules")} and resume it.`,
    [{ code: "disable_worktree" }],
  );
}

function requireRuleFiles({ configDirectories }: UserConfig): RuleFile[] {
  return configDirectories.flatMap((directory) => {
    try {
      return readRuleFiles(directory);
    } catch (error) {
      throw createTurnFailure(
        "settings_invalid",
        `Cannot read the Codex rules in ${directory}: ${getErrorMessage(error)}`,
      );
    }
  });
}
