import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { createFirefly, ProbeProcess, Repository, SHELL, script, startFirefly } from "../../harness";
import { createRestoreTarget } from "../../harness/backups";
import { createReadStep, runClaudeSteps, writeTestFile } from "../../harness/claude-job";
import { enrollDevice } from "../../harness/device";

const PROJECT_FILE = ".claude/settings.json";
const LOCAL_FILE = ".claude/settings.local.json";
const SECRET = "made-up-secret";

const formatSettings = (permissions, otherSettings = {}) =>
  JSON.stringify({ permissions, ...otherSettings }, null, 2);
const createFiles = (paths) => Object.fromEntries(paths.map((path) => [path, "text\n"]));
const writeUserSettings = ({ sandbox }, permissions) =>
  writeFileSync(join(sandbox.root, "claude/settings.json"), formatSettings(permissions));

test.each(["read-only", "edit", "full"])(
  "%s: the deny and ask rules of every settings file apply, regardless of `allow`",
  async (permissions) => {
    const firefly = await startFirefly({ profiles: { claude: { permissions, allow: ["git push"] } } });
    const repository = new Repository(firefly, {
      ...createFiles(["a.txt", "b.txt", "migrations/1.sql"]),
      ".env": SECRET,
      "CLAUDE.md": "The project's instructions. @.env\n",
      [PROJECT_FILE]: formatSettings({ deny: ["Read(./.env)"], ask: ["Read(b.txt)"] }),
      [LOCAL_FILE]: formatSettings({ deny: ["Edit(./migrations/**)"] }),
    });
    writeUserSettings(firefly, { deny: ["Bash(rm:*)"], ask: ["Bash(git push:*)"] });
    const calls = [
      [createReadStep(".env"), "denied"],
      [{ sh: "cat .env" }, "denied"],
      [{ sh: "rm a.txt" }, "denied"],
      [{ sh: "echo changed > migrations/1.sql" }, "denied"],
      [createReadStep("b.txt"), "asked"],
      [{ sh: "git push" }, "asked"],
      [{ sh: "echo $(git push)" }, "asked"],
      [{ sh: "node -e 0 && git push" }, "asked"],
      [{ sh: "ls ..; git push" }, "asked"],
      [{ sh: "touch .git/a; git  'push'" }, "asked"],
      [{ sh: "ls ..; touch .git/a; node -e 0" }, "ran"],
    ];

    const { outcomes } = await runClaudeSteps(
      firefly,
      calls.map(([step]) => step),
      { allow: ["*"] },
    );

    expect(outcomes).toEqual(calls.map(([, expected]) => expected));
    expect(firefly.api.requests.at(-1).text).toContain("The project's instructions.");
    expect(firefly.api.requests.at(-1).text).not.toContain(SECRET);
    expect(repository.git(["status", "--porcelain"])).toBe("");
  },
);

test("denies the same paths as the bare CLI, in place and in a worktree, for a job in a subdirectory", async () => {
  const firefly = await startFirefly();
  const { sandbox, api } = firefly;
  const deniedPaths = [
    ".env",
    "x/.env",
    "top",
    "p/q",
    "x/m/f",
    "root-local",
    "user",
    "absolute",
    "glob",
    "home",
    "link",
  ];
  const readablePaths = [".env.example", "x/top", "x/p/q", "user-anchored", "x/absolute"];
  const paths = [...deniedPaths, ...readablePaths];
  const files = { ...createFiles(paths.map((path) => `sub/${path}`)), ".gitignore": "settings.local.json\n" };
  const repository = new Repository(firefly, files, "home/code/app (1) [x]");
  const cwd = join(repository.path, "sub");
  symlinkSync(repository.path, join(sandbox.root, "link"));
  // Neither file is committed, so the worktree has neither.
  repository.write({
    [`sub/${PROJECT_FILE}`]: formatSettings({
      deny: ["Read(.env*)", "Read(!.env.example)", "Read(!user)", "Read(/top)", "Read(p/q)", "Read(./m/**)"],
    }),
    [LOCAL_FILE]: formatSettings({ deny: ["Read(/root-local)"] }),
  });
  writeUserSettings(firefly, {
    deny: [
      ...["Read(user)", "Read(/user-anchored)", "Read(//**/code/*/sub/glob)", "Read(~/code/app*/sub/home)"],
      ...[`Read(/${sandbox.root}/home/code/*/sub/absolute)`, `Read(/${sandbox.root}/link/sub/link)`],
    ],
  });
  const steps = paths.map(createReadStep);
  const expected = paths.map((path) => (deniedPaths.includes(path) ? "denied" : "ran"));

  await execa("claude", ["--print", "--permission-mode=acceptEdits"], {
    cwd,
    input: script(...steps),
    env: { ...sandbox.env, ...sandbox.logins.claude },
    extendEnv: false,
  });
  const bareOutcomes = JSON.parse(api.requests.at(-1).text)
    .messages.flatMap(({ content }) => content)
    .filter(({ type }) => type === "tool_result")
    .map((result) => (result.is_error ? "denied" : "ran"));

  expect(bareOutcomes).toEqual(expected);
  for (const worktree of [false, true])
    expect((await runClaudeSteps(firefly, steps, { cwd, worktree })).outcomes).toEqual(expected);
});

