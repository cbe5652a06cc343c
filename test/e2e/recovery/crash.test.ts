import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { createFirefly, ProbeProcess, REAL_CLIS, script } from "../../harness";
import {
  filterAlive,
  HAS_PROC,
  listGuards,
  listProcessesIn,
  signalAll,
  waitForExit,
} from "../../harness/processes";
import { createProjectDirectory } from "../../harness/project-directory";

async function startService(config) {
  const firefly = await createFirefly(config);
  return { firefly, ...(await firefly.serve()) };
}

async function killService(service, signal = "SIGKILL") {
  service.kill(signal);
  await service;
}

describe.skipIf(!HAS_PROC).each(REAL_CLIS)("%s, during a tool call", (profile) => {
  const submit = (firefly, cwd, name, prompt) =>
    firefly.client.submit({ prompt, profile, cwd, name, allow: ["sh"] });

  async function startToolCall(firefly, name = "job", startJob = submit) {
    const cwd = createProjectDirectory(firefly, name);
    const probe = new ProbeProcess(cwd);
    await startJob(firefly, cwd, name, `FIRST ${script({ sh: probe.command }, { say: "continued" })}`);
    await probe.started;
    const job = await firefly.waitUntil(name, async () =>
      (await firefly.audit(name)).some(({ type }) => type === "tool_call"),
    );
    return { probe, cwd, job };
  }

  async function expectToContinue(firefly, { id, sessionId }) {
    const job = await firefly.waitUntil(id, ({ state }) => state !== "queued" && state !== "running");
    expect(job.error).toBeNull();
    expect(job).toMatchObject({ state: "succeeded", result: "continued", sessionId, attemptCount: 2 });
    expect(firefly.api.requests.at(-1).userTexts.join().match(/FIRST/g)).toHaveLength(1);
  }

  test("exits with the service, and continues only when it is resumed", async () => {
    const { firefly, service } = await startService({ concurrency: 1 });
    const { probe, cwd, job } = await startToolCall(firefly);

    await killService(service);
    expect(await waitForExit(listProcessesIn(cwd))).toEqual([]);
    await probe.exited;

    await firefly.serve();
    // A rerun would have taken the only slot before this newer job.
    await firefly.json(["run", "--profile", "upper", "later"]);
    expect(await firefly.client.get(job.id)).toMatchObject({ state: "interrupted", attemptCount: 1 });
    expect((await firefly.run(["show", job.id])).stdout).toMatch(/Outcome unknown.*sh beacon/);
    const { stderr } = await firefly.run(["logs", job.id]);
    expect(stderr).toMatch(
      /The service that was running this job exited or disconnected.*did: see above.*firefly diff/s,
    );
    expect(firefly.api.requests).toHaveLength(1);

    await firefly.json(["resume", job.id]);
    await expectToContinue(firefly, job);
  });

  test("is killed by the next start when the guard died too, and a similar unrelated process is not", async () => {
    const { firefly, service } = await startService();
    const { probe, cwd, job } = await startToolCall(firefly);
    // Claude Code saves its session after a short delay, and cannot save it after SIGSTOP.
    const findPrompt = () =>
      spawnSync("grep", ["-rq", "--include=*.jsonl", "FIRST", join(firefly.sandbox.root, profile)]);
    await expect.poll(() => findPrompt().status, { timeout: 10_000 }).toBe(0);
    const orphans = listProcessesIn(cwd);
    const env = { ...firefly.sandbox.env, FIREFLY_ATTEMPT: "of-another-service" };
    const unrelatedProcess = spawn("sleep", ["600"], { cwd, env, detached: true, stdio: "ignore" });
    await once(unrelatedProcess, "spawn");

    // Without SIGSTOP, a CLI might exit on its closed pipes, and leave no orphan for the next start to kill.
    signalAll(orphans, "SIGSTOP");
    const guards = listGuards(service.pid);
    expect(guards).toHaveLength(1);
    signalAll(guards, "SIGKILL");
    await killService(service);
    expect(filterAlive(orphans)).not.toEqual([]);

    await firefly.serve();
    expect(listProcessesIn(cwd).map(({ pid }) => pid)).toEqual([unrelatedProcess.pid]);
    await probe.exited;
    await firefly.json(["resume", job.id]);
    await expectToContinue(firefly, job);
  });

  test.each([
    ["stop", (firefly) => firefly.json(["stop"])],
    ["SIGTERM", (_, service) => killService(service, "SIGTERM")],
  ])("is paused by %s, which returns once the job's processes have exited", async (_, stop) => {
    const { firefly, service } = await startService();
    const { cwd, job } = await startToolCall(firefly);

    await stop(firefly, service);
    expect(listProcessesIn(cwd)).toEqual([]);
    expect((await service).exitCode).toBe(0);

    await firefly.serve();
    expect(await firefly.client.get(job.id)).toMatchObject({ state: "paused", reason: "shutdown" });
    expect(firefly.api.requests).toHaveLength(1);
  });

  test("is resumed by the restart that paused it, and not by a later one", async () => {
    const { firefly } = await startService();
    await startToolCall(firefly, "earlier");
    await firefly.json(["stop"]);
    await firefly.serve();
    const { probe, job } = await startToolCall(firefly);

    await firefly.json(["restart"]);

    await probe.exited;
    await expectToContinue(firefly, job);
    expect(await firefly.client.get("earlier")).toMatchObject({
      state: "paused",
      reason: "shutdown",
      attemptCount: 1,
    });
  });

  test("keeps its `firefly run` attached through a restart", async () => {
    const { firefly } = await startService();
    const runs = [];
    await startToolCall(firefly, "job", (_, cwd, name, prompt) => {
      runs.push(firefly.run(["run", "--profile", profile, "--name", name, "--allow", "sh", prompt], { cwd }));
    });

    await firefly.json(["restart"]);

    expect(await runs[0]).toMatchObject({ exitCode: 0, stdout: "continued\n" });
  });
});

