import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFirefly, REAL_CLIS, script, startFirefly } from "../../harness";
import { createCodexLogin, MADE_UP_TOKEN } from "../../harness/logins";

const KEY = "sk-made-up-and-billed";
const KEYS = {
  ANTHROPIC_API_KEY: KEY,
  ANTHROPIC_AUTH_TOKEN: KEY,
  OPENAI_API_KEY: KEY,
  CODEX_API_KEY: KEY,
  AWS_SECRET: KEY,
};

const KEY_WRITERS = {
  claude: (root) =>
    writeFileSync(join(root, "claude/.claude.json"), JSON.stringify({ env: { ANTHROPIC_API_KEY: KEY } })),
  codex: (root) => writeFileSync(join(root, "codex/auth.json"), JSON.stringify({ OPENAI_API_KEY: KEY })),
};

test.each(REAL_CLIS)(
  "%s: an API key in the service's environment never reaches the model API or a tool",
  async (profile) => {
    const firefly = await createFirefly();
    await firefly.serve([], { env: KEYS });

    const job = await firefly.json(["run", "-p", profile, "--allow", "env", script({ sh: "env" })], {
      env: KEYS,
    });

    expect(firefly.api.requests[0].headers.authorization).toBe(`Bearer ${MADE_UP_TOKEN}`);
    expect(firefly.api.requests[1].text).toContain("FIREFLY_ATTEMPT=");
    expect(
      JSON.stringify([firefly.api.allHeaders, firefly.api.requests, await firefly.audit(job.id)]),
    ).not.toContain(KEY);
    expect((await firefly.client.attempts(job.id)).attempts[0].billing).toMatch(
      profile === "claude" ? /^unverified/ : /^subscription/,
    );
  },
);

test.each(REAL_CLIS)(
  "%s: a key in the CLI's own config is refused before the prompt, unless billing is api",
  async (profile) => {
    const firefly = await createFirefly();
    KEY_WRITERS[profile](firefly.sandbox.root);

    const refused = await firefly.run(["run", "--json", "-p", profile, "hello"]);
    const { id, error } = JSON.parse(refused.stdout);
    expect([refused.exitCode, error.code, firefly.api.requests.length]).toEqual([1, "billing_refused", 0]);
    expect((await firefly.run(["doctor"])).stdout).toContain("billed separately from your plan");

    firefly.configure({ profiles: { [profile]: { billing: "api" } } });
    await firefly.json(["resume", id]);
    expect((await firefly.waitUntilSettled(id)).state).toBe("succeeded");
    expect(firefly.api.requests[0].userTexts.at(-1)).toBe("hello");
    expect((await firefly.client.attempts(id)).attempts[1].billing).toMatch(/^api/);
  },
);

test("codex: a custom model provider in the user's config is not used", async () => {
  const firefly = await createFirefly();
  const provider = `name = "paid"\nbase_url = "${firefly.api.url}/v1"\nexperimental_bearer_token = "${KEY}"`;
  appendFileSync(
    join(firefly.sandbox.root, "codex/config.toml"),
    `model_provider = "paid"\n[model_providers.paid]\n${provider}\n`,
  );

  await firefly.json(["run", "-p", "codex", "hello"]);

  expect(JSON.stringify(firefly.api.allHeaders)).not.toContain(KEY);
});

test.each(REAL_CLIS)("%s: a signed-out CLI pauses the job, with instructions to sign in", async (profile) => {
  const firefly = await createFirefly({
    profiles: { claude: { env: { CLAUDE_CODE_OAUTH_TOKEN: undefined } } },
  });
  rmSync(join(firefly.sandbox.root, "codex/auth.json"));

  const { exitCode, stdout, stderr } = await firefly.run(["run", "--json", "-p", profile, "hello"]);

  expect([exitCode, JSON.parse(stdout).reason]).toEqual([3, "login"]);
  expect(stderr).toMatch(new RegExp(`${profile} (auth )?login`));
});

test("doctor names each CLI's version and billing source, and starts no service and no model request", async () => {
  const firefly = await createFirefly();

  const { ok, profiles } = await firefly.json(["doctor"]);

  expect(ok).toBe(true);
  expect(profiles.slice(0, 2).map(({ login }) => login)).toEqual([
    { kind: "unverified", source: "CLAUDE_CODE_OAUTH_TOKEN", version: "2.1.361" },
    { kind: "subscription", source: "chatgpt", version: "0.182.0" },
  ]);
  expect(firefly.api.requests).toEqual([]);
  expect((await firefly.run(["status"])).exitCode).toBe(1);
});

test("codex: a usage-billed plan is refused before the prompt, unless billing is api", async () => {
  const planType = "self_serve_business_usage_based";
  const firefly = await createFirefly();
  createCodexLogin(firefly.sandbox.createDirectory("codex"), firefly.api.url, planType);

  const { id, error } = JSON.parse((await firefly.run(["run", "--json", "-p", "codex", "hello"])).stdout);
  expect([error?.code, firefly.api.requests.length]).toEqual(["billing_refused", 0]);
  expect((await firefly.run(["doctor"])).stdout).toContain(`${planType} login, which is billed separately`);

  firefly.configure({ profiles: { codex: { billing: "api" } } });
  await firefly.json(["resume", id]);
  expect((await firefly.waitUntilSettled(id)).state).toBe("succeeded");
  expect((await firefly.client.attempts(id)).attempts[1].billing).toMatch(/^api/);
});

test.each([
  [503, "unavailable"],
  [401, "login"],
])(
  "codex: when the plan lookup gets a %i, the job pauses as %s before the prompt",
  async (status, reason) => {
    const firefly = await startFirefly();
    const configFile = join(firefly.sandbox.root, "codex/config.toml");
    writeFileSync(configFile, readFileSync(configFile, "utf8").replace(/^openai_base_url.*/m, ""));
    firefly.api.accountsStatus = status;

    const { id } = await firefly.client.submit({ profile: "codex", prompt: "hello" });

    expect(await firefly.waitUntil(id, ({ state }) => state === "paused")).toMatchObject({ reason });
    expect((await firefly.client.attempts(id)).attempts[0].billing).toBeNull();
  },
);

test("codex: when the plan lookup fails behind a gateway, the job runs as unverified until a signal names a usage-billed plan", async () => {
  const firefly = await startFirefly();
  firefly.api.accountsStatus = 404;

  const { id } = await firefly.json(["run", "-p", "codex", "hello"]);

  expect((await firefly.client.attempts(id)).attempts[0].billing).toBe(
    "unverified (chatgpt, plan lookup failed)",
  );
  expect((await firefly.run(["doctor"])).stdout).toContain("a plan that may be billed per use");

  async function getErrorCode() {
    const job = await firefly.client.submit({ profile: "codex", prompt: "hello" });
    return (await firefly.waitUntilSettled(job.id)).error?.code;
  }
  firefly.api.usagePlanType = "enterprise_cbp_usage_based";
  expect(await getErrorCode()).toBe("billing_refused");
  expect(firefly.api.requests).toHaveLength(1);
  expect((await firefly.client.status()).gates).toEqual([]);

  firefly.api.usagePlanType = undefined;
  firefly.api.webSocketPlanType = "enterprise_cbp_usage_based";
  expect(await getErrorCode()).toBe("billing_refused");
  expect((await firefly.client.status()).gates).toMatchObject([{ name: "codex", reason: "login" }]);
});
