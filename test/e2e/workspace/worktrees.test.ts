import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ProbeProcess, Repository, SHELL, startFirefly } from "../../harness";
import { Firefly } from "../../harness/firefly";
import { startProject as start } from "../../harness/project";

describe("a worktree", () => {
  test("gets the job's work on its own branch, and the user's checkout is untouched", async () => {
    const { firefly, repository } = await start({ "a.txt": "a\n", "b.txt": "b\n" });
    repository.write({ "a.txt": "staged\n", "mine.txt": "mine\n" });
    repository.git(["add", "a.txt"]);
    const before = repository.state();

    const { stderr } = await firefly.run(["add", "cat a.txt; echo new > b.txt", "--name", "fix"]);
    const job = await firefly.waitUntilSettled("fix");

    expect(stderr).toContain("2 uncommitted files");
    expect(job).toMatchObject({ result: "a\n", changes: { files: 1, insertions: 1, deletions: 1 } });
    expect(repository.state()).toEqual(before);
    expect(repository.git(["show", "firefly/fix:b.txt"])).toBe("new");
    expect(repository.git(["rev-parse", "firefly/fix^"])).toBe(repository.git(["rev-parse", "main"]));
  });

  test("starts from HEAD as it was at submission, in the same subdirectory", async () => {
    const { firefly, repository } = await start({ "app/a.txt": "then\n" }, "dépôt à moi");
    await firefly.client.dispatch("pause");
    const { id } = await firefly.json(["add", "cat a.txt"], { cwd: join(repository.path, "app") });
    repository.commit({ "app/a.txt": "now\n" });
    await firefly.client.dispatch("resume");

    expect((await firefly.waitUntilSettled(id)).result).toBe("then\n");
  });

  test("runs concurrently with many others in one repository", async () => {
    const { firefly, repository } = await start();
    const names = Array.from({ length: 12 }, (_, index) => `job${index}`);
    const submit = (name) =>
      firefly.client.submit({ name, prompt: `echo > ${name}`, cwd: repository.path, worktree: true });

    await Promise.all(names.map(submit));

    for (const name of names) {
      expect((await firefly.waitUntilSettled(name)).state).toBe("succeeded");
      expect(repository.git(["diff", "--name-only", "main", `firefly/${name}`])).toBe(name);
    }
  });

  test("never reuses an existing branch, and converts any job name to a valid branch name", async () => {
    const { finish } = await start();

    const jobs = [];
    for (const name of ["same", "same", "a b/../c.lock", "✓"])
      jobs.push(await finish("date +%N > x", "-n", name));

    expect(jobs.map(({ state }) => state)).toEqual(Array(4).fill("succeeded"));
    expect(new Set(jobs.map(({ worktree }) => worktree.branch)).size).toBe(4);
  });

  test("has the work of a failed or paused attempt committed too", async () => {
    const { firefly, repository, add, finish } = await start();
    const probe = new ProbeProcess(firefly.sandbox.createDirectory("beacon"));
    await finish("echo half > a; exit 1", "--name", "failed");
    await add(
      `echo half > a; cd ${firefly.sandbox.createDirectory("beacon")}; ${probe.command}`,
      "--name",
      "paused",
    );
    await probe.started;
    expect((await firefly.client.diff("paused")).patch).toContain("+half");

    await firefly.client.control("paused", "pause");
    await firefly.waitUntilSettled("paused");

    for (const name of ["failed", "paused"])
      expect(repository.git(["show", `firefly/${name}:a`])).toBe("half");
  });

  test("keeps the commits of a job that changed branch, and runs none of its hooks", async () => {
    const { firefly, repository, finish } = await start();
    const markerPath = join(firefly.sandbox.root, "hook-ran");
    for (const hook of ["post-checkout", "pre-commit", "reference-transaction"])
      writeFileSync(join(repository.path, ".git/hooks", hook), `#!/bin/sh\ntouch ${markerPath}`, {
        mode: 0o755,
      });
    const git = "git -c core.hooksPath=/dev/null -c user.name=M -c user.email=m@example.test";

    await finish(
      `${git} checkout -qb own; echo > a; git add a; ${git} commit -qm Own; echo > b`,
      "-n",
      "fix",
    );

    expect(existsSync(markerPath)).toBe(false);
    expect(repository.git(["log", "--format=%s", "firefly/fix"])).toContain("Own");
    expect(repository.git(["diff", "--name-only", "main", "firefly/fix"])).toBe("a\nb");
  });

  test.each([
    ["by hand", (_firefly, job, name) => writeFileSync(join(job.cwd, name), "both\n")],
    [
      "by a follow-up",
      (firefly) => firefly.client.reply("fix", "for file in a*; do echo both > $file; done"),
    ],
  ])(
    "stops at a conflict that the job left, and a resume concludes the merge once it is resolved %s",
    async (_, resolve) => {
      const name = "a\x1bé";
      const { firefly, repository, finish } = await start({ [name]: "a\n" });
      repository.git(["checkout", "-b", "other"]);
      repository.commit({ [name]: "theirs\n" });
      repository.git(["checkout", "main"]);
      repository.commit({ [name]: "ours\n" });

      const job = await finish(
        "git -c user.name=M -c user.email=m@example.test merge other; true",
        "-n",
        "fix",
      );
      expect(job.error).toMatchObject({
        code: "workspace_failed",
        message: expect.stringContaining("remain in a"),
      });
      await resolve(firefly, job, name);
      await firefly.client.control("fix", "resume");

      expect((await firefly.waitUntilSettled("fix")).state).toBe("succeeded");
      expect(repository.git(["rev-parse", "firefly/fix^@"])).toBe(
        repository.git(["rev-parse", "main", "other"]),
      );
    },
  );

  test.each([
    ["in no repository", (firefly) => firefly.work, "not in a git repository"],
    [
      "beside an empty .git",
      (firefly) => join(firefly.sandbox.createDirectory("work/.git"), ".."),
      "not in a git repository",
    ],
    ["in one with no commit", (firefly) => new Repository(firefly, null).path, "no commit"],
  ])("is refused at submission %s", async (_, createCwd, cause) => {
    const firefly = await startFirefly(SHELL);

    const { exitCode, stderr } = await firefly.run([
      "add",
      "true",
      "--worktree",
      "--cwd",
      createCwd(firefly),
    ]);

    expect({ exitCode, stderr }).toEqual({ exitCode: 1, stderr: expect.stringContaining(cause) });
    expect((await firefly.client.list()).jobs).toEqual([]);
  });
});

