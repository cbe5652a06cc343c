import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ProbeProcess, startFirefly } from "../../harness";
import { BACKUP_CONFIG, createRestoreTarget, startWithScratchJob } from "../../harness/backups";

const readNotes = ({ cwd }) => readFileSync(join(cwd, "notes"), "utf8");
const matchRefusal = (expectedText) => ({ exitCode: 1, stderr: expect.stringContaining(expectedText) });

describe("a backup", () => {
  test("taken under load restores in another data directory with every job and audit equal, and no runnable job", async () => {
    const { firefly, backup } = await startWithScratchJob();
    const { client } = firefly;
    const probe = new ProbeProcess(firefly.work);
    const running = await client.submit({ prompt: probe.command, profile: "sh", cwd: firefly.work });
    const queued = await client.submit({ prompt: "later", runAt: "2100-01-01T00:00:00Z" });
    await probe.started;
    const runLoadJob = async () => firefly.waitUntilSettled((await client.submit({ prompt: "load" })).id);
    const before = await Promise.all([runLoadJob(), runLoadJob(), runLoadJob()]);
    let backupSummary = null;
    const pendingBackup = firefly.json(["backup", backup]).then((summary) => (backupSummary = summary));
    while (!backupSummary) await Promise.race([runLoadJob(), pendingBackup]);

    const copy = createRestoreTarget(firefly);
    await copy.json(["restore", backup]);
    await copy.serve();

    const { jobs } = await copy.client.list({ limit: 200 });
    expect(jobs).toHaveLength(backupSummary.jobs);
    const succeeded = jobs.filter(({ state }) => state === "succeeded");
    expect(succeeded.map(({ id }) => id)).toEqual(expect.arrayContaining(before.map(({ id }) => id)));
    for (const job of succeeded) {
      expect(job).toEqual({ ...(await client.get(job.id)), cwd: join(`${copy.dataDir}-workspaces`, job.id) });
      expect(await copy.audit(job.id)).toEqual(await firefly.audit(job.id));
    }
    expect((await copy.client.status()).jobs).toMatchObject({ queued: 0, running: 0 });
    expect(await copy.client.get(queued.id)).toMatchObject({ state: "paused" });
    expect(await copy.client.get(running.id)).toMatchObject({ state: "interrupted" });
    expect(await client.get(running.id)).toMatchObject({ state: "running" });
  });

  test("restores its workspaces and token, and the copy never touches the original's files", async () => {
    const { firefly, job, backup } = await startWithScratchJob();
    firefly.configure({ ...BACKUP_CONFIG, workspaceDir: `${firefly.dataDir}-workspaces` });
    await firefly.json(["backup", backup]);
    const copy = createRestoreTarget(firefly);
    await copy.json(["restore", backup]);
    const [baseline, restoredBaseline] = [firefly, copy].map(({ dataDir }) =>
      readFileSync(join(dataDir, "login-baseline.json"), "utf8"),
    );
    expect(restoredBaseline).toBe(baseline);

    const continued = await copy.json(["reply", job.id, "echo copy >>notes", "--wait"]);

    expect([job, continued].map(readNotes)).toEqual(["original\n", "original\ncopy\n"]);
    expect((await copy.createClient(firefly.ownerToken).list()).jobs).toHaveLength(1);
  });

  test("can be taken while an edit of the config is invalid", async () => {
    const { firefly, backup } = await startWithScratchJob();
    firefly.configure({ ...BACKUP_CONFIG, concurency: 2 });

    expect(await firefly.json(["backup", backup])).toMatchObject({ jobs: 1 });
  });

  test("keeps a config that the new data directory already has", async () => {
    const { firefly, backup } = await startWithScratchJob();
    await firefly.json(["backup", backup]);
    const copy = createRestoreTarget(firefly);
    writeFileSync(join(copy.dataDir, "config.json"), '{ "port": 0 }');
    await copy.json(["stop"]);

    expect(await copy.run(["restore", backup])).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining('"port"'),
    });
    expect(readFileSync(join(copy.dataDir, "config.json"), "utf8")).toBe('{ "port": 0 }');
  });

  test.each([
    ["a changed database", "queue.sqlite", (backup) => appendFileSync(join(backup, "queue.sqlite"), "x")],
    ["a missing file", "notes", (backup) => rmSync(join(backup, "workspaces"), { recursive: true })],
    ["a broken manifest", "manifest.json", (backup) => writeFileSync(join(backup, "manifest.json"), "{")],
  ])("with %s is refused, and nothing is restored", async (_, expectedName, damage) => {
    const { firefly, backup } = await startWithScratchJob();
    await firefly.json(["backup", backup]);
    damage(backup);
    const copy = createRestoreTarget(firefly);

    expect(await copy.run(["restore", backup])).toMatchObject(matchRefusal(expectedName));
    expect(readdirSync(copy.dataDir)).toEqual([]);
  });

  test("overwrites nothing, when it is taken or restored", async () => {
    const { firefly, backup } = await startWithScratchJob();
    await firefly.json(["backup", backup]);

    expect(await firefly.run(["backup", backup])).toMatchObject(matchRefusal("not empty"));
    expect(await firefly.run(["restore", backup])).toMatchObject(matchRefusal("already has a database"));
  });

  test("is not restored into a directory that contains other files", async () => {
    const { firefly, backup } = await startWithScratchJob();
    await firefly.json(["backup", backup]);
    const copy = createRestoreTarget(firefly);
    writeFileSync(join(copy.dataDir, "thesis.txt"), "mine");

    expect(await copy.run(["restore", backup])).toMatchObject(matchRefusal("--data-dir"));
    expect(readdirSync(copy.dataDir)).toEqual(["thesis.txt"]);
  });
});

