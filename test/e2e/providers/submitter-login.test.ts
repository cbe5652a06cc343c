import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { digestSecret } from "@firefly/api/node";
import { execa } from "execa";
import { expect, test } from "vitest";
import { createFirefly, REAL_CLIS, script } from "../../harness";
import { createAccount, getLastToken, SHELL_LOGIN_PROFILES } from "../../harness/accounts";
import { startForwardProxy } from "../../harness/forward-proxy";

// Tests the real CLIs with a service and a submitting shell that are signed in to different accounts.

async function startWithTwoAccounts(serviceVariables = {}) {
  const firefly = await createFirefly({ profiles: SHELL_LOGIN_PROFILES });
  const [personal, company] = [createAccount(firefly, "personal"), createAccount(firefly, "company")];
  await firefly.serve([], { env: { ...personal, ...serviceVariables } });
  return { firefly, personal, company };
}

function readDataDirectory({ dataDir }) {
  return readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"))
    .join("");
}

test.each(REAL_CLIS)("%s: a job and its follow-up use the submitter's login and proxy", async (profile) => {
  const { firefly, personal, company } = await startWithTwoAccounts();
  const proxy = await startForwardProxy(firefly.api.url);
  const proxyVariables = { http_proxy: `http://${proxy.host}`, https_proxy: `http://${proxy.host}` };
  const unset = { HTTP_PROXY: undefined, HTTPS_PROXY: undefined, NO_PROXY: undefined };

  const { id } = await firefly.json(["run", "-p", profile, "first"], {
    env: { ...company, ...unset, ...proxyVariables },
  });
  expect(getLastToken(firefly)).toBe("token-company");
  expect(proxy.authorizations.splice(0)).not.toEqual([]);

  await firefly.json(["reply", id, "second", "--wait"], { env: personal });
  expect(getLastToken(firefly)).toBe("token-company");
  expect(firefly.api.requests.at(-1).userTexts).toEqual(expect.arrayContaining(["first", "second"]));
  expect(proxy.authorizations).not.toEqual([]);
});

test.each(REAL_CLIS)(
  "%s: HOME selects the login when only the service names a directory",
  async (profile) => {
    const { firefly, company } = await startWithTwoAccounts({ CLAUDE_CODE_OAUTH_TOKEN: "token-service" });

    await firefly.json(["run", "-p", profile, "hello"], { env: { HOME: dirname(company.CODEX_HOME) } });

    expect(getLastToken(firefly)).toBe("token-company");
  },
);

test.each(REAL_CLIS)(
  "%s: a usage limit blocks only its own account, across a restart from another shell",
  async (profile) => {
    const { firefly, personal, company } = await startWithTwoAccounts();
    const add = (prompt, env) => firefly.json(["add", "--scratch", "-p", profile, prompt], { env });
    await firefly.waitUntilSettled((await add(script({ quota: 3600 }), personal)).id);
    expect((await firefly.client.status()).gates).toMatchObject([{ name: profile, reason: "quota" }]);

    await firefly.json(["restart"], { env: company });
    const link = join(firefly.sandbox.root, "link");
    symlinkSync(dirname(personal.CODEX_HOME), link);
    const sameAccount = await add("held", { HOME: link });
    const otherAccount = await add("not held", company);

    expect((await firefly.waitUntilSettled(otherAccount.id)).state).toBe("succeeded");
    expect(getLastToken(firefly)).toBe("token-company");
    expect(await firefly.client.get(sameAccount.id)).toMatchObject({ state: "queued", attemptCount: 0 });
  },
);

test("a signed-out login names its directory, closes only its own gate, and doctor names that gate", async () => {
  const { firefly, personal, company } = await startWithTwoAccounts();
  const { checks } = await firefly.json(["doctor"], { env: company });
  rmSync(join(company.CODEX_HOME, "auth.json"));

  const signedOut = await firefly.run(["run", "--scratch", "-p", "codex", "hello"], { env: company });
  await firefly.json(["run", "--scratch", "-p", "codex", "hello"], { env: personal });

  expect(signedOut.stderr).toContain(company.CODEX_HOME);
  const { gates } = await firefly.client.status();
  expect(gates).toMatchObject([{ name: expect.stringMatching(/^codex-[\da-f]{8}$/), reason: "login" }]);
  expect(checks.find(({ name }) => name === "codex").detail).toContain(
    `in ${company.CODEX_HOME}, with the gate ${gates[0].name}`,
  );
});

