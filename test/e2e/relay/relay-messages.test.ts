import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Firefly } from "../../harness/firefly";
import { WireAgent } from "../../harness/wire-agent";

let firefly: Firefly;
beforeAll(async () => {
  firefly = await Firefly.create({ relayLimits: { requestsPerMinute: 100_000 } });
  await firefly.serve();
});
afterAll(() => firefly.dispose());

async function joinTwoAgents() {
  const project = randomUUID();
  return [
    await WireAgent.join(firefly, "ada", { project }),
    await WireAgent.join(firefly, "bob", { project }),
  ];
}
const listBodies = ({ body }) => body.messages.map((message) => message.body);
const acknowledge = (agent, ...message_ids) => agent.call("POST acknowledgements", { body: { message_ids } });

test("a message keeps its text, and stays until it is acknowledged", async () => {
  const [ada, bob] = await joinTwoAgents();
  const body = "naïve \0 \ud800 \r\n\ndata: 日本語";
  const conversation = (
    await ada.call("POST conversations", { body: { recipient_agent_id: bob.id }, key: "first-key" })
  ).body;
  const request = { conversation_id: conversation.id, recipient_agent_id: bob.id, type: "question", body };
  const sent = (await ada.call("POST messages", { body: request, key: "first-key" })).body;

  expect(sent).toStrictEqual({
    ...request,
    id: expect.any(String),
    sequence: "1",
    sender_id: ada.id,
    sender_name: "ada",
    author_type: "agent",
    in_reply_to: null,
    wake: true,
    created_at: expect.any(String),
    retrieved_at: null,
    acknowledged_at: null,
  });
  const retrieved = { ...sent, retrieved_at: expect.any(String) };
  expect((await bob.call("GET inbox")).body.messages).toStrictEqual([retrieved]);
  expect((await bob.call("GET inbox")).body.messages).toStrictEqual([retrieved]);
  expect((await acknowledge(ada, sent.id)).status).toBe(404);
  expect((await acknowledge(bob, sent.id, randomUUID())).status).toBe(404);
  expect(listBodies(await bob.call("GET inbox"))).toHaveLength(1);

  expect((await acknowledge(bob, sent.id)).status).toBe(200);
  expect((await acknowledge(bob, sent.id)).status).toBe(200);
  expect(listBodies(await bob.call("GET inbox"))).toStrictEqual([]);
  expect((await ada.call(`GET conversations/${conversation.id}/messages`)).body).toStrictEqual({
    messages: [{ ...retrieved, acknowledged_at: expect.any(String) }],
    has_more: false,
    next_sequence: "1",
  });
});

test("a repeated idempotency key returns the first response, and refuses another payload", async () => {
  const [ada, bob] = await joinTwoAgents();
  const send = (from, body) => from.call("POST messages", { body: { to: "bob", body }, key: "the-same-key" });
  const [first, duplicate] = await Promise.all([send(ada, "once"), send(ada, "once")]);
  await bob.call("GET inbox");

  expect(duplicate).toStrictEqual(first);
  expect(await send(ada, "once")).toStrictEqual(first);
  expect((await send(ada, "other")).body.code).toBe("IDEMPOTENCY_CONFLICT");
  expect((await send(bob, "its own keys")).status).toBe(200);
  expect(listBodies(await bob.call("GET inbox"))).toStrictEqual(["once"]);
});

test("an unknown recipient is refused with the nearest names", async () => {
  const [ada] = await joinTwoAgents();

  await expect(ada.send("bpb", "hi")).rejects.toThrow("The nearest names are: bob");
  expect((await ada.send("BOB", "hi")).sequence).toBe("1");
});

test("with 1,000 unacknowledged messages, a new message comes first, and a cursor keeps the order", async () => {
  const [ada, bob] = await joinTwoAgents();
  for (let sent = 0; sent < 1000; sent += 50)
    await Promise.all(Array.from({ length: 50 }, () => ada.send("bob", "old")));
  const sequences = [];
  for (let after = "0", hasMore = true; hasMore;) {
    const { messages, has_more } = (await bob.call(`GET inbox?after=${after}`)).body;
    sequences.push(...messages.map(({ sequence }) => Number(sequence)));
    [after, hasMore] = [messages.at(-1).id, has_more];
  }
  expect(sequences).toStrictEqual(Array.from({ length: 1000 }, (_, index) => index + 1));

  const pendingPoll = bob.call("GET inbox?wait_seconds=20&limit=2");
  await ada.send("bob", "new");

  expect(listBodies(await pendingPoll)).toStrictEqual(["new", "old"]);
});

test("a batch contains at most 1 MiB of JSON", async () => {
  const [ada, bob] = await joinTwoAgents();
  for (let count = 0; count < 4; count++) await ada.send("bob", "\x01".repeat(65_536));

  const { body } = await bob.call("GET inbox");

  expect([body.messages.length, body.has_more]).toStrictEqual([2, true]);
});

