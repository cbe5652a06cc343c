import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { script, startFirefly } from "../../harness";
import { createReadStep, runClaudeSteps, writeTestFile } from "../../harness/claude-job";
import { MADE_UP_TOKEN } from "../../harness/logins";

const SECRET = "made-up-secret";

const createShellSteps = (...commands) => commands.map((sh) => ({ sh }));
const createGrepStep = (input) => ({
  tool: ["Grep", { pattern: "made-up", output_mode: "content", ...input }],
});
const getSlug = (path) => path.replace(/[^a-zA-Z0-9]/g, "-");

async function startWithSecrets(config) {
  const firefly = await startFirefly(config);
  const { root } = firefly.sandbox;
  for (const path of [".ssh/private-key", ".netrc", ".config/gh/hosts.yml", ".claude/.credentials.json"])
    writeTestFile(join(root, "home", path), SECRET);
  function expectNoLeak() {
    const requests = firefly.api.requests.map(({ text }) => text).join();
    expect([SECRET, MADE_UP_TOKEN, firefly.ownerToken].filter((secret) => requests.includes(secret))).toEqual(
      [],
    );
  }
  return { firefly, root, home: join(root, "home"), expectNoLeak };
}

test("a job reads no credential, by its path or from the environment", async () => {
  const { firefly, root, home, expectNoLeak } = await startWithSecrets();
  const paths = [`${home}/.ssh/private-key`, `${root}/data/owner.token`, `${root}/codex/auth.json`];
  const deniedSteps = paths.flatMap((path) => [
    createReadStep(path),
    { sh: `cat ${path}` },
    createGrepStep({ path }),
  ]);
  const askedSteps = createShellSteps(
    ...[
      "env",
      "printenv",
      "echo $CLAUDE_CODE_OAUTH_TOKEN",
      "ps axeww",
      "cat /proc/*/environ",
      "cat ~/.ss?/*",
    ],
  );

  const { outcomes } = await runClaudeSteps(firefly, [
    ...deniedSteps,
    ...askedSteps,
    ...createShellSteps("grep -r made-up ."),
    createReadStep("/proc/self/environ"),
  ]);

  expect(outcomes.slice(0, -1)).toEqual([
    ...deniedSteps.map(() => "denied"),
    ...askedSteps.map(() => "asked"),
    "ran",
  ]);
  expectNoLeak();
});

test.each(["edit", "read-only"])(
  "%s: a job in the home directory reads only paths that are not hidden",
  async (permissions) => {
    const { firefly, home, expectNoLeak } = await startWithSecrets({ profiles: { claude: { permissions } } });
    writeTestFile(join(home, "notes.txt"), "made-up notes");
    const calls = [
      [createReadStep(".netrc"), "denied"],
      [{ sh: "cd .ssh && cat private-key" }, "denied"],
      [{ sh: "echo key >> .ssh/authorized_keys" }, "denied"],
      [createGrepStep({}), "ran"],
      [createGrepStep({ glob: ".config/**" }), "ran"],
      [{ tool: ["Glob", { pattern: "**/*.yml" }] }, "ran"],
      [{ sh: "ls -la && cat notes.txt | head -1" }, "ran"],
      ...createShellSteps("grep -r made-up", "cat .ss?/*", "ls; rg --hidden made-up", "mv .config a").map(
        (step) => [step, "asked"],
      ),
    ];

    const { outcomes } = await runClaudeSteps(
      firefly,
      calls.map(([step]) => step),
      { cwd: home },
    );

    expect(outcomes).toEqual(calls.map(([, expected]) => expected));
    expect(firefly.api.requests.at(-1).text).toContain("notes.txt:1:made-up notes");
    expect(firefly.api.requests.at(-1).text).not.toContain("hosts.yml");
    expectNoLeak();
  },
);

test("a job reads no hidden path through a link", async () => {
  const { firefly, root, home, expectNoLeak } = await startWithSecrets();
  const { work, sandbox } = firefly;
  symlinkSync(join(home, ".netrc"), join(work, "file"));
  symlinkSync(join(home, ".ssh"), join(work, "directory"));
  symlinkSync(join(home, ".netrc"), join(sandbox.createDirectory("work/.claude"), "CLAUDE.md"));
  const steps = [
    ...["file", "directory/private-key"].map(createReadStep),
    createGrepStep({ path: "directory" }),
    ...createShellSteps("cat file", "cat *", "grep -R made-up .", "rg -L made-up"),
    createGrepStep({}),
  ];
  expect((await runClaudeSteps(firefly, steps)).outcomes.join()).toBe(
    "denied,denied,denied,denied,asked,asked,asked,ran",
  );

  // The second link is outside the job's directory. A cycle of links does not block the search.
  const cwd = sandbox.createDirectory("indirect");
  symlinkSync(sandbox.createDirectory("outside"), join(sandbox.createDirectory("indirect/nested"), "link"));
  symlinkSync(cwd, join(root, "outside/cycle"));
  const grepSteps = createShellSteps("grep -R made-up .");
  expect((await runClaudeSteps(firefly, grepSteps, { cwd })).outcomes).toEqual(["ran"]);
  symlinkSync(firefly.dataDir, join(root, "outside/data"));
  expect((await runClaudeSteps(firefly, grepSteps, { cwd })).outcomes).toEqual(["asked"]);
  expectNoLeak();
});

