import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { claimResidentTurn, createApplicationToken } from "../../harness/callers";
import { Firefly } from "../../harness/firefly";
import { callMcpTool, listRoutes, readFrames, requestJson, sendRequest } from "../../harness/http";
import { WireAgent } from "../../harness/wire-agent";

// Tests that a caller who is authorized for a route can still access only their own resources.

const PRIVATE = "private";
const DONE = { type: "succeeded", result: "Done." };
const FENCED = { status: 200, body: { stop: "fenced" } };

let firefly: Firefly;

beforeAll(async () => {
  firefly = await Firefly.create({
    defaultProfile: "upper",
    mcp: { profiles: ["upper"] },
    leases: { chat: "1h" },
  });
  await firefly.serve();
});
afterAll(() => firefly.dispose());

const createUniqueDirectory = () => firefly.sandbox.createDirectory(randomUUID());

const TOKEN_FACTORIES = {
  "the owner": async () => firefly.ownerToken,
  "an application": (dir) => createApplicationToken(firefly, { dirs: [dir] }),
  "a chat": async (dir) => (await firefly.client.chatToken({ dir })).token,
};

const listHostCalls = ({ jobId, fence }) =>
  Object.entries({
    renew: { ticket: { jobId, fence } },
    observe: {
      ticket: { jobId, fence },
      batch: 1,
      observations: [{ type: "text", block: 1, text: "forged" }],
    },
    finish: { ticket: { jobId, fence }, ending: DONE },
  });

