import { basename, join } from "node:path";
import * as api from "@firefly/api";
import * as client from "@firefly/client";
import { expect, test } from "vitest";
import { resolveDataDir } from "../../apps/service/src/data-dir";
import { ADAPTERS } from "../../packages/adapters/src/providers";
import { openQueue } from "../../packages/core/src";
import { createFirefly, REAL_CLIS } from "../harness";
import { expectColumn, expectSameNames } from "./compare";
import { getPage } from "./page";

const getDocPage = (name) => getPage(`docs/${name}.md`);

const { shape } = api.WorkflowDefinition;
const { path: _path, ...dataFiles } = resolveDataDir("/data");

test.each([
  ["docs/states.md#why-a-job-is-paused", "Reason", api.PAUSE_REASONS],
  ["docs/states.md#why-a-job-failed", "Error code", api.FAILURE_CODES],
  ["docs/getting-started.md", "Oldest version", REAL_CLIS.map((cli) => ADAPTERS[cli].minVersion)],
  ["docs/security.md#scopes", "Scope", api.SCOPES],
  ["docs/workflows.md#runs", "State", api.RUN_STATES],
  ["docs/workflows.md#keys-of-a-workflow", "Key", Object.keys(shape)],
  ["docs/workflows.md#keys-of-a-step", "Key", Object.keys(shape.steps.valueType.shape)],
  [
    "docs/operations.md#files",
    "In the data directory",
    [...Object.values(dataFiles).map((path) => basename(path)), "chats/"],
  ],
])("%s", expectColumn);

test("each control's effect in each state", () => {
  const actions = [...api.CONTROLS, "reply"];
  const describeState = (state, getEffect) =>
    `${state}: ${actions.map((action) => `${action}=${getEffect(action)}`).join(" ")}`;
  const documented = getDocPage("states")
    .listRows("State")
    .map((row) => describeState(row.State.text, (action) => row[action].text));
  const actual = api.JOB_STATES.map((state) =>
    describeState(state, (action) => {
      const next = api.TRANSITIONS[state][action] ?? "";
      if (next !== state) return next;
      return action === "reply" ? "held" : "unchanged";
    }),
  );

  expectSameNames("docs/states.md#states-and-controls", documented, actual);
});

test("events", () => {
  const types = api.EventBody.options.flatMap(({ shape: { type } }) => {
    const { enum: enumValues, const: constValue = "job.STATE" } = type.toJSONSchema();
    return enumValues ?? constValue;
  });

  expectColumn("docs/http-api.md#events", "Event", [...types, api.LiveText.shape.type.value]);
});

test("every refusal's code, with its status", () => {
  const documented = ["http-api", "wire-protocol"]
    .flatMap((name) => getDocPage(name).listRows("Code"))
    .flatMap(({ Status, Code }) =>
      Code.codes.map((code) => `${Status?.text ?? api.REFUSAL_STATUS[code]} ${code}`),
    );
  const actual = Object.entries(api.REFUSAL_STATUS).map(([code, status]) => `${status} ${code}`);

  expectSameNames("docs/http-api.md#errors or docs/wire-protocol.md#errors", documented, actual);
});

test.each([
  ["Wait reason", api.WaitReason],
  ["Action", api.SuggestedAction],
])("every code in the table of %s", (column, union) => {
  const documented = getDocPage("http-api")
    .listRows(column)
    .flatMap((row) => row[column].codes);
  const actual = union.options.flatMap(({ shape: { code } }) => code.options ?? code.value);

  expectSameNames("docs/http-api.md", documented, actual);
});

test("the client library's exports", () => {
  const documented = getPage("packages/client/README.md")
    .listCodeSpans("Export")
    .map((code) => code.split("(")[0]);

  expectSameNames("packages/client/README.md", documented, [...Object.keys(client), "agent.call"]);
});

// Checks one direction only, since the queue also has undocumented calls for the service.
test("the library exports each call that its page lists", async () => {
  const queue = await openQueue({ database: join((await createFirefly()).work, "jobs.sqlite") });
  const resolveMember = (call) =>
    call
      .split("(")[0]
      .split(".")
      .reduce((object, key) => object?.[key], queue);

  const missingCalls = getDocPage("library")
    .listCodeSpans("Call")
    .filter((call) => typeof resolveMember(call) !== "function");

  await queue.close();
  expect(missingCalls).toEqual([]);
});
