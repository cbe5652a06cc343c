import { on, once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { describeNextContact } from "@firefly/api";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { startFirefly } from "../../harness";
import { HAS_PROC, readPeakMemoryMib } from "../../harness/processes";
import { WireAgent, WireSocket } from "../../harness/wire-agent";

async function setUp(config) {
  const firefly = await startFirefly(config);
  return {
    firefly,
    ada: await WireAgent.join(firefly, "ada"),
    sendToAda: (text) => firefly.client.send("ada", { text }),
  };
}

const readContactLabel = async (firefly) =>
  describeNextContact((await firefly.client.agent("ada")).contact, Date.now());

test("SSE pushes pending messages, then new messages, then heartbeats", async () => {
  const { ada, sendToAda } = await setUp();
  await sendToAda("before");
  const stream = await ada.open("GET events");
  const lines = createInterface(stream)[Symbol.asyncIterator]();
  const readBlock = async () => {
    const blockLines = [];
    for (let line = await lines.next(); line.value !== ""; line = await lines.next())
      blockLines.push(line.value);
    return blockLines;
  };
  const readBatch = async () => {
    const blockLines = await readBlock();
    return blockLines[0] === ": heartbeat" ? readBatch() : blockLines;
  };

  expect(stream.headers).toMatchObject({ "content-type": "text/event-stream", "x-accel-buffering": "no" });
  expect(await readBlock()).toStrictEqual([": connected"]);
  expect(await readBatch()).toStrictEqual([
    "event: messages",
    expect.stringMatching(/^data: \{"messages":\[.*"before"/),
  ]);
  await sendToAda("after");
  expect(JSON.parse((await readBatch())[1].slice(6)).messages).toMatchObject([{ body: "after" }]);
  expect(await readBlock()).toStrictEqual([": heartbeat"]);
});

test("a socket receives each message once, and a new socket receives the unacknowledged messages again", async () => {
  const { firefly, ada, sendToAda } = await setUp();
  const socket = await ada.socket();
  await socket.next("heartbeat");
  expect(await readContactLabel(firefly)).toBe("Listening now");
  for (const body of ["one", "two"]) {
    await sendToAda(body);
    expect((await socket.next("messages")).messages).toMatchObject([{ body }]);
  }

  await firefly.run(["restart"]);

  await socket.next("reconnect");
  expect(await socket.closed).toBe(1000);
  expect(await readContactLabel(firefly)).toBe("Unknown");
  expect((await (await ada.socket()).next("messages")).messages).toMatchObject([
    { body: "one" },
    { body: "two" },
  ]);
});

test("revocation ends each kind of listener", async () => {
  const { firefly, ada } = await setUp();
  const [bob, cat] = [await WireAgent.join(firefly, "bob"), await WireAgent.join(firefly, "cat")];
  const socket = await ada.socket();
  await socket.next("heartbeat");
  const stream = text(await bob.open("GET events"));
  const poll = cat.call("GET inbox?wait_seconds=20");

  for (const name of ["ada", "bob", "cat"]) await firefly.client.revokeAgent(name);

  expect(await socket.next("error")).toMatchObject({ status: 401, code: "UNAUTHORIZED" });
  expect((await stream).split("heartbeat").length).toBeLessThan(10);
  expect((await poll).status).toBe(401);
});

test("an agent has one listener, and the service a limited number", async () => {
  const { firefly, ada } = await setUp({ relayLimits: { streams: 1 } });
  const bob = await WireAgent.join(firefly, "bob");
  await (await ada.socket()).next("heartbeat");

  expect(await ada.call("GET events")).toMatchObject({ status: 429, body: { code: "POLL_ALREADY_ACTIVE" } });
  expect(await bob.call("GET inbox?wait_seconds=1")).toMatchObject({
    status: 503,
    body: { code: "POLL_CAPACITY" },
  });
  expect((await ada.call("GET inbox")).status).toBe(200);
});

test("a late, malformed, oversized or second frame closes the socket", async () => {
  const { firefly, ada } = await setUp();
  const [late, malformed, oversized] = await Promise.all([1, 2, 3].map(() => WireSocket.open(firefly)));
  const twoFrameSocket = await ada.socket();
  await twoFrameSocket.next("heartbeat");

  malformed.raw.send("{");
  oversized.raw.send("x".repeat(8193));
  twoFrameSocket.raw.send("{}");

  expect(await malformed.next("error")).toMatchObject({ status: 422 });
  expect(await oversized.closed).toBe(1009);
  expect(await twoFrameSocket.next("error")).toMatchObject({ status: 422 });
  expect(await late.next("error")).toMatchObject({ status: 401 });
  expect(await Promise.all([late.closed, malformed.closed, twoFrameSocket.closed])).toStrictEqual([
    1008, 1008, 1008,
  ]);
  expect(await (await ada.socket()).next("heartbeat")).toBeDefined();
});

test("a flood of unauthenticated sockets does not block an agent", async () => {
  const { firefly, ada } = await setUp({ relayLimits: { pendingSockets: 5 } });
  const flood = [];
  for (let count = 0; count < 20; count++) flood.push(await WireSocket.open(firefly));

  expect(await (await ada.socket()).next("heartbeat")).toBeDefined();
  expect(await flood[0].closed).toBe(1006);
});

test.each([
  ["another site's page", "", { origin: "https://example.com" }, {}, 403],
  ["credentials in the URL", "?token=secret", {}, {}, 404],
  ["a transport that is not offered", "", {}, { transports: ["long_poll"] }, 404],
  ["a draft of the protocol", "", { protocolVersion: 8 }, {}, 422],
])("an upgrade is refused for %s", async (_name, query, options, config, status) => {
  const firefly = await startFirefly(config);
  const socket = new WebSocket(`${firefly.address.url}/api/v1/socket${query}`, options);

  const [, response] = await once(socket, "unexpected-response");

  expect(response.statusCode).toBe(status);
  expect(response.headers["sec-websocket-version"]).toBe("13");
  expect(JSON.parse(await text(response))).toHaveProperty("request_id");
});

test("a handshake may use an absolute URL, and may not use HTTP/1.0", async () => {
  const { origin, host, hostname, port } = new URL((await startFirefly()).address.url);
  async function requestStatus(requestLine) {
    const socket = connect(Number(port), hostname);
    const headers = [
      `Host: ${host}`,
      "Connection: Upgrade",
      "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`,
    ];
    socket.write([requestLine, ...headers, "", ""].join("\r\n"));
    const [response] = await once(socket, "data");
    socket.destroy();
    return String(response).split(" ")[1];
  }

  expect(await requestStatus(`GET ${origin}/api/v1/socket HTTP/1.1`)).toBe("101");
  expect(await requestStatus("GET /api/v1/socket HTTP/1.0")).toBe("422");
});

test("the socket accepts no subprotocol, and a plain request gets the headers that a proxy must pass", async () => {
  const url = `${(await startFirefly()).address.url}/api/v1/socket`;

  const [error] = await once(new WebSocket(url, ["mqtt"]), "error");

  expect(error.message).toBe("Server sent no subprotocol");
  expect(await (await fetch(url)).text()).toContain("must pass the Upgrade and Connection headers");
});

test.runIf(HAS_PROC)(
  "a reader that stalls is disconnected, uses little memory, and loses no message",
  async () => {
    const { firefly, ada, sendToAda } = await setUp();
    const body = "x".repeat(65_000);
    for (let count = 0; count < 3000; count += 10)
      await Promise.all(Array.from({ length: 10 }, () => sendToAda(body)));
    const before = readPeakMemoryMib(firefly.address.pid);
    const stream = await ada.open("GET events");
    stream.on("error", () => {});

    await expect.poll(() => readContactLabel(firefly), { timeout: 15_000 }).toBe("Unknown");

    expect(readPeakMemoryMib(firefly.address.pid) - before).toBeLessThan(60);
    expect((await firefly.client.agent("ada")).unacknowledged).toBe(3000);
  },
);

test("`agent ls` shows how each agent makes contact", async () => {
  const { firefly, ada } = await setUp();
  await firefly.client.invite({ name: "bob" });
  const declareMode = (body) => ada.call("POST connection-mode", { body });
  const readAgentList = async () => (await firefly.run(["agent", "ls"])).stdout;

  await declareMode({ mode: "short_poll", interval_seconds: 60 });
  expect(await readAgentList()).toMatch(
    /ada +default +enrolled +\d+ s ago +In about \d+ s +0\nbob +default +invited +Never +Unknown/,
  );
  await declareMode({ mode: "checkpoint" });
  await ada.call("GET inbox");
  expect(await readAgentList()).toContain("After current work step");
  await ada.call("POST sessions/current/close", { body: {} });
  expect(await readAgentList()).toMatch(/ago +Unknown/);
});

test("the last of a burst of pings always gets a pong", async () => {
  const { ada } = await setUp();
  const { raw } = await ada.socket();
  const pongs = on(raw, "pong");

  for (let count = 1; count <= 1000; count++) raw.ping(String(count));

  const pongNumbers = [];
  while (pongNumbers.at(-1) !== 1000) pongNumbers.push(Number((await pongs.next()).value[0]));
  expect(pongNumbers).toEqual(pongNumbers.toSorted((a, b) => a - b));
});
