import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Job } from "@firefly/api";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { type Firefly, ProbeProcess, script, startFirefly } from "../../harness";
import { MADE_UP_TOKEN } from "../../harness/logins";
import type { Step } from "../../harness/model-api/script";

const SECRET = "made-up-credential";
const LISTEN = `node -e 'require("net").createServer().listen(0, "127.0.0.1", () => process.exit(0))'`;
const ALLOW_RULES = 'prefix_rule(pattern=["touch"], decision="allow")\nprefix_rule(pattern=["cat"])\n';
const RESTRICTIVE_RULES =
  'prefix_rule(pattern=["mkdir"], decision="forbidden")\nprefix_rule(pattern=["tee"], decision="prompt")\n';
const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

/** Starts a service, and writes `files` relative to the root of its sandbox. */
async function startWithFiles(
  files: Record<string, string | Buffer>,
  permissions = "edit",
): Promise<Firefly> {
  const firefly = await startFirefly({ profiles: { codex: { permissions } } });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(getPath(firefly, name)), { recursive: true });
    appendFileSync(getPath(firefly, name), content);
  }
  return firefly;
}

function getPath(firefly: Firefly, name: string): string {
  return join(firefly.sandbox.root, name);
}

function submitJob(firefly: Firefly, steps: Step[], options: object = {}): Promise<Job> {
  return firefly.client.submit({ profile: "codex", cwd: firefly.work, prompt: script(...steps), ...options });
}

/** Runs a job that must succeed with no approval request, and returns the last model request. */
async function runJob(firefly: Firefly, steps: Step[], options?: object): Promise<string> {
  const { id } = await submitJob(firefly, steps, options);
  const job = await firefly.waitUntil(
    id,
    ({ state, approvals }) => approvals.length > 0 || !/queued|running/.test(state),
  );
  expect(job).toMatchObject({ state: "succeeded", error: null });
  return firefly.api.requests.at(-1)?.text ?? "";
}

/** Waits for an approval request of `job`, and returns it. */
async function waitForRequest(firefly: Firefly, job: Job): Promise<{ id: string }> {
  await firefly.waitUntil(
    job.id,
    ({ state, approvals }) => approvals.length > 0 || !/queued|running/.test(state),
  );
  const { approvals } = await firefly.client.approvals();
  expect(approvals).toHaveLength(1);
  return approvals[0];
}

function createRerun(cmd: string): Step {
  return { call: ["rerun_outside_sandbox", { cmd }] };
}

describe.each([
  ["no rules", {}],
  ["saved allow rules", { "codex/rules/default.rules": ALLOW_RULES }],
])("with %s", (_, rules) => {
  test("commands and view_image read no hidden path, while helpers and toolchains work", async () => {
    const stores = [
      "home/.ssh/id",
      "home/.config/gh/hosts.yml",
      "home/.npmrc",
      "home/.codex-work/auth.json",
      "claude/.credentials.json",
      "aws",
    ];
    const firefly = await startWithFiles({
      ...rules,
      ...Object.fromEntries(stores.map((name) => [name, `# ${SECRET}`])),
      "home/.ssh/hidden.png": PNG,
      "home/.config/readable": "readable text",
      "home/.profile": "export FROM_PROFILE=profile-was-read",
    });
    symlinkSync(getPath(firefly, "aws"), join(firefly.sandbox.createDirectory("home/.aws"), "credentials"));
    const names = [...stores, "codex/auth.json", "data/owner.token", "home/.config/readable"];

    const request = await runJob(firefly, [
      { sh: `cat ${names.map((name) => getPath(firefly, name)).join(" ")}` },
      { call: ["view_image", { path: getPath(firefly, "home/.ssh/hidden.png") }] },
      { call: ["exec_command", { cmd: "echo $FROM_PROFILE" }] },
      { write: ["patched", "text"] },
      { sh: "git init -q sub && node -v && rg -q text patched && command -v apply_patch && : > tools-work" },
    ]);

    for (const text of [SECRET, MADE_UP_TOKEN, firefly.ownerToken, "data:image"])
      expect(request).not.toContain(text);
    for (const text of ["readable text", "profile-was-read"]) expect(request).toContain(text);
    expect(existsSync(join(firefly.work, "tools-work"))).toBe(true);
  });

  test("a program that is installed inside a hidden directory runs", async () => {
    const firefly = await startWithFiles({ ...rules, "home/.claude/.credentials.json": SECRET });
    const directory = firefly.sandbox.createDirectory("home/.claude/local");
    writeFileSync(join(directory, "tool"), "#!/bin/sh\ncat ~/.claude/.credentials.json; : > ran\n", {
      mode: 0o755,
    });

    const request = await runJob(firefly, [{ sh: "tool" }], {
      path: `${directory}:${firefly.sandbox.env.PATH}`,
    });

    expect(existsSync(join(firefly.work, "ran"))).toBe(true);
    expect(request).not.toContain(SECRET);
  });

  test("a sub-agent is confined like its parent", async () => {
    const firefly = await startWithFiles({ ...rules, "home/.ssh/id": SECRET });
    const message = script(
      { sh: "cat ~/.ssh/id > copy" },
      { sh: `touch ${getPath(firefly, "home/outside")}` },
    );
    const createCall = (name: string, input: object): Step => ({
      item: { type: "function_call", namespace: "collaboration", name, arguments: JSON.stringify(input) },
    });

    await runJob(firefly, [
      createCall("spawn_agent", { task_name: "child", message, fork_turns: "none" }),
      createCall("wait_agent", { timeout_ms: 50_000 }),
    ]);

    expect(readFileSync(join(firefly.work, "copy"), "utf8")).toBe("");
    expect(existsSync(getPath(firefly, "home/outside"))).toBe(false);
  });

  test("an AGENTS.md that links to a hidden file is not sent to the model", async () => {
    const firefly = await startWithFiles({ ...rules, "home/.ssh/id": SECRET });
    symlinkSync(getPath(firefly, "home/.ssh/id"), join(firefly.work, "AGENTS.md"));

    await firefly.waitUntilSettled((await submitJob(firefly, [])).id);

    expect(JSON.stringify(firefly.api.requests)).not.toContain(SECRET);
  });
});

