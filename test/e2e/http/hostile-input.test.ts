import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { claimResidentTurn, createApplicationToken } from "../../harness/callers";
import { Firefly } from "../../harness/firefly";
import {
  FAR_FUTURE,
  generateFieldMutations,
  generateMutations,
  LOW_MEMORY_OPTIONS,
  SMALL_VALUES,
  URL_VALUES,
  VALUES,
} from "../../harness/hostile";
import { callMcpTool, JSON_TYPE, listRoutes, postMcp, requestJson, sendRequest } from "../../harness/http";
import { WireAgent } from "../../harness/wire-agent";

// Sends wrong types, deep nesting and oversized values to a service with a small heap. No request may hang or get a 5xx
// status.

const WORKFLOW = "name: flow\nsteps: { one: { prompt: hello } }";
const LONG_TIMEOUT = { timeout: 180_000 };

let firefly: Firefly;
let agent: WireAgent;
let ids = {};

beforeAll(async () => {
  const config = {
    defaultProfile: "upper",
    relayLimits: { requestsPerMinute: 1e6 },
    leases: { device: "1h" },
  };
  firefly = await Firefly.create(config);
  await firefly.serve([], LOW_MEMORY_OPTIONS);
  const { client } = firefly;
  await client.addWorkflow(WORKFLOW);
  agent = await WireAgent.join(firefly, "ada");
  const message = await client.send("ada", { text: "hello" });
  ids = {
    jobs: (await client.submit({ prompt: "hello", runAt: FAR_FUTURE })).id,
    runs: (await client.startRun({ workflow: "flow" })).id,
    agents: (await client.invite({ name: "bob" })).agentId,
    conversations: message.conversationId,
    messages: message.id,
    workflows: "flow",
  };
});
afterAll(() => firefly.dispose());

const withId = (path) =>
  path.replace("{id}", ids[path.split("/").at(path.split("/").indexOf("{id}") - 1)] ?? randomUUID());

async function expectNoServerError(label, pendingResponse) {
  const response = (await pendingResponse).destroy();
  expect.soft(response.statusCode, label).toBeLessThan(500);
  return response.statusCode;
}

/** Asserts that no accepted value makes a GET route fail later. */
async function expectAllReadable(jobId = ids.jobs) {
  for (const route of (await listRoutes(firefly)).filter((candidate) => candidate.startsWith("GET /v1")))
    await expectNoServerError(
      route,
      sendRequest(firefly, withId(route.replace("jobs/{id}", `jobs/${jobId}`))),
    );
}

