import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { withRetries } from "./backoff";
import { Http } from "./http";

vi.mock("node:timers/promises", () => ({ setTimeout: vi.fn(async () => {}) }));

test("a call waits for the rate limit without consuming retries, unless `retries` is 0", async () => {
  let remainingRefusals = 4;
  const server = createServer((_request, response) => {
    if (remainingRefusals-- === 0) return response.end("{}");
    response.writeHead(429, { "retry-after": "46" }).end('{"code":"RATE_LIMITED","message":"Later."}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const http = new Http(`http://127.0.0.1:${server.address().port}`);
  const sendRequest = () =>
    http.requestJson({ method: "GET", path: "/", headers: {}, body: "", timeoutMs: 60_000 });

  await expect(withRetries(0, sendRequest)).rejects.toMatchObject({ code: "RATE_LIMITED", status: 429 });
  expect(await withRetries(1, sendRequest)).toStrictEqual({});

  expect(sleep.mock.calls.map(([ms]) => Math.floor(ms / 1000))).toStrictEqual([46, 46, 46]);
});
