import { join } from "node:path";
import { ProfilesConfig } from "@firefly/adapters";
import { iteratePages, Refusal } from "@firefly/api";
import { openQueue } from "@firefly/core";
import { ManualClock } from "@firefly/core/testing";
import { TargetResolver } from "@firefly/placement";
import { createScratchDirectory, openTestStore } from "@firefly/store/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { Agents } from "../agents";
import { Residents } from "./residents";

const HOUR_MS = 3_600_000;

/** The test acts as the host, and so simulates each resident's model. */
async function startHarnessOn(machine, ...names) {
  const directory = createScratchDirectory();
  const [store, clock] = [await openTestStore(), new ManualClock()];
  const profiles = ProfilesConfig.parse({ cat: { provider: "command", command: ["cat"] } });
  const targetResolver = new TargetResolver({
    store,
    getProfiles: () => ({ profiles }),
    machine,
    workspaceDir: directory,
    dataDir: join(directory, "data"),
  });
  const residents = new Residents(store, clock, targetResolver);
  const queue = await openQueue({ database: store, clock });
  onTestFinished(() => queue.close());
  for (const name of names) await residents.add({ name, profile: "cat" });
  const agents = new Agents(store, clock, { origin: "http://127.0.0.1", clientSource: "" });
  const host = queue.connect({ id: "test" });

  /** Runs turns until none can start, and returns their claims. */
  async function runAllTurns(handleTurn = async () => {}) {
    const claims = [];
    for (let claim = await host.claim(); claim; claim = await host.claim()) {
      claims.push(claim);
      const result = (await handleTurn(claim, await residents.openMailbox(claim))) ?? "Done.";
      await host.finish(claim, { type: "succeeded", result });
    }
    return claims;
  }
  async function listAllMessages() {
    const { conversations } = await agents.listConversations({});
    const messages = [];
    for (const { id } of conversations) {
      for await (const page of iteratePages((cursor) => agents.listConversationMessages(id, { cursor })))
        messages.push(...page.messages);
    }
    return messages;
  }
  return { targetResolver, clock, queue, host, residents, agents, runAllTurns, listAllMessages };
}

const startHarness = (...names) => startHarnessOn(undefined, ...names);

test("a message is acknowledged only once its turn is stored, and a queued message gets a receipt", async () => {
  const { agents, runAllTurns, listAllMessages } = await startHarness("ada");
  await agents.send("ada", { text: "one" });
  const second = await agents.send("ada", { text: "two" });

  expect((await agents.get("ada")).unacknowledged).toBe(1);
  expect(await listAllMessages()).toContainEqual(
    expect.objectContaining({ type: "receipt", inReplyTo: second.id, wake: false }),
  );
  const claims = await runAllTurns();

  expect(claims).toMatchObject([{ prompt: "one" }, { prompt: "two", jobId: claims[0].jobId }]);
  expect((await agents.get("ada")).unacknowledged).toBe(0);
});

test("an outage during target resolution rejects the message, and stores nothing", async () => {
  const { targetResolver, agents, listAllMessages } = await startHarness("ada");
  vi.spyOn(targetResolver, "resolveTarget").mockRejectedValueOnce(new Refusal("UNAVAILABLE", "No answer."));

  await expect(agents.send("ada", { text: "one" })).rejects.toThrow("No answer.");

  expect(await listAllMessages()).toEqual([]);
});

test("a message whose turn throws is declined with a note, and blocks no reply or later message", async () => {
  const { targetResolver, agents, runAllTurns, listAllMessages } = await startHarness("ada");
  const resolveTarget = targetResolver.resolveTarget.bind(targetResolver);
  vi.spyOn(targetResolver, "resolveTarget").mockImplementation((request, ...otherArgs) =>
    request.prompt === "two" ? Promise.reject(new Error("unexpected")) : resolveTarget(request, ...otherArgs),
  );
  const sent = [];
  for (const text of ["one", "two", "three"]) sent.push(await agents.send("ada", { text }));

  expect(await runAllTurns()).toMatchObject([{ prompt: "one" }, { prompt: "three" }]);

  expect((await listAllMessages()).filter(({ inReplyTo, type }) => inReplyTo && type !== "receipt")).toEqual(
    expect.arrayContaining(
      ["result", "note", "result"].map((type, index) =>
        expect.objectContaining({ type, inReplyTo: sent[index].id }),
      ),
    ),
  );
  expect((await agents.get("ada")).unacknowledged).toBe(0);
});