describe.each([
  ["an application", "the owner"],
  ["an application", "an application"],
  ["an application", "a chat"],
  ["a chat", "the owner"],
  ["a chat", "an application"],
  ["a chat", "a chat"],
])("%s, beside %s,", (kind, holderKind) => {
  let [token, holderToken, directory] = [];
  let [caller, holder, job, run] = [];
  // Any caller may run the owner's workflows.
  const workflow = holderKind === "the owner" ? "shared" : PRIVATE;

  beforeAll(async () => {
    directory = createUniqueDirectory();
    [token, holderToken] = [
      await TOKEN_FACTORIES[kind](createUniqueDirectory()),
      await TOKEN_FACTORIES[holderKind](directory),
    ];
    [caller, holder] = [token, holderToken].map((bearerToken) => firefly.createClient(bearerToken));
    job = await holder.submit({
      prompt: PRIVATE,
      name: `${PRIVATE}-${randomUUID()}`,
      runAt: "2999-01-01T00:00:00Z",
    });
    await holder.control(job.id, "pause");
    await holder.addWorkflow(`name: ${workflow}\nsteps: { one: { prompt: hello, approval: true } }`);
    run = await holder.startRun({ workflow });
  });

  test("cannot find the other caller's jobs, runs and workflows through any route that takes an id", async () => {
    const references = {
      jobs: [job.id, job.id.slice(-12), job.name, run.steps[0].jobId],
      runs: [run.id, run.id.slice(-12)],
      workflows: workflow === PRIVATE ? [PRIVATE] : [],
      hosts: [],
    };
    const getBody = (route) =>
      (/^POST.*messages$/.test(route) && { text: "hello" }) ||
      (/runs.*retry$/.test(route) && { step: "one" }) ||
      undefined;
    const before = [await holder.get(job.id), await holder.run(run.id)];

    for (const route of (await listRoutes(firefly)).filter((candidate) => /bridge.*\{id\}/.test(candidate))) {
      // Only the owner may access a job's login, or any other kind of resource.
      const knownReferences = route.endsWith("/login") ? undefined : references[route.split("/")[3]];
      for (const reference of knownReferences ?? [job.id]) {
        const { status } = await requestJson(firefly, route.replace("{id}", reference), {
          token,
          body: getBody(route),
        });
        expect(status, `${route} ${reference}`).toBe(knownReferences ? 404 : 403);
      }
    }
    expect(await caller.resumeAll()).toEqual({ resumed: [] });
    expect([await holder.get(job.id), await holder.run(run.id)]).toEqual(before);
  });

  test("cannot reference those resources in a request or a tool call", async () => {
    const { id } = job;
    const tools = {
      submit_job: { prompt: "hello", after: id },
      reply_job: { id, text: "hello" },
      wait_job: { id, wait: 0 },
      get_job: { id },
      get_diff: { id },
      control_job: { id, action: "cancel" },
      run_workflow: { workflow: PRIVATE },
    };

    await expect(caller.events({ job: id })).rejects.toMatchObject({ code: "NOT_FOUND" });
    for (const [callTool, input] of Object.entries(tools))
      expect(await callMcpTool(firefly, token, callTool, JSON.stringify(input)), callTool).toMatch(
        /^NOT_FOUND/,
      );
  });

  test("gets none of those resources in any list", async () => {
    const lists = (await listRoutes(firefly)).filter((route) =>
      /^GET (\/v1[^{]*|\/metrics)(?<!events)$/.test(route),
    );
    const privatePattern = new RegExp([PRIVATE, job.id, run.id, directory].join("|"));

    for (const route of [...lists, `GET /v1/bridge/jobs?search=${PRIVATE}`])
      expect(await text(await sendRequest(firefly, route, { token })), route).not.toMatch(privatePattern);
  });

  test("receives none of the other caller's events, live or replayed, and shares no idempotency key", async () => {
    const liveStream = await sendRequest(firefly, "GET /v1/bridge/events?text=1", { token });
    const submit = (client) => client.submit({ prompt: "hello" }, { idempotencyKey: directory });
    const holderJob = await firefly.waitUntilSettled((await submit(holder)).id);

    const callerJob = await submit(caller);

    expect(callerJob.id).not.toBe(holderJob.id);
    for (const stream of [
      liveStream,
      await sendRequest(firefly, "GET /v1/bridge/events?after=0", { token }),
    ]) {
      const frames = await readFrames(stream, "job.succeeded");
      expect(new Set(frames.map(({ data }) => data.jobId))).toEqual(new Set([callerJob.id]));
    }
  });

  test("cannot replace a command by resuming a job, even one of its own", async () => {
    const { id } = await caller.submit({ prompt: "hello", runAt: "2999-01-01T00:00:00Z" });
    await caller.control(id, "pause");

    for (const field of ["setup", "check"])
      await expect(caller.resume(id, { [field]: "true" })).rejects.toMatchObject({ code: "FORBIDDEN" });
    await caller.control(id, "cancel");
  });

  test("cannot claim a job in the other caller's directory, or use their claim, even with their host's id", async () => {
    const host = randomUUID();
    const { id } = await firefly.client.submit({ prompt: PRIVATE, on: "channel", cwd: directory });

    expect((await caller.host(host, "renew", {})).claimable).toEqual([]);
    expect((await caller.host(host, "claim", {})).claim).toBeNull();
    const { claim } = await holder.host(host, "claim", { key: host });
    expect((await caller.host(host, "claim", { key: host })).claim).toBeNull();
    for (const [name, body] of listHostCalls(claim))
      expect(await caller.host(host, name, body), name).toMatchObject(FENCED.body);

    expect(await firefly.client.get(id)).toMatchObject({ state: "running" });
    expect(await firefly.audit(id)).toEqual([]);
  });
});

describe.each([
  ["of the same project", "default"],
  ["of another project", "other"],
])("an agent %s", (_, project) => {
  const joinAgent = (overrides) => WireAgent.join(firefly, randomUUID(), overrides);

  test("cannot find the conversations and messages of other agents", async () => {
    const [ada, bob, eve] = [await joinAgent(), await joinAgent(), await joinAgent({ project })];
    const toPeer = await ada.send(bob.id, PRIVATE);
    const toOwner = await ada.send("owner", PRIVATE);
    const post = (route, body) => eve.call(`POST ${route}`, { body, key: randomUUID() });

    for (const { id, conversation_id } of [toPeer, toOwner]) {
      const responses = await Promise.all([
        post("messages", { conversation_id, recipient_agent_id: ada.id, body: "hi" }),
        post("messages", { to: "owner", body: "hi", in_reply_to: id }),
        post("acknowledgements", { message_ids: [id] }),
        eve.call(`GET conversations/${conversation_id}/messages`),
        eve.call(`GET messages/${id}`),
        eve.call(`GET inbox?after=${id}`),
      ]);
      expect(responses.map(({ status }) => status)).toEqual(responses.map(() => 404));
    }
    expect((await eve.call("GET inbox")).body.messages).toEqual([]);
    expect((await eve.call("GET inbox", { sign: { session: bob.session } })).status).toBe(409);
    expect((await bob.call("GET inbox")).body.messages).toMatchObject([{ body: PRIVATE }]);
  });

  test("cannot claim another's job, or use its claim", async () => {
    const [{ device, claim }, eve] = [await claimResidentTurn(firefly), await joinAgent({ project })];
    await firefly.client.submit({ prompt: PRIVATE, on: device.id });
    await firefly.client.submit({ prompt: PRIVATE, on: "channel", cwd: createUniqueDirectory() });

    expect((await eve.call("POST host/renew", { body: {} })).body.claimable).toEqual([]);
    expect((await eve.call("POST host/claim", { body: {} })).body.claim).toBeNull();
    for (const [name, body] of listHostCalls(claim))
      expect(await eve.call(`POST host/${name}`, { body }), name).toMatchObject(FENCED);

    expect(await firefly.client.get(claim.jobId)).toMatchObject({ state: "running" });
  });
});

test("no agent or resident can list or message an agent of another project", async () => {
  const otherProjectAgent = await WireAgent.join(firefly, "far", { project: "far" });
  const { device, claim } = await claimResidentTurn(firefly);
  const post = (route, body) => device.call(`POST ${route}`, { body, key: randomUUID() });
  const callTool = (name, input) => callMcpTool(firefly, claim.toolsToken, name, JSON.stringify(input));

  expect((await otherProjectAgent.call("GET peers")).body.peers).toEqual([]);
  expect(await callTool("list_agents", {})).not.toContain('"far"');
  expect((await post("conversations", { recipient_agent_id: otherProjectAgent.id })).status).toBe(404);
  for (const to of [otherProjectAgent.id, "far", "far/far"]) {
    expect((await post("messages", { to, body: "hi" })).status).toBe(404);
    expect(await callTool("send_message", { to, text: "hi" })).toMatch(/^NOT_FOUND/);
  }
});

test("a resident's turn neither reads nor acknowledges a message for another of its turns", async () => {
  const { claim } = await claimResidentTurn(firefly);
  const callTool = (name, input) => callMcpTool(firefly, claim.toolsToken, name, JSON.stringify(input));
  const { self } = JSON.parse(await callTool("list_agents", {}));
  const { id } = await firefly.client.send(self, { text: PRIVATE });

  expect(await callTool("wait_messages", { wait: 0 })).not.toContain(PRIVATE);
  expect(await callTool("acknowledge_messages", { ids: [id] })).toMatch(/^NOT_FOUND/);
});
