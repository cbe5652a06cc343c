import { expect, test } from "vitest";
import { startFirefly } from "../../harness";
import { WireAgent } from "../../harness/wire-agent";

test("a device can attach an action to a failure, but cannot choose the arguments of a command", async () => {
  const firefly = await startFirefly({ leases: { device: "1h" } });
  const device = await WireAgent.join(firefly, "device");
  const { id } = await firefly.client.submit({ prompt: "hi", on: "device" });
  const { jobId, fence } = (await device.call("POST host/claim", { body: {} })).body.claim;
  const finishWithAction = (action) => {
    const ending = { type: "failed", code: "provider_error", message: "Failed.", suggestedActions: [action] };
    return device.call("POST host/finish", { body: { ticket: { jobId, fence }, ending } });
  };

  const rejected = await finishWithAction({ code: "replace_agent_access", agent: "device; echo injected" });
  const accepted = await finishWithAction({ code: "disable_worktree", agent: "injected" });

  expect([rejected.status, accepted.status]).toEqual([422, 200]);
  expect((await firefly.client.get(id)).error.suggestedActions).toEqual([{ code: "disable_worktree" }]);
  expect((await firefly.run(["show", id])).stdout).toContain("--in-place");
});
