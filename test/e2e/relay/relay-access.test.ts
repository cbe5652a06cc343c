import { generateKeyPairSync, randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startFirefly } from "../../harness";
import { Firefly } from "../../harness/firefly";
import { WireAgent } from "../../harness/wire-agent";

let firefly: Firefly;
beforeAll(async () => {
  firefly = await Firefly.create();
  await firefly.serve();
});
afterAll(() => firefly.dispose());

const joinAgent = (overrides) => WireAgent.join(firefly, randomUUID(), overrides);
const inviteAgent = async (overrides) =>
  new WireAgent(firefly, await firefly.client.invite({ name: randomUUID(), ...overrides }));
const formatStatus = ({ status, body }) => (status === 200 ? "ok" : `${status} ${body.code}`);
const messageCall = { body: { to: "owner", body: "hello" }, key: "a-key-of-its-own" };
const modifyDevice = (agent, change) => JSON.stringify({ ...JSON.parse(agent.device), ...change });

describe("a bad request is refused and stores nothing", () => {
  test.each([
    [
      "a changed machine",
      (agent) => ({ sign: { device: modifyDevice(agent, { machine: "0".repeat(64) }) } }),
      "403 DEVICE_MISMATCH",
    ],
    [
      "a changed system",
      (agent) => ({ sign: { device: modifyDevice(agent, { os: "darwin" }) } }),
      "403 DEVICE_MISMATCH",
    ],
    [
      "a changed installation",
      (agent) => ({ sign: { device: modifyDevice(agent, { installation: randomUUID() }) } }),
      "403 DEVICE_MISMATCH",
    ],
    ["request-v1 on a bound credential", () => ({ sign: { device: null } }), "403 DEVICE_BINDING_REQUIRED"],
    ["a malformed binding", () => ({ sign: { device: "{" } }), "403 DEVICE_BINDING_INVALID"],
    [
      "a tampered body",
      () => ({ tamper: { raw: '{"to":"owner","body":"other"}' } }),
      "401 KEY_PROOF_INVALID",
    ],
    ["a tampered path", () => ({ tamper: { path: "conversations" } }), "401 KEY_PROOF_INVALID"],
    ["a tampered query", () => ({ tamper: { path: "messages?x=1" } }), "401 KEY_PROOF_INVALID"],
    [
      "a tampered key",
      () => ({ tamper: { headers: { "Idempotency-Key": "another-key" } } }),
      "401 KEY_PROOF_INVALID",
    ],
    ["a short nonce", () => ({ sign: { nonce: "short" } }), "401 KEY_PROOF_INVALID"],
    ["an old timestamp", () => ({ sign: { time: Date.now() - 90_000 } }), "401 KEY_PROOF_INVALID"],
    [
      "an unknown token",
      () => ({ tamper: { headers: { Authorization: "Bearer nothing" } } }),
      "401 UNAUTHORIZED",
    ],
    [
      "the owner's token",
      () => ({ tamper: { headers: { Authorization: `Bearer ${firefly.ownerToken}` } } }),
      "401 UNAUTHORIZED",
    ],
    ["a stale session", () => ({ sign: { session: randomUUID() } }), "409 SESSION_CONFLICT"],
    ["no session", () => ({ sign: { session: "" } }), "409 SESSION_CONFLICT"],
    ["no key", () => ({ key: "" }), "422 INVALID_REQUEST"],
    ["a short key", () => ({ key: "short" }), "422 INVALID_REQUEST"],
    ["malformed JSON", () => ({ sign: { raw: "{" } }), "422 INVALID_REQUEST"],
    ["a list for a body", () => ({ body: [] }), "422 INVALID_REQUEST"],
    ["an unknown type", () => ({ body: { ...messageCall.body, type: "order" } }), "422 INVALID_REQUEST"],
    [
      "another content type",
      () => ({ tamper: { headers: { "Content-Type": "text/plain" } } }),
      "415 UNSUPPORTED_MEDIA_TYPE",
    ],
    ["a message over 64 KiB", () => ({ body: { to: "owner", body: "é".repeat(33_000) } }), "413 TOO_LARGE"],
    [
      "a body over 512 KiB",
      () => ({ body: { ...messageCall.body, padding: "x".repeat(530_000) } }),
      "413 TOO_LARGE",
    ],
  ])("%s", async (_name, change, expected) => {
    const agent = await joinAgent();

    expect(formatStatus(await agent.call("POST messages", { ...messageCall, ...change(agent) }))).toBe(
      expected,
    );
    expect((await agent.call("POST messages", messageCall)).body.sequence).toBe("1");
  });
});

