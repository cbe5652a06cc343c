import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startFirefly } from "../../harness";
import { HAS_PROC, listProcessesIn, readPeakMemoryMib } from "../../harness/processes";
import { createProjectDirectory } from "../../harness/project-directory";

const FAKE_CLI = join(import.meta.dirname, "../../harness/fake-cli.mjs");
const SUCCEEDED = { state: "succeeded", result: "naïve 日本語" };
/** Well below the size of the larger outputs, with room for the copies that storing 32 MiB needs. */
const MAX_GROWTH_MIB = 400;

/**
 * Runs a job on the fake CLI. Asserts that afterwards its processes have exited, the only slot is free, and memory
 * growth is below `maxGrowthMib`.
 */
async function runFakeCliJob(provider, behaviour, options = {}) {
  const { prompt = "go", controlAfterOutput, maxGrowthMib = MAX_GROWTH_MIB, ...profile } = options;
  const fake = { provider, command: ["node", FAKE_CLI, behaviour], ...profile };
  const firefly = await startFirefly({ concurrency: 1, profiles: { fake } });
  const cwd = createProjectDirectory(firefly);
  const peakBefore = readPeakMemoryMib(firefly.address.pid);
  const events = controlAfterOutput && (await firefly.client.events({ text: true }));

  const { id } = await firefly.client.submit({ prompt, profile: "fake", cwd });
  const next = await firefly.client.submit({ prompt: "next", profile: "upper" });
  if (controlAfterOutput) {
    for await (const { type } of events) if (type === "text") break;
    await firefly.client.control(id, controlAfterOutput);
  }

  expect(await firefly.waitUntilSettled(next.id)).toMatchObject({ state: "succeeded", result: "NEXT" });
  expect(listProcessesIn(cwd)).toEqual([]);
  expect(readPeakMemoryMib(firefly.address.pid) - peakBefore).toBeLessThan(maxGrowthMib);
  return { firefly, job: await firefly.client.get(id) };
}

describe.skipIf(!HAS_PROC).each(["claude", "command"])("a %s profile whose program", (provider) => {
  test.each([
    ["exits while a grandchild holds stdout", "grandchild-holds-stdout"],
    ["leaves a child in its own session", "child-in-own-session"],
    ["prints one byte at a time", "byte-by-byte"],
  ])("%s succeeds", async (_, behaviour) => {
    expect((await runFakeCliJob(provider, behaviour)).job).toMatchObject(SUCCEEDED);
  });

  test("stops printing times out as stalled", async () => {
    const { job } = await runFakeCliJob(provider, "silent", { inactivityTimeout: "1s" });
    expect(job).toMatchObject({ state: "timed_out", error: { code: "stalled" } });
  });

  test("ignores SIGTERM is still canceled", async () => {
    const { job } = await runFakeCliJob(provider, "ignores-sigterm", { controlAfterOutput: "cancel" });
    expect(job.state).toBe("canceled");
  });

  test("floods stderr succeeds, and the audit keeps the end of it", async () => {
    const { firefly, job } = await runFakeCliJob(provider, "floods-stderr");
    expect(job).toMatchObject(SUCCEEDED);
    const { text } = (await firefly.audit(job.id)).find(({ type }) => type === "stderr");
    expect(text.slice(-11)).toBe("xlast words");
    expect(text.length).toBeLessThan(100_000);
  });

  test("mentions a usage limit in its result succeeds", async () => {
    const { job } = await runFakeCliJob(provider, "limit-in-answer");
    expect(job).toMatchObject({ state: "succeeded", result: expect.stringContaining("usage limit") });
  });
});

describe.skipIf(!HAS_PROC)("a Claude Code that", () => {
  test.each([
    ["prints a result and never exits", "never-exits"],
    ["prints lines that are not JSON", "not-json"],
    ["mentions a usage limit in a tool result", "limit-in-tool-result"],
  ])("%s succeeds", async (_, behaviour) => {
    expect((await runFakeCliJob("claude", behaviour)).job).toMatchObject(SUCCEEDED);
  });

  test.each([
    ["exits without reading the prompt", "never-reads"],
    ["exits 0 with no result", "no-result"],
  ])("%s fails", async (_, behaviour) => {
    const { job } = await runFakeCliJob("claude", behaviour);
    expect(job).toMatchObject({ state: "failed", error: { code: "cli_exited" } });
  });

  test.each([70, 700])(
    "prints a %i MB line succeeds, with the line marked as truncated",
    async (megabytes) => {
      const { firefly, job } = await runFakeCliJob("claude", `${megabytes}-mb-line`);
      expect(job).toMatchObject(SUCCEEDED);
      const truncationRecord = (await firefly.audit(job.id)).find(({ type }) => type === "cut");
      expect(truncationRecord.bytes).toBeGreaterThan(megabytes * 1e6);
    },
  );
});

describe.skipIf(!HAS_PROC)("a plain command that", () => {
  test("prints and never exits times out, since only its exit ends its result", async () => {
    const { job } = await runFakeCliJob("command", "never-exits", { timeout: "1s" });
    expect(job).toMatchObject({ state: "timed_out", error: { code: "timeout" } });
  });

  test.each([
    ["without reading the prompt", "never-reads"],
    ["with no output", "no-result"],
  ])("exits 0 %s succeeds", async (_, behaviour) => {
    // The prompt is larger than a pipe's buffer, so the write fails if the command does not read it.
    const { job } = await runFakeCliJob("command", behaviour, { prompt: "x".repeat(1e6) });
    expect(job).toMatchObject({ state: "succeeded", result: "" });
  });

  test.each([70, 700])("prints %i MB succeeds, with the result marked as truncated", async (megabytes) => {
    const { job } = await runFakeCliJob("command", `${megabytes}-mb-line`);
    expect(job.state).toBe("succeeded");
    expect(job.result.slice(-100)).toContain("Truncated by Firefly");
  });

  test("prints 70 MB that is not text succeeds", async () => {
    const { firefly, job } = await runFakeCliJob("command", "binary");
    expect(job.state).toBe("succeeded");
    expect(job.result.slice(-100)).toContain("Truncated by Firefly");
    const { text } = (await firefly.audit(job.id)).find(({ type }) => type === "text");
    expect(text.length).toBeLessThan(1.1e6);
  });

  test("prints megabytes and fails has them all in its audit", async () => {
    const command = ["sh", "-c", "yes | head -c 3000000; exit 1"];
    const { firefly, job } = await runFakeCliJob("command", undefined, { command });
    expect((await firefly.audit(job.id)).find(({ type }) => type === "text").text).toHaveLength(3e6);
  });

  test("prints megabytes one byte at a time succeeds", async () => {
    const command = ["sh", "-c", "yes | dd bs=1 count=1000000 | dd bs=1"];
    const { job } = await runFakeCliJob("command", undefined, { command, maxGrowthMib: MAX_GROWTH_MIB / 6 });
    expect(job.result).toHaveLength(1e6);
  });

  test("exits while its child is daemonizing leaves no process", async () => {
    const firefly = await startFirefly({ profiles: { shell: { provider: "command", command: ["sh"] } } });
    const cwd = createProjectDirectory(firefly);
    const prompt = "setsid sh -c 'sleep 600 &' >/dev/null 2>&1 &";

    // The child races the cleanup, so a single run could miss a failure.
    for (let runIndex = 0; runIndex < 50; runIndex++) {
      const { id } = await firefly.client.submit({ prompt, profile: "shell", cwd });
      expect((await firefly.waitUntilSettled(id)).state).toBe("succeeded");
    }

    expect(listProcessesIn(cwd)).toEqual([]);
  });
});
