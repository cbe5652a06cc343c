import { readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createScratchDirectory } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { loadOwnerToken, writeOwnerToken } from "./owner-token";

const createTokenPath = () => join(createScratchDirectory(), "owner.token");

test("each data directory gets its own owner token, which persists", () => {
  const path = createTokenPath();
  const token = loadOwnerToken(path);
  expect(loadOwnerToken(path)).toBe(token);
  expect(loadOwnerToken(createTokenPath())).not.toBe(token);
});

test.skipIf(process.platform === "win32")("only the owner can read the token's file", () => {
  const path = createTokenPath();
  loadOwnerToken(path);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("an empty token file is rejected, not treated as an empty token", () => {
  const path = createTokenPath();
  writeFileSync(path, "\n");
  expect(() => loadOwnerToken(path)).toThrow(`${path} does not contain a token`);
});

test.runIf(process.platform === "linux")("a full disk keeps the old token, and leaves no other file", () => {
  const path = createTokenPath();
  const token = loadOwnerToken(path);
  symlinkSync("/dev/full", `${path}.new`);

  expect(() => writeOwnerToken(path)).toThrow("is full");

  expect(readdirSync(dirname(path))).toEqual(["owner.token"]);
  expect(loadOwnerToken(path)).toBe(token);
});
