import { createScratchDirectory } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { FAILED, openHarness, take } from "../test/harness";
import { createNumberedId } from "./numbered-id";

const TREE = "a".repeat(40);
const createUsage = () => ({ inputTokens: 3, cachedInputTokens: 2, outputTokens: 1 });
const createSchema = () => ({ type: "object", properties: { a: { type: "integer" } }, required: ["a"] });
const createChanges = () => ({
  count: { files: 1, insertions: 2, deletions: 3 },
  files: [],
  patch: "",
  tree: TREE,
  uncaptured: ["vendor"],
});

/** Overwrites every primitive that is reachable from `value`, and appends to every array. */
function mutateDeeply(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    if (typeof value[key] === "object" && value[key] !== null) mutateDeeply(value[key]);
    else value[key] = "mutated";
  }
  if (Array.isArray(value)) value.push("mutated");
}

/**
 * Runs a scenario that uses every library call, and returns a snapshot of every result. `touch` receives each
 * argument as soon as its call returns a promise, and each result as soon as its snapshot is taken.
 */
async function runScenario(directory, touch) {
  const newId = (number) => `00000000-0000-7000-8000-0000${createNumberedId(number, 0).slice(-8)}`;
  const { queue } = await openHarness(undefined, undefined, { newId });
  const snapshots = [];
  function record(label, result) {
    const snapshot = structuredClone(result);
    snapshots.push([label, snapshot]);
    touch(result);
    return structuredClone(snapshot);
  }
  async function call(target, method, ...args) {
    const copies = args.map((argument) => structuredClone(argument));
    const pending = target[method](...copies);
    copies.forEach(touch);
    return record(method, await pending);
  }
  async function readAll(jobId) {
    for (const method of ["get", "messages", "attempts", "audit", "changes", "listJobsOnBranch"])
      await call(queue, method, jobId);
    for (const method of ["list", "status", "approvals"]) await call(queue, method);
    record("export", await Array.fromAsync(await queue.export(jobId)));
    // A follow-up returns a view of the writer's cached row. The second one shows any mutation of the first.
    await call(queue, "reply", jobId, "first follow-up");
    await call(queue, "reply", jobId, "second follow-up");
  }

  const hostOptions = { id: "host", profiles: ["default"] };
  const host = queue.connect(hostOptions);
  touch(hostOptions);
  const readers = [await queue.events({ text: true }), await queue.events({ text: true })];
  // The first dispatch round makes the writer cache every ready job.
  await call(host, "claim");

  const request = { prompt: "first", allow: ["npm test"], outputSchema: createSchema() };
  const planLocalWorkspace = ({ id }) => {
    const path = `${directory}/${id}`;
    return { cwd: path, worktree: { path, repository: directory, base: TREE, uncommitted: 0, branch: id } };
  };
  const placement = { profile: "default", cwd: directory, writes: true, planLocalWorkspace };
  const placedRequests = [];
  const resolveTarget = (validated) => {
    placedRequests.push(validated);
    return placement;
  };
  const submitted = queue.submit(request, { resolveTarget });
  touch(request);
  const { id } = record("submit", await submitted);
  [placedRequests, placement].forEach(touch);
  await readAll(id);

  const first = await call(host, "claim", {}, "key");
  await call(host, "observe", first, 1, [
    { type: "delta", block: 0, offset: 0, text: "live" },
    { type: "session", id: "session" },
    { type: "process", identity: { marker: "marker", startTime: null, placeholders: ["a"] } },
    { type: "usage", usage: createUsage() },
    { type: "limits", windows: [{ name: "week", usedPercent: 5 }] },
    { type: "baseline", tree: TREE },
    { type: "branch", branch: { name: "branch", repository: directory, base: TREE, tip: TREE } },
    { type: "tool_call", callId: "1", tool: "Bash", summary: "ls", files: ["a"], input: { command: ["ls"] } },
    { type: "tool_result", callId: "1", outcome: "denied", output: "" },
    {
      type: "approval_request",
      requestId: "r",
      fingerprint: "f",
      tool: "Bash",
      summary: "rm",
      input: { a: [1] },
    },
  ]);
  for (const reader of readers) record("events", await take(reader, 7));
  await readAll(id);
  await call(queue, "approve", id);
  await call(host, "renew", first);
  await call(host, "claim", {}, "key");
  await call(host, "finish", first, { type: "stopped", changes: createChanges() });
  await call(queue, "resume", id);
  await readAll(id);

  const second = await call(host, "claim");
  await readAll(id);
  await call(host, "finish", second, { ...FAILED, changes: createChanges() });
  await call(queue, "dismiss", id);
  await call(queue, "retry", id);
  await call(host, "finish", await call(host, "claim"), { type: "succeeded", result: '{"a":1}' });
  await call(queue, "wait", id);

  const { workflows } = queue;
  const step = { prompt: "{{ inputs.x }}", allow: ["make"], outputSchema: createSchema(), approval: true };
  await call(workflows, "add", { name: "flow", inputs: ["x"], steps: { step } });
  await call(workflows, "list");
  const run = await call(workflows, "start", { workflow: "flow", inputs: { x: "input" } });
  await call(queue, "approve", run.steps[0].jobId);
  await call(workflows, "control", run.id, "resume");
  await call(host, "claim");
  await call(workflows, "run", run.id);

  const handlerJob = await call(queue, "submit", { prompt: "for a handler", profile: "handler" });
  const workOptions = { profiles: ["handler"] };
  queue.work(async (attempt) => {
    const observations = [createUsage(), createUsage()].map((usage) => ({ type: "usage", usage }));
    const stored = observations.map((observation) => attempt.observe(observation));
    [observations, attempt].forEach(touch);
    await Promise.all(stored);
    return { result: "done" };
  }, workOptions);
  touch(workOptions);
  await call(queue, "wait", handlerJob.id);
  return snapshots;
}

test("mutating every argument and every result changes no later result", async () => {
  const directory = createScratchDirectory();
  const expected = await runScenario(directory, () => {});

  expect(await runScenario(directory, mutateDeeply)).toEqual(expected);
});

test("job.allow.push does not change what the next claim may run", async () => {
  const { queue, host } = await openHarness();
  await host.claim();

  (await queue.submit({ prompt: "first", allow: ["npm test"] })).allow.push("*");

  expect((await host.claim()).allow).toEqual(["npm test"]);
});
