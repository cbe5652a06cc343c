import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFirefly, SHELL } from "../../harness";
import { createRestoreTarget, startWithScratchJob } from "../../harness/backups";
import { enrollDevice } from "../../harness/device";
import { REPOSITORY } from "../../harness/install";
import { Repository } from "../../harness/repository";

const IS_LINUX = process.platform === "linux";

/** Returns each entry's path, type, mode, link target and, for files, link count, size and modification time. */
function describeTree(directory) {
  const format = ["-type", "f", "-printf", "%p %m %n %s %Ts\\n", "-o", "-printf", "%p %y %m %l\\n"];
  return execFileSync("find", [".", ...format], { cwd: directory, encoding: "latin1" })
    .split("\n")
    .sort();
}

const getRestoredPath = (copy, job) => join(`${copy.dataDir}-workspaces`, job.id);
const getWorkspaceOmissions = ({ omissions }) => omissions.filter(({ configKey }) => !configKey);

describe.runIf(IS_LINUX)("a backup and its restore", () => {
  test("preserve unusual names, modes, times, links and empty directories", async () => {
    const { firefly, job, backup } = await startWithScratchJob(String.raw`set -e
      name=$(printf 'caf\351'); mkdir "$name" empty read-only; echo latin >"$name/$name"; ln -s "$name" link
      echo proto >__proto__; echo line >"$(printf 'a\nb')"; ln -s missing dangling
      echo tool >tool; chmod 751 tool; touch -d 2020-01-01 tool; ln tool hard-link
      git init -q nested; echo data >read-only/file; chmod 555 read-only`);
    onTestFinished(() => void execFileSync("chmod", ["-R", "u+w", firefly.sandbox.root]));
    const copy = createRestoreTarget(firefly);

    expect(getWorkspaceOmissions(await firefly.json(["backup", backup]))).toEqual([]);
    // Some transfers drop modes and empty directories.
    rmdirSync(join(backup, "workspaces", job.id, "empty"));
    chmodSync(join(backup, "workspaces", job.id, "tool"), 0o644);
    chmodSync(join(backup, "queue.sqlite"), 0o644);
    expect(await copy.json(["restore", backup])).toMatchObject({ omissions: [] });

    expect(describeTree(getRestoredPath(copy, job))).toEqual(describeTree(job.cwd));
    const privatePaths = [
      ...[".", "config.json", "manifest.json"].map((name) => join(backup, name)),
      ...[".", "config.json", "owner.token", "queue.sqlite"].map((name) => join(copy.dataDir, name)),
      `${copy.dataDir}-workspaces`,
    ];
    expect(privatePaths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
  });

  test("list what cannot be copied, in the manifest, in text and in JSON", async () => {
    const { firefly, job, backup } = await startWithScratchJob("echo kept >notes");
    execFileSync("sh", ["-c", "mkfifo pipe; mkdir locked; echo x >secret; chmod 0 locked secret"], {
      cwd: job.cwd,
    });
    onTestFinished(() => chmodSync(join(job.cwd, "locked"), 0o700));
    await using server = createServer().listen(join(firefly.work, "socket"));
    await once(server, "listening");
    execFileSync("mv", [join(firefly.work, "socket"), job.cwd]);
    const deleted = await firefly.waitUntilSettled((await firefly.client.submit({ prompt: "deleted" })).id);
    rmSync(deleted.cwd, { recursive: true });
    await firefly.client.submit({ prompt: "has no workspace yet", runAt: "2100-01-01T00:00:00Z" });
    const workspaceDir = dirname(job.cwd);
    for (const name of ["work-0123456789ab", "worktrees/orphan"])
      mkdirSync(join(workspaceDir, name), { recursive: true });
    if (process.getuid() === 0)
      firefly.command = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", ...firefly.command];
    const expected = [
      [join(job.cwd, "locked"), "permission denied"],
      [join(job.cwd, "pipe"), "named pipe"],
      [join(job.cwd, "secret"), "permission denied"],
      [join(job.cwd, "socket"), "socket"],
      [deleted.cwd, "no longer exists"],
      [join(workspaceDir, "work-0123456789ab"), "worker"],
      [join(workspaceDir, "worktrees/orphan"), "no job"],
    ].map(([path, reason]) => ({ path, reason: expect.stringContaining(reason) }));
    const [copy, secondCopy] = ["copy", "second"].map((name) => createRestoreTarget(firefly, name));

    const summaries = [
      await firefly.json(["backup", backup]),
      JSON.parse(readFileSync(join(backup, "manifest.json"), "utf8")),
      await copy.json(["restore", backup]),
    ];
    const runs = [await firefly.run(["backup", `${backup}-2`]), await secondCopy.run(["restore", backup])];

    for (const summary of summaries) expect(getWorkspaceOmissions(summary)).toEqual(expected);
    for (const { stdout } of runs) for (const { path } of expected) expect(stdout).toContain(`${path}: `);
    expect(readFileSync(join(getRestoredPath(copy, job), "notes"), "utf8")).toBe("kept\n");
  });
});

test("a restore skips and lists the files that the manifest does not list", async () => {
  const { firefly, job, backup } = await startWithScratchJob();
  await firefly.json(["backup", backup]);
  const addedPaths = [join(backup, "__proto__"), join(backup, "workspaces", job.id, "added")];
  for (const path of addedPaths) writeFileSync(path, "added");
  const copy = createRestoreTarget(firefly);

  expect(await copy.json(["restore", backup])).toMatchObject({
    omissions: addedPaths.map((path) => ({ path })),
  });
  expect(existsSync(join(getRestoredPath(copy, job), "added"))).toBe(false);
});

test("a restore rejects a manifest with a directory outside the backup", async () => {
  const { firefly, backup } = await startWithScratchJob();
  await firefly.json(["backup", backup]);
  const manifest = JSON.parse(readFileSync(join(backup, "manifest.json"), "utf8"));
  manifest.contents["workspaces/../../outside"] = "directory";
  writeFileSync(join(backup, "manifest.json"), JSON.stringify(manifest));

  expect((await createRestoreTarget(firefly).run(["restore", backup])).stderr).toContain("corrupt");
});

test("a backup has the scratch workspace of an archived job", async () => {
  const { firefly, job, backup } = await startWithScratchJob();
  await firefly.client.archive({ before: "2100-01-01T00:00:00Z", to: join(firefly.work, "old.jsonl") });

  expect(await firefly.json(["backup", backup])).toMatchObject({ jobs: 0 });
  expect(readFileSync(join(backup, "workspaces", job.id, "notes"), "utf8")).toBe("original\n");
});

test("a restore relocates an absolute link into a workspace, and not a user's directory beside one", async () => {
  const { firefly, job, backup } = await startWithScratchJob('echo original >notes; ln -s "$PWD/notes" link');
  const cwd = firefly.sandbox.createDirectory("data-workspaces/project");
  const { id } = await firefly.client.submit({ prompt: "in place", cwd });
  await firefly.waitUntilSettled(id);
  await firefly.json(["backup", backup]);
  const copy = createRestoreTarget(firefly);

  await copy.json(["restore", backup]);

  expect(readlinkSync(join(getRestoredPath(copy, job), "link"))).toBe(
    join(getRestoredPath(copy, job), "notes"),
  );
  expect(await copy.json(["show", id])).toMatchObject({ cwd });
});

test.runIf(IS_LINUX)(
  "a backup of format 1 restores with its token, scratch workspace and worktree",
  async () => {
    const fixture = join(REPOSITORY, "test/formats/backups/1");
    const firefly = await createFirefly();
    execFileSync("tar", ["-xzf", join(fixture, "backup.tar.gz"), "--no-same-owner", "-C", firefly.work]);
    const backup = join(firefly.work, "backup");
    const repository = new Repository(firefly, null, "repository");
    repository.git(["pull", join(fixture, "repository.bundle"), "main"]);
    const copy = createRestoreTarget(firefly);

    expect(await copy.json(["restore", backup])).toMatchObject({ jobs: 3, omissions: [] });
    // The fixture's repository was at a fixed path, which concurrent test runs cannot share.
    const database = new Database(join(copy.dataDir, "queue.sqlite"));
    database
      .prepare("update jobs set options = replace(options, '/tmp/firefly-fixture/repository', ?)")
      .run(repository.path);
    database.close();
    await copy.serve();

    const oldToken = readFileSync(join(backup, "owner.token"), "utf8").trim();
    expect(copy.ownerToken).not.toBe(oldToken);
    expect(await copy.createClient(oldToken).get("queued-job")).toMatchObject({ state: "paused" });
    expect(await copy.json(["reply", "scratch-job", "cat link; ./tool", "--wait"])).toMatchObject({
      result: "original\nran\n",
    });
    expect(await copy.json(["reply", "worktree-job", "cat a README.md", "--wait"])).toMatchObject({
      result: "committed\nhello\n",
    });
  },
);

test("a backup lists a worker whose jobs have workspaces on its machine", async () => {
  const { firefly, backup } = await startWithScratchJob();
  await (await enrollDevice(firefly, { ...SHELL, worker: { profiles: ["sh"] } })).work();
  await firefly.waitUntilSettled(
    (await firefly.client.submit({ prompt: "touch a", profile: "sh", on: "laptop" })).id,
  );

  expect(getWorkspaceOmissions(await firefly.json(["backup", backup]))).toEqual([
    { path: expect.stringContaining("laptop"), reason: expect.stringContaining("on its machine") },
  ]);
});
