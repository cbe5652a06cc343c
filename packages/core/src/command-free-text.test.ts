import { globSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  FAILURE_CODES,
  formatNextSteps,
  formatStepsWithCommands,
  listNextSteps,
  PAUSE_REASONS,
  shortId,
  WaitReason,
} from "@firefly/api";
import { expect, test } from "vitest";
import { FAILED, openHarness } from "../test/harness";

const COMMAND_OR_OPTION = /\bfirefly [a-z$]|[\s(]--[a-z]{2}/;
const COMMENT = /\/\*.*?\*\/|(?<=^|\s)\/\/[^\n]*/gs;

test("no string in the library's source contains a command or an option", () => {
  const packagesDirectory = join(import.meta.dirname, "../..");
  const paths = globSync(
    ["{core,store}/src/**/*.ts", "api/src/{next-step,wait-reason,suggested-actions,refusal,validate}.ts"],
    { cwd: packagesDirectory, exclude: ["**/*.test.ts", "**/testing/**"] },
  );
  const matches = paths.flatMap((path) =>
    readFileSync(join(packagesDirectory, path), "utf8")
      .replace(COMMENT, "")
      .split("\n")
      .filter((line) => COMMAND_OR_OPTION.test(line))
      .map((line) => `${path}: ${line.trim()}`),
  );

  expect(paths).toContain(join("core/src/rules/controls.ts"));
  expect(matches).toEqual([]);
});

test("each failure code and pause reason has a next step, which is a command only when a client renders it", async () => {
  const job = await (await openHarness()).queue.submit({ prompt: "first" });
  const stoppedJobs = [
    ...FAILURE_CODES.map((code) => ({ ...job, state: "failed", error: { code, message: "" } }) as const),
    ...PAUSE_REASONS.map((reason) => ({ ...job, state: "paused", reason }) as const),
  ];

  for (const steps of stoppedJobs.map(listNextSteps)) {
    expect(formatNextSteps(steps)).not.toMatch(COMMAND_OR_OPTION);
    const hasActions = steps.some(({ suggestedActions }) => suggestedActions.length > 0);
    expect(COMMAND_OR_OPTION.test(formatStepsWithCommands(steps) ?? "")).toBe(hasActions);
  }
});

test("a refusal has `field` and `suggestedActions` as data", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start();
  const { jobId } = claim;
  await host.finish(claim, FAILED);

  await expect(queue.cancel(jobId)).rejects.toMatchObject({
    message: `Job ${shortId(jobId)} is failed, so it cannot be canceled.`,
    field: undefined,
    suggestedActions: ["resume_job", "retry_job", "reply_to_job", "dismiss_job"].map((code) => ({
      code,
      jobId,
    })),
  });
  await expect(queue.get("typo")).rejects.toMatchObject({ suggestedActions: [{ code: "list_jobs" }] });
  await expect(queue.submit({ prompt: "" })).rejects.toMatchObject({ field: "prompt" });
  await expect(queue.submit({ prompt: "x", typo: 1 })).rejects.toMatchObject({ field: "typo" });
  await expect(queue.submit({ prompt: "x", until: "2001-01-01T00:00:00Z" })).rejects.toMatchObject({
    field: "until",
  });
});

test("a job's error stores the `suggestedActions` of its outcome", async () => {
  const harness = await openHarness();
  const claim = await harness.start();
  const suggestedActions = [{ code: "disable_worktree" }] as const;
  await harness.host.finish(claim, { ...FAILED, suggestedActions });

  const job = await (await harness.restart()).queue.get(claim.jobId);

  expect(job.error).toMatchObject({ suggestedActions });
  expect(formatStepsWithCommands(listNextSteps(job))).toMatch(/--in-place.*firefly resume/);
});

test("`waitReason` identifies what blocks a job", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start({ name: "first", cwd: tmpdir() });
  const first = { id: claim.jobId, name: "first", state: "running" };
  const submitJob = async (request: object) =>
    WaitReason.parse((await queue.submit({ prompt: "x", ...request })).waitReason);

  expect(await submitJob({})).toEqual({ code: "no_free_slot", machine: null });
  expect(await submitJob({ cwd: tmpdir() })).toEqual({
    code: "directory_locked",
    holder: { ...first, needs: null },
  });
  expect(await submitJob({ runAt: "2999-01-01T00:00:00Z" })).toEqual({
    code: "scheduled",
    endsAfterDeadline: false,
  });
  expect(await submitJob({ name: "second", after: "first" })).toEqual({
    code: "dependency_pending",
    dependency: first,
  });

  await host.finish(claim, FAILED);

  expect(await queue.get("second")).toMatchObject({
    waitReason: { code: "dependency_ended", dependency: { ...first, state: "failed" } },
    waiting: `its dependency first failed; it runs once job ${shortId(first.id)} succeeds`,
    remedy: "See its dependency's error, and resume or retry that job. Or cancel this job.",
  });
});
