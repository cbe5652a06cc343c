import { Claim, StoredJobOptions } from "@firefly/api";
import { expect, test } from "vitest";
import { openHarness } from "../test/harness";

const OPTIONS = {
  model: "large",
  allow: ["npm test"],
  setup: "npm ci",
  check: "npm test",
  checkRetries: 2,
  outputSchema: { type: "object" },
  path: "/opt/bin",
};

/** Opens a queue, and returns it with submit options whose target resolver accepts every job option. */
async function openPermissiveHarness() {
  const resolveTarget = async () => ({ profile: "default", cwd: null, writes: false });
  return { ...(await openHarness()), submitOptions: { resolveTarget } };
}

test("the claim has every stored option, and its network form omits path and checkRetries", async () => {
  const { queue, host, submitOptions } = await openPermissiveHarness();
  expect(Object.keys(OPTIONS)).toEqual(StoredJobOptions.keyof().options);
  await queue.submit({ prompt: "first", ...OPTIONS }, submitOptions);

  const claim = await host.claim();

  expect(claim).toMatchObject(OPTIONS);
  expect(Object.keys(OPTIONS).filter((name) => !(name in Claim.parse(claim)))).toEqual([
    "checkRetries",
    "path",
  ]);
});

test("the claim of a workflow step has every stored option", async () => {
  const { queue, host, submitOptions } = await openPermissiveHarness();
  const { setup, path, ...stepOptions } = OPTIONS;
  const source = JSON.stringify({
    name: "build",
    setup,
    steps: { one: { prompt: "first", ...stepOptions } },
  });

  await queue.workflows.start({ source, path }, submitOptions);

  expect(await host.claim()).toMatchObject(OPTIONS);
});
