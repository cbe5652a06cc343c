import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { ProbeProcess, SHELL } from "../../harness";
import { Firefly } from "../../harness/firefly";
import { startProject } from "../../harness/project";

const GIT = "git -c user.name=M -c user.email=m@example.test -c protocol.file.allow=always";

/** Backs up `source`, and restores that as a running instance called `name`. */
async function restoreCopy(source, name = "copy", beforeRestore = () => {}) {
  const backup = join(source.sandbox.root, `${name}-backup`);
  const { omissions } = await source.json(["backup", backup]);
  beforeRestore();
  const copy = new Firefly(source.sandbox, SHELL, name);
  onTestFinished(() => copy.stop());
  await copy.json(["restore", backup]);
  await copy.serve();
  return { copy, backup, omissions };
}

const listPaths = async ({ client }, { id }, query) =>
  (await client.diff(id, query)).files.map(({ path }) => path);
const replyAndWait = async (firefly, { id }, text) =>
  firefly.waitUntilSettled((await firefly.client.reply(id, text)).id);

test("a restored worktree has its commits, repositories, ignored output and large files", async () => {
  const { firefly, repository, work } = await startProject({ ".gitignore": "reports/\nnode_modules/\n" });
  const job = await work(
    `echo > a; git add a; ${GIT} commit -qm 'Own commit'; echo edited >> .env
    git init -q app; cd app; echo nested > b; git add b; ${GIT} commit -qm Nested; cd ..
    mkdir reports; echo audit > reports/audit.md; echo > "reports/$(printf 'caf\\351')"`,
    { setup: "test -f .env || echo secret > .env; echo > generated" },
  );
  writeFileSync(join(job.cwd, "by-hand"), "");
  execFileSync("truncate", ["-s", "40000000", join(job.cwd, "big")]);
  const deleteOriginal = () => {
    repository.git(["worktree", "remove", "--force", job.cwd]);
    repository.git(["branch", "-D", job.worktree.branch]);
    repository.git(["reflog", "expire", "--all", "--expire=now"]);
    repository.git(["prune", "--expire=now"]);
  };

  const { copy, omissions } = await restoreCopy(firefly, "copy", deleteOriginal);

  expect(omissions).toContainEqual({ path: job.cwd, reason: expect.stringMatching(/setup.*: generated$/) });
  expect(await listPaths(copy, job, { branch: "1" })).toEqual(["big", "a", "by-hand"]);
  expect((await copy.client.report()).succeeded).toMatchObject([{ branch: null }]);
  const restored = await replyAndWait(
    copy,
    job,
    "git log -1 --format=%s; git -C app log --format=%s; cat app/b reports/audit.md .env; ls reports | wc -l",
  );
  expect(restored.result).toBe("Own commit\nNested\nnested\naudit\nsecret\nedited\n2\n");
  expect(statSync(join(restored.cwd, "big")).size).toBe(40_000_000);
  expect(repository.git(["diff", "--name-only", "main", restored.worktree.branch])).toBe("a\nbig\nby-hand");
});

test("a cleaned worktree's branch survives two restores, and its follow-up's diff has the earlier work", async () => {
  const { firefly, work } = await startProject();
  const job = await work("echo one > a");
  await firefly.client.clean();

  const { copy, omissions } = await restoreCopy((await restoreCopy(firefly, "first")).copy);

  expect(omissions.filter(({ configKey }) => !configKey)).toEqual([]);
  expect(await listPaths(copy, job, { branch: "1" })).toEqual(["a"]);
  expect((await replyAndWait(copy, job, "cat a; echo > b")).result).toBe("one\n");
  expect(await listPaths(copy, job)).toEqual(["a", "b"]);
});

test("a backup has no content of the user's untracked files that no job touched", async () => {
  const { firefly, repository, work } = await startProject();
  repository.write({ "diary.txt": "private words" });
  const finished = await work("echo > a", { worktree: false });
  const directory = firefly.sandbox.createDirectory("probe");
  const probe = new ProbeProcess(directory);
  await firefly.client.submit({ prompt: `cd ${directory}; ${probe.command}`, cwd: repository.path });
  await probe.started;

  const { copy, backup, omissions } = await restoreCopy(firefly);

  const objectFiles = execFileSync("find", [backup, "-type", "f", "-path", "*/objects/*"])
    .toString()
    .trim()
    .split("\n");
  const contents = objectFiles.map((file) => inflateSync(readFileSync(file)).toString());
  expect(contents.filter((text) => text.startsWith("blob"))).toEqual(["blob 1\0\n"]);
  expect(omissions).toContainEqual({
    path: repository.path,
    reason: expect.stringContaining("has not ended"),
  });
  await replyAndWait(copy, finished, "echo > b");
  expect(await listPaths(copy, finished)).toEqual(["a", "b"]);
});

test("a backup of a running job omits the setup's files that the job has committed, and reports a named pipe", async () => {
  const { firefly, repository } = await startProject();
  const directory = firefly.sandbox.createDirectory("probe");
  const probe = new ProbeProcess(directory);
  const prompt = `echo > a; git add --all; ${GIT} commit -qm Own; echo > b; mkfifo pipe; cd ${directory}; ${probe.command}`;
  const job = await firefly.client.submit({
    prompt,
    setup: "echo secret > .env",
    cwd: repository.path,
    worktree: true,
  });
  await probe.started;

  const { copy, omissions } = await restoreCopy(firefly);

  expect(omissions).toContainEqual({ path: join(job.cwd, "pipe"), reason: "it is a named pipe" });
  expect(await listPaths(copy, job, { branch: "1" })).toEqual(["a", "b"]);
});

test("a backup reports an unfinished merge and a submodule's repository, and saves their files", async () => {
  const { firefly, repository, work } = await startProject();
  repository.git(["clone", ".", "../library"]);
  repository.git(["-c", "protocol.file.allow=always", "submodule", "add", "../library", "lib"]);
  repository.commit({});
  const job = await work("echo work > lib/a; git bisect start", {
    setup: `${GIT} submodule update -q --init`,
  });

  const { copy, omissions } = await restoreCopy(firefly);

  expect(omissions).toContainEqual({ path: job.cwd, reason: expect.stringContaining("unfinished bisect") });
  expect(omissions).toContainEqual(expect.objectContaining({ path: join(job.cwd, "lib/.git") }));
  await copy.client.control(job.id, "resume");
  const { cwd, state } = await copy.waitUntilSettled(job.id);
  expect(state).toBe("succeeded");
  expect(readFileSync(join(cwd, "lib/a"), "utf8")).toBe("work\n");
});

test("a worktree whose repository is missing is saved as files, and the backup reports that", async () => {
  const { firefly, repository, work } = await startProject(undefined, "app");
  const job = await work("echo one > a", { setup: "test ! -e .env && echo secret > .env" });
  renameSync(repository.path, `${repository.path}-away`);

  const { copy, omissions } = await restoreCopy(firefly, "copy", () =>
    renameSync(`${repository.path}-away`, repository.path),
  );

  expect(omissions).toContainEqual({
    path: job.cwd,
    reason: expect.stringContaining("commits could not be read"),
  });
  expect((await replyAndWait(copy, job, "cat a")).result).toBe("one\n");
});
