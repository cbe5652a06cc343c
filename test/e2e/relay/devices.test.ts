import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ProbeProcess, REAL_CLIS, Repository, SHELL, script, startFirefly } from "../../harness";
import { enrollDevice } from "../../harness/device";
import { Machine } from "../../harness/machine";

const WITH_SHELL = { ...SHELL, worker: { profiles: ["sh"], commands: ["test -f a"] } };

async function setUp(config, deviceConfig = WITH_SHELL) {
  const firefly = await startFirefly(config);
  const device = await enrollDevice(firefly, deviceConfig);
  const { worker } = await device.work();
  const add = (prompt, overrides) =>
    firefly.client.submit({ prompt, on: "laptop", cwd: "app", ...overrides });
  const finish = async (...request) => firefly.waitUntilSettled((await add(...request)).id);
  return { firefly, ...device, worker, add, finish };
}

test.each(REAL_CLIS)(
  "%s runs on the device's own login, with live text, approval, diff and a follow-up",
  async (profile) => {
    const { firefly, deviceFirefly } = await setUp();
    const repository = new Repository(deviceFirefly);
    const events = await firefly.client.events({ text: true });
    const outsidePath = join(deviceFirefly.sandbox.root, "outside");
    const prompt = script(
      { write: ["a", "new\n"] },
      { sh: `touch ${outsidePath}`, escalate: true },
      { say: "Done there." },
    );

    const { id } = await firefly.json([
      "add",
      prompt,
      "--on",
      "laptop",
      "--cwd",
      "app",
      "-p",
      profile,
      "--check",
      "test -f a",
    ]);
    await firefly.waitUntil(id, ({ approvals }) => approvals.length > 0);
    expect((await firefly.client.hosts()).hosts).toContainEqual({
      name: "laptop",
      kind: "device",
      jobs: [id],
      running: 1,
    });
    await firefly.json(["approve", id]);

    const job = await firefly.waitUntilSettled(id);
    expect(job).toMatchObject({
      state: "succeeded",
      result: "Done there.",
      on: "laptop",
      usage: { inputTokens: 300 },
    });
    for await (const event of events) if (event.type === "text" && event.text === "Done there.") break;
    expect([existsSync(outsidePath), firefly.api.requests.length]).toEqual([true, 0]);
    repository.git(["apply"], (await firefly.run(["diff", id])).stdout);
    expect(repository.read("a")).toBe("new\n");
    const followUpJob = await firefly.json(["reply", id, script({ say: "Again." }), "--wait"]);
    expect(followUpJob).toMatchObject({ result: "Again.", sessionId: job.sessionId });
  },
);

test("the device's config limits its jobs, and the service cannot widen it", async () => {
  const profiles = { ...SHELL.profiles, all: { provider: "claude", permissions: "full" } };
  const { firefly, deviceFirefly, worker, finish } = await setUp(
    {},
    { profiles, worker: { profiles: ["sh"], approvals: false } },
  );
  const disallowedOptions = [
    { profile: "all" },
    { profile: "upper" },
    { cwd: "home" },
    { setup: "id" },
    { check: "id" },
    { allow: ["*"] },
  ];

  for (const overrides of disallowedOptions) {
    const { error } = await finish("touch ran", { profile: "sh", ...overrides });
    expect(error, JSON.stringify(overrides)).toMatchObject({ code: "not_allowed" });
  }

  const { id } = await finish("touch ran", { profile: "sh", check: "id" });
  await firefly.client.resume(id, { check: "touch ran" });
  expect(await firefly.waitUntilSettled(id)).toMatchObject({
    attemptCount: 2,
    error: { code: "not_allowed" },
  });

  expect(existsSync(join(deviceFirefly.work, "ran"))).toBe(false);
  expect((await finish("echo $PATH", { profile: "sh", path: "/from/the/service" })).result).toBe(
    `${deviceFirefly.sandbox.env.PATH}\n`,
  );
  expect((await finish(script({ sh: "npm publish" }))).attention).toMatchObject([{ kind: "tool_denied" }]);
  expect((await firefly.run(["add", "x", "--on", "laptop", "--cwd", "/etc"])).stderr).toContain(
    "--dir NAME=PATH",
  );
  expect((await firefly.run(["add", "x", "--on", "lapdog"])).stderr).toContain("laptop");
  worker.kill("SIGTERM");
  expect((await worker).stdout).toMatch(/failed: That machine offers no directory "home".*succeeded/s);
});

