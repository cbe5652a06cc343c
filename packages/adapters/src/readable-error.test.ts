import { expect, test } from "vitest";
import { toReadableError } from "./readable-error";

test.each([
  ['{"error":{"message":"status 400"}}', "status 400"],
  [
    'API Error: 400 {"type":"error","error":{"type":"x","message":"No $& here"}}',
    "API Error: 400 No $& here",
  ],
  ['status 404: {"detail":"No such model"}, url: /v1', "status 404: No such model, url: /v1"],
  ['{\n"message": "Too long"\n}', "Too long"],
])("%j is formatted as %j", (text, expected) => {
  expect(toReadableError(text)).toBe(expected);
});

test.each(["plain words", "a {brace}", '{"error":{"code":7}}'])("%j is returned unchanged", (text) => {
  expect(toReadableError(text)).toBe(text);
});
