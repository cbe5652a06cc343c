import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchTransport } from "./transport";

test("rejects a response body that stalls midway, instead of treating it as complete", async () => {
  const server = createServer((_request, response) => response.write("half"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    vi.useRealTimers();
    server.close().closeAllConnections();
  });
  const { body } = await fetchTransport({ method: "GET", url: `http://127.0.0.1:${server.address().port}` });
  const chunks = body[Symbol.asyncIterator]();
  await chunks.next();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });

  const rejection = expect(chunks.next()).rejects.toThrow("no data received for 15 s");
  await vi.advanceTimersByTimeAsync(15_000);

  await rejection;
});