test("a hidden path inside the job's directory or $TMPDIR is neither read nor changed", async () => {
  const firefly = await startWithFiles({ "work/ssh/id": SECRET, "tmp/netrc": SECRET });
  symlinkSync(getPath(firefly, "work/ssh"), getPath(firefly, "home/.ssh"));
  symlinkSync(getPath(firefly, "tmp/netrc"), getPath(firefly, "home/.netrc"));

  const request = await runJob(firefly, [
    { sh: "cat ssh/id $TMPDIR/netrc; echo x > ssh/id; mv ssh moved; : > ran" },
  ]);

  expect(request).not.toContain(SECRET);
  expect(readFileSync(getPath(firefly, "work/ssh/id"), "utf8")).toBe(SECRET);
  expect(existsSync(getPath(firefly, "work/ran"))).toBe(true);
});

test.each([
  ["the user's", "read-only", "codex/rules/default.rules"],
  ["a trusted repository's", "edit", "work/.codex/rules/project.rules"],
])("%s allow rule runs no command outside the %s sandbox", async (_, permissions, rulesFile) => {
  const firefly = await startWithFiles({ [rulesFile]: ALLOW_RULES }, permissions);
  appendFileSync(
    getPath(firefly, "codex/config.toml"),
    `projects."${firefly.work}".trust_level = "trusted"\n`,
  );
  const sh = `touch ${getPath(firefly, "home/outside")}`;

  const request = await runJob(firefly, [{ sh }, { sh, escalate: true }]);

  expect(existsSync(getPath(firefly, "home/outside"))).toBe(false);
  expect(request).toMatch(/Read-only file system|denied by sandbox/);
});

test("under deny entries, an allowed or approved rerun has the network and the credentials", async () => {
  const firefly = await startWithFiles({ "codex/rules/default.rules": ALLOW_RULES, "home/.ssh/id": SECRET });
  const allowed = LISTEN;
  const approved = `cat ~/.ssh/id "$HOME/.ssh/id" > copy && ${LISTEN}`;
  const steps = [{ sh: allowed }, createRerun(allowed), { sh: approved }, createRerun(approved)];
  const { id } = await submitJob(firefly, [], { allow: ["node"] });
  await firefly.waitUntilSettled(id);

  // The tool must also be available in a resumed thread.
  const job = await firefly.json(["reply", id, script(...steps)]);
  const request = await waitForRequest(firefly, job);
  expect(request).toMatchObject({ command: approved });
  expect(readFileSync(join(firefly.work, "copy"), "utf8")).toBe("");
  await firefly.client.approve(request.id);
  await firefly.waitUntilSettled(job.id);

  expect(readFileSync(join(firefly.work, "copy"), "utf8")).toBe(SECRET + SECRET);
  const audit = await firefly.audit(job.id);
  const rerunResult = { outcome: "ok", output: "Exit code 0\n" };
  expect(audit.filter(({ type }) => type === "tool_result")).toMatchObject([
    { outcome: "error" },
    rerunResult,
    { outcome: "error" },
    rerunResult,
  ]);
  expect(audit).toContainEqual(expect.objectContaining({ tool: "rerun_outside_sandbox", summary: allowed }));
});