test.skipIf(!HAS_PROC)("claude calls no more tools once the service is dead", async () => {
  const { firefly, service } = await startService();
  const cwd = createProjectDirectory(firefly);
  const before = readdirSync(cwd);
  const prompt = script({ sh: "npm test" }, { write: [join(cwd, "late"), "x"] }, { sh: "touch later" });
  const { id } = await firefly.client.submit({ prompt, profile: "claude", cwd });
  await firefly.waitUntil(id, ({ approvals }) => approvals.length > 0);
  const processes = listProcessesIn(cwd);

  await killService(service);

  expect(await waitForExit(processes)).toEqual([]);
  expect(readdirSync(cwd)).toEqual(before);
});

describe.skipIf(!HAS_PROC)("a plain command", () => {
  const SHELL = { provider: "command", command: ["sh"] };

  test("does not time out because of time that the service spent suspended", async () => {
    const limited = { ...SHELL, timeout: "5s", inactivityTimeout: "5s" };
    const { firefly, service } = await startService({ profiles: { limited } });
    const cwd = createProjectDirectory(firefly);
    const probe = new ProbeProcess(cwd);
    const prompt = `${probe.command} & read -r word < release; echo $word`;
    execFileSync("mkfifo", [join(cwd, "release")]);
    const { id } = await firefly.client.submit({ prompt, profile: "limited", cwd });
    await probe.started;

    service.kill("SIGSTOP");
    await sleep(6000);
    service.kill("SIGCONT");
    // A response shows that the service has resumed, and has run the timers that were due.
    expect((await firefly.client.get(id)).state).toBe("running");
    // `r+` also opens the FIFO for reading, so the write cannot block if the command has been killed.
    writeFileSync(join(cwd, "release"), "awake\n", { flag: "r+" });

    expect(await firefly.waitUntilSettled(id)).toMatchObject({ state: "succeeded", result: "awake\n" });
  });

  test("receives its whole prompt, although the service died before the command read any of it", async () => {
    const reader = { provider: "command", command: ["sh", "reader.sh"] };
    const { firefly, service } = await startService({ profiles: { reader } });
    const cwd = createProjectDirectory(firefly);
    const probe = new ProbeProcess(cwd);
    execFileSync("mkfifo", [join(cwd, "release")]);
    const lines = ["exec 3<>release", `${probe.command} &`, "read -r _ <&3", "wc -c >count"];
    writeFileSync(join(cwd, "reader.sh"), lines.join("\n"));
    // The prompt is larger than a pipe's buffer.
    await firefly.client.submit({ prompt: "x".repeat(1e6), profile: "reader", cwd });
    await probe.started;

    // The guard is suspended, so that the command finishes before the guard can kill it.
    const guards = listGuards(service.pid);
    signalAll(guards, "SIGSTOP");
    await killService(service);
    const shell = listProcessesIn(cwd).filter(({ command }) => command.endsWith("reader.sh"));
    writeFileSync(join(cwd, "release"), "go\n", { flag: "r+" });
    await waitForExit(shell).finally(() => signalAll(guards, "SIGCONT"));

    expect(Number(readFileSync(join(cwd, "count"), "utf8"))).toBe(1e6);
    expect(await waitForExit(listProcessesIn(cwd))).toEqual([]);
  });

  test("still exits with the service when the guard was killed earlier", async () => {
    const { firefly, service } = await startService({ profiles: { shell: SHELL } });
    const cwd = createProjectDirectory(firefly);
    const probe = new ProbeProcess(cwd);
    await firefly.client.submit({ prompt: probe.command, profile: "shell", cwd });
    await probe.started;

    const guards = listGuards(service.pid);
    signalAll(guards, "SIGKILL");
    await waitForExit(guards);
    await expect.poll(() => listGuards(service.pid), { timeout: 10_000 }).toHaveLength(1);
    // A response shows that the service has finished starting the new guard.
    await firefly.client.status();
    await killService(service);

    expect(await waitForExit(listProcessesIn(cwd))).toEqual([]);
  });
});
