import { expect, test } from "vitest";
import { createJob } from "./create";
import { isMovable, moveToMachine } from "./machines";
import { replaceSubmitter } from "./submitter";

const environment = { variables: { HOME: "/home/submitter" } };
const createPlacement = (submitterLogin) => ({
  profile: "claude",
  login: "claude",
  machine: "here",
  cwd: null,
  writes: true,
  submitter: { environment, login: submitterLogin },
});

function createScratchJob(submitterLogin, machine = "here") {
  const workspace = { cwd: "/scratch", scratch: true, machine };
  const placement = createPlacement(submitterLogin);
  return createJob(
    { number: 1, id: "id", application: null, request: { prompt: "x" }, placement, workspace },
    0,
  );
}

test("a job on another account than the service's stays on its machine", () => {
  const job = createScratchJob("claude-other");
  expect([job.login, job.options.environment, isMovable(job)]).toEqual([
    "claude-other@here",
    environment,
    false,
  ]);
});

test("a job on the service's account can move to another machine, without its environment", () => {
  const moved = moveToMachine(createScratchJob("claude"), "there", {
    login: "claude",
    workspaceDir: "/there",
  });
  expect([moved.login, moved.options.environment]).toEqual(["claude@there", undefined]);
});

test("a job whose workspace is on another machine takes no environment at submission or retry", () => {
  const job = createScratchJob("claude-other", "there");
  expect([job.login, job.options.environment]).toEqual(["claude@there", undefined]);
  expect(replaceSubmitter(job, createPlacement("claude-other"))).toBe(job);
});