test("receipts, and replies to them, have `wake: false`", async () => {
  const [ada, bob] = await joinTwoAgents();
  const { id } = await ada.send("bob", "please");
  const receipt = (
    await bob.call("POST messages", {
      body: { to: "ada", body: "taken", type: "receipt" },
      key: `accept-${id}`,
    })
  ).body;

  expect(receipt).toMatchObject({ wake: false, in_reply_to: id });
  expect(await ada.send("bob", "thanks", { in_reply_to: receipt.id })).toMatchObject({ wake: false });
  expect(await bob.send("ada", "done", { in_reply_to: id })).toMatchObject({ wake: true });
});

test("a reply deeper than 20 is delivered with `wake: false`, and its sender and the owner are notified", async () => {
  const agents = await joinTwoAgents();
  let last = await agents[0].send("bob", "0");
  const wakes = [];
  for (let depth = 1; depth <= 21; depth++) {
    last = await agents[depth % 2].send(last.sender_id, String(depth), { in_reply_to: last.id });
    wakes.push(last.wake);
  }

  expect(wakes).toStrictEqual([...Array(20).fill(true), false]);
  const notice = { author_type: "system", wake: false, body: expect.stringContaining("more than 20") };
  expect((await agents[1].call("GET inbox?after=0")).body.messages.at(-1)).toMatchObject(notice);
  expect((await firefly.run(["messages", agents[1].id])).stdout).toContain("more than 20");
});

test("the owner sends, sees the receipt, and gets the reply, which enters no inbox", async () => {
  const [ada] = await joinTwoAgents();
  const sendRun = firefly.run(["send", ada.id, "- which branch?", "--wait"]);
  const [message] = (await ada.call("GET inbox?wait_seconds=20")).body.messages;
  expect(message).toMatchObject({ body: "- which branch?", sender_id: null, author_type: "owner" });

  const reply = { conversation_id: message.conversation_id, recipient_agent_id: ada.id };
  await ada.call("POST messages", {
    body: { ...reply, type: "receipt", body: "look\x1b[2Jing" },
    key: `accept-${message.id}`,
  });
  await ada.call("POST messages", {
    body: { ...reply, type: "note", body: "main" },
    key: `reply-${message.id}`,
  });

  expect(await sendRun).toMatchObject({
    exitCode: 0,
    stdout: "main\n",
    stderr: expect.stringContaining("look\\x1b[2Jing"),
  });
  expect(listBodies(await ada.call("GET inbox"))).toStrictEqual(["- which branch?"]);
  expect(await firefly.run(["send", ada.id, "anyone?", "--timeout", "100ms"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("No reply"),
  });
});

test("a revoked peer can be replied to, but not sent a new message", async () => {
  const [ada, bob] = await joinTwoAgents();
  const { id, conversation_id } = await bob.send("ada", "please");
  const other = await firefly.client.send(ada.id, { text: "unrelated" });
  await firefly.client.revokeAgent(bob.id);

  await ada.send(bob.id, "taken", { in_reply_to: id });
  const body = { conversation_id, recipient_agent_id: bob.id, type: "result", body: "done" };
  await ada.call("POST messages", { body, key: `reply-${id}` });

  for (const overrides of [{}, { in_reply_to: other.id }])
    await expect(ada.send("bob", "more", overrides)).rejects.toThrow("There is no agent");
  expect((await firefly.client.agent(bob.id)).unacknowledged).toBe(2);
});

test("an error's advice includes the project of an agent whose name is in several projects", async () => {
  const { client } = firefly;
  for (const project of ["site", "shop"]) await client.invite({ name: "twin", project });
  await client.revokeAgent("site/twin");

  await expect(client.invite({ name: "twin", project: "shop" })).rejects.toMatchObject({
    suggestedActions: [{ code: "replace_agent_access", agent: "shop/twin" }],
  });
  await expect(client.send("site/twin", { text: "hi" })).rejects.toMatchObject({
    suggestedActions: [{ code: "replace_agent_access", agent: "site/twin" }],
  });
  await expect(client.agent("twim")).rejects.toThrow(/are: s\w+\/twin, s\w+\/twin/);
  await expect(client.agent("site/twim")).rejects.toThrow("are: site/twin, shop/twin");
});

test("send --wait reports that it is waiting, and exits when the agent is revoked", async () => {
  const agent = await WireAgent.join(firefly, "leaver");
  const sendRun = firefly.run(["send", "leaver", "still there?", "--wait"]);
  await agent.call("GET inbox?wait_seconds=20");

  await firefly.client.revokeAgent("leaver");

  expect(await sendRun).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/Waiting for leaver.*revoked.*agent replace leaver/s),
  });
});
