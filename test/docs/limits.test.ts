import { expect, test } from "vitest";
import { expectSameNames } from "./compare";
import { UNITS, VALUES } from "./limit-values";
import { getPage } from "./page";

/** For each page, maps the first cell of a table row to the limit's name in `VALUES`. */
const ROWS = {
  "docs/operations.md": {
    "a first prompt": "promptBytes",
    "messages in a job": "conversationMessages",
    "characters in a job's conversation": "conversationChars",
    "a directory's path": "MAX_PATH_BYTES",
    "characters in an output schema": "schemaChars",
    "steps in a workflow": "workflowSteps",
    "a workflow's text": "workflowChars",
    "jobs that one job comes after": "dependencies",
    "a patch": "patchBytes",
    "files that a diff lists": "changedFiles",
    "paths that a note names": "sampledPaths",
    "one line from a CLI": "recordBytes",
    "a command profile's output, as JSON": "recordBytes",
    "that output in the audit, when it is also the result": "START_BYTES",
    "a setup's or a check's output in the audit": "AUDITED_BYTES",
    "stderr in the audit": "STDERR_KEPT_BYTES",
    "items in a job's attention": "MAX_ATTENTION_ITEMS",
    "events in the feed": "eventsKept",
    "service.log": "logBytes",
  },
  "docs/http-api.md": {
    "a request's body": "bodyBytes",
    "JSON values in a body": "bodyValues",
    "levels of nesting in a body": "bodyDepth",
    "items in a page": "pageItems",
    "text in a page, after which it ends early": "pageChars",
    "characters of a prompt or a result in a list": "previewChars",
    "items in a page, when you give no limit": "defaultPageItems",
    "a wait": "waitSeconds",
  },
  "docs/wire-protocol.md": {
    "a request's body": "wire.bodyBytes",
    "a host call's body": "hostBodyBytes",
    "a message": "wire.messageBytes",
    "messages in a batch": "wire.batchMessages",
    "a batch, as JSON": "wire.batchBytes",
    "a poll's wait": "wire.waitSeconds",
    "a stream's life": "wire.streamSeconds",
    "a stream's silence": "wire.heartbeatSeconds",
    "a frame from the client": "MAX_INBOUND_BYTES",
    "a reader's time for one batch": "stalledSeconds",
  },
};

function parseAmount(text) {
  const [number, unit] = text.replaceAll(",", "").split(" ");
  return Number(number) * (UNITS[unit] ?? 1);
}

test.each(Object.entries(ROWS))("the limits in %s match the code", (path, rows) => {
  const documented = getPage(path)
    .listRows("Limit", "limits")
    .map(({ What, Limit }) => `${What.text}: ${parseAmount(Limit.text)}`);
  const actual = Object.entries(rows).map(([label, name]) => `${label}: ${VALUES[name]}`);

  expectSameNames(`${path}#limits`, documented, actual);
});

test("every limit has a row", () => {
  const covered = Object.values(ROWS).flatMap(Object.values);
  const undocumented = Object.keys(VALUES).filter((name) => !covered.includes(name));

  expect(
    undocumented,
    `Give [${undocumented}] a row in a page's Limits table, and name the row in this file`,
  ).toEqual([]);
});
