import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFirefly, ProbeProcess, script, startFirefly } from "../../harness";
import { reservePort } from "../../harness/ports";

const CONFIG = { defaultProfile: "upper", profiles: { sh: { provider: "command", command: ["sh"] } } };
const FAR_FUTURE = "2100-01-01T00:00:00Z";
const isLinux = process.platform === "linux";

const getLogPath = (firefly) => join(firefly.dataDir, "service.log");

test("simultaneous commands after a crash start exactly one service", async () => {
  const firefly = await createFirefly(CONFIG);
  const { service } = await firefly.serve();
  service.kill("SIGKILL");
  await service;

  const panels = await Promise.all([1, 2, 3, 4, 5].map(() => firefly.json(["panel"])));

  expect(new Set(panels.map(({ url }) => url))).toEqual(new Set([firefly.address.url]));
  await firefly.json(["stop"]);
  expect(readFileSync(getLogPath(firefly), "utf8").match(/"stopping"/g)).toHaveLength(1);
});

describe("another program on a dead service's port", () => {
  async function startOtherServerOnPort() {
    const firefly = await createFirefly(CONFIG);
    const port = await reservePort();
    const { service } = await firefly.serve(["--port", String(port)]);
    service.kill("SIGKILL");
    await service;
    const receivedValues = [];
    const otherServer = createServer((request, response) => {
      receivedValues.push(request.url, ...request.rawHeaders);
      response.end(JSON.stringify({ status: "ok", version: "0.1.0", instanceId: "another" }));
    });
    await once(otherServer.listen(port, "127.0.0.1"), "listening");
    onTestFinished(() => void otherServer.close());
    return { firefly, port, receivedValues };
  }

  test("is not mistaken for the service, and never receives the token", async () => {
    const { firefly, receivedValues } = await startOtherServerOnPort();

    expect(await firefly.run(["status"])).toMatchObject({ exitCode: 1 });
    expect(await firefly.json(["stop"])).toEqual({ stopped: false });
    expect(await firefly.json(["run", "hello"])).toMatchObject({ result: "HELLO" });

    expect(receivedValues).toContain("/livez");
    expect(receivedValues.join()).not.toContain(firefly.ownerToken);
  });

  test("is reported as the cause when the config specifies that port", async () => {
    const { firefly, port } = await startOtherServerOnPort();
    firefly.configure({ ...CONFIG, port });

    const run = await firefly.run(["add", "hello"]);

    expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(String(port)) });
  });
});

describe("a managed service keeps running", () => {
  /**
   * Starts an idle managed service with `idleTimeout`, which is at least the tested service's, and resolves once it has
   * exited.
   */
  async function waitForIdleServiceExit(idleTimeout) {
    await (await createFirefly({ idleTimeout })).json(["serve", "--managed"]);
  }

  test.each([
    [
      "queued",
      async ({ client }) => {
        await client.dispatch("pause");
        await client.submit({ prompt: "queued" });
      },
    ],
    ["scheduled", ({ client }) => client.submit({ prompt: "later", runAt: FAR_FUTURE })],
    [
      "quota-paused",
      async (firefly) => {
        const { id } = await firefly.client.submit({ prompt: script({ quota: 3600 }), profile: "claude" });
        await firefly.waitUntilSettled(id);
      },
    ],
  ])("for %s work, and exits once that is canceled", async (_, createPendingWork) => {
    const firefly = await startFirefly({ ...CONFIG, idleTimeout: "200ms" });
    await createPendingWork(firefly);
    await firefly.json(["stop"]);
    const { service } = await firefly.serve(["--managed"]);

    await waitForIdleServiceExit("500ms");

    const { jobs } = await firefly.client.list();
    await firefly.client.control(jobs[0].id, "cancel");
    expect(await service).toMatchObject({ exitCode: 0 });
  });

  test("for an open stream, and exits once that is closed", async () => {
    const firefly = await createFirefly({ idleTimeout: "2s" });
    const { service } = await firefly.serve(["--managed"]);
    const abortController = new AbortController();
    await firefly.client.events({ signal: abortController.signal });

    await waitForIdleServiceExit("2s");

    expect(await firefly.client.liveness()).toMatchObject({ status: "ok" });
    abortController.abort();
    expect(await service).toMatchObject({ exitCode: 0 });
  });
});

