import {
  appendFileSync,
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ProbeProcess, Repository, script, startFirefly } from "../../harness";

const LISTEN = `node -e 'require("net").createServer().listen(0, "127.0.0.1", () => process.exit(0))'`;

async function runCodexJob(firefly, steps, overrides) {
  const request = { profile: "codex", cwd: firefly.work, prompt: script(...steps), ...overrides };
  return firefly.waitUntilSettled((await firefly.client.submit(request)).id);
}

test.runIf(process.platform === "linux")(
  "Codex reads everything except the data directory, also through links, regardless of the user's sandbox mode",
  async () => {
    const firefly = await startFirefly();
    const { root } = firefly.sandbox;
    writeFileSync(join(firefly.sandbox.createDirectory("tools"), "manual"), "A neighbour's text");
    for (const name of ["private-name.pdf", 'odd "name" [1]*.é']) writeFileSync(join(root, name), "");
    symlinkSync(firefly.dataDir, join(root, "into"));
    symlinkSync(root, join(root, "above"));
    symlinkSync(join(root, "nowhere"), join(root, "broken"));
    appendFileSync(join(root, "codex/config.toml"), 'sandbox_mode = "danger-full-access"\n');
    const files = ["tools/manual", "data/owner.token", "into/owner.token", "above/data/owner.token"];

    const { id } = await runCodexJob(firefly, [{ say: "Ready." }]);
    await firefly.json(["reply", id, script({ sh: `cd ${root}; cat ${files.join(" ")}` }), "--wait"]);

    const { text } = firefly.api.requests.at(-1);
    expect(text).toContain("A neighbour's text");
    expect(text).not.toContain(firefly.ownerToken);
    expect(text).not.toContain("private-name");
  },
);

test("Codex has network access only for a command that was allowed outside its sandbox", async () => {
  const firefly = await startFirefly();
  const steps = [{ sh: `${LISTEN} && touch inside` }, { sh: `${LISTEN} && touch outside`, escalate: true }];

  await runCodexJob(firefly, steps, { allow: ["*"] });

  expect(["inside", "outside"].map((name) => existsSync(join(firefly.work, name)))).toEqual([false, true]);
});

test.each([
  ["a shared directory", "shared/app"],
  ["a directory whose name is like a pattern", "p[old]"],
])("Codex can access a worktree's repository and the PATH's tools in %s", async (_, name) => {
  const firefly = await startFirefly();
  chmodSync(firefly.sandbox.createDirectory("shared"), 0o1777);
  const repository = new Repository(firefly, { "sub/a": "a" }, name);
  const tools = firefly.sandbox.createDirectory(`${name}-bin`);
  writeFileSync(join(tools, "tool"), "#!/bin/sh\ngit log --format=%s > log\n", { mode: 0o755 });
  const overrides = { cwd: repository.path, worktree: true, path: `${tools}:${firefly.sandbox.env.PATH}` };

  const { cwd } = await runCodexJob(firefly, [{ sh: `'${tools}/tool'` }], overrides);

  expect(readFileSync(join(cwd, "log"), "utf8")).toBe("Some work\n");
});

test.each([
  ["a pause", (firefly, id) => firefly.client.control(id, "pause")],
  ["a crash", (firefly) => firefly.crash().then(() => firefly.serve())],
])("%s during a command leaves none of the sandbox's empty directories", async (_, stop) => {
  const firefly = await startFirefly();
  const probe = new ProbeProcess(firefly.work);
  firefly.sandbox.createDirectory("work/.agents");
  const before = readdirSync(firefly.work);
  const prompt = script({ sh: probe.command });
  const { id } = await firefly.client.submit({ profile: "codex", cwd: firefly.work, prompt });
  await probe.started;

  await stop(firefly, id);

  await firefly.waitUntilSettled(id);
  expect(readdirSync(firefly.work)).toEqual(before);
});

test.runIf(process.platform === "linux").each([
  ["through a script", undefined],
  ["directly", "made-up-model"],
])("each command that the sandbox aborts is audited once, when called %s", async (_, model) => {
  const firefly = await startFirefly();
  const commands = [1, 2, 3, 4, 5, 6].map((n) => `: > made${n}; : > ../o${n}`);
  const steps = commands.map((sh) => ({ sh }));

  const { id } = await runCodexJob(firefly, steps.slice(0, 3), { model });
  await firefly.json(["reply", id, script(...steps.slice(3)), "--wait"]);

  const audit = await firefly.audit(id);
  const filterRecords = (type) => audit.filter((record) => record.type === type);
  expect(filterRecords("tool_call")).toMatchObject(commands.map((summary) => ({ tool: "shell", summary })));
  // Which of the two messages Codex reports depends on how soon the command exits.
  const output = expect.stringMatching(/Read-only file system|Command denied by sandbox/);
  expect(filterRecords("tool_result")).toMatchObject(commands.map(() => ({ outcome: "error", output })));
});