test("a token is never stored: it must match the service's at submission and at each attempt", async () => {
  const [first, second] = ["token-first", "token-second"].map((token) => ({
    CLAUDE_CODE_OAUTH_TOKEN: token,
  }));
  const firefly = await createFirefly({ profiles: SHELL_LOGIN_PROFILES });
  await firefly.serve([], { env: first });
  await firefly.client.dispatch("pause");
  const add = ["add", "--scratch", "-p", "claude", "hello"];

  const refused = await firefly.run(add, { env: second });
  expect(refused.exitCode).toBe(1);
  expect(refused.stderr).toMatch(
    /sets CLAUDE_CODE_OAUTH_TOKEN, and the service has a different.*firefly restart/s,
  );
  const doctor = await firefly.run(["doctor", "--json"], { env: second });
  expect(JSON.parse(doctor.stdout).checks).toContainEqual({
    name: "claude",
    status: "problem",
    detail: expect.stringContaining("CLAUDE_CODE_OAUTH_TOKEN"),
  });

  const [resumed, retried] = [
    await firefly.json(add, { env: first }),
    await firefly.json(add, { env: first }),
  ];
  await firefly.json(["restart"], { env: second });
  await firefly.client.dispatch("resume");
  for (const { id } of [resumed, retried])
    expect((await firefly.waitUntilSettled(id)).error.code).toBe("credential_changed");
  expect(firefly.api.requests).toEqual([]);

  await firefly.json(["retry", retried.id], { env: second });
  expect([(await firefly.waitUntilSettled(retried.id)).state, getLastToken(firefly)]).toEqual([
    "succeeded",
    "token-second",
  ]);
  expect((await firefly.run(["takeover", retried.id], { env: first })).stderr).toContain(
    "CLAUDE_CODE_OAUTH_TOKEN",
  );

  await firefly.json(["restart"], { env: first });
  await firefly.json(["resume", resumed.id]);
  expect([(await firefly.waitUntilSettled(resumed.id)).state, getLastToken(firefly)]).toEqual([
    "succeeded",
    "token-first",
  ]);
  await firefly.stop();
  expect(readDataDirectory(firefly)).not.toMatch(/token-(first|second)/);
});

test("a proxy's password reaches the proxy, and neither it nor a digest of it is stored", async () => {
  const firefly = await createFirefly();
  const proxy = await startForwardProxy(firefly.api.url);
  const getVariables = (password) => {
    const url = `http://user:${password}@${proxy.host}`;
    return { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: undefined };
  };
  const env = getVariables("made-up-password");
  await firefly.serve([], { env });

  const refused = await firefly.run(["run", "-p", "claude", "hello"], {
    env: getVariables("other-password"),
  });
  await firefly.json(["run", "-p", "claude", "hello"], { env });
  await firefly.json(["agent", "add", "resident", "--profile", "upper"], { env });
  const { stdout } = await firefly.run(["send", "resident", "hello", "--wait"]);

  expect([refused.exitCode, refused.stderr]).toEqual([
    1,
    expect.stringContaining("HTTP_PROXY with a user name"),
  ]);
  expect(proxy.authorizations).toContain(`Basic ${btoa("user:made-up-password")}`);
  expect(stdout).toContain("HELLO");
  await firefly.stop();
  expect(readDataDirectory(firefly)).not.toMatch(
    new RegExp(`(made-up|other)-password|${digestSecret(env.HTTP_PROXY)}`),
  );
});

test("takeover opens the session in the job's login directory, regardless of the calling shell", async () => {
  const { firefly, personal, company } = await startWithTwoAccounts();
  const owned = await firefly.json(["run", "-p", "claude", "hello"], { env: company });
  const withoutEnvironment = await firefly.client.submit({ prompt: "hello", profile: "claude" });
  await firefly.waitUntilSettled(withoutEnvironment.id);
  // With --print the CLI resumes the session and exits, where it would otherwise need a terminal.
  const command = ["claude", "--print", "taken over"];
  firefly.configure({ profiles: { claude: { ...SHELL_LOGIN_PROFILES.claude, command } } });

  for (const [{ id }, env, expectedToken] of [
    [owned, personal, "token-company"],
    [withoutEnvironment, company, "token-personal"],
  ]) {
    const { exitCode } = await firefly.run(["takeover", id], { env });
    expect([exitCode, getLastToken(firefly)]).toEqual([0, expectedToken]);
    expect(firefly.api.requests.at(-1).userTexts).toEqual(expect.arrayContaining(["hello", "taken over"]));
  }
});

test.each([
  { chatAccount: "company", chatToken: undefined, expectedToken: "token-company" },
  { chatAccount: "personal", chatToken: "token-service", expectedToken: "token-service" },
])(
  "a job from a Claude chat on the $chatAccount directory uses $expectedToken",
  async ({ chatAccount, chatToken, expectedToken }) => {
    const { firefly, ...accounts } = await startWithTwoAccounts({ CLAUDE_CODE_OAUTH_TOKEN: "token-service" });
    const chatLogin = { ...accounts[chatAccount], CLAUDE_CODE_OAUTH_TOKEN: chatToken };
    await firefly.json(["mcp", "install", "claude"], { env: chatLogin });
    const prompt = script({
      tool: ["submit_job", { prompt: "delegated", name: "delegated", profile: "claude" }],
    });

    await execa("claude", ["--print", prompt, "--allowedTools=mcp__firefly"], {
      cwd: firefly.work,
      env: { ...firefly.chatEnv, ...firefly.sandbox.logins.claude, ...chatLogin },
      extendEnv: false,
      stdin: "ignore",
    });

    expect((await firefly.waitUntilSettled("delegated")).state).toBe("succeeded");
    const request = firefly.api.requests.find(({ userTexts }) => userTexts.at(-1) === "delegated");
    expect(request.headers.authorization).toBe(`Bearer ${expectedToken}`);
  },
);
