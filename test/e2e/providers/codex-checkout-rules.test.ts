import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Job } from "@firefly/api";
import { expect, test } from "vitest";
import { type Firefly, script, startFirefly } from "../../harness";
import { Repository } from "../../harness/repository";

const RULES_FILE = ".codex/rules/p.rules";
const FORBID_MV = 'prefix_rule(pattern=["mv"], decision="forbidden")\n';

function trustRepository(firefly: Firefly, { path }: Repository): void {
  appendFileSync(
    join(firefly.sandbox.root, "codex/config.toml"),
    `projects."${path}".trust_level = "trusted"\n`,
  );
}

async function runMoveJob(firefly: Firefly, cwd: string): Promise<Job> {
  const { id } = await firefly.json(["add", "-p", "codex", script({ sh: "mv a.txt b.txt" })], { cwd });
  return firefly.waitUntilSettled(id);
}

test("a trusted checkout's uncommitted forbidden rule fails a worktree job until it is committed", async () => {
  const firefly = await startFirefly();
  const repository = new Repository(firefly, { "sub/a.txt": "text" });
  const cwd = join(repository.path, "sub");
  repository.write({ [RULES_FILE]: FORBID_MV });
  trustRepository(firefly, repository);

  expect((await runMoveJob(firefly, cwd)).error).toMatchObject({
    code: "settings_invalid",
    message: expect.stringContaining(join(repository.path, RULES_FILE)),
  });
  expect(firefly.api.requests).toEqual([]);

  repository.commit({});
  repository.write({ [RULES_FILE]: `${FORBID_MV}prefix_rule(pattern=["ls"], decision="allow")\n` });
  expect(await runMoveJob(firefly, cwd)).toMatchObject({ state: "succeeded" });
  expect(firefly.api.requests.at(-1)?.text).toContain("policy forbids");
});

test("an untrusted checkout's rules do not fail a worktree job", async () => {
  const firefly = await startFirefly();
  const repository = new Repository(firefly, { "a.txt": "text" });
  repository.write({ [RULES_FILE]: FORBID_MV });

  expect(await runMoveJob(firefly, repository.path)).toMatchObject({ state: "succeeded" });
});
