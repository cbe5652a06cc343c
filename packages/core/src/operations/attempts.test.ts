import { expect, test } from "vitest";
import { createTextObservation, DONE, FAILED, openHarness } from "../../test/harness";

const createToolCall = (callId) => ({
  type: "tool_call",
  callId,
  tool: "Bash",
  summary: callId,
  input: { command: callId },
  files: [],
});
const createToolResult = (callId, outcome) => ({ type: "tool_result", callId, outcome, output: "" });
const USAGE = { inputTokens: 10, cachedInputTokens: 4, outputTokens: 1 };

test("the audit stores each tool call in full, and a call with no result has an unknown outcome", async () => {
  const harness = await openHarness();
  const claim = await harness.start();
  const observations = [
    createToolCall("ls"),
    createToolCall("deploy"),
    createToolCall("rm"),
    createToolResult("ls", "ok"),
    createToolResult("rm", "denied"),
  ];
  await harness.host.observe(claim, 1, observations);
  const { queue } = await harness.restart();

  expect((await queue.audit(claim.jobId)).audit).toMatchObject([
    ...observations,
    { ...createToolResult("deploy", "unknown"), output: "Outcome unknown" },
  ]);
  expect((await queue.get(claim.jobId)).attention).toMatchObject([
    { kind: "tool_denied", summary: "rm" },
    { kind: "outcome_unknown", summary: "deploy" },
  ]);
});

test("the audit records who issued a control, and a retry keeps the earlier records", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start();
  await host.observe(claim, 1, [createTextObservation("before")]);
  await host.finish(claim, FAILED);
  await queue.retry(claim.jobId);
  await host.observe(await host.claim(), 1, [createTextObservation("after")]);

  expect((await queue.audit(claim.jobId)).audit).toMatchObject([
    { attempt: 1, text: "before" },
    { control: "retry", by: "owner" },
    { attempt: 2, text: "after" },
  ]);
});

test.each([
  { bound: "the limit", chars: 1, limit: 2, sizes: [2, 2] },
  { bound: "their size", chars: 1_500_000, limit: 100, sizes: [3, 1] },
])("audit pages are bounded by $bound, and contain every record once", async ({ chars, limit, sizes }) => {
  const { queue, host, start } = await openHarness();
  const claim = await start();
  await host.observe(
    claim,
    1,
    [..."abcd"].map((character) => createTextObservation(character.repeat(chars))),
  );

  const firstPage = await queue.audit(claim.jobId, { limit });
  const lastPage = await queue.audit(claim.jobId, { limit, cursor: firstPage.next });

  expect([firstPage.audit.length, lastPage.audit.length]).toEqual(sizes);
  expect([...firstPage.audit, ...lastPage.audit].map(({ text }) => text[0])).toEqual([..."abcd"]);
  expect(lastPage.next).toBeNull();
});

test("a repeated batch is stored once, whether it arrives concurrently, later, or after a restart", async () => {
  const harness = await openHarness();
  const remote = { id: "remote", leaseMs: 15_000 };
  const claim = await harness.start({}, harness.queue.connect(remote));
  const sendBatch = (queue, batch) =>
    queue
      .connect(remote)
      .observe(claim, batch, [createTextObservation(`batch ${batch}`), { type: "usage", usage: USAGE }]);

  await Promise.all([sendBatch(harness.queue, 1), sendBatch(harness.queue, 1)]);
  await sendBatch(harness.queue, 2);
  await sendBatch(harness.queue, 1);
  const { queue } = await harness.restart();
  await sendBatch(queue, 2);

  expect((await queue.audit(claim.jobId)).audit).toMatchObject([
    createTextObservation("batch 1"),
    createTextObservation("batch 2"),
  ]);
  expect((await queue.get(claim.jobId)).usage).toEqual({
    inputTokens: 20,
    cachedInputTokens: 8,
    outputTokens: 2,
  });
});

test("usage that was never reported is unknown, not zero", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start();
  await host.finish(claim, DONE);
  expect((await queue.get(claim.jobId)).usage).toBeNull();
});

test("of two results that arrive together, only the first is accepted", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start();
  const results = await Promise.allSettled([host.finish(claim, DONE), host.finish(claim, FAILED)]);
  expect(results).toMatchObject([{ status: "fulfilled" }, { reason: { code: "STALE_FENCE" } }]);
  expect((await queue.get(claim.jobId)).state).toBe("succeeded");
});

test("usage is summed correctly when the host mutates and resends one object", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start();
  const usage = { ...USAGE };

  for (const batch of [1, 2]) {
    usage.inputTokens = 100 * batch;
    await host.observe(claim, batch, [{ type: "usage", usage }]);
  }

  expect((await queue.get(claim.jobId)).usage.inputTokens).toBe(300);
});

test("a result is validated against the submitted schema, even if a caller mutates its copy", async () => {
  const { queue, host } = await openHarness();
  const outputSchema = { enum: [1] };
  const { id } = await queue.submit({ prompt: "one", outputSchema });
  outputSchema.enum[0] = 2;

  const claim = await host.claim();
  expect(claim.outputSchema).toEqual({ enum: [1] });
  claim.outputSchema.enum[0] = 3;
  await host.finish(claim, { type: "succeeded", result: "1" });

  expect((await queue.get(id)).state).toBe("succeeded");
});
