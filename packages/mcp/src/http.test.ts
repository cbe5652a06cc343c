import { once } from "node:events";
import { expect, test } from "vitest";
import { handleHttpRequest } from "./http";

const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};

test.each([
  ["2025-11-25", {}],
  ["2025-11-25", { progressToken: 1 }],
  ["2026-07-28", ENVELOPE],
  ["2026-07-28", { ...ENVELOPE, progressToken: 1 }],
])("aborts a wait in revision %s with %j when the client disconnects", async (revision, _meta) => {
  const disconnectController = new AbortController();
  const request = new Request("http://localhost/mcp", {
    method: "POST",
    signal: disconnectController.signal,
    headers: {
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      "mcp-protocol-version": revision,
      "mcp-method": "tools/call",
      "mcp-name": "wait_messages",
    },
  });
  const waitStarted = Promise.withResolvers();
  const mailbox = {
    async waitFor(_isExpected, signal) {
      waitStarted.resolve(signal);
      await once(signal, "abort");
      return [];
    },
  };
  const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "wait_messages", _meta } };
  const pendingResponse = handleHttpRequest({ request, message, caller: { id: "ada", mailbox } }, "1");
  const signal = await waitStarted.promise;

  disconnectController.abort();

  await pendingResponse;
  expect(signal.aborted).toBe(true);
});
