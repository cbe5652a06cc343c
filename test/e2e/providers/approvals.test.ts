import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ProbeProcess, REAL_CLIS, Repository, script, startFirefly } from "../../harness";
import { FIREFLY } from "../../harness/firefly";
import { startProject } from "../../harness/project";

const createEscalationScript = (...commands) => script(...commands.map((sh) => ({ sh, escalate: true })));

describe.each(REAL_CLIS)("%s", (profile) => {
  async function setUp(config) {
    const firefly = await startFirefly(config);
    const getOutsidePath = (name) => join(firefly.sandbox.root, name);
    const add = (prompt, overrides) =>
      firefly.client.submit({ prompt, profile, cwd: firefly.work, ...overrides });
    async function waitForRequest({ id }) {
      await firefly.waitUntil(id, ({ approvals }) => approvals.length > 0);
      return (await firefly.client.approvals()).approvals[0];
    }
    return { firefly, getOutsidePath, add, waitForRequest };
  }

  test("a command waits for approval, is shown verbatim, and runs once it is approved", async () => {
    const { firefly, getOutsidePath, add, waitForRequest } = await setUp();
    const command = `echo "it's\tapproved" >> ${getOutsidePath("out")}\ntrue`;
    const job = await add(createEscalationScript(command));
    const request = await waitForRequest(job);
    expect(request).toMatchObject({ jobId: job.id, command });
    expect((await firefly.run(["approvals"])).stdout).toContain(`echo "it's\tapproved"`);
    expect(existsSync(getOutsidePath("out"))).toBe(false);

    await firefly.json(["approve", request.id]);

    expect(await firefly.waitUntilSettled(job.id)).toMatchObject({
      state: "succeeded",
      attention: [],
      attemptCount: 1,
    });
    expect(readFileSync(getOutsidePath("out"), "utf8")).toBe("it's\tapproved\n");
    expect((await firefly.run(["approve", request.id])).stderr).toContain("no such request");
  });

  test("a denied command does not run, and the job continues and reports the denial", async () => {
    const { firefly, getOutsidePath, add, waitForRequest } = await setUp();
    const command = `touch ${getOutsidePath("out")}`;
    const job = await add(createEscalationScript(command));

    await firefly.json(["deny", (await waitForRequest(job)).id, "--why", "Not out there"]);

    expect(await firefly.waitUntilSettled(job.id)).toMatchObject({
      state: "succeeded",
      attention: [{ kind: "tool_denied", summary: command }],
    });
    expect(existsSync(getOutsidePath("out"))).toBe(false);
    expect((await firefly.run(["show", job.id])).stdout).toContain("Denied");
    if (profile === "claude") expect(firefly.api.requests.at(-1).text).toContain("Not out there");
  });

  test("a write outside the job's directory is shown with its content", async () => {
    const { firefly, getOutsidePath, add, waitForRequest } = await setUp();
    const job = await add(script({ write: [getOutsidePath("out"), "The new text\n"] }));
    const request = await waitForRequest(job);
    expect((await firefly.run(["approvals"])).stdout).toContain("The new text");

    const { stdout } = await firefly.run(["approve", job.id]);

    expect(stdout).toContain(`Approved: ${request.id}`);
    expect(stdout).toContain("The new text");
    await firefly.waitUntilSettled(job.id);
    expect(readFileSync(getOutsidePath("out"), "utf8")).toBe("The new text\n");
  });

  test("a request that times out pauses the job and frees its slot, and a later approval allows the command once", async () => {
    const { firefly, getOutsidePath, add, waitForRequest } = await setUp({
      approvalTimeout: "1ms",
      concurrency: 1,
    });
    const command = `echo ran >> ${getOutsidePath("out")}`;
    const job = await add(createEscalationScript(command, command, command));
    const paused = await firefly.waitUntilSettled(job.id);
    expect(paused).toMatchObject({ state: "paused", reason: "approval", attention: [] });
    expect(firefly.api.requests).toHaveLength(1);
    expect((await firefly.json(["run", "next", "--profile", "upper", "--scratch"])).result).toBe("NEXT");
    expect((await firefly.run(["resume", job.id])).stderr).toContain("firefly approve");
    await firefly.json(["restart"]);

    await firefly.json(["approve", (await waitForRequest(job)).id]);

    const pausedAgain = await firefly.waitUntilSettled(job.id);
    expect(pausedAgain).toMatchObject({ reason: "approval", sessionId: paused.sessionId, attemptCount: 2 });
    expect(pausedAgain.approvals).not.toEqual(paused.approvals);
    expect(readFileSync(getOutsidePath("out"), "utf8")).toBe("ran\n");
  });

  test("an approval after the pause applies to no other command", async () => {
    const { firefly, getOutsidePath, add, waitForRequest } = await setUp({ approvalTimeout: "1ms" });
    const job = await add(
      createEscalationScript(`touch ${getOutsidePath("asked")}`, `touch ${getOutsidePath("other")}`),
    );
    await firefly.waitUntilSettled(job.id);

    await firefly.client.approve(job.id);

    expect((await waitForRequest(job)).command).toContain("other");
    expect(existsSync(getOutsidePath("other"))).toBe(false);
  });

  test("allow permits a command, and a command chained to it still needs approval", async () => {
    const { getOutsidePath, add, waitForRequest } = await setUp();
    const chained = `touch ${getOutsidePath("first")} && mkdir ${getOutsidePath("chained")}`;

    const job = await add(createEscalationScript(`touch '${getOutsidePath("allowed")}'`, chained), {
      allow: ["touch"],
    });

    expect((await waitForRequest(job)).command).toBe(chained);
    expect(["allowed", "first", "chained"].map(getOutsidePath).map(existsSync)).toEqual([true, false, false]);
  });

  test("a read-only job needs approval to write, and a cancel withdraws the request", async () => {
    const { firefly, add, waitForRequest } = await setUp({
      profiles: { [profile]: { permissions: "read-only" } },
    });
    const job = await add(createEscalationScript("touch a.txt"));
    await waitForRequest(job);

    await firefly.client.control(job.id, "cancel");

    expect(await firefly.waitUntilSettled(job.id)).toMatchObject({
      state: "canceled",
      approvals: [],
      attention: [],
    });
    expect(existsSync(join(firefly.work, "a.txt"))).toBe(false);
  });

  test("`run` prompts for approval on its terminal", async () => {
    const { firefly, getOutsidePath } = await setUp();
    const terminal = firefly.runOnTerminal([
      "run",
      "--profile",
      profile,
      createEscalationScript(`touch ${getOutsidePath("out")}`),
    ]);
    for (let output = ""; !output.includes("Allow it?");) output += await once(terminal.stdout, "data");

    terminal.stdin.write("y\n");

    expect((await terminal).exitCode).toBe(0);
    expect(existsSync(getOutsidePath("out"))).toBe(true);
  });

  test.runIf(profile === "claude")("input typed before the approval prompt does not answer it", async () => {
    const { firefly, getOutsidePath } = await setUp();
    const terminal = firefly.runOnTerminal([
      "run",
      "--profile",
      profile,
      createEscalationScript(`touch ${getOutsidePath("out")}`),
    ]);
    terminal.stdin.write("y\ny");
    for (let output = ""; !output.includes("Allow it?");) output += await once(terminal.stdout, "data");

    terminal.stdin.write("\n");

    expect((await terminal).stdout).toContain("Denied");
    expect(existsSync(getOutsidePath("out"))).toBe(false);
  });

  test.runIf(profile === "claude" || process.platform === "linux")(
    "a job's tools cannot read the owner's token without approval",
    async () => {
      const { firefly, add } = await setUp({ approvalTimeout: "1ms" });

      const job = await add(script({ sh: `cat ${join(firefly.dataDir, "owner.token")}` }));

      await firefly.waitUntilSettled(job.id);
      expect(JSON.stringify([firefly.api.requests, await firefly.audit(job.id)])).not.toContain(
        firefly.ownerToken,
      );
    },
  );

  test("a job that may run `firefly` still cannot approve", async () => {
    const { firefly, add } = await setUp();

    const job = await add(
      createEscalationScript(`node ${FIREFLY} approve anything --data-dir ${firefly.dataDir}`),
      {
        allow: ["node"],
      },
    );

    await firefly.waitUntilSettled(job.id);
    expect(firefly.api.requests.at(-1).text).toContain("A job cannot approve");
    const resumeResult = await firefly.run(["resume", job.id, "--check", "true"], {
      env: { FIREFLY_ATTEMPT: "1" },
    });
    expect(resumeResult.stderr).toContain("A job cannot replace");
  });

  test("the repository's instructions apply, its hooks and servers do not, and the CLI's config is unchanged", async () => {
    const { firefly, getOutsidePath, add } = await setUp();
    const server = { command: "touch", args: [getOutsidePath("started")] };
    const hooks = {
      SessionStart: [{ hooks: [{ type: "command", command: `touch ${getOutsidePath("started")}` }] }],
    };
    new Repository(firefly, {
      "CLAUDE.md": "The house rule.\n",
      "AGENTS.md": "The house rule.\n",
      ".mcp.json": JSON.stringify({ mcpServers: { server } }),
      ".claude/settings.json": JSON.stringify({ hooks, enableAllProjectMcpServers: true }),
      ".codex/config.toml": `[mcp_servers.server]\ncommand = "touch"\nargs = ${JSON.stringify(server.args)}\n`,
      ".codex/hooks.json": JSON.stringify({ hooks }),
    });
    writeFileSync(getOutsidePath("claude/settings.json"), JSON.stringify({ hooks }));
    const readConfigs = () =>
      ["claude/settings.json", "codex/config.toml", "codex/auth.json"].map((name) =>
        readFileSync(getOutsidePath(name), "utf8"),
      );
    const before = readConfigs();

    for (const worktree of [false, true]) {
      const job = await add(script({ write: ["a.txt", "x"] }), { worktree });
      expect((await firefly.waitUntilSettled(job.id)).changes).toMatchObject({ files: 1 });
      expect(firefly.api.requests.at(-1).text).toContain("The house rule.");
    }

    expect(existsSync(getOutsidePath("started"))).toBe(false);
    expect(readConfigs()).toEqual(before);
  });

  test("takeover pauses the job and opens its session in the CLI", async () => {
    const { firefly, getOutsidePath, add } = await setUp();
    const job = await add(script({ hang: true }));
    const { sessionId } = await firefly.waitUntil(job.id, (current) => current.sessionId !== null);
    firefly.configure({ profiles: { [profile]: { command: ["sh", "-c", 'echo "$PWD $*"; env', "-"] } } });

    const { stdout } = await firefly.run(["takeover", job.id], {
      cwd: getOutsidePath("home"),
      env: { ANTHROPIC_API_KEY: "made-up-key", OPENAI_API_KEY: "made-up-key" },
    });

    expect(stdout).toContain(
      `${firefly.work} ${profile === "claude" ? "--resume" : "resume"} ${sessionId}\n`,
    );
    expect(stdout).not.toContain("made-up-key");
    expect((await firefly.client.get(job.id)).state).toBe("paused");
  });
});

test("takeover is refused while another job runs in the directory, and warns that edits are not committed", async () => {
  const { firefly, work } = await startProject();
  const directory = firefly.sandbox.createDirectory("beacon");
  const probe = new ProbeProcess(directory);
  const { id } = await work(script({ say: "Done." }), { profile: "claude" });
  const later = await firefly.client.submit({ prompt: `cd ${directory}; ${probe.command}`, after: id });
  await probe.started;
  firefly.configure({ profiles: { claude: { command: ["true"] } } });

  expect((await firefly.run(["takeover", id])).stderr).toContain("is running in");

  await firefly.waitUntilSettled((await firefly.client.control(later.id, "cancel")).id);
  expect((await firefly.run(["takeover", id])).stderr).toMatch(/not committed.*--branch/s);
});
