import type { Login } from "../adapter";
import type { ControlResponseBody } from "./records";

const TOKEN_VARIABLE = /^CLAUDE_CODE_OAUTH_TOKEN(_FILE_DESCRIPTOR)?$/;

/**
 * Classifies the login. Only a credential known to belong to a plan is a subscription, since any other might be billed
 * per use.
 */
export function parseLogin(
  { account, claude_code_version: version }: ControlResponseBody,
  isUsageBilled = false,
): Login {
  const { apiProvider = "firstParty", apiKeySource = "none", tokenSource, subscriptionType } = account ?? {};
  if (apiProvider !== "firstParty") return { kind: "api", source: apiProvider, version };
  if (apiKeySource !== "none") return { kind: "api", source: apiKeySource, version };
  if (tokenSource === "none") return { kind: "signed_out", source: "none", version };

  // Claude Code looks up no account for a token in a variable. `isUsageBilled` describes the login that it replaces.
  if (tokenSource && TOKEN_VARIABLE.test(tokenSource))
    return { kind: "unverified", source: tokenSource, version };

  if (isUsageBilled && (tokenSource === undefined || tokenSource === "claude.ai"))
    return { kind: "api", source: `${subscriptionType ?? "a plan"} with usage-based billing`, version };

  const isPlan = tokenSource === undefined ? subscriptionType !== undefined : tokenSource === "claude.ai";
  return {
    kind: isPlan ? "subscription" : "api",
    source: tokenSource ?? subscriptionType ?? "an unknown source",
    version,
  };
}
