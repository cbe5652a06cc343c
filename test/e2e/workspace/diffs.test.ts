import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ProbeProcess, Repository } from "../../harness";
import { startProject } from "../../harness/project";

const NO_WORKTREE = { worktree: false };

test("an edit of .gitignore neither adds previously ignored files to a diff nor deletes newly ignored files", async () => {
  const { repository, work, followUp, listChangedPaths } = await startProject({
    ".gitignore": ".env\nkeys/\n*.log\n",
  });
  const ignored = { ".env": "secret", "keys/a": "secret", "logs/a.log": "secret", "new/.env": "secret" };
  repository.write({ ...ignored, "notes.txt": "mine\n", "new/mine": "mine\n" });

  const job = await work("echo notes.txt > .gitignore; echo > logs/README", NO_WORKTREE);
  expect(await listChangedPaths(job)).toEqual([".gitignore", "logs/README"]);

  await followUp(job, "git add --all; echo more | tee -a .env notes.txt");
  expect(await listChangedPaths(job)).toEqual([".gitignore", "logs/README", "notes.txt"]);
});

test("work in a nested repository or a submodule is reported for as long as the diff omits it", async () => {
  const { firefly, repository, work, followUp, listChangedPaths } = await startProject();
  const library = new Repository(firefly, undefined, "library");
  repository.git(["-c", "protocol.file.allow=always", "submodule", "add", library.path, "lib"]);
  repository.commit({});
  repository.git(["init", "mine"]);
  const prompt = "git init -q app; echo > app/a; echo > lib/b";
  const attention = [{ kind: "not_captured", summary: expect.stringMatching(/: app, lib$/) }];

  const [job, inPlace] = await Promise.all([work(prompt), work(prompt, NO_WORKTREE)]);

  expect([job, inPlace]).toMatchObject([{ attention }, { attention }]);
  const commands = [["show", job.id], ["report"], ["diff", job.id]];
  for (const { stdout, stderr } of await Promise.all(commands.map((args) => firefly.run(args))))
    expect(stdout + stderr).toContain("app, lib");
  expect((await followUp(job, "rm -rf app/.git lib/b")).attention).toEqual([]);
  expect(await listChangedPaths(job)).toEqual(["app/a"]);
});

test("a merge conflict elsewhere in the repository does not prevent a diff", async () => {
  const { repository, work, listChangedPaths } = await startProject({ "app/a": "a\n", b: "b\n" });
  repository.git(["checkout", "-b", "other"]);
  repository.commit({ b: "theirs\n" });
  repository.git(["checkout", "main"]);
  repository.commit({ b: "ours\n" });
  expect(() => repository.git(["merge", "other"])).toThrow();

  const job = await work("echo > a", { ...NO_WORKTREE, cwd: join(repository.path, "app") });

  expect(await listChangedPaths(job)).toEqual(["app/a"]);
});

test("a diff lists a file that is too large for a patch, and an ignored file that was added with --force", async () => {
  const { firefly, work, listChangedPaths } = await startProject({ ".gitignore": "forced\n" });

  const job = await work(
    "head -c 40000000 /dev/zero | tr '\\0' x > 'big*'; echo > bigger; echo > forced; git add -f forced",
  );

  expect(await listChangedPaths(job)).toEqual(["big*", "bigger", "forced"]);
  expect((await firefly.client.diff(job.id, { branch: "1" })).files).toHaveLength(3);
});

test("an interrupted job's diff warns that it may include others' changes, and survives clean", async () => {
  const { firefly, repository, listChangedPaths } = await startProject();
  const directory = firefly.sandbox.createDirectory("beacon");
  const probe = new ProbeProcess(directory);
  const commit = "git -c user.name=M -c user.email=m@example.test commit -qm Own";
  const prompt = `echo > a; git add a; ${commit}; cd ${directory}; ${probe.command}`;
  const job = await firefly.client.submit({ prompt, cwd: repository.path, worktree: true });
  await probe.started;
  await firefly.crash();
  await firefly.serve();

  expect((await firefly.client.clean()).removed).toHaveLength(1);

  expect(await listChangedPaths(job)).toEqual(["a"]);
  expect((await firefly.client.diff(job.id)).notes).toEqual([
    expect.stringContaining("including changes that the job did not make"),
  ]);
});

test("after the snapshots are deleted, an existing diff is kept, and a later diff starts from its own attempt", async () => {
  const { firefly, work, followUp, listChangedPaths } = await startProject();
  const job = await work("echo one > a", NO_WORKTREE);

  rmSync(`${firefly.dataDir}-workspaces/snapshots`, { recursive: true });

  expect(await listChangedPaths(job)).toEqual(["a"]);
  expect(await listChangedPaths(await followUp(job, "echo two > b"))).toEqual(["b"]);
});

test("--stat reports when it lists only some of the files", async () => {
  const { firefly, work } = await startProject();
  const job = await work("touch $(seq 10001)");

  const { stderr } = await firefly.run(["diff", job.id, "--stat"]);

  expect(stderr).toBe("These are the first 10000 of 10001 files.\n");
});

test("--stat lists the files with their line counts, and diff reports a job that has not started", async () => {
  const { firefly, work } = await startProject();
  const job = await work("printf '1\\n2\\n' > README.md; printf '\\0' > image");
  const later = await firefly.client.submit({ prompt: "true", after: job.id, runAt: "2999-01-01T00:00:00Z" });

  const [stat, notStarted] = await Promise.all([
    firefly.run(["diff", job.id, "--stat"]),
    firefly.run(["diff", later.id]),
  ]);

  expect(stat.stdout).toBe("+2 -1   README.md\nbinary  image\n");
  expect(notStarted).toMatchObject({ stdout: "", stderr: "The job has not started.\n" });
});
