import { execSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ProbeProcess, REAL_CLIS, script } from "../../harness";
import { startProject } from "../../harness/project";

const GIT = "git -c user.name=M -c user.email=m@example.test";
const WRITE_40_MB = "head -c 40000000 /dev/zero | tr '\\0' x >";

const getSuccess = async ({ client }, { id }) => (await client.report({ job: id })).succeeded[0];
const listBranchPaths = (repository, { worktree }) =>
  repository
    .git(["log", "--format=", "--name-only", `main..${worktree.branch}`])
    .split(/\n+/)
    .sort();

describe("a branch", () => {
  test.each(REAL_CLIS)("of %s merges without the files of its setup and check", async (profile) => {
    const { firefly, repository, finish, listChangedPaths } = await startProject({ ".gitignore": "data/\n" });
    repository.write({ "data/only-copy.csv": "1\n", ".env.local": "SECRET=1\n" });

    const job = await finish(
      script({ sh: "echo work > a.txt" }),
      ...["--profile", profile, "--check", "echo 1 > coverage.out; echo 1 > check.txt"],
      ...["--setup", `ln -s ${repository.path}/data data; cp ${repository.path}/.env.local .`],
    );

    expect(job).toMatchObject({ state: "succeeded", attention: [], changes: { files: 1 } });
    expect(listBranchPaths(repository, job)).toEqual(["a.txt"]);
    expect(await listChangedPaths(job)).toEqual(["a.txt"]);
    expect((await firefly.client.diff(job.id)).notes).toEqual([
      expect.stringMatching(/: .env.local, check.txt, coverage.out, data$/),
    ]);
    expect((await firefly.client.diff(job.id, { branch: "1" })).files).toHaveLength(1);
    execSync((await getSuccess(firefly, job)).next, { env: firefly.sandbox.env });
    expect((await firefly.client.clean()).removed).toHaveLength(1);
    expect(["a.txt", "data/only-copy.csv"].map((name) => repository.read(name))).toEqual(["work\n", "1\n"]);
  });

  test("omits the files of a setup that a crash interrupted, and keeps the job's later work", async () => {
    const { firefly, repository } = await startProject();
    const directory = firefly.sandbox.createDirectory("probe");
    const probe = new ProbeProcess(directory);
    const setup = `test -f secret && exit; echo > secret; cd ${directory}; ${probe.command}`;
    const { id } = await firefly.client.submit({
      prompt: "echo > a",
      setup,
      cwd: repository.path,
      worktree: true,
    });
    await probe.started;
    expect((await firefly.client.diff(id)).files).toEqual([]);
    await firefly.crash();
    await firefly.serve();

    await firefly.client.control(id, "resume");

    expect(listBranchPaths(repository, await firefly.waitUntilSettled(id))).toEqual(["a"]);
  });

  test("omits files that only the submitting checkout's uncommitted rules ignore, and the job reports them", async () => {
    const { repository, work } = await startProject();
    repository.write({ ".gitignore": "*.secret\n" });

    const job = await work("echo > a; echo > key.secret");

    expect(listBranchPaths(repository, job)).toEqual(["a"]);
    expect(job.attention).toMatchObject([
      { kind: "not_captured", summary: expect.stringMatching(/: key.secret$/) },
    ]);
  });

  test("has the job's file in a directory of its setup, and lacks a failed check's file after a follow-up", async () => {
    const { firefly, repository, work } = await startProject();
    const options = { setup: "mkdir out; echo > out/generated", check: "echo >> check.txt; test -f out/b" };
    const job = await work("echo > out/a", options);
    expect(job.error.code).toBe("check_failed");

    await firefly.client.reply(job.id, "echo > out/b");
    await firefly.client.control(job.id, "resume");

    expect(await firefly.waitUntilSettled(job.id)).toMatchObject({ state: "succeeded", attention: [] });
    expect(listBranchPaths(repository, job)).toEqual(["out/a", "out/b"]);
  });
});

describe("a file over 32 MiB", () => {
  test("on a branch is listed everywhere, and its patch applies in that repository", async () => {
    const { firefly, repository, work } = await startProject();
    const job = await work(`${WRITE_40_MB} 'big é*'`);

    const commands = [
      ["diff", job.id, "--stat"],
      ["diff", job.id, "--stat", "--branch"],
      ["show", job.id],
      ["report"],
      ["diff", job.id],
    ];
    const [stat, branchStat, showOutput, report, diff] = await Promise.all(
      commands.map((args) => firefly.run(args)),
    );

    expect([stat.stdout, branchStat.stdout]).toEqual(["large  big é*\n", "large  big é*\n"]);
    for (const { stdout } of [showOutput, report]) expect(stdout).toContain("1 file, ");
    expect(diff.stderr).toContain("lacks their content: big é*");
    repository.git(["apply"], diff.stdout);
    expect(statSync(join(repository.path, "big é*")).size).toBe(40_000_000);
  });

  test("in place is listed only if the job wrote it, also after a follow-up, and its patch fails to apply", async () => {
    const { firefly, repository, work, followUp, listChangedPaths } = await startProject();
    execSync("truncate -s 40000000 untouched", { cwd: repository.path });

    const job = await work("truncate -s 40000000 big; echo > a", { worktree: false });
    repository.write({ mine: "" });
    await followUp(job, "echo > b");

    expect(await listChangedPaths(job)).toEqual(["big", "a", "b"]);
    const { patch } = await firefly.client.diff(job.id);
    repository.git(["clean", "--force"]);
    expect(() => repository.git(["apply"], patch)).toThrow(/big/);
    expect(existsSync(join(repository.path, "a"))).toBe(false);
  });
});

