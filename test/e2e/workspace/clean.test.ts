import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFirefly, ProbeProcess, Repository, SHELL } from "../../harness";
import { HAS_PROC } from "../../harness/processes";
import { startProject } from "../../harness/project";

const NO_WORKTREE = { worktree: false };

const getSnapshotDirectory = ({ dataDir }) => `${dataDir}-workspaces/snapshots`;
const measureSize = (directory) =>
  readdirSync(directory, { recursive: true })
    .map((name) => statSync(join(directory, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);

test("a job's ignored output is reported, and only --force removes its worktree", async () => {
  const { firefly, work } = await startProject({ ".gitignore": "reports/\n" });
  const job = await work("mkdir reports; echo findings > reports/audit.md", { name: "audit" });
  const readText = async (...args) => (await firefly.run(args)).stdout.replace(/\s+/g, " ");

  for (const text of await Promise.all([readText("report"), readText("show", "audit")])) {
    expect(text).toContain("only in its worktree: reports/audit.md");
    expect(text).not.toContain("no changes");
  }
  expect(await readText("clean")).toMatch(/Kept .*reports\/audit.md.*firefly clean JOB --force/);
  expect(await readText("clean", "audit", "--force", "--dry-run")).toMatch(
    /Would remove .*, although .*audit.md/,
  );
  expect(readFileSync(join(job.cwd, "reports/audit.md"), "utf8")).toBe("findings\n");

  await firefly.json(["clean", "audit", "--force"]);
  expect(existsSync(job.cwd)).toBe(false);
});

test("clean JOB removes only that worktree, and --force never one that an unfinished job uses", async () => {
  const { firefly, work } = await startProject();
  const [selected, other, dependency, inPlace] = await Promise.all([
    work("true"),
    work("true"),
    work("true"),
    work("true", NO_WORKTREE),
  ]);
  await firefly.client.submit({ prompt: "true", after: dependency.id, runAt: "2999-01-01T00:00:00Z" });

  await expect(firefly.client.clean({ jobs: [selected.id, "mistyped"] })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
  expect((await firefly.client.clean({ dryRun: true })).removed).toHaveLength(2);
  const { kept } = await firefly.json(["clean", selected.id, dependency.id, inPlace.id, "--force"]);

  expect(kept.map(({ why }) => why)).toEqual([
    expect.stringMatching(/is queued$/),
    expect.stringMatching(/has no worktree$/),
  ]);
  expect([selected, other, dependency, inPlace].map(({ cwd }) => existsSync(cwd))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

describe("snapshots", () => {
  test("keep no copy of a file that no job touched, and a later diff of that file is still complete", async () => {
    const { firefly, repository, work, followUp } = await startProject();
    repository.write({ "notes.txt": "mine\n" });
    const writer = await work("echo one > a", NO_WORKTREE);
    for (let round = 0; round < 3; round++) {
      repository.write({ "dump.bin": randomBytes(1_000_000) });
      await work("true", NO_WORKTREE);
    }
    expect(measureSize(getSnapshotDirectory(firefly))).toBeLessThan(10_000);

    expect((await firefly.client.clean()).snapshotBytes).toBeGreaterThan(0);

    expect(readdirSync(getSnapshotDirectory(firefly))).toEqual([writer.id]);
    await followUp(writer, "echo job >> notes.txt");
    expect((await firefly.client.diff(writer.id)).patch).toMatch(/\+one\n.* mine\n\+job\n$/s);
  });

  test("in the shared store of format 1 still give diffs, and clean reclaims the rest", async () => {
    const { firefly, repository, work, followUp, listChangedPaths } = await startProject();
    const finished = await work("echo one > a", NO_WORKTREE);
    repository.write({ "notes.txt": "mine\n" });
    const directory = firefly.sandbox.createDirectory("probe");
    const probe = new ProbeProcess(directory);
    const prompt = `echo job >> notes.txt; cd ${directory}; ${probe.command}`;
    const interrupted = await firefly.client.submit({ prompt, cwd: repository.path });
    await probe.started;
    await firefly.crash();
    const cwd = getSnapshotDirectory(firefly);
    execFileSync("sh", ["-ec", 'for store in */; do cp -rf "$store". .; rm -rf "$store"; done'], { cwd });
    repository.git([`--git-dir=${cwd}`, "hash-object", "-w", "--stdin"], randomBytes(1_000_000));
    await firefly.serve();

    await firefly.client.clean();

    expect(readdirSync(cwd).sort()).toEqual([finished.id, interrupted.id]);
    expect(measureSize(cwd)).toBeLessThan(10_000);
    expect((await firefly.client.diff(interrupted.id)).patch).toContain(" mine\n+job\n");
    expect(await listChangedPaths(await followUp(finished, "echo two > b"))).toEqual(["a", "b"]);
  });
});

test.skipIf(!HAS_PROC)("clean removes a worktree while the service can write no file", async () => {
  const { firefly, work } = await startProject();
  const job = await work("echo > a; git update-index --assume-unchanged README.md", { setup: "echo > b" });
  const limitFileSize = (bytes) =>
    execFileSync("prlimit", [`--pid=${firefly.address.pid}`, `--fsize=${bytes}:`]);

  limitFileSize(0);
  const cleaned = await firefly.client.clean().finally(() => limitFileSize("unlimited"));

  expect(cleaned).toMatchObject({ kept: [], removed: [{ path: job.cwd }] });
  expect(existsSync(job.cwd)).toBe(false);
});

test("clean starts the service and frees space on a file system that is full", async ({ skip }) => {
  const firefly = await createFirefly(SHELL);
  const disk = firefly.sandbox.createDirectory("disk");
  skip(
    spawnSync("mount", ["-t", "tmpfs", "-o", "size=16m", "tmpfs", disk]).status !== 0,
    "mounting a tmpfs needs root",
  );
  onTestFinished(() => void execFileSync("umount", ["--lazy", disk]));
  const instance = firefly.createSibling("disk/data", SHELL);
  onTestFinished(() => instance.stop());
  const options = { cwd: new Repository(firefly, undefined, "disk/app").path, env: { TMPDIR: disk } };
  const job = await instance.json(
    ["run", "echo > a", "--worktree", "--setup", "head -c 6000000 /dev/zero > big"],
    options,
  );
  await instance.stop();
  rmSync(join(instance.dataDir, "service.stopped"), { force: true });
  expect(() => writeFileSync(join(disk, "filler"), Buffer.alloc(16 * 2 ** 20))).toThrow(/ENOSPC/);

  expect((await instance.json(["clean"], options)).removed).toMatchObject([{ path: job.cwd }]);

  expect((await instance.json(["run", "echo again", "--scratch"], options)).result).toBe("again\n");
  expect(existsSync(join(instance.dataDir, "disk.reserve"))).toBe(true);
});