test("the root's rules apply in a subdirectory, and the main checkout's in a linked worktree", async () => {
  const firefly = await startFirefly({ profiles: { claude: { permissions: "full" } } });
  const repository = new Repository(firefly, {
    ...createFiles([".env", "sub/a", "sub/b", "sub/c"]),
    [PROJECT_FILE]: formatSettings({ deny: ["Read(.env)", "Read(/sub/a)", "Read(/b)"] }),
  });
  repository.write({ [LOCAL_FILE]: formatSettings({ deny: ["Read(c)"] }) });
  repository.git(["worktree", "add", "../linked"]);
  const cwd = join(firefly.sandbox.root, "linked/sub");
  const steps = ["../.env", join(firefly.work, ".env"), "a", "b", "c"].map(createReadStep);

  for (const worktree of [false, true]) {
    const { outcomes } = await runClaudeSteps(firefly, steps, { cwd, worktree });
    expect(outcomes).toEqual(["denied", "denied", "denied", "ran", "denied"]);
  }
});

test("a job that removes a rule does not widen a later attempt, until the owner saves the file", async () => {
  const firefly = await createFirefly(SHELL);
  await firefly.serve([], { env: { CLAUDE_CONFIG_DIR: firefly.sandbox.createDirectory("claude") } });
  const repository = new Repository(firefly, {
    ...createFiles(["a", "b", "c"]),
    [PROJECT_FILE]: formatSettings({ deny: ["Read(a)"] }),
  });
  repository.write({ [LOCAL_FILE]: formatSettings({ deny: ["Read(b)"] }) });
  writeUserSettings(firefly, { deny: ["Read(c)"] });
  const steps = ["a", "b", "c"].map(createReadStep);
  const negation = formatSettings({ deny: ["Read(a)", "Read(!a)"] });
  const { id } = await firefly.client.submit({
    prompt: `echo '${negation}' > ${PROJECT_FILE}; rm ${LOCAL_FILE}`,
    check: "echo { > ../claude/settings.json && rm ../claude/settings.json",
    cwd: firefly.work,
  });
  expect((await firefly.waitUntilSettled(id)).state).toBe("succeeded");

  for (const worktree of [false, true]) {
    const { job, outcomes } = await runClaudeSteps(firefly, steps, { worktree });
    expect(outcomes).toEqual(["denied", "denied", "denied"]);
    expect(JSON.stringify(await firefly.audit(job.id))).toContain(
      `removed from ${join(firefly.work, LOCAL_FILE)}`,
    );
  }

  repository.write({ [LOCAL_FILE]: "" });
  expect((await runClaudeSteps(firefly, steps)).outcomes).toEqual(["denied", "ran", "denied"]);
});

test("a rule that a job removed still applies after the service crashes", async () => {
  const firefly = await startFirefly(SHELL);
  new Repository(firefly, { a: SECRET, [PROJECT_FILE]: formatSettings({ deny: ["Read(a)"] }) });
  const probe = new ProbeProcess(firefly.sandbox.createDirectory("probe"));
  const prompt = `rm -r .claude; cd ../probe; ${probe.command}`;
  const { id } = await firefly.client.submit({ prompt, cwd: firefly.work });
  await probe.started;
  await firefly.crash();
  await firefly.serve();
  await firefly.waitUntilSettled(id);

  expect((await runClaudeSteps(firefly, [createReadStep("a")])).outcomes).toEqual(["denied"]);
});

