import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { LIMITS, WIRE_LIMITS } from "@firefly/api";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Firefly } from "../../harness/firefly";
import { FAR_FUTURE, LOW_MEMORY_OPTIONS } from "../../harness/hostile";
import { JSON_TYPE, requestJson, sendRequest } from "../../harness/http";
import { WireAgent } from "../../harness/wire-agent";

const WORKFLOW = "name: flow\nsteps: { one: { prompt: hello } }";

let firefly: Firefly;
let agent: WireAgent;
let ids = {};

beforeAll(async () => {
  firefly = await Firefly.create({ defaultProfile: "upper" });
  await firefly.serve([], LOW_MEMORY_OPTIONS);
  agent = await WireAgent.join(firefly, "ada");
  ids = {
    runs: (await firefly.client.startRun({ source: WORKFLOW })).id,
    messages: (await firefly.client.send("ada", { text: "hello" })).id,
  };
});
afterAll(() => firefly.dispose());

describe("a body that is within the size limit, but would take far more memory when parsed, is refused", () => {
  const fillBody = (piece) =>
    `{"allow":[${piece.repeat(Math.floor(LIMITS.bodyBytes / piece.length) - 20)}0]}`;

  test.each(["{},", "0,", "["])("when it is full of %s", async (piece) => {
    const raw = fillBody(piece);

    for (const route of ["POST /v1/bridge/jobs", "POST /mcp"])
      expect((await requestJson(firefly, route, { raw, headers: JSON_TYPE })).status).toBe(413);
    expect((await agent.call("POST host/observe", { sign: { raw } })).status).toBe(413);
  });
});

describe("a documented limit accepts its exact value, and refuses one more", () => {
  const post = (route, body) => sendRequest(firefly, `POST /v1/bridge/${route}`, { body });
  const submit = (fields) => post("jobs", { prompt: "hello", runAt: FAR_FUTURE, ...fields });
  const sendSigned = (route, call) => agent.open(route, { key: randomUUID(), ...call });
  const createPaddedBody = (size) => "{}".padEnd(size);
  const resumeAll = (raw) => sendRequest(firefly, "POST /v1/bridge/jobs/resume", { raw, headers: JSON_TYPE });
  const createSchema = (size) => ({ title: "x".repeat(size - '{"title":""}'.length) });
  const sendWithExtra = (extra) =>
    sendSigned("POST sessions/challenge", { sign: { raw: `{"extra":${extra}}` } });
  const createSteps = (count) =>
    Array.from({ length: count }, (_, step) => `  s${step}: { prompt: x }`).join("\n");
  async function sendFollowUps(...texts) {
    const { id } = await firefly.client.submit({ prompt: "x", runAt: FAR_FUTURE });
    for (const text of texts.slice(1)) await firefly.client.reply(id, text);
    return post(`jobs/${id}/messages`, { text: texts[0] });
  }

  function createLongDirectory(bytes) {
    const relativeLength = bytes - firefly.sandbox.root.length - 1;
    return firefly.sandbox.createDirectory(
      `${"x".repeat(99)}/`
        .repeat(20)
        .slice(0, relativeLength - 1)
        .concat("x"),
    );
  }

  test.each([
    // Other operating systems cannot create a path that long.
    ...(process.platform === "linux"
      ? [["a directory's path", 1024, (bytes) => submit({ cwd: createLongDirectory(bytes) })]]
      : []),
    ["a body's bytes", LIMITS.bodyBytes, (size) => resumeAll(createPaddedBody(size))],
    [
      "a body's depth",
      LIMITS.bodyDepth,
      (depth) => sendWithExtra("[".repeat(depth - 1) + "]".repeat(depth - 1)),
    ],
    ["a body's values", LIMITS.bodyValues, (count) => sendWithExtra(`[${Array(count - 2).fill(0)}]`)],
    ["a prompt", LIMITS.promptBytes, (size) => submit({ prompt: "x".repeat(size) })],
    ["a schema", LIMITS.schemaChars, (size) => submit({ outputSchema: createSchema(size) })],
    [
      "a conversation's messages",
      LIMITS.conversationMessages,
      (count) => sendFollowUps(...Array(count - 1).fill("x")),
    ],
    ["a conversation's characters", LIMITS.conversationChars, (size) => sendFollowUps("x".repeat(size - 1))],
    ["a page", LIMITS.pageItems, (limit) => sendRequest(firefly, `GET /v1/bridge/jobs?limit=${limit}`)],
    [
      "a wait",
      LIMITS.waitSeconds,
      (wait) => sendRequest(firefly, `GET /v1/bridge/runs/${ids.runs}?wait=${wait}`),
    ],
    [
      "a workflow's file",
      LIMITS.workflowChars,
      (size) => post("workflows", { source: `${WORKFLOW} #`.padEnd(size, "x") }),
    ],
    [
      "a workflow's steps",
      LIMITS.workflowSteps,
      (count) => post("workflows", { source: `name: w\nsteps:\n${createSteps(count)}` }),
    ],
    [
      "a signed body",
      WIRE_LIMITS.bodyBytes,
      (size) => sendSigned("POST sessions/challenge", { sign: { raw: createPaddedBody(size) } }),
    ],
    [
      "an agent's message",
      WIRE_LIMITS.messageBytes,
      (size) => sendSigned("POST messages", { body: { to: "owner", body: "x".repeat(size) } }),
    ],
    [
      "the owner's message",
      WIRE_LIMITS.messageBytes,
      (size) => post("agents/ada/messages", { text: "x".repeat(size) }),
    ],
    ["a batch", WIRE_LIMITS.batchMessages, (limit) => sendSigned(`GET inbox?limit=${limit}`)],
    [
      "acknowledgements",
      WIRE_LIMITS.batchMessages,
      (count) =>
        sendSigned("POST acknowledgements", { body: { message_ids: Array(count).fill(ids.messages) } }),
    ],
    [
      "an agent's wait",
      WIRE_LIMITS.waitSeconds,
      (waitSeconds) => sendSigned("POST host/renew", { body: { waitSeconds } }),
    ],
  ])("%s", async (_, limit, sendWithSize) => {
    const [atLimit, overLimit] = [await sendWithSize(limit), await sendWithSize(limit + 1)];

    expect(atLimit.statusCode, (await text(atLimit)).slice(0, 300)).toBeLessThan(300);
    expect([409, 413, 422]).toContain(overLimit.destroy().statusCode);
  });

  test("a client that is refused early can still send its body, and can therefore read the refusal", async () => {
    const { host, hostname, port } = new URL(firefly.address.url);
    const socket = connect({ host: hostname, port: Number(port), allowHalfOpen: true });
    const body = Buffer.alloc(LIMITS.bodyBytes + 1);
    const head = [
      "POST /v1/bridge/jobs HTTP/1.1",
      `Host: ${host}`,
      `Authorization: Bearer ${firefly.ownerToken}`,
      "Connection: close",
      "Content-Type: application/json",
      `Content-Length: ${body.length}`,
    ];
    socket.write(`${head.join("\r\n")}\r\n\r\n`);
    const [response] = await once(socket, "data");
    await finished(socket.resume(), { writable: false });

    await finished(socket.end(body));

    expect(String(response)).toMatch(/^HTTP\/1.1 413/);
  });

  test("a host's call is refused by its Content-Length, before any of its body is sent", async () => {
    const tamper = { headers: { "Content-Length": String(LIMITS.hostBodyBytes + 1) } };

    expect((await agent.call("POST host/finish", { tamper })).status).toBe(413);
  });
});
