import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openChat } from "../../harness";
import { createAllTokens, createSignInCode } from "../../harness/callers";
import { Chat } from "../../harness/chat";
import { Firefly } from "../../harness/firefly";
import { callMcpTool, listRoutes, requestJson, sendRequest } from "../../harness/http";
import { WireAgent, WireSocket } from "../../harness/wire-agent";

// Tests which callers each route and tool authorizes. ownership.test.ts tests which resources an authorized caller can
// access.

const OWNER = ["the owner", "a console"];
const listScopeCallers = (name) => [...OWNER, `the ${name} scope`, "a chat"];
const METRICS = [...OWNER, "the metrics scope"];
const ANY_TOKEN = [
  METRICS,
  ...["read", "submit", "control", "workflows", "channel"].map(listScopeCallers),
].flat();
const RESIDENT = ["a resident's turn"];
const AGENTS = ["an agent", "an unbound agent", "an agent of another project"];
const ANYONE = undefined;

const buildRows = (callers, prefix, ...routes) =>
  routes.map((route) => [route.replace(" ", ` ${prefix}`), callers]);
const buildBridgeRows = (callers, ...routes) => buildRows(callers, "/v1/bridge/", ...routes);
const buildSignedRows = (callers, ...routes) => buildRows(callers, "/api/v1/", ...routes);

const ROUTES = new Map([
  ...buildRows(ANYONE, "/", "GET healthz", "GET livez", "GET api/agent-client", "GET assets/*"),
  ...buildRows(ANYONE, "/", "GET ", "GET jobs/*", "GET workflows", "GET runs/*"),
  ...buildRows(ANYONE, "/", "GET agents", "GET monitor", "GET conversations/*"),
  ["GET /openapi.json", ANY_TOKEN],
  ["GET /metrics", METRICS],
  ["ALL /mcp", [...ANY_TOKEN, ...RESIDENT]],
  // These two routes only respond that the route does not exist.
  ["ALL /*", ANY_TOKEN],
  ["ALL /api/v1/*", ANYONE],

  ...buildBridgeRows(listScopeCallers("read"), "GET jobs", "GET jobs/{id}", "GET events", "GET availability"),
  ...buildBridgeRows(
    listScopeCallers("read"),
    "GET jobs/{id}/messages",
    "GET jobs/{id}/attempts",
    "GET jobs/{id}/audit",
  ),
  ...buildBridgeRows(listScopeCallers("read"), "GET jobs/{id}/diff", "GET jobs/{id}/export"),
  ...buildBridgeRows(listScopeCallers("submit"), "POST jobs", "POST jobs/{id}/messages"),
  ...buildBridgeRows(
    listScopeCallers("control"),
    "POST jobs/{id}/pause",
    "POST jobs/{id}/resume",
    "POST jobs/resume",
  ),
  ...buildBridgeRows(
    listScopeCallers("control"),
    "POST jobs/{id}/cancel",
    "POST jobs/{id}/retry",
    "POST jobs/{id}/dismiss",
  ),
  ...buildBridgeRows(listScopeCallers("workflows"), "POST workflows", "GET workflows", "GET workflows/{id}"),
  ...buildBridgeRows(
    listScopeCallers("workflows"),
    "POST runs",
    "GET runs",
    "GET runs/{id}",
    "POST runs/{id}/retry",
  ),
  ...buildBridgeRows(
    listScopeCallers("workflows"),
    "POST runs/{id}/pause",
    "POST runs/{id}/resume",
    "POST runs/{id}/cancel",
  ),
  ...buildBridgeRows(listScopeCallers("channel"), "POST hosts/{id}/claim", "POST hosts/{id}/renew"),
  ...buildBridgeRows(listScopeCallers("channel"), "POST hosts/{id}/observe", "POST hosts/{id}/finish"),

  ...buildBridgeRows(OWNER, "GET status", "GET hosts", "GET report", "GET timeline"),
  ...buildBridgeRows(
    OWNER,
    "POST dispatch/pause",
    "POST dispatch/resume",
    "POST stop",
    "POST archive",
    "POST clean",
  ),
  ...buildBridgeRows(OWNER, "GET jobs/{id}/login", "POST profiles/check"),
  ...buildBridgeRows(OWNER, "GET approvals", "POST approvals/{id}/approve", "POST approvals/{id}/deny"),
  ...buildBridgeRows(
    OWNER,
    "GET tokens",
    "POST tokens",
    "POST tokens/{id}/revoke",
    "POST tokens/rotate-owner",
  ),
  ...buildBridgeRows(OWNER, "POST tokens/{id}/restore"),
  ...buildBridgeRows(OWNER, "GET agents", "GET agents/{id}", "POST agents", "POST agents/residents"),
  ...buildBridgeRows(
    OWNER,
    "POST agents/{id}/replace",
    "POST agents/{id}/revoke",
    "POST agents/{id}/messages",
  ),
  ...buildBridgeRows(OWNER, "GET messages", "GET conversations", "GET conversations/{id}/messages"),
  ...buildBridgeRows(["the owner"], "POST chats/token", "POST chats/agent", "POST chats/environment"),
  ...buildBridgeRows(OWNER, "POST console/links", "POST console/sign-out"),
  ...buildBridgeRows([...OWNER, "a sign-in code"], "POST console/sessions"),

  // The key that signs a claim is in the claim's body. relay-access.test.ts tests a claim signed with another key.
  ...buildSignedRows(
    [...AGENTS, "an unclaimed setup code", "an agent's code without its key"],
    "POST enrollments/claim",
  ),
  ...buildSignedRows(AGENTS, "POST sessions/challenge", "POST sessions", "POST sessions/current/close"),
  ...buildSignedRows(AGENTS, "GET bootstrap", "GET peers", "POST connection-mode"),
  ...buildSignedRows(AGENTS, "POST conversations", "GET conversations/{id}/messages"),
  ...buildSignedRows(AGENTS, "POST messages", "GET messages/{id}", "POST acknowledgements"),
  ...buildSignedRows(AGENTS, "GET inbox", "GET events", "GET socket"),
  ...buildSignedRows(AGENTS, "POST host/claim", "POST host/renew", "POST host/observe", "POST host/finish"),
]);