describe("diff", () => {
  const EDIT_SCRIPT = [
    "echo changed > text.txt",
    "printf '\\000\\001\\377' > image.bin",
    "printf 'caf\\351\\n' > latin.txt",
    "printf 'a\\r\\nb' > 'né w.txt'",
    "mv old.txt moved.txt",
    "rm gone.txt",
    "chmod +x run.sh",
    "ln -s text.txt link",
    "echo > ignored.log",
  ].join("\n");
  const FILES = {
    ".gitignore": "*.log\n",
    "text.txt": "text\n",
    "old.txt": "it moves\n",
    "gone.txt": "gone\n",
    "run.sh": "true\n",
  };

  test("gives a patch that git apply accepts, for every kind of file", async () => {
    const { repository, finish } = await start(FILES);
    await finish(EDIT_SCRIPT, "--name", "fix");

    await repository.apply(["diff", "fix"]);

    repository.git(["add", "--all"]);
    expect(repository.git(["write-tree"])).toBe(repository.git(["rev-parse", "firefly/fix^{tree}"]));
    expect(repository.read("latin.txt", "latin1")).toBe("café\n");
    expect(repository.git(["ls-files"])).not.toContain("ignored.log");
  });

  test("has only the job's changes in a checkout that was dirty, before and between its turns", async () => {
    const { firefly, repository, finish, listChangedPaths } = await start({ "a.txt": "a\n", "b.txt": "b\n" });
    repository.write({ "a.txt": "a\nmine\n", "untracked.txt": "mine\n" });
    const index = repository.read(".git/index", "hex");

    const job = await finish("echo job >> a.txt", "--in-place");
    repository.write({ "b.txt": "mine, later\n" });
    await firefly.json(["reply", job.id, "echo job > c.txt", "--wait"]);

    expect(await listChangedPaths(job)).toEqual(["a.txt", "c.txt"]);
    expect((await firefly.client.diff(job.id)).patch).toContain(" mine\n+job\n");
    expect(repository.read(".git/index", "hex")).toBe(index);
  });

  test("works in a scratch workspace, is paginated, and reports why a directory outside a repository has none", async () => {
    const firefly = await startFirefly(SHELL);
    const scratch = await firefly.json(["run", "echo 👩 > a", "--scratch"]);
    const plain = await firefly.json(["run", "echo > a"]);

    let patch = "";
    for (let cursor = "0"; cursor;) {
      const page = await firefly.client.diff(scratch.id, { cursor, limit: 1 });
      patch += page.patch.toWellFormed();
      cursor = page.next;
    }

    expect(scratch.changes).toMatchObject({ files: 1 });
    expect(patch).toContain("+👩\n");
    expect((await firefly.run(["diff", plain.id])).stderr).toContain("git repository");
  });
});

