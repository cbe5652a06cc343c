import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { toLenientOptional } from "../lenient-schemas";
import { getHomeDirectory, type LaunchContext } from "./config-directory";
import type { RateLimit } from "./records";

const AccountCache = z.object({
  oauthAccount: z.object({
    billingType: toLenientOptional(z.string()),
    seatTier: toLenientOptional(z.string()),
  }),
});

/**
 * Returns whether the stored login is billed per use. No control request reports that, so this reads the account
 * details that Claude Code caches in `.claude.json`. The login's token is in another file.
 */
export function isUsageBilled(context: LaunchContext): boolean {
  const directory = resolve(context.cwd, context.environment?.CLAUDE_CONFIG_DIR || getHomeDirectory(context));
  try {
    const { oauthAccount } = AccountCache.parse(
      JSON.parse(new TextDecoder().decode(readFileSync(join(directory, ".claude.json")))),
    );
    return [oauthAccount.billingType, oauthAccount.seatTier].some((value) => value?.includes("usage_based"));
  } catch {
    return false;
  }
}

/**
 * Returns whether `limit` comes from an account that is billed per use: its spend limit is its only limit. A subscription
 * also reports its usage windows, on paid overage too.
 */
export function isUsageBilledLimit({ rateLimitType, unifiedWindows = {} }: RateLimit): boolean {
  return rateLimitType === "overage" && !unifiedWindows.five_hour && !unifiedWindows.seven_day;
}