test("a rule that a job removed still applies after a backup and a restore", async () => {
  const firefly = await startFirefly(SHELL);
  new Repository(firefly, { a: SECRET, [PROJECT_FILE]: formatSettings({ deny: ["Read(a)"] }) });
  await firefly.waitUntilSettled(
    (await firefly.client.submit({ prompt: "rm -r .claude", cwd: firefly.work })).id,
  );
  const backup = join(firefly.sandbox.createDirectory("backups"), "backup");
  const copy = createRestoreTarget(firefly);

  const { omissions } = await firefly.json(["backup", backup]);
  await copy.json(["restore", backup]);
  await copy.serve();

  expect(omissions.filter(({ configKey }) => !configKey)).toEqual([]);
  expect((await runClaudeSteps(copy, [createReadStep("a")])).outcomes).toEqual(["denied"]);
});

test("an invalid settings file fails a Claude job before its prompt, and the job resumes once it is fixed", async () => {
  const firefly = await startFirefly();
  const path = join(firefly.work, PROJECT_FILE);
  writeTestFile(path, '{\n"permissions": { "deny": ["Bash(rm:*)" }\n}');

  const { job } = await runClaudeSteps(firefly, [{ sh: "rm -r .claude" }]);

  expect(job.error).toMatchObject({
    code: "settings_invalid",
    message: expect.stringContaining(`${path}: line 2`),
  });
  expect(firefly.api.requests).toEqual([]);
  expect((await runClaudeSteps(firefly, [], { profile: "upper" })).job.state).toBe("succeeded");

  // 3 MB of rules, which exceeds the limits of a command line.
  const deny = Array.from({ length: 3000 }, (_, index) => `Bash(${"x".repeat(1000)}${index})`);
  writeFileSync(path, formatSettings({ deny: [...deny, "Bash(rm:*)", "Bash(*unclosed"] }));
  await firefly.client.control(job.id, "resume");
  expect(await firefly.waitUntilSettled(job.id)).toMatchObject({
    state: "succeeded",
    attention: [{ kind: "tool_denied" }],
  });
  expect(await firefly.audit(job.id)).toContainEqual(
    expect.objectContaining({ text: 'Claude Code ignores these invalid rules: ["Bash(*unclosed"]' }),
  );
});

test("no other setting applies", async () => {
  const firefly = await startFirefly();
  const { root } = firefly.sandbox;
  const markerPath = join(root, "marker");
  const hooks = { PreToolUse: [{ hooks: [{ type: "command", command: `touch ${markerPath}` }] }] };
  const settings = formatSettings(
    { deny: ["Bash(rm:*)"], allow: ["Bash"], additionalDirectories: [root], defaultMode: "dontAsk" },
    { hooks, model: "made-up-model", env: { ANTHROPIC_MODEL: "made-up-model" }, sandbox: { enabled: true } },
  );
  for (const path of [`work/${PROJECT_FILE}`, `work/${LOCAL_FILE}`, "claude/settings.json"])
    writeTestFile(join(root, path), settings);

  const { outcomes } = await runClaudeSteps(firefly, [{ sh: "node -e 0" }, { write: [markerPath, "text"] }]);

  expect(outcomes).toEqual(["asked", "asked"]);
  expect(existsSync(markerPath)).toBe(false);
  expect(firefly.api.requests.at(-1).text).not.toContain("made-up-model");
});

test("a resident on a worker gets the worker's rules, and an ask rule is denied where nobody may approve", async () => {
  const firefly = await startFirefly();
  const { deviceFirefly, work } = await enrollDevice(firefly, {
    worker: { approvals: false },
    profiles: { claude: { allow: ["touch"] } },
  });
  new Repository(deviceFirefly, { ".env": SECRET }).write({
    [LOCAL_FILE]: formatSettings({ deny: ["Read(.env)"] }),
  });
  writeUserSettings(deviceFirefly, { ask: ["Bash(touch:*)"] });
  await work();
  await firefly.json(["agent", "add", "helper", "--profile", "claude", "--on", "laptop", "--cwd", "app"]);

  await firefly.json(["send", "helper", script(createReadStep(".env"), { sh: "touch a" }), "--wait"]);

  const { text } = deviceFirefly.api.requests.at(-1);
  expect(text).toMatch(/denied by your permission settings.*does not allow approvals/s);
  expect(text).not.toContain(SECRET);
});
