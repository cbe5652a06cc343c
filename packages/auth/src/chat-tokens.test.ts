import { join } from "node:path";
import { createScratchDirectory } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { openHarness } from "../test/harness";
import { Tokens } from "./index";

const FORBIDDEN = { code: "FORBIDDEN" };

test("a revocation covers only its directory, and each restore undoes it once", async () => {
  const { tokens } = await openHarness();
  const dir = createScratchDirectory();
  const first = await tokens.issueChatToken({ dir });

  await tokens.revoke(first.id);

  await expect(tokens.issueChatToken({ dir })).rejects.toMatchObject(FORBIDDEN);
  await expect(tokens.issueChatToken({ renews: first.id })).rejects.toMatchObject(FORBIDDEN);
  expect(await tokens.issueChatToken({})).toMatchObject({ dirs: [] });
  const restored = await tokens.restore(first.name);
  expect(await tokens.restore(first.id)).toEqual(restored);
  expect(await tokens.issueChatToken({ dir, renews: first.id })).toMatchObject({
    id: restored.id,
    dirs: [dir],
  });
  await tokens.revoke(first.name);
  await expect(tokens.issueChatToken({ dir })).rejects.toMatchObject(FORBIDDEN);
});

test("a revocation persists after the instance gets a machine name", async () => {
  const { tokens, store, clock } = await openHarness();
  const { id } = await tokens.revoke((await tokens.issueChatToken({})).id);

  const migrated = await Tokens.open(store, clock, {
    path: join(createScratchDirectory(), "token"),
    machine: "desk",
  });

  await expect(migrated.issueChatToken({})).rejects.toMatchObject(FORBIDDEN);
  await migrated.restore(id);
  expect(await migrated.issueChatToken({})).toMatchObject({ name: "mcp on desk" });
});

test("rotating the owner's token invalidates a chat's secret, and keeps its token id", async () => {
  const { tokens } = await openHarness();
  const { id, token } = await tokens.issueChatToken({});

  await tokens.rotateOwner();

  await expect(tokens.authenticate(token)).rejects.toMatchObject({ code: "UNAUTHORIZED" });
  const renewed = await tokens.issueChatToken({ renews: id });
  expect(await tokens.authenticate(renewed.token)).toMatchObject({ token: { id } });
});

test("restore rejects an application's token", async () => {
  const { tokens } = await openHarness();
  await tokens.create({ name: "ci", scopes: ["read"], profiles: [] });
  await tokens.revoke("ci");

  await expect(tokens.restore("ci")).rejects.toMatchObject({ code: "STATE_CONFLICT" });
});
