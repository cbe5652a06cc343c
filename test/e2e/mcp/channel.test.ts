import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { openChat, startFirefly } from "../../harness";
import { Chat, REVISIONS } from "../../harness/chat";

async function setUp(config) {
  const firefly = await startFirefly(config);
  const chat = await openChat(Chat.connectOverStdio(firefly, ["--channel"]));
  const add = (prompt, ...flags) => firefly.json(["add", prompt, "--on", "channel", ...flags]);
  async function claim() {
    const { id, fence } = (await chat.call("claim_job")).job;
    return { id, fence };
  }
  return { firefly, chat, add, claim };
}

test("a chat is notified of a job without claiming it, and then claims it, reports and finishes", async () => {
  const { firefly, chat, add, claim } = await setUp();
  expect(chat.client.getServerCapabilities().experimental).toEqual({ "claude/channel": {} });
  const otherProjectJob = await add("Not this project's", "--cwd", firefly.sandbox.createDirectory("other"));
  const job = await add("Explain it");

  expect(await chat.waitForNotification()).toEqual({ kind: "job", job_id: job.id });
  expect((await firefly.client.get(job.id)).waiting).toContain("open chat");
  const attempt = await claim();
  expect(await chat.call("report_job", { ...attempt, text: "Reading." })).toEqual({ stop: null });
  await expect(chat.call("finish_job", { ...attempt, fence: 2, result: "Wrong" })).rejects.toThrow(
    "STALE_FENCE",
  );
  await chat.call("finish_job", { ...attempt, result: "Explained." });

  expect(await firefly.client.get(job.id)).toMatchObject({
    state: "succeeded",
    result: "Explained.",
    on: "channel",
  });
  expect(await firefly.audit(job.id)).toMatchObject([{ type: "text", text: "Reading." }]);
  expect(await chat.call("claim_job")).toEqual({ job: null });
  expect((await firefly.client.get(otherProjectJob.id)).state).toBe("queued");
});

test("a channel supports only the revisions that have unsolicited notifications", async () => {
  const { firefly, chat } = await setUp();

  expect(chat.client.getNegotiatedProtocolVersion()).toBe("2025-11-25");
  await expect(
    Chat.connectOverStdio(firefly, ["--channel"], firefly.work, REVISIONS["2026-07-28"]),
  ).rejects.toThrow("2026-07-28");
});

test.each([
  ["pause", "paused"],
  ["cancel", "canceled"],
])(
  "a chat is notified of a %s, and the job is %s only after the chat reports that it stopped",
  async (control, state) => {
    const { firefly, chat, add, claim } = await setUp();
    const { id } = await add("Explain it");
    await chat.waitForNotification();
    const attempt = await claim();

    await firefly.client.control(id, control);

    expect(await chat.waitForNotification()).toMatchObject({ kind: control, job_id: id });
    expect(await chat.call("report_job", attempt)).toEqual({ stop: control });
    expect((await firefly.client.get(id)).state).toBe(`${control}_requested`);
    await chat.call("finish_job", { ...attempt, outcome: "stopped" });
    expect((await firefly.client.get(id)).state).toBe(state);
  },
);

test("a killed chat's claim is interrupted and its late result refused, while a running chat's claim is kept", async () => {
  const { firefly, chat, add, claim } = await setUp({ leases: { chat: "6s" } });
  const otherChat = await openChat(Chat.connectOverStdio(firefly));
  await add("Kept", "--scratch");
  const kept = (await otherChat.call("claim_job")).job;
  const [killed, silent] = [await add("Killed", "--scratch"), await add("Silent", "--scratch")];
  await claim();
  const host = randomUUID();
  const { fence } = (await firefly.client.host(host, "claim", {})).claim;

  chat.kill();

  for (const { id } of [killed, silent])
    expect((await firefly.waitUntilSettled(id)).state).toBe("interrupted");
  const lateFinish = { ticket: { jobId: silent.id, fence }, ending: { type: "succeeded", result: "Late" } };
  expect((await firefly.client.host(host, "finish", lateFinish)).stop).toBe("fenced");
  expect((await firefly.client.get(silent.id)).result).toBeNull();
  await otherChat.call("finish_job", { id: kept.id, fence: kept.fence, result: "Done" });
});

test("a result that does not match the schema is refused, and the chat keeps the job and is notified of a stop", async () => {
  const { firefly, chat, claim } = await setUp();
  const { id } = await firefly.client.submit({
    prompt: "Count",
    on: "channel",
    outputSchema: { type: "number" },
  });
  await chat.waitForNotification();
  const attempt = await claim();

  await expect(chat.call("finish_job", { ...attempt, result: "Three" })).rejects.toThrow("it is not JSON");

  await firefly.client.control(id, "pause");
  expect(await chat.waitForNotification()).toMatchObject({ kind: "pause" });
  await chat.call("finish_job", { ...attempt, result: "3" });
  expect((await firefly.client.get(id)).result).toBe("3");
});

test("a long failure reason is truncated in a list", async () => {
  const { chat, claim } = await setUp();
  await chat.call("submit_job", { prompt: "Try", on: "channel" });
  await chat.call("finish_job", { ...(await claim()), outcome: "failed", result: "x".repeat(90_000) });

  expect(JSON.stringify(await chat.call("list_jobs")).length).toBeLessThan(2000);
});

test("a claim that an open chat never finishes times out", async () => {
  const { firefly, chat, add, claim } = await setUp();
  const { id } = await add("Forgotten", "--timeout", "1s");
  const attempt = await claim();

  expect((await firefly.waitUntilSettled(id)).state).toBe("timed_out");
  await expect(chat.call("finish_job", { ...attempt, result: "Late" })).rejects.toThrow("STALE_FENCE");
});

test("a channel job that runs after another stays in its project", async () => {
  const { firefly, chat, add } = await setUp();
  const first = await chat.call("submit_job", { prompt: "First", on: "channel" });

  const chatJob = await chat.call("submit_job", { prompt: "Second", on: "channel", after: first.id });
  const ownerJob = await add("Third", "--after", first.id);

  expect([chatJob.cwd, ownerJob.cwd]).toEqual([firefly.work, firefly.work]);
});

test("a message notifies the chat unless it is a receipt, and its text is not in the notice", async () => {
  const { firefly, chat } = await setUp();
  const { self } = await chat.call("list_agents");

  await firefly.client.send(self, { text: "Noted", type: "receipt" });
  const { id } = await firefly.client.send(self, { text: "A question" });

  expect(await chat.waitForNotification()).toEqual({ kind: "message", message_id: id, sender: "owner" });
});

test("a channel job is refused an option that only a runner can enforce", async () => {
  const firefly = await startFirefly();
  const { stderr } = await firefly.run(["add", "x", "--on", "channel", "--check", "true"]);
  expect(stderr).toContain("check: an open chat does this job itself");
});