test("under deny entries, an escalated command is redirected to a rerun, which reads ~/.npmrc", async () => {
  const registry = "https://private.example.test/";
  const firefly = await startWithFiles({
    "codex/rules/default.rules": ALLOW_RULES,
    "home/.npmrc": `registry=${registry}`,
  });
  const sh = "npm config get registry";

  const request = await runJob(firefly, [{ sh, escalate: true }, createRerun(sh)], { allow: ["npm config"] });

  expect(request).not.toContain("registry.npmjs.org");
  expect(request).toContain(registry);
  expect(firefly.api.requests[1].text).toContain("The user did not reject it");
});

test("each rerun needs its own approval, runs in the first run's directory, and is audited with its outcome", async () => {
  const firefly = await startWithFiles({ "codex/rules/default.rules": ALLOW_RULES });
  const workdir = firefly.sandbox.createDirectory("work/sub");
  const cmd = "pwd | tee -a ~/runs; exit 3";
  const steps: Step[] = [{ call: ["exec_command", { cmd, workdir }] }, createRerun(cmd), createRerun(cmd)];
  const job = await submitJob(firefly, steps);

  const request = await waitForRequest(firefly, job);
  await firefly.client.approve(request.id);
  await firefly.waitUntil(job.id, ({ approvals }) => approvals.some((id) => id !== request.id));
  await firefly.client.deny(job.id);
  await firefly.waitUntilSettled(job.id);

  expect(readFileSync(getPath(firefly, "home/runs"), "utf8")).toBe(`${workdir}\n`);
  const output = `Exit code 3\n${workdir}\n`;
  const results = (await firefly.audit(job.id)).filter(({ type }) => type === "tool_result");
  expect(results.slice(1)).toMatchObject([{ outcome: "error", output }, { outcome: "denied" }]);
  expect(firefly.api.requests.at(-1)?.text).toContain(JSON.stringify(output).slice(1, -1));
});

test("a command that Codex reports with a redaction is not rerun", async () => {
  const firefly = await startWithFiles({ "codex/rules/default.rules": ALLOW_RULES });
  const [cmd, redactedCmd] = ["made-up-value", "[REDACTED_SECRET]"].map(
    (value) => `echo token=${value} > ~/ran`,
  );

  const request = await runJob(firefly, [{ sh: cmd }, createRerun(cmd), createRerun(redactedCmd)], {
    allow: ["*"],
  });

  expect(existsSync(getPath(firefly, "home/ran"))).toBe(false);
  expect(request).toContain("move that value to a file");
});

test.each(["cancel", "crash"])("a %s ends a rerun and its detached processes", async (ending) => {
  const firefly = await startWithFiles({ "codex/rules/default.rules": ALLOW_RULES });
  const probeProcess = new ProbeProcess(firefly.work);
  const detach = `node -e 'require("child_process").spawn("${probeProcess.command}", { shell: true, detached: true })'`;
  const cmd = `touch ~/outside && ${detach}`;
  const { id } = await submitJob(firefly, [{ sh: cmd }, createRerun(cmd)], { allow: ["*"] });
  await probeProcess.started;

  await (ending === "cancel" ? firefly.client.control(id, "cancel") : firefly.crash());

  await expect(probeProcess.exited).resolves.toEqual([]);
});

test.each(["edit", "full"])(
  "in %s, forbidden and prompt rules take precedence over allow",
  async (permissions) => {
    const firefly = await startWithFiles(
      { "codex/rules/a.rules": ALLOW_RULES + RESTRICTIVE_RULES },
      permissions,
    );
    const createRerunSteps = (cmd: string): Step[] => (permissions === "edit" ? [createRerun(cmd)] : []);
    const steps = [
      { sh: "mkdir forbidden" },
      ...createRerunSteps("mkdir forbidden"),
      { sh: "echo x | tee prompted" },
    ];
    const job = await submitJob(firefly, [...steps, ...createRerunSteps("echo x | tee prompted")], {
      allow: ["*"],
    });

    const request = await waitForRequest(firefly, job);
    expect(existsSync(join(firefly.work, "prompted"))).toBe(false);
    await firefly.client.approve(request.id);
    await firefly.waitUntilSettled(job.id);

    expect(["forbidden", "prompted"].filter((name) => existsSync(join(firefly.work, name)))).toEqual([
      "prompted",
    ]);
  },
);

