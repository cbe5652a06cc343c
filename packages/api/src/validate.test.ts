import { expect, test } from "vitest";
import { JobQuery, JobRequest, TokenRequest, validate } from "./index";

const matchInvalidRequest = (pattern) =>
  expect.objectContaining({ code: "INVALID_REQUEST", message: expect.stringMatching(pattern) });

test.each([
  ["a missing prompt", { prompt: undefined }, /^prompt: /],
  ["a blank prompt", { prompt: " \n" }, /^prompt: must not be empty/],
  [
    "a prompt over 1 MiB in bytes",
    { prompt: `${"é".repeat(512 * 1024)}x` },
    /^prompt: is 1,048,577 bytes; the maximum is 1,048,576/,
  ],
  ["an unknown key", { promt: "go" }, /unknown key "promt"/],
  ["a timeout with no unit", { timeout: "10" }, /^timeout: .*such as 90s/],
  ["a fractional priority", { priority: 1.5 }, /^priority: /],
  ["a name that looks like a flag", { name: "--all" }, /^name: /],
  ["a name with a control character", { name: "a\u001b[2Jb" }, /^name: .*control/],
  ["a model that looks like a flag", { model: "-x" }, /^model: /],
  ["a directory with a NUL", { cwd: "/a\0b" }, /^cwd: .*NUL/],
  ["a blank prefix", { allow: ["npm test", " "] }, /^allow\.1: /],
  ["two errors", { prompt: "", priority: "high" }, /^prompt: .*; priority: /],
])("rejects a job with %s and names the field", (_, fields, pattern) => {
  expect(() => validate(JobRequest, { prompt: "go", ...fields })).toThrow(matchInvalidRequest(pattern));
});

test.each([
  ["state", JobQuery, { state: "done" }],
  ["limit", JobQuery, { limit: 0 }],
  ["cursor", JobQuery, { cursor: "next" }],
  ["scopes", TokenRequest, { name: "bot", scopes: ["owner"] }],
  ["expires", TokenRequest, { name: "bot", scopes: ["read"], expires: "never" }],
])("rejects an invalid %s and names the field", (field, schema, input) => {
  expect(() => validate(schema, input)).toThrow(matchInvalidRequest(`^${field}\\b`));
});

test("returns a valid request unchanged", () => {
  const request = { prompt: "  -n \ud83d\0\r\n", name: "nightly build 日本", priority: -1, timeout: "90s" };
  expect(validate(JobRequest, request)).toEqual(request);
});

test("limits the error message's length, regardless of the number of issues", () => {
  const invalidFields = Object.fromEntries(
    Array.from({ length: 1000 }, (_, index) => [`${index}`.repeat(500), 1]),
  );
  expect(() => validate(JobRequest, invalidFields)).toThrow(matchInvalidRequest(/^.{1,1000}$/));
});
