import { expect, test } from "vitest";
import { openHarness } from "../../test/harness";

const createSource = (name: string, prompt: string) =>
  `name: ${name}\nsteps: { only: { prompt: ${prompt} } }`;

/** The harness's clock does not advance, so every write has the same `updatedAt`. */
async function openWithWorkflow() {
  const { workflows } = (await openHarness()).queue;
  const { name, version } = await workflows.add(createSource("build", "original"), { replaces: null });
  return { workflows, replaces: { name, version } };
}

test("rejects an existing name when `replaces` is null or names another workflow", async () => {
  const { workflows } = await openWithWorkflow();
  const { name, version } = await workflows.add(createSource("other", "original"));

  for (const replaces of [null, { name, version }]) {
    await expect(workflows.add(createSource("build", "edited"), { replaces })).rejects.toMatchObject({
      code: "NAME_TAKEN",
    });
  }

  expect((await workflows.get("build")).source).toBe(createSource("build", "original"));
});

test("stores exactly one of several concurrent edits of one version", async () => {
  const { workflows, replaces } = await openWithWorkflow();

  const results = await Promise.allSettled(
    ["a", "b", "c"].map((prompt) => workflows.add(createSource("build", prompt), { replaces })),
  );

  expect(results.filter(({ status }) => status === "fulfilled")).toMatchObject([
    { value: await workflows.get("build") },
  ]);
  expect(results.filter(({ status }) => status === "rejected")).toMatchObject(
    Array(2).fill({ reason: { code: "STATE_CONFLICT" } }),
  );
});

test("accepts a repeated request, an unused name, and any replacement without `replaces`", async () => {
  const { workflows, replaces } = await openWithWorkflow();
  const edited = await workflows.add(createSource("build", "edited"), { replaces });

  expect(await workflows.add(edited.source, { replaces })).toEqual(edited);
  await workflows.add(createSource("copy", "copied"), { replaces });
  await workflows.add(createSource("build", "unconditional"));

  expect((await workflows.list()).map(({ steps }) => steps.only.prompt)).toEqual(["unconditional", "copied"]);
});

test("rejects a malformed `replaces.version`", async () => {
  const { workflows } = await openWithWorkflow();

  await expect(
    workflows.add(createSource("build", "edited"), { replaces: { name: "build", version: "1" } }),
  ).rejects.toMatchObject({ code: "INVALID_REQUEST", message: expect.stringContaining("replaces.version") });
});
