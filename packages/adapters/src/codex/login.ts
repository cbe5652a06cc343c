import { setTimeout } from "node:timers/promises";
import { parseVersion } from "@firefly/system";
import { z } from "zod";
import { type Login, TurnEndedError } from "../adapter";
import { toLenientOptional } from "../lenient-schemas";
import { RateLimits } from "./records";
import { type Rpc, RpcError } from "./rpc";

/** The auth methods that sign in a user with a ChatGPT account. */
const PLAN_METHODS = ["chatgpt", "chatgptAuthTokens", "personalAccessToken"];

/** The ChatGPT plans that are billed per use. Codex prices a thread of ent26, law and finserv in US dollars. */
const USAGE_BILLED_PLAN = /_(usage_based|consumption|automation)$|^(ent26|law|finserv)$/;

/** Codex reports a rejected login to `account/read` only as text. */
const REJECTED_LOGIN = /unauthorized|sign in again/i;

/** Behind a gateway, the usage endpoint may never respond. */
const USAGE_TIMEOUT_MS = 5000;

const Account = z.object({
  account: toLenientOptional(z.object({ planType: toLenientOptional(z.string()) })),
});
const Endpoint = z.object({ config: z.object({ openai_base_url: toLenientOptional(z.string()) }) });
const InitializeResponse = z.object({ userAgent: toLenientOptional(z.string()) });
const AuthStatus = z.object({
  authMethod: toLenientOptional(z.string()),
  requiresOpenaiAuth: toLenientOptional(z.boolean()),
});

export async function initialize(rpc: Rpc): Promise<string | undefined> {
  const { userAgent } = await rpc.call(
    "initialize",
    // Choosing a permission profile still requires the experimental API.
    { clientInfo: { name: "firefly", version: "1" }, capabilities: { experimentalApi: true } },
    InitializeResponse,
  );
  rpc.notify("initialized");
  return parseVersion(userAgent);
}

export async function readLogin(rpc: Rpc, version: string | undefined): Promise<Login> {
  const status = await rpc.call("getAuthStatus", { includeToken: false, refreshToken: false }, AuthStatus);
  if (status.requiresOpenaiAuth === false) return { kind: "api", source: "a custom model provider", version };
  if (!status.authMethod) return { kind: "signed_out", source: "none", version };
  if (!PLAN_METHODS.includes(status.authMethod)) return { kind: "api", source: status.authMethod, version };
  const response = await readAccount(rpc);
  const planType = response ? response.account?.planType : await readPlanFromUsage(rpc);
  const billedSource = describeUsageBilledPlan(planType);
  if (billedSource) return { kind: "api", source: billedSource, version };
  if (!response && (planType ?? "unknown") === "unknown")
    return { kind: "unverified", source: `${status.authMethod}, plan lookup failed`, version };
  return { kind: "subscription", source: status.authMethod, version };
}

/** Returns a name for the login if `planType` is billed per use, and otherwise undefined. */
export function describeUsageBilledPlan(planType: string | undefined): string | undefined {
  return planType && USAGE_BILLED_PLAN.test(planType) ? `the usage-billed ${planType} login` : undefined;
}

/** The usage endpoint also names the plan, and does not depend on the account lookup. */
async function readPlanFromUsage(rpc: Rpc): Promise<string | undefined> {
  const usage = await Promise.race([
    rpc.call("account/rateLimits/read", {}, RateLimits).catch((error: unknown) => {
      if (!(error instanceof RpcError)) throw error;
    }),
    setTimeout(USAGE_TIMEOUT_MS, undefined, { ref: false }),
  ]);
  return usage?.rateLimits.planType;
}

/**
 * Codex reports the plan only after an account lookup succeeds. When the lookup fails, the plan may be billed per
 * use, so this throws. With `openai_base_url` set, it returns undefined instead.
 */
async function readAccount(rpc: Rpc): Promise<z.infer<typeof Account> | undefined> {
  try {
    return await rpc.call("account/read", { refreshToken: false }, Account);
  } catch (error) {
    if (!(error instanceof RpcError)) throw error;
    // Codex needs the same lookup for its own model requests, except to a gateway, where it may never succeed.
    if ((await rpc.call("config/read", {}, Endpoint)).config.openai_base_url) return undefined;
    const reason = REJECTED_LOGIN.test(error.message) ? "login" : "unavailable";
    throw new TurnEndedError({
      type: "paused",
      reason,
      message: `Codex could not read the account's plan: ${error.message}`,
    });
  }
}