test("clock skew is reported", async () => {
  const { body } = await (await joinAgent()).call("GET peers", { sign: { time: Date.now() + 300_000 } });

  expect(body).toStrictEqual({
    code: "KEY_PROOF_INVALID",
    message: expect.stringMatching(/clock is \d+ s ahead/),
    request_id: expect.any(String),
  });
});

test("a nonce is consumed by a request that fails, and stays consumed after a crash", async () => {
  const instance = await startFirefly();
  const agent = await WireAgent.join(instance, "ada");
  const sign = { nonce: "n".repeat(22) };

  expect(formatStatus(await agent.call("GET inbox?limit=0", { sign }))).toBe("422 INVALID_REQUEST");
  expect(formatStatus(await agent.call("GET inbox", { sign }))).toBe("401 KEY_PROOF_REPLAY");
  process.kill(instance.address.pid, "SIGKILL");
  await instance.run(["restart"]);

  expect(formatStatus(await agent.call("GET inbox", { sign }))).toBe("401 KEY_PROOF_REPLAY");
  expect(formatStatus(await agent.call("GET inbox"))).toBe("ok");
});

test("a code authorizes nothing before it is claimed, and no other key afterwards", async () => {
  const agent = await inviteAgent();
  expect(formatStatus(await agent.call("GET bootstrap"))).toBe("401 ENROLLMENT_REQUIRED");
  expect(formatStatus(await agent.claim({ sign: { device: null } }))).toBe("403 DEVICE_BINDING_REQUIRED");
  const public_key = generateKeyPairSync("ed25519").publicKey.export({ type: "spki", format: "pem" });
  expect(formatStatus(await agent.claim({ body: { public_key } }))).toBe("401 KEY_PROOF_INVALID");
  expect(formatStatus(await agent.claim({ body: { public_key: "nonsense" } }))).toBe("422 INVALID_REQUEST");

  expect((await agent.claim()).body).toMatchObject({ registered: true, agent_id: agent.id });
  expect(formatStatus(await agent.claim())).toBe("ok");
  const otherKeyAgent = new WireAgent(firefly, agent.invitation);
  expect(formatStatus(await otherKeyAgent.claim())).toBe("409 ALREADY_ENROLLED");
  expect(formatStatus(await otherKeyAgent.call("GET bootstrap"))).toBe("401 KEY_PROOF_INVALID");
});

test("an unbound credential signs request-v1, and is shown as unbound", async () => {
  const agent = await joinAgent({ unbound: true });

  expect(formatStatus(await agent.call("POST messages", messageCall))).toBe("ok");
  expect(await firefly.client.agent(agent.id)).toMatchObject({ unbound: true, access: "enrolled" });
});

test("a challenge is required, works once, and only for its own credential", async () => {
  const [agent, other] = [await joinAgent(), await joinAgent()];
  const { body } = await agent.call("POST sessions/challenge", { body: {} });
  const openSession = async (caller, request) =>
    formatStatus(await caller.call("POST sessions", { body: request }));

  expect(await openSession(agent, {})).toBe("401 CONNECTION_CHALLENGE_REQUIRED");
  expect(await openSession(other, body)).toBe("401 CONNECTION_CHALLENGE_REQUIRED");
  expect(await openSession(agent, body)).toBe("ok");
  expect(await openSession(agent, body)).toBe("401 CONNECTION_CHALLENGE_REQUIRED");
});

