import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { REAL_CLIS } from "../../harness";
import { Firefly } from "../../harness/firefly";
import { createClaudeLogin, createCodexLogin } from "../../harness/logins";

// Tests the less common turn endings that the real CLIs' own types declare.

let firefly: Firefly;
let profileCount = 0;

beforeAll(async () => {
  firefly = await Firefly.create();
  await firefly.serve();
});
afterAll(() => firefly.dispose());
afterEach(async () => {
  for (const { id } of (await firefly.client.list({ state: ["paused"] })).jobs)
    await firefly.client.control(id, "cancel");
  await firefly.client.dispatch("resume");
});

async function runJobWithStep(provider, step, settings = {}) {
  const profile = `${provider}-${++profileCount}`;
  // Each case has a separate login directory, so that an earlier case's gate does not block it.
  const createLogin = provider === "codex" ? createCodexLogin : createClaudeLogin;
  const env = {
    CLAUDE_CODE_MAX_RETRIES: "0",
    ...createLogin(firefly.sandbox.createDirectory(profile), firefly.api.url),
  };
  firefly.configure({ profiles: { [profile]: { provider, env, ...settings } } });
  firefly.api.override = step;
  return firefly.waitUntilSettled((await firefly.client.submit({ profile, prompt: "hello" })).id);
}

function createStubCli(text) {
  const file = join(firefly.sandbox.root, `stand-in-${profileCount}.sh`);
  writeFileSync(file, text);
  return { command: ["sh", file] };
}

const FAILED = { state: "failed", error: { code: "provider_error" } };
const PAUSED_WITHOUT_RESET = { state: "paused", reason: "quota", resumesAt: null };

test.each(REAL_CLIS)(
  "%s: a provider's error is reported as its message text, and not as JSON",
  async (cli) => {
    const { error } = await runJobWithStep(cli, { status: 400, error: { message: "That will not do" } });
    expect(error).toEqual({
      code: "provider_error",
      message: expect.stringMatching(/^[^{]*That will not do$/),
    });
  },
);

describe("Claude Code", () => {
  test.each([
    ["a refusal by the model", { stopReason: "refusal" }],
    ["an answer that exceeds the output limit", { stopReason: "max_tokens" }],
    [
      "a context that only credits pay for",
      { status: 429, error: { message: "Extra usage is required for long context requests." } },
    ],
  ])("%s fails the job, and is not treated as an outage", async (_, step) => {
    expect(await runJobWithStep("claude", step)).toMatchObject(FAILED);
  });

  test("an empty credit balance pauses the job until the operator resumes it", async () => {
    const error = { message: "Your credit balance is too low" };
    expect(await runJobWithStep("claude", { status: 400, error })).toMatchObject(PAUSED_WITHOUT_RESET);
  });

  test("spending credits while the plan has quota left closes the login's gate", async () => {
    const headers = { "anthropic-ratelimit-unified-overage-in-use": "true" };
    const job = await runJobWithStep("claude", { sh: "ls", usedPercent: 1, headers });
    expect(job).toMatchObject({ state: "paused", reason: "quota" });
  });

  test("a refused handshake reports the reason", async () => {
    const response = { subtype: "error", request_id: "initialize", error: "not today" };
    const refusingCli = createStubCli(
      `read line; echo '${JSON.stringify({ type: "control_response", response })}'`,
    );
    const { error } = await runJobWithStep("claude", {}, refusingCli);
    expect(error).toEqual({ code: "provider_error", message: "Claude Code refused initialize: not today" });
  });
});

describe("Codex", () => {
  const creditHeaders = { "x-codex-credits-has-credits": "true", "x-codex-credits-unlimited": "false" };

  test("a spend limit pauses the job until the operator resumes it", async () => {
    const error = { code: "project_spend_limit_exceeded", message: "Spent." };
    expect(await runJobWithStep("codex", { status: 429, error })).toMatchObject(PAUSED_WITHOUT_RESET);
  });

  test("a capacity error is treated as an outage", async () => {
    const error = { code: "flex_unavailable", message: "Busy." };
    expect(await runJobWithStep("codex", { status: 429, error })).toMatchObject({ reason: "unavailable" });
  });

  test("an exhausted usage window pauses the job until the reset, even with credits available", async () => {
    const job = await runJobWithStep("codex", { sh: "ls", usedPercent: 100, headers: creditHeaders });
    expect(job).toMatchObject({ state: "paused", reason: "quota", resumesAt: expect.any(String) });
  });

  test("the result joins all answer parts, and excludes commentary", async () => {
    const phased = [
      ["partial_answer", "One."],
      ["final_answer", "Two."],
      ["commentary", "Tidying up."],
    ];
    const job = await runJobWithStep("codex", { phased, usedPercent: 99, headers: creditHeaders });
    expect(job).toMatchObject({ state: "succeeded", result: "One.\n\nTwo." });
  });
});

describe("a CLI that is too old", () => {
  const matchTooOldMessage = (version) =>
    expect.stringMatching(`is version ${version}, .* or later. .* npm install -g`);

  test.each(REAL_CLIS)("%s: is sent no prompt", async (cli) => {
    const oldCli = createStubCli(
      `${cli} "$@" | sed -uE 's#(claude_code_version":"|firefly/)[0-9.]+#\\10.99.0#'`,
    );
    const requestCount = firefly.api.requests.length;

    const { error } = await runJobWithStep(cli, {}, oldCli);

    expect(error).toEqual({ code: "cli_too_old", message: matchTooOldMessage("0.99.0") });
    expect(firefly.api.requests).toHaveLength(requestCount);
  });

  test("to recognize Firefly's options is reported by its job and by doctor, as an old git is", async () => {
    const oldCli = createStubCli('[ "$1" = --version ] && echo "1.0.9 (Claude Code)"');
    const { error, profile } = await runJobWithStep("claude", {}, oldCli);
    writeFileSync(join(firefly.sandbox.bin, "git"), "#!/bin/sh\necho git version 2.9.5", { mode: 0o755 });

    const { checks } = JSON.parse((await firefly.run(["doctor", "--json"])).stdout);

    expect(error).toEqual({ code: "cli_too_old", message: matchTooOldMessage("1.0.9") });
    expect(checks.filter(({ status }) => status === "problem")).toMatchObject([
      { name: "git", detail: expect.stringMatching(/2.9.5, and Firefly needs .* or later/) },
      { name: profile, detail: error.message },
    ]);
  });
});