test("forwarding stops among three residents that always forward to both others", async () => {
  const names = ["ada", "bob", "cy"];
  const { clock, agents, runAllTurns, listAllMessages } = await startHarness(...names);
  async function forwardMessage({ name }, mailbox) {
    for (const other of names.filter((candidate) => !name.startsWith(candidate)))
      await mailbox.send(other, "Pass it on", {});
  }
  await agents.send("ada", { text: "Begin" });

  const turnCount = (await runAllTurns(forwardMessage)).length;
  clock.advance(HOUR_MS);

  expect([turnCount, await runAllTurns(forwardMessage)]).toEqual([50, []]);
  expect((await agents.list()).agents.map(({ unacknowledged }) => unacknowledged)).toEqual([0, 0, 0]);
  expect((await listAllMessages()).some(({ body }) => body.includes("will start no work"))).toBe(true);
});

test("a resident's message is one level deeper than the message that woke it, so a chain of forwards ends after depth 20", async () => {
  const { agents, runAllTurns } = await startHarness("ada", "bob");
  await agents.send("ada", { text: "Pass" });

  const claims = await runAllTurns(async ({ name, prompt }, mailbox) => {
    if (prompt === "Pass") await mailbox.send(name.startsWith("ada") ? "bob" : "ada", "Pass", {});
  });

  expect(claims.filter(({ prompt }) => prompt === "Pass")).toHaveLength(21);
});

test("peers start at most 30 turns per hour and further messages wait with a receipt, while the owner's are exempt", async () => {
  const { clock, residents, agents, runAllTurns, listAllMessages } = await startHarness("ada", "bob");
  const sendManyQuestions = async ({ name }, mailbox) => {
    if (name === "ada/owner")
      for (let count = 0; count < 16; count++) await mailbox.send("bob", "Question", {});
  };
  const countBobTurns = async () =>
    (await runAllTurns(sendManyQuestions)).filter(({ name }) => name.startsWith("bob")).length;
  for (const text of ["one", "two"]) await agents.send("ada", { text });

  expect(await countBobTurns()).toBe(30);
  await agents.send("bob", { text: "The owner" });
  expect([await countBobTurns(), residents.hasPendingRetry]).toEqual([1, true]);
  expect((await listAllMessages()).filter(({ body }) => body.includes("in an hour"))).toHaveLength(2);

  clock.advance(HOUR_MS);
  expect(await countBobTurns()).toBe(2);
});

