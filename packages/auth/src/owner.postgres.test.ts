import { readFileSync } from "node:fs";
import { join } from "node:path";
import { systemClock } from "@firefly/core/internal";
import { createScratchDirectory, openTestStore } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { Owner } from "./owner";
import { hashSecret } from "./secrets";

test("an instance that missed a peer's rotation creates a new token when its old token is next used", async () => {
  const store = await openTestStore();
  const path = join(createScratchDirectory(), "owner.token");
  const owner = await Owner.open(store, systemClock, { path, machine: "a" });
  const { hash } = owner;
  await store.write((tx) => tx.ownerTokens.save({ hash, machine: "a", isRevoked: true }));

  expect(await owner.isToken(hash)).toBe(false);

  expect(await owner.isToken(hashSecret(readFileSync(path, "utf8").trim()))).toBe(true);
});
