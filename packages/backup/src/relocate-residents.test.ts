import { openTestStore } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { relocateResidents } from "./relocate-residents";

const createAgent = (id, residentConfig) => ({
  ...{ id, projectId: "p", project: "p", name: id, handle: id, description: "", kind: "resident" },
  ...{ createdAt: 0, revokedAt: null, residentConfig },
});

test("relocates a resident's workspace directory, and leaves other agents unchanged", async () => {
  const store = await openTestStore();
  const createResident = (workspaceDir) => createAgent("a", { placement: { cwd: "/project", workspaceDir } });
  await store.write(async (tx) => {
    await tx.agents.insert(createResident("/old"));
    await tx.agents.insert(createAgent("b", null));
  });

  await store.write((tx) => relocateResidents(tx, (path) => `/copy${path}`));

  expect(await store.read.agents.list()).toEqual([createResident("/copy/old"), createAgent("b", null)]);
});
