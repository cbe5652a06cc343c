import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { REAL_CLIS, SHELL, script, startFirefly } from "../../harness";
import { FIREFLY } from "../../harness/firefly";

const CONFIG = { ...SHELL, mcp: { profiles: ["sh"] } };
const CODEX_SETTINGS = ['default_tools_approval_mode="approve"', "required=true"];

function runCli(firefly, cli, args) {
  return execa(cli, args, {
    cwd: firefly.work,
    env: { ...firefly.chatEnv, ...firefly.sandbox.logins[cli] },
    extendEnv: false,
    stdin: "ignore",
  });
}

function runChat(firefly, cli, ...steps) {
  const prompt = script(...steps);
  const settings = CODEX_SETTINGS.flatMap((setting) => ["-c", `mcp_servers.firefly.${setting}`]);
  const args = {
    claude: ["--print", prompt, "--allowedTools=mcp__firefly"],
    codex: ["exec", "--skip-git-repo-check", ...settings, prompt],
  };
  return runCli(firefly, cli, args[cli]);
}

/**
 * Registers the MCP server in `cli` behind `tee`. Returns a function that reads the messages which the server has sent.
 */
async function installWithLogging(firefly, cli, ...flags) {
  const log = join(firefly.sandbox.createDirectory("tap"), "sent");
  const server = [process.execPath, FIREFLY, "mcp", "--data-dir", firefly.dataDir, ...flags];
  await runCli(firefly, cli, [
    "mcp",
    "add",
    "firefly",
    "--",
    "sh",
    "-c",
    '"$@" | tee -a "$0"',
    log,
    ...server,
  ]);
  return () =>
    readFileSync(log, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
}

/** Returns the server's result for `initialize`, if the client sent that request. */
const findHandshake = (messages) => messages.find(({ result }) => result?.protocolVersion)?.result;

test.each(REAL_CLIS)(
  "%s, once Firefly is installed in it, submits a job and reads its result",
  async (cli) => {
    const firefly = await startFirefly(CONFIG);
    for (const _run of ["first", "again"]) await firefly.json(["mcp", "install", cli]);

    await runChat(
      firefly,
      cli,
      { tool: ["submit_job", { prompt: "echo $((6 * 7))-answer", name: "asked" }] },
      { tool: ["wait_job", { id: "asked" }] },
    );

    expect(firefly.api.requests.at(-1).text.includes("42-answer")).toBe(true);
    expect((await firefly.client.get("asked")).cwd).toBe(firefly.work);
  },
);

test.each(REAL_CLIS)("uninstalling Firefly from %s is idempotent, and keeps other servers", async (cli) => {
  const firefly = await startFirefly();
  await runCli(firefly, cli, ["mcp", "add", "other", "--", "true"]);
  await firefly.json(["mcp", "install", cli]);

  for (const _run of ["first", "again"])
    expect(await firefly.json(["mcp", "uninstall", cli])).toEqual({ profile: cli });

  const { stdout } = await runCli(firefly, cli, ["mcp", "list"]);
  expect(stdout).toMatch(/^other\b/m);
  expect(stdout).not.toMatch(/^firefly\b/m);
});

test("an uninstall that fails in the CLI is reported", async () => {
  const firefly = await startFirefly({ profiles: { claude: { command: ["false"] } } });

  expect(await firefly.run(["mcp", "uninstall", "claude"])).toMatchObject({ exitCode: 1, stdout: "" });
});

test.each(REAL_CLIS)("%s negotiates 2026-07-28", async (cli) => {
  const firefly = await startFirefly(CONFIG);
  const readSentMessages = await installWithLogging(firefly, cli);

  await runChat(firefly, cli, { tool: ["list_jobs", {}] });

  expect(findHandshake(readSentMessages())).toBeUndefined();
  expect(readSentMessages().find(({ result }) => result?.structuredContent).result.resultType).toBe(
    "complete",
  );
});

test.each([
  ["claude", "2025-11-25"],
  ["codex", "2025-06-18"],
])("%s falls back to %s for a channel, and is sent its notifications", async (cli, revision) => {
  const firefly = await startFirefly(CONFIG);
  const readSentMessages = await installWithLogging(firefly, cli, "--channel");
  const { id } = await firefly.json(["add", "Explain it", "--on", "channel"]);

  await runChat(firefly, cli, { tool: ["list_agents", {}] });

  expect(findHandshake(readSentMessages()).protocolVersion).toBe(revision);
  const notice = readSentMessages().find(({ method }) => method === "notifications/claude/channel");
  expect(notice.params.meta).toEqual({ kind: "job", job_id: id });
});
