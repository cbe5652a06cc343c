import { expect, test } from "vitest";
import { parseLogin } from "./login";

test.each([
  [{ subscriptionType: "Claude Max", apiProvider: "firstParty" }, "subscription", "Claude Max"],
  [{ tokenSource: "claude.ai" }, "subscription", "claude.ai"],
  [{ tokenSource: "CLAUDE_CODE_OAUTH_TOKEN", apiKeySource: "none" }, "unverified", "CLAUDE_CODE_OAUTH_TOKEN"],
  [{ tokenSource: "none" }, "signed_out", "none"],
  [{ tokenSource: "none", apiKeySource: "ANTHROPIC_API_KEY" }, "api", "ANTHROPIC_API_KEY"],
  [{ tokenSource: "claude.ai", apiKeySource: "apiKeyHelper" }, "api", "apiKeyHelper"],
  [{ tokenSource: "ANTHROPIC_AUTH_TOKEN", subscriptionType: "Claude Max" }, "api", "ANTHROPIC_AUTH_TOKEN"],
  [{ tokenSource: "claude.ai", apiProvider: "bedrock" }, "api", "bedrock"],
])("the account %j counts as %s, from %s", (account, kind, source) => {
  expect(parseLogin({ account, claude_code_version: "2.1.0" })).toEqual({ kind, source, version: "2.1.0" });
});

test.each([undefined, {}, { tokenSource: "a source from a later version" }])(
  "the unknown account %j is never classified as a subscription",
  (account) => {
    expect(parseLogin({ account }).kind).toBe("api");
  },
);