test("clean removes only finished worktrees with nothing unsaved, and a follow-up recreates one", async () => {
  const { firefly, repository, add, finish, listChangedPaths } = await start();
  const done = await finish("echo one > a", "--name", "done", "--setup", "echo ready > .git-ignored");
  const edited = await finish("echo one > a");
  writeFileSync(join(edited.cwd, "by-hand"), "unsaved");
  const dependency = await finish("true");
  await add("true", "--after", dependency.id, "--at", "2999-01-01");

  const cleaned = await firefly.json(["clean"]);

  expect(cleaned.removed).toEqual([{ path: done.cwd, branch: "firefly/done" }]);
  expect([done, edited, dependency].map(({ cwd }) => existsSync(cwd))).toEqual([false, true, true]);
  expect(await listChangedPaths(done)).toContain("a");
  expect(repository.git(["show", "firefly/done:a"])).toBe("one");
  expect((await firefly.json(["reply", "done", "cat a", "--wait"])).result).toBe("one\n");
});

test("two writers never share a directory, however its path is spelled", async () => {
  const firefly = await startFirefly(SHELL);
  const probe = new ProbeProcess(firefly.work);
  const link = join(firefly.sandbox.root, "link");
  symlinkSync(firefly.work, link);
  await firefly.json(["add", probe.command, "--name", "holder"]);
  await probe.started;

  for (const cwd of [link, `${firefly.work}/../work/`, firefly.sandbox.createDirectory("work/inner")]) {
    const { waiting } = await firefly.json(["add", "true", "--cwd", cwd]);
    expect(waiting).toContain("locked by holder");
  }
});

test("a restored worktree has the backup's work, on a separate branch and in a separate directory", async () => {
  const { firefly, repository, finish } = await start();
  const job = await finish("echo committed > a", "--name", "fix");
  writeFileSync(join(job.cwd, "b"), "by hand\n");
  const backup = join(firefly.sandbox.root, "backup");
  await firefly.json(["backup", backup]);
  const tip = repository.git(["rev-parse", "firefly/fix"]);
  const copy = new Firefly(firefly.sandbox, SHELL, "copy");
  rmSync(join(copy.dataDir, "config.json"));

  try {
    await copy.json(["restore", backup]);
    const restored = await copy.json(["reply", "fix", "cat a b; echo copy > a", "--wait"]);
    expect(restored.result).toBe("committed\nby hand\n");
  } finally {
    await copy.stop();
  }

  expect(readFileSync(join(job.cwd, "a"), "utf8")).toBe("committed\n");
  expect(repository.git(["rev-parse", "firefly/fix"])).toBe(tip);
});