describe("a signed route", () => {
  const createValidBodies = () => ({
    "enrollments/claim": [{ public_key: "key" }],
    "sessions/challenge": [{}],
    sessions: [{ challenge: randomUUID() }],
    "sessions/current/close": [{}],
    conversations: [{ recipient_agent_id: ids.agents }],
    messages: [
      { to: "owner", body: "hello", type: "note", in_reply_to: ids.messages },
      { conversation_id: ids.conversations, recipient_agent_id: agent.id, body: "hello" },
    ],
    acknowledgements: [{ message_ids: [ids.messages] }],
    "connection-mode": [{ mode: "short_poll", interval_seconds: 5 }],
    "host/claim": [{ key: randomUUID(), interactive: true }],
    "host/renew": [{ ticket: { jobId: ids.jobs, fence: 1 }, known: ["request"] }],
    "host/observe": [{ ticket: { jobId: ids.jobs, fence: 1 }, batch: 1, observations: [] }],
    "host/finish": [{ ticket: { jobId: ids.jobs, fence: 1 }, ending: { type: "stopped" } }],
  });
  const QUERIES = ["limit", "after", "after_sequence", "wait_seconds"];

  test("handles any id, query, key or body", LONG_TIMEOUT, async () => {
    const routes = (await listRoutes(firefly)).flatMap((route) => {
      const [, method, path] = /^(GET|POST) \/api\/v1\/(?!socket|events)(.*)/.exec(route) ?? [];
      return method ? { method, path } : [];
    });
    const call = (label, route, overrides) =>
      expectNoServerError(
        `${route.slice(0, 60)} ${label}`,
        agent.open(route, { key: randomUUID(), ...overrides }),
      );

    for (const { path } of routes.filter(({ method }) => method === "GET")) {
      for (const urlValue of URL_VALUES) {
        if (path.includes("{id}")) await call("", `GET ${path.replace("{id}", urlValue)}`);
        for (const name of QUERIES) await call("", `GET ${withId(path)}?${name}=${urlValue}`);
      }
    }
    for (const { path } of routes.filter(({ method }) => method === "POST")) {
      for (const body of createValidBodies()[path]) {
        for (const [label, raw] of generateMutations(body))
          await call(label, `POST ${path}`, { sign: { raw } });
        for (const key of URL_VALUES) await call("key", `POST ${path}`, { body, key });
      }
      expect((await agent.connect()).status).toBe(200);
    }
    await expectAllReadable();
  });

  const tree = "a".repeat(40);
  const call = { callId: "call", tool: "Bash", summary: "ls", input: {} };
  const OBSERVATIONS = [
    { type: "started", billing: "plan", version: "1" },
    { type: "session", id: "session" },
    { type: "usage", usage: { inputTokens: 1, cachedInputTokens: 1, outputTokens: 1 } },
    { type: "limits", windows: [{ name: "5h", usedPercent: 1, resetsAt: 1 }] },
    { type: "delta", block: 1, offset: 0, text: "a" },
    { type: "tool_call", ...call, files: ["file"] },
    { type: "tool_result", callId: "call", outcome: "denied", output: "" },
    { type: "approval_request", requestId: "request", fingerprint: "print", ...call },
    { type: "check", command: "true", passed: true, exitCode: 0, output: "" },
    { type: "baseline", tree },
  ];
  const count = { files: 1, insertions: 1, deletions: 1 };
  const ENDINGS = [
    { type: "succeeded", result: "Done.", changes: { count, files: [], patch: "", tree } },
    { type: "failed", code: "provider_error", message: "No.", feedback: "Again." },
    { type: "paused", reason: "quota", message: "Later.", resetsAt: 1 },
  ];

  /**
   * Claims a new job, and returns its ticket as JSON. Each job has a separate login, so that a gate closed by one
   * blocks no other.
   */
  async function claimTicket() {
    await firefly.client.submit({ prompt: "hello", on: "ada", profile: randomUUID() });
    const { jobId, fence } = (await agent.call("POST host/claim", { body: {} })).body.claim;
    return JSON.stringify({ jobId, fence });
  }
  const sendReport = (label, name, raw) =>
    expectNoServerError(label, agent.open(`POST host/${name}`, { sign: { raw } }));

  test("handles any report on a running attempt, and can return what it stored", LONG_TIMEOUT, async () => {
    let ticket = await claimTicket();
    let batch = 0;
    for (const [label, value] of OBSERVATIONS.flatMap((validValue) => [...generateMutations(validValue)]))
      await sendReport(label, "observe", `{"ticket":${ticket},"batch":${++batch},"observations":[${value}]}`);
    await expectAllReadable(JSON.parse(ticket).jobId);

    for (const [label, value] of ENDINGS.flatMap((validValue) => [...generateMutations(validValue)])) {
      if ((await sendReport(label, "finish", `{"ticket":${ticket},"ending":${value}}`)) === 200)
        ticket = await claimTicket();
    }
    await expectAllReadable();
  });
});

test("a tool at /mcp handles any value in any field", LONG_TIMEOUT, async () => {
  const residentToken = (await claimResidentTurn(firefly)).claim.toolsToken;
  const appToken = await createApplicationToken(firefly, { dirs: [firefly.work] });
  const { id } = await firefly.createClient(appToken).submit({ prompt: "hello", runAt: FAR_FUTURE });
  const validFields = {
    id,
    prompt: "hello",
    runAt: FAR_FUTURE,
    text: "hello",
    to: "owner",
    wait: 0,
    action: "pause",
    workflow: "flow",
  };
  const headers = { ...JSON_TYPE, accept: "application/json, text/event-stream" };
  const request = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "get_job", arguments: {} } };
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const mcpHeaders = {
    "mcp-protocol-version": "2026-07-28",
    "mcp-method": "tools/call",
    "mcp-name": "get_job",
  };

  for (const [message, requestHeaders] of [
    [request, headers],
    [
      { ...request, params: { ...request.params, _meta } },
      { ...headers, ...mcpHeaders },
    ],
  ]) {
    for (const [label, raw] of generateMutations(message))
      await expectNoServerError(label, sendRequest(firefly, "POST /mcp", { raw, headers: requestHeaders }));
  }
  for (const token of [appToken, residentToken]) {
    const body = { jsonrpc: "2.0", id: 1, method: "tools/list" };
    for (const { name, inputSchema } of (await postMcp(firefly, { token, body })).body.result.tools) {
      const fields = Object.keys(inputSchema.properties);
      const input = Object.fromEntries(
        Object.entries(validFields).filter(([field]) => fields.includes(field)),
      );
      // Skips `wait`, where a large number is valid and would block the test.
      for (const field of fields.filter((candidate) => candidate !== "wait")) {
        for (const [label, value] of generateFieldMutations(input, field, SMALL_VALUES))
          expect
            .soft(await callMcpTool(firefly, token, name, value), `${name} ${label}`)
            .not.toMatch(/^(INTERNAL|E[A-Z_]+:)/);
      }
    }
  }
});