test("a profile edit applies to a job that was queued before it", async () => {
  const firefly = await startFirefly(CONFIG);
  await firefly.client.dispatch("pause");
  const { id } = await firefly.client.submit({ prompt: "hello" });

  firefly.configure({ profiles: { upper: { provider: "command", command: ["tr", "l", "L"] } } });
  await firefly.client.dispatch("resume");

  expect(await firefly.waitUntilSettled(id)).toMatchObject({ result: "heLLo" });
});

test.runIf(isLinux).each([
  ["runs", { prompt: "sleep 600", profile: "sh" }],
  ["is due soon", { prompt: "later", runAt: new Date(Date.now() + 3_600_000).toISOString() }],
])("idle sleep is inhibited only while a job %s", async (_, request) => {
  const firefly = await startFirefly(CONFIG);
  const inhibitor = new ProbeProcess(firefly.work);
  const stubScript = `#!/bin/sh\ncd "${firefly.work}"\n${inhibitor.command} &\ncat\nkill $!\n`;
  writeFileSync(join(firefly.sandbox.bin, "systemd-inhibit"), stubScript, { mode: 0o755 });
  const { id } = await firefly.client.submit(request);
  await inhibitor.started;

  await firefly.client.control(id, "cancel");

  await expect(inhibitor.exited).resolves.toEqual([]);
});

test("service.log stays bounded, however often it fills", async () => {
  const firefly = await createFirefly(CONFIG);
  const fullLog = "an old line\n".repeat(500_000);
  for (let round = 0; round < 3; round++) {
    writeFileSync(getLogPath(firefly), fullLog);
    await firefly.json(["run", "hello"]);
    await firefly.json(["stop"]);
  }

  expect(statSync(getLogPath(firefly)).size).toBeLessThan(fullLog.length);
  expect(readdirSync(firefly.dataDir).filter((name) => name.includes("service.log"))).toHaveLength(2);
});

test("service.log contains no output of a failing job, and no token that was refused", async () => {
  const firefly = await startFirefly(CONFIG);
  await firefly.run(["run", "--profile", "sh", "echo confidential; echo confidential >&2; exit 1"]);
  await expect(firefly.createClient("confidential").list()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
  await firefly.json(["stop"]);

  const log = readFileSync(getLogPath(firefly), "utf8");
  expect(log).toContain("job.failed");
  expect(log).not.toContain("confidential");
});

test.runIf(isLinux)(
  "a full disk refuses new work, loses nothing, and recovers when space returns",
  async () => {
    const firefly = await startFirefly({ ...CONFIG, concurrency: 1 });
    const limitFileSize = (bytes) =>
      execFileSync("prlimit", [`--pid=${firefly.address.pid}`, `--fsize=${bytes}:`]);
    const probe = new ProbeProcess(firefly.work);
    execFileSync("mkfifo", [join(firefly.work, "go")]);
    const prompt = `${probe.command} >/dev/null 2>&1 & cat go`;
    const running = await firefly.client.submit({ prompt, profile: "sh", cwd: firefly.work });
    const queued = await firefly.client.submit({ prompt: "queued" });
    await probe.started;

    limitFileSize(0);
    writeFileSync(join(firefly.work, "go"), "arrived meanwhile");
    await probe.exited;
    const refused = await firefly.run(["add", "refused"]);
    expect(refused).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/disk.* full/) });
    expect((await firefly.json(["ls"])).jobs).toMatchObject([{ state: "queued" }, { state: "running" }]);
    limitFileSize("unlimited");

    expect(await firefly.waitUntilSettled(running.id)).toMatchObject({
      result: "arrived meanwhile",
      attemptCount: 1,
    });
    expect(await firefly.waitUntilSettled(queued.id)).toMatchObject({ result: "QUEUED" });
    expect(await firefly.json(["run", "accepted"])).toMatchObject({ result: "ACCEPTED" });
  },
);