test("an approval that comes with a claim is ignored when the device disables approvals", async () => {
  const { firefly, deviceFirefly, finish } = await setUp({}, { approvalTimeout: "1s" });
  const outsidePath = join(deviceFirefly.sandbox.root, "outside");
  const step = { sh: `touch ${outsidePath}` };
  const { id } = await finish(script(step, step), { profile: "claude" });
  deviceFirefly.configure({ worker: { approvals: false } });

  await firefly.json(["approve", id]);

  expect(await firefly.waitUntilSettled(id)).toMatchObject({ state: "succeeded", attemptCount: 2 });
  expect(existsSync(outsidePath)).toBe(false);
});

test("a device's usage limit does not block the service's own login", async () => {
  const { firefly, finish } = await setUp();

  const limited = await finish(script({ quota: 3600 }), { profile: "claude" });

  expect(limited).toMatchObject({ reason: "quota", resumesAt: expect.any(String) });
  expect((await firefly.client.status()).gates).toMatchObject([{ name: "claude@laptop" }]);
  expect((await firefly.json(["run", "hello", "-p", "claude"])).state).toBe("succeeded");
});

test("a job after one on the device continues there, in its workspace, and a pause ends its processes", async () => {
  const { firefly, deviceFirefly, finish } = await setUp();
  const probe = new ProbeProcess(deviceFirefly.work);
  const first = await finish("echo kept > note", { cwd: undefined });
  const second = await firefly.json([
    "add",
    `cp note ${deviceFirefly.work}; cd ${deviceFirefly.work}; ${probe.command}`,
    "--after",
    first.id,
  ]);
  await probe.started;

  await firefly.client.control(second.id, "pause");

  expect(await firefly.waitUntilSettled(second.id)).toMatchObject({ state: "paused", on: "laptop" });
  await probe.exited;
  expect(readFileSync(join(deviceFirefly.work, "note"), "utf8")).toBe("kept\n");
});

test("a job with a very long result can be resumed for its check", async () => {
  const { firefly, deviceFirefly, finish } = await setUp();
  const { id } = await finish("head -c 8500000 /dev/zero | tr '\\0' x", { check: "test -f a" });
  writeFileSync(join(deviceFirefly.work, "a"), "");

  await firefly.client.control(id, "resume");

  expect((await firefly.waitUntilSettled(id)).state).toBe("succeeded");
});