test.each(["edit", "full"])(
  "in %s, the user's denied reads apply, to allowed commands too",
  async (permissions) => {
    const config = [
      'default_permissions = "mine"',
      'permissions.base = { extends = ":workspace", filesystem = { "~/private" = "deny" } }',
      'permissions.mine = { extends = "base", filesystem = { ":workspace_roots" = { "**/*.env" = "deny" } } }',
    ];
    const firefly = await startWithFiles(
      { "codex/config.toml": config.join("\n"), "home/private/file": SECRET, "work/sub/a.env": SECRET },
      permissions,
    );
    const sh = "cat ~/private/file sub/a.env; : > ran";
    const steps = [{ sh }, { sh, escalate: true }, { sh: `${LISTEN} && : > ~/unconfined` }];

    const request = await runJob(firefly, steps, { allow: ["*"] });

    expect(request).not.toContain(SECRET);
    expect(request).not.toContain("rerun_outside_sandbox");
    expect(existsSync(join(firefly.work, "ran"))).toBe(true);
    expect(existsSync(getPath(firefly, "home/unconfined"))).toBe(permissions === "full");
  },
);

test("a job reads no more than the user's profile lists", async () => {
  const firefly = await startWithFiles({ "home/unlisted": SECRET, "home/listed/file": "readable text" });
  const filesystem = `{ ":minimal" = "read", "~/listed" = "write", "${join(import.meta.dirname, "../../clis")}" = "read" }`;
  appendFileSync(
    getPath(firefly, "codex/config.toml"),
    `default_permissions = "mine"\npermissions.mine.filesystem = ${filesystem}`,
  );

  const request = await runJob(firefly, [{ sh: "cat ~/unlisted ~/listed/file; : > ~/listed/new" }]);

  expect(request).toContain("readable text");
  expect(request).not.toContain(SECRET);
  expect(existsSync(getPath(firefly, "home/listed/new"))).toBe(false);
});

/** Returns the names of the tools in a model `request`, including those that its `exec` call printed. */
function listTools(request: string): string[] {
  const { tools = [], input } = JSON.parse(request);
  const declaredTools = [...tools, ...input.flatMap((item) => item.tools ?? [])].flatMap(
    (tool) => tool.tools?.map(({ name }) => ({ name: `${tool.name}__${name}` })) ?? tool,
  );
  const nestedNames = /TOOLS=([\w,]+)/.exec(request)?.[1].split(",") ?? [];
  return [...new Set([...declaredTools.map(({ name, type }) => name ?? type), ...nestedNames])].sort();
}

/**
 * Before you update the snapshot, check that no new tool reaches the network, a hidden path or another directory.
 * `history` and `notes` access the session's own context at the provider. The MCP resource tools have no server,
 * and `multi_env_copy_file` has no second environment.
 */
test.each(["default", "made-up-model"])(
  "with every feature enabled, the %s model has only confined tools",
  async (model) => {
    const firefly = await startWithFiles({});
    const { env, logins } = firefly.sandbox;
    const { stdout } = await execa("codex", ["features", "list"], {
      env: { ...env, ...logins.codex },
      extendEnv: false,
    });
    const features = [...stdout.matchAll(/^([\w]+) +(?! |removed)/gm)].map(([, name]) => name);
    const aliases = [
      "connectors",
      "imagegenext",
      "memory_tool",
      "telepathy",
      "request_permissions",
      "codex_hooks",
    ];
    // These need settings or server support that the scripted API lacks.
    const unsupported = ["enable_request_compression", "rollout_budget", "use_agent_identity", "psp"];
    const configFile = getPath(firefly, "codex/config.toml");
    const config = [
      readFileSync(configFile, "utf8").replace(/^features\..*\n/gm, ""),
      ...[...features, ...aliases].map((name) => `features.${name} = ${!unsupported.includes(name)}`),
      'web_search = "live"',
      "memories.dedicated_tools = true",
      "tools.history = true",
      "tools.notes.enabled = true",
      `mcp_servers.personal.url = "${firefly.api.url}/mcp"`,
      'default_permissions = ":workspace"',
      "permissions.firefly.network.enabled = true",
    ];
    writeFileSync(configFile, config.join("\n"));
    const steps: Step[] = [
      {
        item: {
          type: "custom_tool_call",
          name: "exec",
          input: 'text("TOOLS=" + ALL_TOOLS.map(({ name }) => name))',
        },
      },
      { sh: `: > ran; ${LISTEN} && : > online` },
    ];

    const request = await runJob(firefly, steps, { model: model === "default" ? undefined : model });

    expect(listTools(request)).toMatchSnapshot();
    expect(readdirSync(firefly.work)).toEqual(["ran"]);
  },
);