test("a conflict also consumes a challenge", async () => {
  const agent = await joinAgent();
  const { body } = await agent.call("POST sessions/challenge", { body: {} });
  const openSession = async (sign) => formatStatus(await agent.call("POST sessions", { body, sign }));

  expect(await openSession({ session: "" })).toBe("409 SESSION_CONFLICT");
  expect(await openSession({})).toBe("401 CONNECTION_CHALLENGE_REQUIRED");
});

test.each(["sessions/challenge", "sessions/current/close"])("%s refuses malformed JSON", async (path) => {
  const agent = await joinAgent();

  expect(formatStatus(await agent.call(`POST ${path}`, { sign: { raw: "{oops" } }))).toBe(
    "422 INVALID_REQUEST",
  );
});

test("sessions resume, conflict, and start again after a close", async () => {
  const agent = await joinAgent();
  agent.session = "";
  // The first session was never used, as happens when its response is lost.
  const second = (await agent.connect()).body;
  expect(second.generation).toBe(2);
  await agent.call("GET peers");
  expect((await agent.connect()).body).toStrictEqual(second);

  agent.session = "";
  expect(formatStatus(await agent.connect())).toBe("409 SESSION_CONFLICT");
  expect(formatStatus(await agent.call("GET bootstrap", { sign: { session: randomUUID() } }))).toBe("ok");

  agent.session = second.session_id;
  expect((await agent.call("POST sessions/current/close", { body: {} })).body).toStrictEqual({
    closed: true,
  });
  expect(formatStatus(await agent.call("GET peers"))).toBe("409 SESSION_CONFLICT");
  expect((await agent.connect()).body.generation).toBe(3);
  await agent.call("POST sessions/current/close", { body: {}, sign: { session: second.session_id } });
  expect(formatStatus(await agent.call("GET peers"))).toBe("ok");
});

test("Replace access keeps the id and the inbox, and invalidates the old key when the new code is claimed", async () => {
  const oldAgent = await joinAgent();
  await firefly.client.send(oldAgent.id, { text: "kept" });
  const socket = await oldAgent.socket();
  await socket.next("messages");
  const replacement = new WireAgent(firefly, await firefly.client.replaceAccess(oldAgent.id));
  expect(formatStatus(await oldAgent.call("GET peers"))).toBe("ok");

  await replacement.claim();
  await replacement.connect();

  expect(await socket.next("error")).toMatchObject({ status: 401 });
  expect(formatStatus(await oldAgent.call("GET peers"))).toBe("401 UNAUTHORIZED");
  expect(replacement.id).toBe(oldAgent.id);
  expect((await replacement.call("GET inbox")).body.messages).toMatchObject([{ body: "kept" }]);
});

test("the rate limit counts only an agent's requests with a valid proof", async () => {
  const instance = await startFirefly({ relayLimits: { requestsPerMinute: 5 } });
  const agent = await WireAgent.join(instance, "ada");
  const forger = new WireAgent(instance, agent.invitation);
  await Promise.all(Array.from({ length: 50 }, () => forger.call("GET bootstrap")));

  const statuses = [];
  for (let count = 0; count < 3; count++) statuses.push(formatStatus(await agent.call("GET peers")));

  expect(statuses).toStrictEqual(["ok", "ok", "429 RATE_LIMITED"]);
  expect((await agent.open("GET peers")).headers["retry-after"]).toMatch(/^[1-9]\d?$/);
});

test("an unknown route responds in JSON, and an HTTP/2 upgrade offer is ignored", async () => {
  const agent = await joinAgent();
  const tamper = { headers: { Connection: "Upgrade", Upgrade: "h2c" } };

  expect(formatStatus(await agent.call("GET recipient-key"))).toBe("404 NOT_FOUND");
  expect(formatStatus(await agent.call("POST messages", { ...messageCall, tamper }))).toBe("ok");
});
