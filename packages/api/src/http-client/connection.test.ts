import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { nodeTransport } from "../node";
import { FireflyClient } from "./firefly-client";

test.each([
  ["a page", "text/html", "<html>"],
  ["events that are not JSON", "text/event-stream", "data: hi\n\n"],
])('rejects %s from the event feed with "is not Firefly"', async (_, type, body) => {
  await using server = createServer((_request, response) =>
    response.setHeader("content-type", type).end(body),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const client = new FireflyClient({
    url: `http://127.0.0.1:${server.address().port}`,
    transport: nodeTransport,
  });

  const eventsPromise = client.events().then((events) => Array.fromAsync(events));

  await expect(eventsPromise).rejects.toThrow("is not Firefly");
});
