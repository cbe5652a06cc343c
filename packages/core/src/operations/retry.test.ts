import { expect, test } from "vitest";
import { FAILED, openHarness } from "../../test/harness";

test("a retry with `environment` stores it and moves the job to that login's gate", async () => {
  const harness = await openHarness();
  const environment = { variables: { CODEX_HOME: "/other" } };
  const failedClaim = await harness.start();
  const { machine } = await harness.queue.get(failedClaim.jobId);
  const resolveTarget = ({ profile }) => ({
    machine: machine ?? undefined,
    profile,
    login: profile,
    cwd: null,
    writes: true,
    submitter: { environment, login: "other" },
  });
  await harness.host.finish(failedClaim, FAILED);
  await harness.host.finish(await harness.start(), { type: "paused", reason: "login" });

  await harness.queue.retry(failedClaim.jobId, { environment }, { resolveTarget });

  const { host } = await harness.restart();
  expect(await host.claim()).toMatchObject({ jobId: failedClaim.jobId, environment });
});