test("at the conversation limit, starts a new job and notifies the sender, and truncates a long reply", async () => {
  const { agents, runAllTurns, listAllMessages } = await startHarness("ada");
  for (let count = 0; count < 4; count++) await agents.send("ada", { text: "x".repeat(60_000) });

  const claims = await runAllTurns(async () => "é".repeat(40_000));

  expect(claims.map(({ turn: handleTurn }) => handleTurn)).toEqual([1, 2, 3, 1]);
  const messages = await listAllMessages();
  expect(messages.filter(({ body }) => body.includes("reached its limit"))).toHaveLength(1);
  expect(messages.at(-1).body).toMatch(/^é+\n\[Truncated by Firefly/);
});

test("a turn's mailbox is rejected once the turn ends, and returns no other peer's messages", async () => {
  const { host, residents, agents } = await startHarness("ada");
  await agents.send("ada", { text: "one" });
  await agents.send("ada", { text: "For the next turn" });
  const claim = await host.claim();
  const mailbox = await residents.openMailbox(claim);
  expect(await mailbox.waitFor(() => true, AbortSignal.abort())).toEqual([]);

  await host.finish(claim, { type: "paused", reason: "quota" });

  await expect(mailbox.send("owner", "Late", {})).rejects.toMatchObject({ code: "UNAUTHORIZED" });
});

test("revoking a resident cancels its turn and notifies each sender, without affecting other residents", async () => {
  const { agents, runAllTurns, listAllMessages } = await startHarness("ada", "bob");
  const { id } = await agents.send("ada", { text: "one" });
  const queuedMessage = await agents.send("ada", { text: "and another" });
  await agents.send("bob", { text: "two" });

  await agents.revoke("ada");

  expect(await runAllTurns()).toMatchObject([{ prompt: "two" }]);
  expect(await listAllMessages()).toContainEqual(
    expect.objectContaining({ inReplyTo: id, body: expect.stringContaining("canceled") }),
  );
  const notices = (await listAllMessages()).filter(({ body }) => body.includes("access was revoked"));
  expect(notices).toMatchObject([{ inReplyTo: queuedMessage.id, authorType: "system" }]);
  await expect(agents.send("ada", { text: "three" })).rejects.toMatchObject({
    suggestedActions: [{ code: "add_resident", name: "ada" }],
  });
});

test("notifies a sender that the resident's device is revoked, even in the middle of a conversation", async () => {
  const { queue, residents, agents, listAllMessages } = await startHarness();
  await agents.invite({ name: "laptop" });
  await residents.add({ name: "ada", on: "laptop" });
  await agents.send("ada", { text: "one" });
  const laptop = queue.connect({ id: "laptop", on: "laptop" });
  await laptop.finish(await laptop.claim(), { type: "succeeded", result: "Done." });
  await agents.revoke("laptop");

  await agents.send("ada", { text: "two" });

  expect((await listAllMessages()).at(-1).body).toContain("laptop's access was revoked");
});

test("each turn on another machine gets one second to start before its sender gets a queued receipt", async () => {
  const { clock, queue, residents, agents, listAllMessages } = await startHarnessOn("here");
  await agents.invite({ name: "laptop" });
  await residents.add({ name: "ada", on: "laptop" });
  const laptop = queue.connect({ id: "laptop", on: "laptop" });
  async function listReceiptsAfter(ms) {
    clock.advance(ms);
    // Writes commit in order, so this write waits for any write that a timer started.
    await agents.invite({ name: `after-${clock.now()}` });
    return (await listAllMessages()).filter(({ type }) => type === "receipt");
  }
  await agents.send("ada", { text: "one" });
  await laptop.finish(await laptop.claim(), { type: "succeeded", result: "Done." });
  clock.advance(600);

  const second = await agents.send("ada", { text: "two" });

  expect(await listReceiptsAfter(400)).toEqual([]);
  expect(await listReceiptsAfter(600)).toMatchObject([{ inReplyTo: second.id }]);
});

test("a reply does not wait for a follow-up that the owner gave the resident's job", async () => {
  const { queue, host, agents, listAllMessages } = await startHarness("ada");
  const { id } = await agents.send("ada", { text: "one" });
  const claim = await host.claim();
  await queue.reply(claim.jobId, "And then this");

  await host.finish(claim, { type: "succeeded", result: "First" });

  expect((await listAllMessages()).at(-1)).toMatchObject({ inReplyTo: id, type: "result", body: "First" });
});

test("a retry that answers a message together with the owner's follow-up still replies with its result", async () => {
  const { queue, host, agents, runAllTurns, listAllMessages } = await startHarness("ada");
  const { id } = await agents.send("ada", { text: "one" });
  const claim = await host.claim();
  await host.finish(claim, { type: "failed", code: "provider_error", message: "It broke." });
  await queue.reply(claim.jobId, "Try it this way");
  await queue.retry(claim.jobId);

  await runAllTurns();

  expect((await listAllMessages()).at(-1)).toMatchObject({ inReplyTo: id, type: "result", body: "Done." });
});
