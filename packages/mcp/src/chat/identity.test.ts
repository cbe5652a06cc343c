import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { acquireName, getAgentStateDirectory } from "./identity";

function createIdentity() {
  const stateDir = mkdtempSync(join(tmpdir(), "firefly-chats-"));
  onTestFinished(() => rmSync(stateDir, { recursive: true }));
  const sourceDirectory = join(stateDir, "shop");
  mkdirSync(sourceDirectory);
  return { name: "chat-shop", sourceDirectory, stateDir, lock: async () => true };
}

test("does not count names reserved by other directories as open windows", async () => {
  const identity = createIdentity();
  const reservedNames = ["chat-shop", ...Array.from({ length: 119 }, (_, index) => `chat-shop-${index + 2}`)];
  for (const name of reservedNames)
    writeFileSync(`${getAgentStateDirectory(identity, name)}.folder`, `/checkouts/${name}/shop`);

  expect(await acquireName(identity)).toBe("chat-shop-121");
});

test("rejects when too many windows are open", async () => {
  await expect(acquireName({ ...createIdentity(), lock: async () => false })).rejects.toThrow("Close one");
});

test("returns the same name for a directory that is reached through a symlink", async () => {
  const identity = createIdentity();
  const link = join(identity.stateDir, "link");
  symlinkSync(identity.sourceDirectory, link, "junction");

  expect([await acquireName(identity), await acquireName({ ...identity, sourceDirectory: link })]).toEqual([
    "chat-shop",
    "chat-shop",
  ]);
});
