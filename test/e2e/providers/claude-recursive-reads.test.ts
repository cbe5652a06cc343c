import { execa } from "execa";
import { expect, test } from "vitest";
import { Repository, script, startFirefly } from "../../harness";
import { runClaudeSteps } from "../../harness/claude-job";

const IGNORED_SECRET = "made-up-ignored-secret";
const TRACKED_SECRET = "made-up-tracked-secret";
const GREP_STEP = { sh: "grep -r TOKEN ." };

async function startWithDeniedFiles(permissions) {
  const firefly = await startFirefly({ profiles: { claude: { permissions } } });
  const deny = ["Read(./.env)", "Read(/config/key)"];
  new Repository(firefly, {
    ".gitignore": ".env\n",
    ".claude/settings.json": JSON.stringify({ permissions: { deny } }),
    "config/key": `TOKEN=${TRACKED_SECRET}\n`,
    "src/a.txt": "TOKEN=public\n",
  }).write({ ".env": `TOKEN=${IGNORED_SECRET}\n` });
  return firefly;
}

test("`grep -r` reads no ignored denied file, as in the bare CLI, in place and in a worktree", async () => {
  const firefly = await startWithDeniedFiles("edit");
  const { sandbox, api, work } = firefly;

  await execa("claude", ["--print", "--permission-mode=acceptEdits"], {
    cwd: work,
    input: script(GREP_STEP),
    env: { ...sandbox.env, ...sandbox.logins.claude },
    extendEnv: false,
  });
  expect(api.requests.at(-1).text).toContain("TOKEN=public");
  expect(api.requests.at(-1).text).not.toContain(IGNORED_SECRET);

  const steps = [{ sh: "grep -r TOKEN --exclude-dir=config ." }, GREP_STEP];
  for (const request of [{ worktree: false }, { worktree: true, setup: `cp ${work}/.env .` }]) {
    expect((await runClaudeSteps(firefly, steps, request)).outcomes).toEqual(["denied", "denied"]);
    expect(api.requests.at(-1).text).not.toContain(IGNORED_SECRET);
  }
});

test.each(["read-only", "edit", "full"])(
  "%s: a recursive or wildcard read of a denied file is denied, and no other command asks",
  async (permissions) => {
    const firefly = await startWithDeniedFiles(permissions);
    const calls = [
      [GREP_STEP, "denied"],
      [{ sh: "cat .en*" }, "denied"],
      [{ sh: "head config/*" }, "denied"],
      [{ sh: "git status" }, "ran"],
      [{ sh: "grep -r TOKEN src" }, "ran"],
      [{ tool: ["Glob", { pattern: "**/*" }] }, "ran"],
      [{ tool: ["Grep", { pattern: "TOKEN", output_mode: "content" }] }, "ran"],
      [{ sh: "cd config" }, "ran"],
      [{ sh: "cat *" }, "denied"],
    ];

    const { job, outcomes } = await runClaudeSteps(
      firefly,
      calls.map(([step]) => step),
    );

    expect(outcomes).toEqual(calls.map(([, expected]) => expected));
    expect(job.state).toBe("succeeded");
    const { text } = firefly.api.requests.at(-1);
    expect(text).toContain("Use the Grep tool");
    expect(text).toContain("a.txt:1:TOKEN=public");
    expect(text).not.toContain(IGNORED_SECRET);
    expect(text).not.toContain(TRACKED_SECRET);
  },
);