describe("a device's connection", () => {
  test("may lose the response to any call, and the job still runs once", async () => {
    const firefly = await startFirefly();
    const { deviceFirefly, link, work } = await enrollDevice(firefly, { ...WITH_SHELL, concurrency: 1 });
    const { id } = await firefly.client.submit({
      prompt: "echo ran >> log; echo Done",
      on: "laptop",
      cwd: "app",
    });
    const droppedResponses = (async () => {
      for (const call of ["claim", "observe", "finish"])
        await link.dropResponseTo(`POST /api/v1/host/${call}`);
    })();

    await Promise.all([work(), droppedResponses]);

    expect(await firefly.waitUntilSettled(id)).toMatchObject({ result: "Done\n", attemptCount: 1 });
    expect(readFileSync(join(deviceFirefly.work, "log"), "utf8")).toBe("ran\n");
    expect((await firefly.audit(id)).map(({ type }) => type)).toEqual(["started", "text"]);
  });

  test("may reject a report as too large, which fails the job with that cause", async () => {
    const { link, finish } = await setUp();
    link.maxBodyBytes = 10_000;

    const job = await finish(script({ sh: `echo ${"x".repeat(10_000)}` }, { hang: true }), {
      profile: "claude",
    });

    expect(job).toMatchObject({
      state: "failed",
      error: { code: "report_too_large", message: expect.stringContaining("A proxy") },
    });
  });

  test("may drop while the job ends and the service restarts, and nothing is lost", async () => {
    const { firefly, deviceFirefly, link, add } = await setUp();
    const probe = new ProbeProcess(deviceFirefly.work);
    const { id } = await add(`${probe.command} & until test -f go; do sleep 0.05; done; echo Done`);
    await probe.started;
    link.goOffline();
    link.closeConnections();

    writeFileSync(join(deviceFirefly.work, "go"), "");
    await probe.exited;
    await firefly.crash();
    await firefly.serve();
    link.goOnline();

    expect(await firefly.waitUntilSettled(id)).toMatchObject({
      state: "succeeded",
      result: "Done\n",
      attemptCount: 1,
    });
  });

  test("when down for longer than the lease, stops the CLI and interrupts the job, whose session can be resumed", async () => {
    const { firefly, deviceFirefly, link, add } = await setUp(
      { leases: { device: "8s" } },
      { worker: { commands: ["sh"] } },
    );
    const probe = new ProbeProcess(deviceFirefly.work);
    const { id } = await add(script({ sh: probe.command }, { say: "Resumed." }), { allow: ["sh"] });
    await probe.started;
    const { sessionId } = await firefly.waitUntil(id, (job) => job.sessionId !== null);
    link.goOffline();
    link.closeConnections();

    await probe.exited;
    expect((await firefly.waitUntilSettled(id)).state).toBe("interrupted");
    link.goOnline();
    expect(deviceFirefly.api.requests).toHaveLength(1);

    await firefly.client.control(id, "resume");
    expect(await firefly.waitUntilSettled(id)).toMatchObject({
      result: "Resumed.",
      sessionId,
      attemptCount: 2,
    });
  });
});

test("a stopped worker ends its processes and pauses its job, with the worker's name in the reason", async () => {
  const { firefly, deviceFirefly, worker, add } = await setUp();
  const probe = new ProbeProcess(deviceFirefly.work);
  const { id } = await add(probe.command);
  await probe.started;

  worker.kill("SIGTERM");

  expect(await firefly.waitUntilSettled(id)).toMatchObject({
    reason: "shutdown",
    waiting: "laptop stopped working on it",
  });
  await probe.exited;
  expect((await worker).exitCode).toBe(0);
});

test("Replace access interrupts its job and ends the old worker, with the reason", async () => {
  const { firefly, deviceFirefly, worker, add } = await setUp();
  const probe = new ProbeProcess(deviceFirefly.work);
  const { id } = await add(probe.command);
  await probe.started;

  const { origin, code } = await firefly.client.replaceAccess("laptop");
  await new Machine(firefly).json(["join", "laptop", origin, code]);

  expect(await firefly.client.get(id)).toMatchObject({ state: "interrupted", attemptCount: 1 });
  expect(await worker).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("revoked or replaced") });
  await probe.exited;
});

test("an agent claims and finishes a job through the client, whose listener renews the lease and reports a stop", async () => {
  const firefly = await startFirefly({ leases: { device: "6s" } });
  const machine = new Machine(firefly);
  for (const name of ["ada", "bob"]) await machine.join(name);
  const add = (on, overrides) => firefly.client.submit({ prompt: `For ${on}`, on, ...overrides });
  const checked = await add("ada", { check: "true" });
  const [kept, expiring] = [await add("ada"), await add("bob")];
  const listener = machine.listen("ada");
  await listener.waitUntil(() => listener.modes.length > 0);

  expect((await machine.json(["claim", "ada"])).job).toMatchObject({ id: kept.id, prompt: "For ada" });
  await machine.json(["claim", "bob"]);
  expect((await firefly.waitUntilSettled(expiring.id)).state).toBe("interrupted");
  expect((await machine.run(["finish", "bob", expiring.id, "Late"])).stderr).toContain("STALE_FENCE");
  await firefly.client.control(kept.id, "pause");
  await listener.waitUntil(() => listener.stops.includes("pause"));
  await machine.json(["finish", "ada", kept.id.slice(-12), "Done anyway"]);

  expect(await firefly.client.get(kept.id)).toMatchObject({ state: "paused", result: "Done anyway" });
  expect(await machine.json(["claim", "ada"])).toEqual({ job: null });
  expect((await firefly.client.get(checked.id)).state).toBe("queued");
});
