import { expect, test } from "vitest";
import { type Harness, openHarness, waitForNextTimer } from "../../test/harness";

const succeedWith = (value) => ({ type: "succeeded", result: JSON.stringify(value) });

/** Each definition refers to the next one twice, so validation visits 2 ** depth nodes. */
function createExponentialSchema(depth) {
  const $defs = { [depth]: { type: "integer" } };
  for (let index = 0; index < depth; index++) {
    const next = { $ref: `#/$defs/${index + 1}` };
    $defs[index] = { allOf: [next, next] };
  }
  return { $defs, $ref: "#/$defs/0" };
}

const SLOW_PATTERN = { outputSchema: { type: "string", pattern: "^(a+)+$" } };
const SLOW_ENDING = succeedWith(`${"a".repeat(100)}!`);
const TIMED_OUT = { code: "invalid_output", message: expect.stringContaining("validation timed out") };

async function runOtherJob({ queue, host, start }: Harness, request = {}) {
  const claim = await start(request);
  await host.finish(claim, succeedWith(1));
  return queue.get(claim.jobId);
}

test.each([
  ["a catastrophic pattern", SLOW_PATTERN.outputSchema, () => SLOW_ENDING],
  ["uniqueItems", { uniqueItems: true }, () => succeedWith(Array.from({ length: 200_000 }, (_, n) => [n]))],
  ["exponential references", createExponentialSchema(60), () => succeedWith(1)],
])("another job runs while an answer is validated against %s", async (_name, outputSchema, createEnding) => {
  const harness = await openHarness();
  const claim = await harness.start({ outputSchema });

  const finishing = harness.host.finish(claim, createEnding());

  expect(await runOtherJob(harness)).toMatchObject({ state: "succeeded" });
  expect(await harness.queue.get(claim.jobId)).toMatchObject({ state: "running" });
  await finishing;
  expect(await harness.queue.get(claim.jobId)).toMatchObject({ state: "failed", error: TIMED_OUT });
});

test("a slow validation does not delay another job's validation", async () => {
  const harness = await openHarness();
  const outputSchema = { type: "integer" };
  // Two concurrent submissions start two threads.
  await Promise.all(
    [1, 2].map(() => harness.queue.submit({ prompt: "unclaimed", outputSchema, on: "nobody" })),
  );
  const claim = await harness.start(SLOW_PATTERN);

  const finishing = harness.host.finish(claim, SLOW_ENDING);

  expect(await runOtherJob(harness, { outputSchema })).toMatchObject({ state: "succeeded" });
  expect(await harness.queue.get(claim.jobId)).toMatchObject({ state: "running" });
  await finishing;
});

test("more validations than threads all complete", async () => {
  const { queue } = await openHarness();
  const types = Array.from({ length: 10 }, (_, index) => (index % 2 ? "integer" : "unknown"));

  const results = await Promise.allSettled(
    types.map((type) => queue.submit({ prompt: "p", outputSchema: { type } })),
  );

  expect(results.map(({ value, reason }) => value?.state ?? reason.code)).toEqual(
    types.map((type) => (type === "integer" ? "queued" : "INVALID_REQUEST")),
  );
});

test("a lease does not expire during validation", async () => {
  const { queue, clock, start } = await openHarness();
  const device = queue.connect({ id: "device", leaseMs: 10_000 });
  const claim = await start(SLOW_PATTERN, device);
  const renewing = waitForNextTimer(clock);
  const finishing = device.finish(claim, SLOW_ENDING);
  await renewing;

  clock.advance(30_000);

  await finishing;
  expect(await queue.get(claim.jobId)).toMatchObject({ error: TIMED_OUT });
});

test("a cancel during validation takes effect", async () => {
  const { queue, host, start } = await openHarness();
  const claim = await start({ outputSchema: { type: "integer" } });

  await Promise.all([host.finish(claim, succeedWith(1)), queue.cancel(claim.jobId)]);

  expect(await queue.get(claim.jobId)).toMatchObject({ state: "canceled", result: "1" });
});

test("close waits for a validation and stores its result", async () => {
  const harness = await openHarness();
  const claim = await harness.start({ outputSchema: { type: "integer" } });

  const [, { queue }] = await Promise.all([harness.host.finish(claim, succeedWith(1)), harness.restart()]);

  expect(await queue.get(claim.jobId)).toMatchObject({ state: "succeeded", result: "1" });
});
