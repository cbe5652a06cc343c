import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createFirefly, ProbeProcess, startFirefly } from "../../harness";

const CONFIG = { defaultProfile: "upper", profiles: { sh: { provider: "command", command: ["sh"] } } };

const hasAddress = (firefly) => existsSync(join(firefly.dataDir, "service.json"));

async function startBusyFirefly() {
  const firefly = await createFirefly(CONFIG);
  const { service } = await firefly.serve();
  const probe = new ProbeProcess(firefly.work);
  const job = await firefly.client.submit({ prompt: probe.command, profile: "sh", cwd: firefly.work });
  await probe.started;
  return { firefly, service, probe, job };
}

describe("starting", () => {
  test("concurrent commands share one managed service, on loopback", async () => {
    const firefly = await createFirefly(CONFIG);

    const jobs = await Promise.all(["a", "b", "c"].map((text) => firefly.json(["run", "--scratch", text])));

    expect(jobs.map(({ result }) => result)).toEqual(["A", "B", "C"]);
    expect((await firefly.client.list()).jobs).toHaveLength(3);
    expect(await firefly.client.status()).toMatchObject({
      managed: true,
      url: expect.stringContaining("//127.0.0.1:"),
    });
  });

  test.each(["status", "stop", "doctor"])("`%s` never starts a service", async (command) => {
    const firefly = await createFirefly();

    expect((await firefly.run([command])).stdout).toMatch(/No service|not running/);
    expect(hasAddress(firefly)).toBe(false);
  });

  test("a second `serve` is refused, and the first keeps running", async () => {
    const firefly = await startFirefly();
    const { instanceId } = firefly.address;

    const second = await firefly.run(["serve"]);

    expect(second).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("already running") });
    expect(await firefly.json(["status"])).toMatchObject({ instanceId });
  });

  test("a killed service leaves no lock behind, and its acknowledged job still runs", async () => {
    const firefly = await createFirefly(CONFIG);
    const { service } = await firefly.serve();
    await firefly.client.dispatch("pause");
    const { id } = await firefly.client.submit({ prompt: "kept" });
    service.kill("SIGKILL");
    await service;

    await firefly.json(["dispatch", "resume"]);

    expect(await firefly.waitUntilSettled(id)).toMatchObject({ result: "KEPT", attemptCount: 1 });
  });

  test("with no CLI installed it starts, and `serve`, `run` and `doctor` print what to install", async () => {
    const firefly = await createFirefly();
    const withoutClis = { env: { PATH: firefly.sandbox.bin } };
    const { service } = await firefly.serve([], withoutClis);

    const refusals = [
      await firefly.run(["run", "hello"], withoutClis),
      await firefly.run(["doctor"], withoutClis),
    ];
    await firefly.json(["stop"]);

    expect(refusals).toMatchObject([{ exitCode: 1 }, { exitCode: 1 }]);
    for (const { stdout, stderr } of [...refusals, await service]) {
      expect(stdout + stderr).toContain("npm install -g @anthropic-ai/claude-code");
      expect(stdout + stderr).toContain("npm install -g @openai/codex");
    }
  });
});

describe("stopping", () => {
  test.each([
    ["`stop`", (firefly) => firefly.json(["stop"])],
    ["SIGTERM", (_, service) => service.kill("SIGTERM")],
  ])("%s pauses a running job and ends its processes", async (_, stop) => {
    const { firefly, service, probe, job } = await startBusyFirefly();

    await stop(firefly, service);

    expect(await service).toMatchObject({ exitCode: 0 });
    await probe.exited;
    expect(hasAddress(firefly)).toBe(false);
    await firefly.serve();
    expect(await firefly.client.get(job.id)).toMatchObject({ state: "paused", reason: "shutdown" });
  });

  test("after `stop`, a read-only command does not restart the service, and new work does", async () => {
    const firefly = await startFirefly(CONFIG);
    await firefly.json(["stop"]);

    expect(await firefly.run(["ls"])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching("restart"),
    });
    expect(await firefly.json(["run", "hello"])).toMatchObject({ result: "HELLO" });
  });

  test("a managed service exits once it is idle", async () => {
    const firefly = await createFirefly({ idleTimeout: "50ms" });

    expect(await firefly.run(["serve", "--managed"])).toMatchObject({ exitCode: 0 });
    expect(hasAddress(firefly)).toBe(false);
  });

  test("`restart` resumes the job that it paused", async () => {
    const { firefly, job } = await startBusyFirefly();

    await firefly.json(["restart"]);

    const resumed = await firefly.waitUntil(job.id, ({ state }) => state !== "queued");
    expect(resumed).toMatchObject({ state: "running", attemptCount: 2 });
  });

  test("`restart` with an invalid config is refused before it stops anything", async () => {
    const { firefly, job } = await startBusyFirefly();
    firefly.configure({ ...CONFIG, concurency: 2 });

    const restart = await firefly.run(["restart"]);

    expect(restart).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("concurency") });
    expect(await firefly.json(["show", job.id])).toMatchObject({ state: "running", attemptCount: 1 });
  });
});

describe("the data directory", () => {
  test("is private, and neither the log nor `panel` contains a prompt or the token", async () => {
    const firefly = await createFirefly(CONFIG);
    chmodSync(firefly.dataDir, 0o755);
    await firefly.json(["run", "confidential"]);

    const readMode = (name) => (statSync(join(firefly.dataDir, name)).mode & 0o777).toString(8);
    const log = readFileSync(join(firefly.dataDir, "service.log"), "utf8");
    const { stdout } = await firefly.run(["panel"]);

    expect([".", "owner.token", "queue.sqlite", "service.log"].map(readMode).join()).toBe("700,600,600,600");
    expect(log).toContain("job.succeeded");
    expect(log).not.toMatch(/confidential/i);
    expect(log + stdout).not.toContain(firefly.ownerToken);
  });

  test("its config may have been saved on Windows", async () => {
    const firefly = await createFirefly();
    writeFileSync(join(firefly.dataDir, "config.json"), '\ufeff{\r\n"port": 0,\r\n"concurrency": 7\r\n}\r\n');

    expect(await firefly.json(["restart"])).toMatchObject({ concurrency: 7 });
  });

  test("an edited profile applies at once, and an invalid edit is reported and not used", async () => {
    const firefly = await startFirefly();
    const run = () => firefly.run(["run", "--profile", "new", "hello"]);

    firefly.configure({ profiles: { new: { provider: "command", command: ["cat"] } } });
    expect(await run()).toMatchObject({ stdout: "hello\n" });

    firefly.configure({ profiles: { new: { provider: "command", comand: ["false"] } } });
    expect(await run()).toMatchObject({ stdout: "hello\n", stderr: expect.stringContaining("new.comand") });
  });
});
