import { join } from "node:path";
import { createInterface } from "node:readline";
import { iteratePages } from "@firefly/api/client";
import { expect, test } from "vitest";
import { createFirefly, Machine } from "../../harness";
import { FaultyLink } from "../../harness/faulty-link";
import { REPOSITORY } from "../../harness/install";
import { LOAD } from "../../harness/scale";

const BULK_SENDER = join(REPOSITORY, "test/harness/bulk-sender.mjs");
const SENDERS = ["bob", "cat", "dan", "eve", "fay"];

async function setUp(senders = []) {
  const firefly = await createFirefly({ relayLimits: { requestsPerMinute: 1_000_000 } });
  const { service } = await firefly.serve();
  const link = await FaultyLink.to(firefly);
  const machine = new Machine(firefly);
  await Promise.all(["ada", ...senders].map((name) => machine.join(name, { origin: link.origin })));
  const sendMany = (firstIndex, countPerSender) =>
    machine.spawn(["node", BULK_SENDER, `${firstIndex}`, `${countPerSender}`, ...senders]);
  return { firefly, service, link, machine, sendMany };
}

test(`${LOAD} messages survive dropped connections, lost responses and SIGKILLs, each stored once and in order`, async () => {
  const { firefly, link, machine, sendMany, ...initial } = await setUp(SENDERS);
  let { service } = initial;
  let sender: ReturnType<typeof sendMany>;
  const listeners = [machine.listen("ada")];
  const killService = async () => {
    link.goOffline();
    service.kill("SIGKILL");
    await service;
    ({ service } = await firefly.serve());
    link.goOnline();
  };
  const killListener = (mode) => async () => {
    await listeners.at(-1).stop("SIGKILL");
    listeners.push(machine.listen("ada", mode));
  };
  const faults = [
    killService,
    killListener("sse"),
    () => link.closeConnections(),
    () => link.dropResponseTo("POST /api/v1/messages"),
    killListener("poll"),
    () => link.dropResponseTo("GET /api/v1/inbox"),
    () => sender.kill("SIGKILL"),
    killService,
  ];
  const countPerSender = LOAD / SENDERS.length / faults.length;
  const collectReceivedBodies = () =>
    new Map(listeners.flatMap(({ messages }) => messages).map((message) => [message.id, message.body]));

  for (const [phase, fault] of faults.entries()) {
    const previousCount = phase * countPerSender * SENDERS.length;
    sender = sendMany(phase * countPerSender, countPerSender);
    let sentCount = 0;
    await new Promise((resolve) =>
      createInterface(sender.stdout).on("line", () => ++sentCount === 100 && resolve(0)),
    );
    await fault();
    if ((await sender).signal) sender = sendMany(phase * countPerSender, countPerSender);
    expect(await sender).toMatchObject({ exitCode: 0 });
    for (const name of SENDERS)
      await listeners.at(-1).waitForMessage(`${name} ${(phase + 1) * countPerSender - 1}`);
    await machine.json(["ack", "ada", ...[...collectReceivedBodies().keys()].slice(previousCount)]);
  }

  const storedBodies = [];
  for (const { id } of (await firefly.client.conversations()).conversations)
    for await (const page of iteratePages((cursor) => firefly.client.conversation(id, { cursor })))
      storedBodies.push(...page.messages.map(({ body }) => body));
  for (const name of SENDERS) {
    const expected = Array.from({ length: LOAD / SENDERS.length }, (_, number) => `${name} ${number}`);
    expect(storedBodies.filter((body) => body.startsWith(name))).toStrictEqual(expected);
    expect([...collectReceivedBodies().values()].filter((body) => body.startsWith(name))).toStrictEqual(
      expected,
    );
  }
  for (const { bodies } of listeners) expect(new Set(bodies).size).toBe(bodies.length);
  expect(await machine.json(["inbox", "ada"])).toMatchObject({ messages: [] });
}, 180_000);

test("with 1,000 unacknowledged messages, a new message arrives, and polling does not busy-loop", async () => {
  const { firefly, link, machine, sendMany } = await setUp(SENDERS);
  await sendMany(0, 200);

  let expectedCount = 1000;
  for (const mode of ["websocket", "sse", "poll", "short"]) {
    const listener = machine.listen("ada", mode, "1");
    await listener.waitUntil(() => listener.messages.length === expectedCount);
    await firefly.client.send("ada", { text: `new for ${mode}` });
    await listener.waitForMessage(`new for ${mode}`);
    expectedCount += 1;
    expect(listener.messages).toHaveLength(expectedCount);
    await listener.stop();
  }

  expect(link.requests.filter((line) => line.includes("wait_seconds=20")).length).toBeLessThanOrEqual(2);
  await firefly.client.send("ada", { text: "newest" });
  expect((await machine.json(["inbox", "ada"])).messages[0].body).toBe("newest");
});

test("an outage does not make a listener fall back to another transport", async () => {
  const { firefly, link, machine } = await setUp();
  const listener = machine.listen("ada");
  await listener.waitUntil(() => listener.modes.length === 1);

  link.goOffline();
  link.closeConnections();
  await listener.waitUntil(() => listener.warnings.length === 2);
  link.goOnline();
  await firefly.client.send("ada", { text: "back" });
  await listener.waitForMessage("back");

  expect(listener.modes).toStrictEqual(["websocket", "websocket"]);
});

test("a lost response to a claim, a session request or a send is retried safely", async () => {
  const { firefly, link, machine } = await setUp();
  const { code } = await firefly.client.invite({ name: "bob" });

  // The first join is killed before it receives the response to its successful claim.
  const interruptedJoin = machine.run(["join", "bob", link.origin, code]);
  await link.dropResponseTo("POST /api/v1/enrollments/claim");
  interruptedJoin.kill("SIGKILL");
  await interruptedJoin;
  await Promise.all([
    link.dropResponseTo("POST /api/v1/sessions "),
    machine.json(["join", "bob", link.origin, code]),
  ]);
  await Promise.all([
    link.dropResponseTo("POST /api/v1/messages"),
    machine.json(["send", "bob", "ada", "once"]),
  ]);

  expect(await machine.json(["inbox", "ada"])).toMatchObject({ messages: [{ body: "once" }] });
});
