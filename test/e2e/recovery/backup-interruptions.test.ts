import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  createRestoreTarget,
  findFilesContaining,
  injectSignal,
  startWithScratchJob,
} from "../../harness/backups";
import { HAS_PROC } from "../../harness/processes";

const listRestoredNames = ({ dataDir }) => [...readdirSync(dataDir), ...readdirSync(`${dataDir}-workspaces`)];

async function expectSuccessfulRestore(copy, backup, job) {
  await copy.json(["restore", backup]);
  expect(listRestoredNames(copy).filter((name) => name.includes("partial"))).toEqual([]);
  expect(readFileSync(join(`${copy.dataDir}-workspaces`, job.id, "notes"), "utf8")).toBe("original\n");
}

test.each(["SIGINT", "SIGTERM"])("%s during a backup or a restore leaves no file", async (signal) => {
  const { firefly, job, backup } = await startWithScratchJob();
  const copy = createRestoreTarget(firefly);
  const options = injectSignal(signal, "copyFile", "notes");

  expect(await firefly.run(["backup", backup], options)).toMatchObject({ signal });
  expect(readdirSync(dirname(backup))).toEqual([]);
  await firefly.json(["backup", backup]);

  expect(await copy.run(["restore", backup], options)).toMatchObject({ signal });
  expect(listRestoredNames(copy)).toEqual(["service.lock"]);
  await expectSuccessfulRestore(copy, backup, job);
});

test("the service.pid of a service that was killed while starting does not block a restore", async () => {
  const { firefly, job, backup } = await startWithScratchJob();
  await firefly.json(["backup", backup]);
  const copy = createRestoreTarget(firefly);
  mkdirSync(copy.dataDir, { recursive: true });
  writeFileSync(join(copy.dataDir, "service.pid"), "{}\n");

  await expectSuccessfulRestore(copy, backup, job);
});

test("a killed backup leaves no token, and the next one in its parent directory deletes its files", async () => {
  const { firefly, backup } = await startWithScratchJob();

  await firefly.run(["backup", `${backup}-killed`], injectSignal("SIGKILL", "copyFile", "notes"));

  expect(readdirSync(dirname(backup))).toEqual([expect.stringContaining(".partial-")]);
  expect(findFilesContaining(dirname(backup), firefly.ownerToken)).toEqual([]);
  await firefly.json(["backup", backup]);
  expect(readdirSync(dirname(backup))).toEqual(["backup"]);
});

test.each([
  ["copies the workspaces", "copyFile", "notes"],
  ["moves the workspaces", "renameSync", "snapshots"],
  ["moves the database", "renameSync", "queue.sqlite"],
])("a restore that is killed while it %s can be repeated", async (_, call, path) => {
  const { firefly, job, backup } = await startWithScratchJob();
  await firefly.json(["backup", backup]);
  const copy = createRestoreTarget(firefly);

  expect(await copy.run(["restore", backup], injectSignal("SIGKILL", call, path))).toMatchObject({
    signal: "SIGKILL",
  });

  expect((await copy.run(["ls"])).stderr).toContain("was interrupted");
  await expectSuccessfulRestore(copy, backup, job);
});

describe.skipIf(!HAS_PROC)("when a write fails", () => {
  test("a backup and a restore leave no file", async () => {
    const { firefly, job, backup } = await startWithScratchJob(
      "echo original >notes; head -c 2000000 /dev/zero >zeros",
    );
    const copy = createRestoreTarget(firefly);
    const { command } = firefly;
    const limitedCommand = ["prlimit", "--fsize=1000000", ...command];

    firefly.command = limitedCommand;
    expect((await firefly.run(["backup", backup])).stderr).toContain("No backup was made");
    expect(readdirSync(dirname(backup))).toEqual([]);
    firefly.command = command;
    await firefly.json(["backup", backup]);

    copy.command = limitedCommand;
    expect((await copy.run(["restore", backup])).stderr).toContain("EFBIG");
    expect(listRestoredNames(copy)).toEqual(["service.lock"]);
    copy.command = command;
    await expectSuccessfulRestore(copy, backup, job);
  });

  test("an archive leaves no file and deletes no job", async () => {
    const { firefly } = await startWithScratchJob();
    const request = { before: "2100-01-01T00:00:00Z", to: join(firefly.work, "old.jsonl") };
    const limitFileSize = (bytes) =>
      execFileSync("prlimit", [`--pid=${firefly.address.pid}`, `--fsize=${bytes}:`]);

    limitFileSize(100);
    await expect(firefly.client.archive(request)).rejects.toMatchObject({ code: "STORAGE_FULL" });
    limitFileSize("unlimited");

    expect(readdirSync(firefly.work)).toEqual([]);
    expect(await firefly.client.archive(request)).toMatchObject({ archived: 1 });
  });
});

test("an archive that was interrupted before it deleted its jobs is finished by the same request", async () => {
  const { firefly, job } = await startWithScratchJob("echo '\u2028'");
  const request = { before: "2100-01-01T00:00:00Z", to: join(firefly.work, "old.jsonl") };
  await firefly.stop();
  await firefly.serve([], injectSignal("SIGKILL", "open", firefly.work));
  await expect(firefly.client.archive(request)).rejects.toThrow();
  await firefly.serve();
  const content = readFileSync(request.to, "utf8");

  writeFileSync(request.to, content.slice(0, -2));
  await expect(firefly.client.archive(request)).rejects.toThrow("never overwrites");
  writeFileSync(request.to, content);

  expect(await firefly.client.archive(request)).toMatchObject({ archived: 1 });
  expect(readFileSync(request.to, "utf8")).toBe(content);
  expect(content).toContain(job.id);
  expect(readdirSync(firefly.work)).toEqual(["old.jsonl"]);
});