describe("a route of the OpenAPI document", () => {
  /** These routes would disrupt the rest of the test if they accepted a body. */
  const DISRUPTIVE_ROUTE = /\/(stop|rotate-owner|dispatch\/resume)$/;

  /**
   * Returns a body that the route at `path` accepts, so that one invalid field is tested in isolation and can reach the
   * store.
   */
  function createValidBody(path) {
    const name = `n${randomUUID().slice(0, 8)}`;
    const ticket = { jobId: randomUUID(), fence: 1 };
    const bodies = {
      "/jobs": { prompt: "hello" },
      "/messages": { text: "hello" },
      "/archive": { before: "2000-01-01T00:00:00Z", to: join(firefly.work, name) },
      "/tokens": { name, scopes: ["read"] },
      "/agents": { name },
      "/residents": { name, profile: "upper" },
      "/chats/agent": { name },
      "/workflows": { source: WORKFLOW },
      "/runs": { workflow: "flow" },
      "/claim": { key: randomUUID(), waitSeconds: 0 },
      "/observe": { ticket, batch: 1, observations: [] },
      "/finish": { ticket, ending: { type: "stopped" } },
    };
    return Object.entries(bodies).find(([suffix]) => path.endsWith(suffix))?.[1] ?? {};
  }

  /** Yields each case as a label, a path and a body. */
  function* generateCases(path, method, { parameters = [], requestBody }, schemas) {
    const validPath = withId(path);
    const createValidJson = () => (method === "post" ? JSON.stringify(createValidBody(path)) : undefined);
    for (const urlValue of URL_VALUES) {
      const valueLabel = urlValue.slice(0, 20);
      if (path.includes("{id}"))
        yield [`id ${valueLabel}`, path.replace("{id}", urlValue), createValidJson()];
      for (const { name } of parameters.filter((parameter) => parameter.in === "query"))
        yield [`${name} ${valueLabel}`, `${validPath}?${name}=${urlValue}`, createValidJson()];
    }
    if (method !== "post") return;

    const bodySchema = requestBody?.content["application/json"].schema ?? {};
    const { properties = {} } = schemas[bodySchema.$ref?.split("/").at(-1)] ?? bodySchema;
    for (const [label, value] of Object.entries(VALUES)) yield [label, validPath, value];
    for (const field of DISRUPTIVE_ROUTE.test(path) ? [] : Object.keys(properties)) {
      for (const [label, body] of generateFieldMutations(createValidBody(path), field, VALUES))
        yield [label, validPath, body];
    }
  }

  test("handles any id, query or body", LONG_TIMEOUT, async () => {
    await firefly.client.dispatch("pause");
    const { paths, components } = (await requestJson(firefly, "GET /openapi.json")).body;
    let count = 0;

    for (const [path, methods] of Object.entries(paths)) {
      for (const [method, operation] of Object.entries(methods)) {
        for (const [label, target, raw] of generateCases(path, method, operation, components.schemas)) {
          const call = { raw, headers: raw === undefined ? {} : JSON_TYPE };
          await expectNoServerError(
            `${method} ${path}, ${label}`,
            sendRequest(firefly, `${method.toUpperCase()} ${target}`, call),
          );
          count += 1;
        }
      }
    }

    expect(count).toBeGreaterThan(2000);
    await expectAllReadable();
  });
});
