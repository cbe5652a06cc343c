import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { startFirefly } from "../../harness";
import { FIREFLY } from "../../harness/firefly";
import { postMcp } from "../../harness/http";

// Tests the MCP specification's server requirements, with messages that the SDK's client would hide or could not send.

const MODERN = "2026-07-28";
const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
const ENVELOPE = { [VERSION_KEY]: MODERN, "io.modelcontextprotocol/clientCapabilities": {} };
const LIST_JOBS = { name: "list_jobs" };

const createLegacyRequest = (method, params = {}, id = "a") => ({ jsonrpc: "2.0", id, method, params });
const createModernRequest = (method, params = {}, id = "a") =>
  createLegacyRequest(method, { ...params, _meta: { ...ENVELOPE, ...params._meta } }, id);
const REQUEST_FACTORIES = [
  ["2025-11-25", createLegacyRequest],
  [MODERN, createModernRequest],
];

describe("over HTTP", () => {
  async function setUp(revision) {
    const firefly = await startFirefly();
    const post = (body, headers) =>
      postMcp(firefly, {
        body,
        headers: {
          "mcp-protocol-version": revision,
          "mcp-method": body.method,
          ...(body.params?.name && { "mcp-name": body.params.name }),
          ...headers,
        },
      });
    return { firefly, post };
  }
  const createErrorResponse = (status, code) => ({ status, body: { error: { code } } });

  test.each(REQUEST_FACTORIES)(
    "a call in %s gets the same response with and without a progress token",
    async (revision, createRequest) => {
      const { post } = await setUp(revision);

      for (const params of [LIST_JOBS, { name: "get_job", arguments: {} }]) {
        const response = await post(createRequest("tools/call", params));
        const responseWithToken = await post(
          createRequest("tools/call", { ...params, _meta: { progressToken: 1 } }),
        );

        expect(response).toEqual(responseWithToken);
        expect(response.body.result.resultType).toBe(revision === MODERN ? "complete" : undefined);
      }
    },
  );

  test("a call in 2025-11-25 that breaks the protocol's rules is refused", async () => {
    const { post } = await setUp("2025-11-25");
    const call = createLegacyRequest("tools/call", LIST_JOBS);

    expect((await post(call, { accept: "application/json" })).status).toBe(406);
    expect((await post(call, { "mcp-protocol-version": "1999-01-01" })).status).toBe(400);
    expect(await post({ ...call, jsonrpc: "1.0" })).toMatchObject(createErrorResponse(400, -32600));
    expect(await post({ ...call, id: null })).toMatchObject(createErrorResponse(400, -32600));
    expect(await post({ ...call, params: {} })).toMatchObject(createErrorResponse(200, -32602));
  });

  test("a call in 2026-07-28 is refused unless its headers and its envelope are complete and consistent", async () => {
    const { post } = await setUp(MODERN);
    const call = createModernRequest("tools/call", LIST_JOBS);
    const withMeta = (_meta) => createLegacyRequest("tools/call", { ...LIST_JOBS, _meta });

    for (const headers of [
      { "mcp-name": "get_job" },
      { "mcp-method": "tools/list" },
      { "mcp-protocol-version": "2025-11-25" },
    ])
      expect(await post(call, headers)).toMatchObject(createErrorResponse(400, -32020));
    for (const _meta of [undefined, { [VERSION_KEY]: MODERN }])
      expect(await post(withMeta(_meta))).toMatchObject(createErrorResponse(400, -32602));
    expect(
      await post(withMeta({ ...ENVELOPE, [VERSION_KEY]: "2099-01-01" }), {
        "mcp-protocol-version": "2099-01-01",
      }),
    ).toMatchObject({ status: 400, body: { error: { code: -32022, data: { supported: [MODERN] } } } });
    expect(await post(createModernRequest("prompts/list"))).toMatchObject(createErrorResponse(404, -32601));
  });

  test("the list of tools depends on the token, so its cache scope is private", async () => {
    const { post } = await setUp(MODERN);

    expect((await post(createModernRequest("tools/list"))).body.result).toMatchObject({
      ttlMs: 0,
      cacheScope: "private",
    });
  });

  test.each(REQUEST_FACTORIES)(
    "a cursor for the list of tools is refused in %s",
    async (revision, createRequest) => {
      const { post } = await setUp(revision);

      expect(await post(createRequest("tools/list", { cursor: "" }))).toMatchObject(
        createErrorResponse(200, -32602),
      );
    },
  );

  test("a body that is not JSON gets JSON-RPC's parse error", async () => {
    const { firefly } = await setUp(MODERN);

    expect(await postMcp(firefly, { raw: "{" })).toMatchObject(createErrorResponse(400, -32700));
  });
});

describe("over stdio", () => {
  async function setUp(...flags) {
    const firefly = await startFirefly();
    const server = spawn(process.execPath, [FIREFLY, "mcp", "--data-dir", firefly.dataDir, ...flags], {
      cwd: firefly.work,
      env: firefly.chatEnv,
    });
    onTestFinished(() => void server.kill());
    const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
    /** Writes `messages` in one chunk, and returns the server's next message. */
    async function exchange(...messages) {
      server.stdin.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(""));
      return JSON.parse((await lines.next()).value);
    }
    return { firefly, server, exchange };
  }

  test("a client may discover the server, and then still initialize", async () => {
    const { exchange } = await setUp();
    const initializeParams = {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "old", version: "1" },
    };

    expect((await exchange(createModernRequest("server/discover"))).result).toMatchObject({
      supportedVersions: [MODERN],
      instructions: expect.stringContaining("submit_job"),
    });
    expect((await exchange(createLegacyRequest("initialize", initializeParams))).result.protocolVersion).toBe(
      "2025-06-18",
    );
    expect(
      (await exchange(createLegacyRequest("tools/call", LIST_JOBS))).result.structuredContent.jobs,
    ).toEqual([]);
  });

  test("each request's revision is checked, and not only the first one's", async () => {
    const { exchange } = await setUp();
    expect((await exchange(createModernRequest("tools/call", LIST_JOBS))).result.resultType).toBe("complete");

    for (const method of ["tools/call", "tools/list"]) {
      const { error } = await exchange(
        createModernRequest(method, { ...LIST_JOBS, _meta: { [VERSION_KEY]: "2099-01-01" } }),
      );
      expect(error).toMatchObject({ code: -32022, data: { supported: [MODERN], requested: "2099-01-01" } });
    }
  });

  test.each(REQUEST_FACTORIES)(
    "nothing more is sent for a call that was canceled in %s",
    async (_revision, createRequest) => {
      const { exchange } = await setUp();
      const createWaitRequest = (seconds, id, _meta) =>
        createRequest("tools/call", { name: "wait_messages", arguments: { wait: seconds }, _meta }, id);
      const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: "canceled" } };

      const next = await exchange(
        createWaitRequest(50, "canceled", { progressToken: 1 }),
        cancel,
        createWaitRequest(0.5, "later"),
      );

      expect(next).toMatchObject({ id: "later" });
    },
  );

  test("the server exits when its input ends", async () => {
    const { server, exchange } = await setUp();
    await exchange(createModernRequest("tools/list"));

    server.stdin.end();

    expect(await once(server, "exit")).toEqual([0, null]);
  });

  test("the server exits when a line is too long to read, instead of staying connected and unresponsive", async () => {
    const { server, exchange } = await setUp();
    await exchange(createModernRequest("tools/list"));

    // The server exits before it has read all of this input, so write errors are ignored.
    server.stdin.on("error", () => {}).write("x".repeat(11 * 2 ** 20));

    await once(server, "exit");
  });
});