const id = randomUUID();

/** Each tool's authorized callers at /mcp, and a valid input. Only `firefly mcp` has the last three tools. */
const TOOLS = {
  submit_job: [listScopeCallers("submit"), { prompt: "hello", after: id }],
  reply_job: [listScopeCallers("submit"), { id, text: "hello" }],
  wait_job: [listScopeCallers("read"), { id, wait: 0 }],
  get_job: [listScopeCallers("read"), { id }],
  list_jobs: [listScopeCallers("read"), {}],
  get_diff: [listScopeCallers("read"), { id }],
  get_status: [listScopeCallers("read"), {}],
  control_job: [listScopeCallers("control"), { id, action: "pause" }],
  run_workflow: [listScopeCallers("workflows"), { workflow: "absent" }],
  list_agents: [RESIDENT, {}],
  send_message: [RESIDENT, { to: "owner", text: "hello" }],
  wait_messages: [RESIDENT, { wait: 0 }],
  acknowledge_messages: [RESIDENT, { ids: [id] }],
  claim_job: [[], {}],
  report_job: [[], {}],
  finish_job: [[], {}],
};

let firefly: Firefly;
let tokens = {};
let asset = "";

beforeAll(async () => {
  const config = { defaultProfile: "upper", mcp: { profiles: ["upper"] }, leases: { device: "1h" } };
  firefly = await Firefly.create(config);
  await firefly.serve();
  tokens = {
    ...(await createAllTokens(firefly)),
    nobody: null,
    "a made-up token": "ffo_made-up",
    "a made-up turn": `fft_${id}.1.made-up`,
  };
  [asset] = /\/assets\/[^"]+/.exec(await text(await sendRequest(firefly, "GET /")));
});
afterAll(() => firefly.dispose());

async function createAllAgents() {
  const joinAgent = (overrides) => WireAgent.join(firefly, randomUUID(), overrides);
  const [revoked, replaced] = [await joinAgent(), await joinAgent()];
  await firefly.client.revokeAgent(revoked.id);
  await new WireAgent(firefly, await firefly.client.replaceAccess(replaced.id)).claim();
  return {
    "an agent": await joinAgent(),
    "an unbound agent": await joinAgent({ unbound: true }),
    "an agent of another project": await joinAgent({ project: "other" }),
    "a revoked agent": revoked,
    "an agent's replaced key": replaced,
    "an unclaimed setup code": new WireAgent(firefly, await firefly.client.invite({ name: randomUUID() })),
  };
}

const isRefused = (status) => [401, 403, 409].includes(status);

/**
 * Returns the status of a request to `route`. A route checks its caller before its body, and every route rejects the
 * body `[]`, so the request has no effect.
 */
async function requestStatus(route, buildHeaders) {
  if (route.endsWith("/socket")) return requestSocketStatus(buildHeaders("GET", "/api/v1/events", ""));
  const [method, pattern] = route.replace("ALL", "POST").split(" ");
  const path = pattern.replace("/assets/*", asset).replace(/\{id\}|\*/, id);
  const raw = method === "POST" ? "[]" : "";
  const headers = { "Content-Type": "application/json", ...buildHeaders(method, path, raw) };
  return (await sendRequest(firefly, `${method} ${path}`, { token: null, headers, raw })).destroy()
    .statusCode;
}

async function requestSocketStatus(headers) {
  const { raw } = await WireSocket.open(firefly);
  raw.send(JSON.stringify({ type: "authenticate", headers }));
  const { status = 200 } = JSON.parse((await once(raw, "message"))[0]);
  raw.terminate();
  return status;
}

async function requestStatuses(route, agents) {
  const statuses = {};
  for (const [name, token] of Object.entries({
    ...tokens,
    "a sign-in code": await createSignInCode(firefly),
  }))
    statuses[name] = await requestStatus(route, () => (token ? { Authorization: `Bearer ${token}` } : {}));
  for (const [name, agent] of Object.entries(agents))
    statuses[name] = await requestStatus(route, (...request) => agent.headers(...request));
  return statuses;
}

test("the table lists every route of the service", async () => {
  expect((await listRoutes(firefly)).sort()).toEqual([...ROUTES.keys()].sort());
});

test("each route authorizes only the callers in its row", async () => {
  const agents = await createAllAgents();

  for (const [route, callers] of ROUTES) {
    const statuses = Object.entries(await requestStatuses(route, agents));
    const authorizedCallers = statuses.filter(([, status]) => !isRefused(status)).map(([name]) => name);

    expect
      .soft(new Set(authorizedCallers), route)
      .toEqual(new Set(callers ?? statuses.map(([name]) => name)));
    expect.soft(Math.max(...statuses.map(([, status]) => status)), route).toBeLessThan(500);
  }
});

test("the OpenAPI document states the same callers for each route", async () => {
  const { paths } = (await requestJson(firefly, "GET /openapi.json")).body;
  const callersByAccess = { owner: OWNER, metrics: METRICS, anyone: ANYONE };

  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { security, description = "" }] of Object.entries(methods)) {
      const access = security?.[0].token[0] ?? "anyone";
      const callers = ROUTES.get(`${method.toUpperCase()} ${path}`)?.filter(
        (name) => name !== "a sign-in code",
      );
      const expected = access in callersByAccess ? callersByAccess[access] : listScopeCallers(access);
      expect(callers, path).toEqual(description.includes("not a console session") ? ["the owner"] : expected);
    }
  }
});

test("the table lists every tool that any caller is offered", async () => {
  const chats = [
    Chat.connectOverStdio(firefly),
    Chat.connectOverHttp(firefly, tokens["the owner"]),
    Chat.connectOverHttp(firefly, tokens["a resident's turn"]),
  ];
  const lists = await Promise.all(chats.map(async (chat) => (await openChat(chat)).client.listTools()));

  expect(new Set(lists.flatMap(({ tools }) => tools.map(({ name }) => name)))).toEqual(
    new Set(Object.keys(TOOLS)),
  );
});

test.each(Object.entries(TOOLS))(
  "%s authorizes only the callers in its row",
  async (tool, [callers, input]) => {
    const authorizedCallers = [];
    for (const [name, token] of Object.entries(tokens)) {
      const output = await callMcpTool(firefly, token, tool, JSON.stringify(input));
      if (!/^(UNAUTHORIZED|FORBIDDEN)|no such tool/.test(output)) authorizedCallers.push(name);
    }

    expect(new Set(authorizedCallers)).toEqual(new Set(callers));
  },
);
