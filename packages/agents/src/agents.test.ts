import { claimCode, issueChallenge, openSession } from "@firefly/auth";
import { ManualClock } from "@firefly/core/testing";
import { openTestStore } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { Agents } from "./agents";

test("reconnecting a chat does not increase the row count", async () => {
  const [store, clock] = [await openTestStore(), new ManualClock()];
  const agents = new Agents(store, clock, { origin: "http://127.0.0.1", clientSource: "" });

  async function connectAndCountRows() {
    const { agentId } = await agents.inviteChat({ name: "chat" });
    await store.write(async (tx) => {
      const [credential] = await tx.credentials.listActive(agentId);
      await claimCode(tx, credential, "key", null, clock.now());
      const challenge = await issueChallenge(tx, credential, clock.now());
      await openSession(tx, credential, { presentedId: "", challenge }, clock.now());
    });
    const tables = store.read.listRawTables().filter(({ name }) => name !== "events");
    return (await Promise.all(tables.map(({ readPage }) => readPage(undefined, 100)))).flat().length;
  }

  expect(await connectAndCountRows()).toBe(await connectAndCountRows());
});
