import type { Resume } from "@firefly/api";
import { describe, expect, test } from "vitest";
import { DONE, FAILED, type Harness, openHarness } from "../../test/harness";

/** The library alone refuses a job with commands, so this resolves the job's target as the service would. */
async function startJobWithCommands({ queue, host }: Harness, commands: Resume) {
  const planLocalWorkspace = ({ id }) => ({ cwd: `/workspaces/${id}`, scratch: true });
  const resolveTarget = () => ({ profile: "default", cwd: null, writes: true, planLocalWorkspace });
  await queue.submit({ prompt: "first", ...commands }, { resolveTarget });
  return host.claim();
}

describe("a resume with a new command", () => {
  test("cannot add a command that the job was submitted without", async () => {
    const { queue, host, start } = await openHarness();
    const claim = await start();
    await host.finish(claim, FAILED);

    for (const field of ["setup", "check"])
      await expect(queue.resume(claim.jobId, { [field]: "true" })).rejects.toThrow(`no ${field} to replace`);
  });

  test("is refused if the job would succeed without running the command", async () => {
    const harness = await openHarness();
    const { queue, host } = harness;
    const claim = await startJobWithCommands(harness, { check: "true" });
    await queue.pause(claim.jobId);
    await host.finish(claim, DONE);

    await expect(queue.resume(claim.jobId, { check: "false" })).rejects.toThrow("would not run");
  });

  test("also replaces the setup of the jobs that continue in the same workspace", async () => {
    const harness = await openHarness();
    const { queue, host } = harness;
    const claim = await startJobWithCommands(harness, { setup: "npm ic" });
    const second = await queue.submit({ prompt: "second", after: claim.jobId });
    await queue.submit({ prompt: "third", after: second.id });
    await host.finish(claim, FAILED);

    await queue.resume(claim.jobId, { setup: "npm ci" });

    const inherited = { earlierSetups: ["npm ci"] };
    for (const expected of [{ setup: "npm ci", isSetUp: false }, inherited, inherited]) {
      const nextClaim = await host.claim();
      expect(nextClaim).toMatchObject(expected);
      await host.finish(nextClaim, DONE);
    }
  });
});
