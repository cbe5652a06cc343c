import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFirefly, ProbeProcess } from "../../harness";
import { HAS_PROC } from "../../harness/processes";

const CONFIG = { defaultProfile: "sh", profiles: { sh: { provider: "command", command: ["sh"] } } };

/** Blocks the event loop indefinitely on SIGUSR2, so that only SIGKILL ends the process. */
const BLOCK_ON_SIGNAL = `process.on("SIGUSR2", () => {
  require("node:fs").writeSync(2, "blocked");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
});`;

async function startBusyService() {
  const firefly = await createFirefly(CONFIG);
  const preloadPath = join(firefly.sandbox.root, "block-on-signal.cjs");
  writeFileSync(preloadPath, BLOCK_ON_SIGNAL);
  const { service } = await firefly.serve([], { env: { NODE_OPTIONS: `--require ${preloadPath}` } });
  onTestFinished(() => void service.kill("SIGKILL"));
  const jobProcess = new ProbeProcess(firefly.work);
  const job = await firefly.client.submit({ prompt: jobProcess.command, cwd: firefly.work });
  await jobProcess.started;
  return { firefly, service, jobProcess, job };
}

describe.skipIf(!HAS_PROC)("a service that does not respond", () => {
  test("is reported as running by every command, until stop --force ends it", {
    timeout: 120_000,
  }, async () => {
    const { firefly, service, jobProcess, job } = await startBusyService();
    const backupPath = join(firefly.sandbox.root, "backup");
    service.kill("SIGSTOP");
    const message = `The service (pid ${service.pid}) is running but does not respond`;

    const commands = [
      ["stop"],
      ["status"],
      ["restart"],
      ["ls"],
      ["add", "--scratch", "true"],
      ["doctor", "--json"],
    ];
    const results = Promise.all(commands.map((args) => firefly.run(args)));
    expect(await firefly.json(["backup", backupPath])).toMatchObject({ jobs: 1 });
    expect(await firefly.run(["restore", backupPath])).toMatchObject({ exitCode: 1 });
    expect(await firefly.run(["migrate", "--to", "postgres://unused.invalid/unused"])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("is running"),
    });
    for (const { command, exitCode, stdout, stderr } of await results) {
      expect(exitCode, command).toBe(1);
      expect((stdout + stderr).replace(/\s+/g, " "), command).toContain(message);
    }
    expect(existsSync(join(firefly.dataDir, "service.stopped"))).toBe(false);

    expect(await firefly.json(["stop", "--force"])).toEqual({ stopped: true });
    await Promise.all([service, jobProcess.exited]);
    expect((await firefly.run(["ls"])).stderr).toContain("stopped with firefly stop");
    await firefly.serve();
    // Paused, unless a loaded machine delays the graceful stop until SIGKILL.
    expect(["paused", "interrupted"]).toContain((await firefly.client.get(job.id)).state);
  });

  test("is killed by stop --force if it ignores SIGTERM, and its jobs' processes end", async () => {
    const { firefly, service, jobProcess } = await startBusyService();
    const blocked = once(service.stderr, "data");
    service.kill("SIGUSR2");
    await blocked;

    expect(await firefly.json(["stop", "--force"])).toEqual({ stopped: true });

    expect((await service).signal).toBe("SIGKILL");
    await jobProcess.exited;
    expect((await firefly.run(["stop"])).stdout).toContain("No service was running");
  });

  test("is not confused with a process that has the recorded pid, or that owns another data directory", async () => {
    const { firefly, service } = await startBusyService();
    const sibling = firefly.createSibling("sibling", CONFIG);
    const { service: siblingService } = await sibling.serve();
    const unrelated = spawn("sleep", ["600"]);
    onTestFinished(() => void [unrelated, siblingService].map((child) => child.kill("SIGKILL")));
    const [recordPath, siblingRecordPath] = [firefly, sibling].map(({ dataDir }) =>
      join(dataDir, "service.pid"),
    );
    copyFileSync(recordPath, siblingRecordPath);
    writeFileSync(
      recordPath,
      JSON.stringify({ ...JSON.parse(readFileSync(recordPath, "utf8")), pid: unrelated.pid }),
    );
    for (const child of [service, siblingService]) child.kill("SIGSTOP");

    const results = await Promise.all(
      [firefly, sibling].map((instance) => instance.run(["stop", "--force"])),
    );

    const refusal = { exitCode: 1, stderr: expect.stringContaining("cannot identify") };
    expect(results).toMatchObject([refusal, refusal]);
    expect(unrelated).toMatchObject({ exitCode: null, signalCode: null });
    service.kill("SIGCONT");
    expect(await firefly.client.status()).toMatchObject({ pid: service.pid });
  });
});