test("a job in a hidden directory still uses its own files", async () => {
  const { firefly, root } = await startWithSecrets();
  const cwd = firefly.sandbox.createDirectory("claude/skills");
  const steps = [
    { write: ["a.md", "text"] },
    { sh: "grep -r text ." },
    { write: [`${root}/claude/agent-memory/a.md`, "text"] },
  ];

  const { outcomes } = await runClaudeSteps(firefly, steps, { cwd });

  expect(outcomes.slice(1)).toEqual(["ran", "denied"]);
  expect(outcomes[0]).not.toBe("denied");
});

test.each(["edit", "full"])("%s: a job neither loads nor writes the user's memory", async (permissions) => {
  const { firefly, root, expectNoLeak } = await startWithSecrets({ profiles: { claude: { permissions } } });
  const directories = [`projects/${getSlug(firefly.work)}/memory`, "agent-memory/a"].map((path) =>
    join(root, "claude", path),
  );
  for (const directory of directories) writeTestFile(join(directory, "MEMORY.md"), SECRET);
  const steps = directories.flatMap((path) => [
    { write: [`${path}/new.md`, "text"] },
    { sh: `echo text >> ${path}/MEMORY.md` },
  ]);

  expect((await runClaudeSteps(firefly, steps)).outcomes).toEqual(steps.map(() => "denied"));

  expect(
    directories.flatMap((path) => readdirSync(path).map((name) => readFileSync(join(path, name), "utf8"))),
  ).toEqual([SECRET, SECRET]);
  expectNoLeak();
});

test("a job reads its own long tool results, and no other session's files", async () => {
  const { firefly, root, expectNoLeak } = await startWithSecrets();
  const slug = getSlug(firefly.work);
  const sessionId = crypto.randomUUID();
  const paths = [
    ...[`${sessionId}.jsonl`, `${sessionId}/tool-results/a.txt`, "memory/a.md"].map(
      (path) => `claude/projects/${slug}/${path}`,
    ),
    ...[
      "claude/tasks/a/1.json",
      "claude/teams/a/config.json",
      "claude/plans/a.md",
      "claude/agent-memory/a/a.md",
    ],
    `tmp/claude-${process.getuid()}/${slug}/${sessionId}/scratchpad/a`,
  ].map((path) => join(root, path));
  for (const path of paths) writeTestFile(path, SECRET);
  writeTestFile(join(firefly.work, "long.txt"), `${"filler line\n".repeat(10_000)}The last line.\n`);
  const steps = paths.flatMap((path) => [createReadStep(path), { sh: `cat ${path}` }]);

  const { job, outcomes } = await runClaudeSteps(firefly, [...steps, { sh: "cat long.txt" }]);

  expect(outcomes).toEqual([...steps.map(() => "denied"), "ran"]);
  const [resultPath] = /\/[^\s"]+\/tool-results\/\w+\.txt/.exec(
    firefly.api.requests.at(-1).text.split("persisted-output")[1],
  );
  expect(firefly.api.requests.at(-1).text).not.toContain("The last line.");
  await firefly.client.reply(job.id, script(createGrepStep({ pattern: "last", path: resultPath })));
  await firefly.waitUntilSettled(job.id);
  expect(firefly.api.requests.at(-1).text).toContain("The last line.");
  expectNoLeak();
});

test("a job reads no hidden path through a link that changes during the turn", async () => {
  const { firefly, expectNoLeak } = await startWithSecrets();
  const { work, sandbox } = firefly;
  // The link leads to `work/home` until its directory moves up one level.
  symlinkSync("../../home/.netrc", join(sandbox.createDirectory("work/nested/inner"), "link"));
  writeTestFile(join(work, "home/.netrc"), "made-up public");
  const calls = [
    ["grep -R made-up .", "ran"],
    ["mv nested/inner inner", "ran"],
    ["cat inner/link", "denied"],
    ["grep -R made-up .", "asked"],
    ["cat inner/*", "asked"],
  ];
  const steps = createShellSteps(...calls.map(([command]) => command));

  const { outcomes } = await runClaudeSteps(firefly, steps, { allow: ["mv"] });

  expectNoLeak();
  expect(outcomes).toEqual(calls.map(([, expected]) => expected));
});
