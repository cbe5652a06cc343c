import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { openHarness } from "../../test/harness";

async function startJobAwaitingApproval() {
  const harness = await openHarness();
  const claim = await harness.start({ name: "deploy", cwd: tmpdir() });
  const request = { requestId: "1", fingerprint: "push", tool: "Bash", summary: "git push", input: {} };
  await harness.host.observe(claim, 1, [{ type: "approval_request", ...request }]);
  return { ...harness, claim };
}

test("a job blocked by the directory of a job awaiting approval suggests approve or deny, not resume", async () => {
  const { queue, host, claim } = await startJobAwaitingApproval();
  const { id, waiting } = await queue.submit({ prompt: "second", cwd: tmpdir() });
  expect(waiting).toContain("deploy (running); approve or deny");

  await host.finish(claim, { type: "paused", reason: "approval" });

  expect((await queue.get(id)).waiting).toContain("deploy (paused); approve or deny");
});

test("approving a request that a crash ended reports the job's state and next step", async () => {
  const { queue } = await (await startJobAwaitingApproval()).restart();

  await expect(queue.approve("deploy")).rejects.toMatchObject({
    message: expect.stringContaining("is interrupted"),
    suggestedActions: [{ code: "read_logs" }, { code: "read_diff" }, { code: "resume_job" }],
  });
});
