import { getPropertyRunCount } from "@firefly/store/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { claimAll, DONE, FAILED, openHarness, STOPPED } from "../../test/harness";

const DIAMOND = {
  name: "diamond",
  inputs: ["word"],
  steps: {
    end: { needs: ["left", "right"], prompt: "{{ steps.left.result }}+{{ steps.right.result }}" },
    left: { needs: ["top"], prompt: "left({{ steps.top.result }})" },
    right: { needs: ["top"], prompt: "right({{ inputs.word }})" },
    top: { prompt: "top({{ inputs.word }})" },
  },
};

async function startDiamond(definition = DIAMOND) {
  const harness = await openHarness();
  const { workflows } = harness.queue;
  await workflows.add(definition);
  const { id } = await workflows.start({ workflow: "diamond", inputs: { word: "{{ inputs.word }}" } });
  const getRunState = async () => (await workflows.run(id)).state;
  return { ...harness, workflows, id, getRunState };
}

test("a library worker runs each step with exactly its rendered prompt", async () => {
  const { queue, workflows, id } = await startDiamond();
  queue.work(({ prompt }) => ({ result: prompt }));

  const run = await workflows.wait(id);

  expect(run).toMatchObject({ state: "succeeded", succeededCount: 4 });
  expect((await queue.get("diamond/end")).result).toBe(
    "left(top({{ inputs.word }}))+right({{ inputs.word }})",
  );
});

test("independent steps run concurrently, and a failed step blocks only its dependents", async () => {
  const { host, workflows, id, getRunState } = await startDiamond();
  await host.finish(await host.claim(), DONE);
  const [left, right] = [await host.claim(), await host.claim()];

  await host.finish(left, FAILED);
  expect(await getRunState()).toBe("running");
  await host.finish(right, DONE);
  expect(await getRunState()).toBe("failed");

  await workflows.retry(id, "left");
  await host.finish(await host.claim(), DONE);
  expect(await claimAll(host)).toEqual(["done+done"]);
  await expect(workflows.retry(id, "top")).rejects.toMatchObject({ code: "STATE_CONFLICT" });
});

test("a paused run does not advance, though its running step succeeds", async () => {
  const { host, workflows, id, getRunState } = await startDiamond();
  const top = await host.claim();

  await workflows.control(id, "pause");
  await host.finish(top, DONE);

  expect([await getRunState(), await host.claim()]).toEqual(["paused", null]);
  await workflows.control(id, "resume");
  expect(await claimAll(host)).toHaveLength(2);
});

test("only an approval starts an approval step, and a denial cancels it", async () => {
  const steps = { only: { prompt: "x", approval: true } };
  const { queue, host, workflows, id, getRunState } = await startDiamond({ ...DIAMOND, steps });

  await workflows.control(id, "resume");
  await queue.resumeAll();
  await queue.deny("diamond/only");
  expect(await getRunState()).toBe("canceled");
  await workflows.retry(id, "only");
  expect(await host.claim()).toBeNull();

  await queue.approve("diamond/only");
  expect(await claimAll(host)).toEqual(["x"]);
});

const DIAMOND_WITH_APPROVAL = {
  ...DIAMOND,
  steps: { ...DIAMOND.steps, top: { prompt: "x", approval: true } },
};

test.each([
  ["a denial", ({ queue }) => queue.deny("diamond/top")],
  ["a cancel", ({ workflows, id }) => workflows.control(id, "cancel")],
])("%s cancels the dependent steps, and a retry requeues them", async (_, stop) => {
  const harness = await startDiamond(DIAMOND_WITH_APPROVAL);
  const { workflows, id, getRunState } = harness;
  const getStepStates = async () => (await workflows.run(id)).steps.map((step) => step.state);

  await stop(harness);
  expect(await getStepStates()).toEqual(Array(4).fill("canceled"));

  await workflows.retry(id, "top");
  expect([await getRunState(), await getStepStates()]).toEqual([
    "paused",
    ["paused", "queued", "queued", "queued"],
  ]);
});

test("the advice for a failed step lists only actions that are valid for a step", async () => {
  const { queue, host, workflows, id } = await startDiamond();
  await host.finish(await host.claim(), { ...FAILED, code: "check_failed" });

  const refusals = [queue.reply("diamond/top", "more"), queue.pause("diamond/top")];
  const refusalActions = await Promise.all(
    refusals.map((call) => call.catch(({ suggestedActions }) => suggestedActions)),
  );
  const stepActions = (await workflows.run(id)).steps[0].nextSteps.flatMap(
    ({ suggestedActions }) => suggestedActions,
  );

  for (const actions of [stepActions, ...refusalActions]) {
    const codes = actions.map(({ code }) => code);
    expect(codes).toContain("retry_job");
    expect(codes).not.toContain("reply_to_job");
    expect(codes).not.toContain("submit_dependent_job");
  }
});

test("a step rejects follow-ups, a run requires exactly its inputs, and an idempotency key starts a run once", async () => {
  const { queue, workflows } = await startDiamond();
  const startRun = (inputs) => workflows.start({ workflow: "diamond", inputs }, { idempotencyKey: "k" });

  await expect(queue.reply("diamond/top", "more")).rejects.toThrow("do not accept follow-ups");
  await expect(startRun({})).rejects.toThrow('needs "word"');
  await expect(startRun({ word: "a", other: "b" })).rejects.toThrow('no input "other"');
  expect((await startRun({ word: "a" })).id).toBe((await startRun({ word: "a" })).id);
});

test("under any controls and outcomes, no step starts early or reruns, and the run can still finish", async () => {
  const actionArbitrary = fc.constantFrom(
    "claim",
    "claim",
    DONE,
    DONE,
    FAILED,
    STOPPED,
    "pause",
    "resume",
    "cancel",
    "retry",
  );

  await fc.assert(
    fc.property(fc.array(actionArbitrary, { maxLength: 40, size: "max" }), async (actions) => {
      const { queue, host, workflows, id, getRunState } = await startDiamond();
      const liveClaims = [];
      const listStepsInStates = async (...states) =>
        (await workflows.run(id)).steps.filter((step) => states.includes(step.state));

      async function applyAction(action) {
        const succeededSteps = (await listStepsInStates("succeeded")).map(({ name }) => name);
        if (action === "claim") {
          const claim = await host.claim();
          if (!claim) return;
          liveClaims.push(claim);
          const name = claim.name.split("/")[1];
          expect(succeededSteps).not.toContain(name);
          expect(succeededSteps).toEqual(expect.arrayContaining(DIAMOND.steps[name].needs ?? []));
        } else if (action === "retry") {
          const [step] = await listStepsInStates("failed", "canceled");
          if (step) await workflows.retry(id, step.name);
        } else if (typeof action === "string") {
          await workflows.control(id, action).catch((error) => expect(error.code).toBe("STATE_CONFLICT"));
        } else if (liveClaims.length > 0) {
          await host.finish(liveClaims.shift(), action);
        }
        expect((await workflows.run(id)).succeededCount).toBe((await listStepsInStates("succeeded")).length);
      }

      for (const action of actions) await applyAction(action);
      for (let round = 0; round < 6; round++) {
        for (const action of [DONE, "retry", "resume", "claim", DONE]) await applyAction(action);
      }
      expect(await getRunState()).toBe("succeeded");
      await queue.close();
    }),
    { seed: 5, numRuns: getPropertyRunCount(40) },
  );
});