test("a stopped data directory that was copied by hand has its jobs, and runs those queued", async () => {
  const { firefly, job } = await startWithScratchJob();
  const audit = await firefly.audit(job.id);
  await firefly.client.dispatch("pause");
  const queued = await firefly.client.submit({ prompt: "queued" });
  await firefly.json(["stop"]);
  const copy = createRestoreTarget(firefly);

  cpSync(firefly.dataDir, copy.dataDir, { recursive: true });
  await copy.serve();
  await copy.client.dispatch("resume");

  expect(await copy.client.get(job.id)).toEqual(job);
  expect(await copy.audit(job.id)).toEqual(audit);
  expect(await copy.waitUntilSettled(queued.id)).toMatchObject({ result: "QUEUED" });
});

test("`archive` moves old finished jobs with all their records to a new file, and keeps the other jobs", async () => {
  const { firefly, job } = await startWithScratchJob();
  const unfinished = await firefly.client.submit({ prompt: "later", runAt: "2100-01-01T00:00:00Z" });
  const exported = (await firefly.run(["audit", job.id])).stdout;
  const archive = (before, to) => firefly.run(["archive", "--before", before, "--to", to]);

  expect((await archive("2020-01-01", "none.jsonl")).stdout).toContain("0 jobs");
  expect((await archive("2100-01-01", "old.jsonl")).stdout).toContain("1 job");
  expect(await archive("2100-01-01", "old.jsonl")).toMatchObject(matchRefusal("never overwrites"));

  expect(readFileSync(join(firefly.work, "old.jsonl"), "utf8")).toBe(exported);
  expect((await firefly.client.list()).jobs).toMatchObject([{ id: unfinished.id }]);
  expect(existsSync(job.cwd)).toBe(true);
});

test("`token rotate-owner` permanently invalidates the old token, and commands keep working", async () => {
  const firefly = await startFirefly(BACKUP_CONFIG);
  const oldToken = firefly.ownerToken;
  const listWithOldToken = () => firefly.createClient(oldToken).list();

  const { stdout, stderr } = await firefly.run(["token", "rotate-owner"]);

  expect(stdout + stderr).not.toContain(firefly.ownerToken);
  await expect(listWithOldToken()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
  await firefly.json(["restart"]);
  await expect(listWithOldToken()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
  expect(await firefly.json(["run", "hello"])).toMatchObject({ result: "HELLO" });
});
