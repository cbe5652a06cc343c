import { join } from "node:path";
import { expect, test } from "vitest";
import { startFirefly } from "../../harness";
import { runClaudeSteps, writeTestFile } from "../../harness/claude-job";
import { MADE_UP_TOKEN } from "../../harness/logins";

test("a Claude login with usage-based billing is refused before the prompt, unless billing is api", async () => {
  const env = { CLAUDE_CODE_OAUTH_TOKEN: undefined };
  const firefly = await startFirefly({
    profiles: {
      claude: { env },
      billed: { provider: "claude", billing: "api", env },
    },
  });
  const writeConfigFile = (name, value) =>
    writeTestFile(join(firefly.sandbox.root, "claude", name), JSON.stringify(value));
  writeConfigFile(".credentials.json", {
    claudeAiOauth: {
      accessToken: MADE_UP_TOKEN,
      expiresAt: 4e12,
      scopes: ["user:inference"],
      subscriptionType: "enterprise",
    },
  });
  async function getBilling(profile, oauthAccount) {
    writeConfigFile(".claude.json", { oauthAccount });
    const { job } = await runClaudeSteps(firefly, [], { profile });
    return job.error?.code ?? (await firefly.client.attempts(job.id)).attempts[0].billing;
  }

  expect(await getBilling("claude", { billingType: "usage_based" })).toBe("billing_refused");
  expect(await getBilling("claude", { seatTier: "enterprise_usage_based" })).toBe("billing_refused");
  expect(firefly.api.requests).toEqual([]);
  expect((await firefly.run(["doctor"])).stdout).toContain("Claude Enterprise with usage-based billing");

  expect(await getBilling("billed", { billingType: "usage_based" })).toMatch(/^api/);
  expect(await getBilling("claude", { seatTier: "enterprise_standard" })).toMatch(/^subscription/);
});

test("a Claude token login is unverified, and stops at the first response that shows usage-based billing", async () => {
  const firefly = await startFirefly();
  // The cached account is that of the stored login, and not the token's.
  const oauthAccount = { billingType: "usage_based" };
  writeTestFile(join(firefly.sandbox.root, "claude/.claude.json"), JSON.stringify({ oauthAccount }));
  const headers = {
    "anthropic-ratelimit-unified-status": "allowed",
    "anthropic-ratelimit-unified-representative-claim": "overage",
    "anthropic-ratelimit-unified-overage-status": "allowed",
  };

  const { job: subscriptionJob } = await runClaudeSteps(firefly, [{ usedPercent: 10, headers }]);
  expect(subscriptionJob.state).toBe("succeeded");
  expect((await firefly.run(["show", subscriptionJob.id])).stdout).toMatch(
    /Billing +unverified \(CLAUDE_CODE_OAUTH_TOKEN\)/,
  );

  const { job } = await runClaudeSteps(firefly, [{ sh: "npm test", headers }]);
  expect(job.error).toMatchObject({
    code: "billing_refused",
    message: expect.stringContaining("usage-based"),
  });
  expect(firefly.api.requests).toHaveLength(2);
  expect((await firefly.client.status()).gates).toMatchObject([{ name: "claude", reason: "login" }]);
});