describe("the report", () => {
  test("names the base branch, and the commits that a merge brings besides the job's", async () => {
    const { firefly, repository, finish } = await startProject();
    repository.git(["checkout", "-b", "feature"]);
    repository.write({ "wip.txt": "" });
    repository.git(["add", "."]);
    repository.git(["commit", "--message=WIP: do not ship"]);
    const job = await finish("echo > a");
    const readText = async (...args) => (await firefly.run(args)).stdout.replace(/\s+/g, " ");
    const warning =
      /It is based on feature\. A merge into main also brings 1 other commit: \w{8} WIP: do not ship/;

    expect(await readText("report")).toMatch(warning);
    repository.git(["checkout", "main"]);
    expect(await readText("report")).toContain("The merge changes 2 files, and this job changed 1.");
    const showOutput = await readText("show", job.id);
    expect(showOutput).toMatch(warning);
    expect(showOutput).toContain(`Base feature at ${job.worktree.base.slice(0, 8)}`);

    repository.git(["merge", "feature"]);
    expect((await getSuccess(firefly, job)).preview).toMatchObject({ fileCount: 1, extraCommits: [] });
    repository.git(["-C", job.cwd, "commit", "--allow-empty", "--message=By hand"]);
    expect((await getSuccess(firefly, job)).preview.extraCommits).toMatchObject([
      { count: 1, commits: [{ subject: "By hand" }] },
    ]);
  });

  test("counts a commit that a setup merged as an extra commit, but not the job's side branch or its rename", async () => {
    const { firefly, repository, work } = await startProject();
    repository.git([
      "branch",
      "feature",
      repository.git(["commit-tree", "HEAD^{tree}", "-p", "HEAD", "-m", "WIP"]),
    ]);

    const job = await work(`git checkout -qb side; git mv README.md moved.md; ${GIT} commit -qm Own`, {
      setup: "git merge feature",
    });

    expect((await getSuccess(firefly, job)).preview).toMatchObject({
      fileCount: 1,
      extraCommits: [{ count: 1, commits: [{ subject: "WIP" }] }],
    });
  });

  test.each([
    ["an ignored file", "echo job > .env; git add --force .env", ".env"],
    ["a file in an ignored directory", "mkdir data; echo job > data/a; git add --force data", "data/a"],
    ["an ignored directory", "echo /data >> .gitignore; ln -s d data; git add --force data", "data"],
    ["a directory that has ignored files", "echo job > logs", "logs"],
  ])("offers no merge that would overwrite %s", async (_, prompt, path) => {
    const { firefly, repository, work } = await startProject({ ".gitignore": ".env\ndata/\n*.log\n" });
    repository.write({ ".env": "mine", "data/a": "mine", "logs/a.log": "mine" });
    const job = await work(prompt);

    expect(await getSuccess(firefly, job)).toMatchObject({
      branch: "blocked",
      next: expect.stringMatching(/^firefly diff/),
      preview: { overwritten: [path] },
    });
    expect((await firefly.run(["report"])).stdout.replace(/\s+/g, " ")).toContain(
      `your checkout ignores: ${path}.`,
    );
    repository.git(["clean", "-fdX"]);
    expect((await getSuccess(firefly, job)).branch).toBe("ready");
  });
});

describe("the pages of a running job's diff", () => {
  async function startWritingJob() {
    const project = await startProject();
    const { firefly, repository } = project;
    const directory = firefly.sandbox.createDirectory("probe");
    const probe = new ProbeProcess(directory);
    const prompt = `seq 700000 > big.txt; cd ${directory}; ${probe.command}`;
    const job = await firefly.client.submit({ prompt, cwd: repository.path, worktree: true });
    await probe.started;
    return { ...project, job, file: join(job.cwd, "big.txt") };
  }

  test("come from one pair of trees while its files change", async () => {
    const { firefly, repository, job, file } = await startWritingJob();
    const expected = readFileSync(file, "utf8");

    const first = await firefly.client.diff(job.id);
    writeFileSync(file, expected.replaceAll("1", "7"));
    await firefly.client.diff(job.id);
    const second = await firefly.client.diff(job.id, { cursor: first.next });

    expect(second.next).toBeNull();
    repository.git(["apply"], first.patch + second.patch);
    expect(repository.read("big.txt") === expected).toBe(true);
  });

  test("continue after a restart only if the patch is unchanged", async () => {
    const { firefly, job, file } = await startWritingJob();
    const { next: cursor } = await firefly.client.diff(job.id);
    const restart = () => firefly.crash().then(() => firefly.serve());

    await restart();
    expect((await firefly.client.diff(job.id, { cursor })).patch.endsWith("+700000\n")).toBe(true);
    writeFileSync(file, "changed\n");
    await restart();

    await expect(firefly.client.diff(job.id, { cursor })).rejects.toMatchObject({ code: "STATE_CONFLICT" });
  });
});
