import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, test } from "vitest";
import { listenOnLoopback, reservePort } from "./ports";

test("a reserved port refuses connections, and accepts a listener repeatedly", async () => {
  const port = await reservePort();

  for (let startCount = 0; startCount < 2; startCount++) {
    await expect(once(connect(port, "127.0.0.1"), "connect")).rejects.toMatchObject({ code: "ECONNREFUSED" });
    await using server = createServer((socket) => socket.end("response"));
    await once(server.listen(port, "127.0.0.1"), "listening");
    expect((await connect(port, "127.0.0.1").toArray()).join()).toBe("response");
  }
});

// Linux selects among about 7,000 ports at random, so 50 released ports would be assigned about 20 times here.
test.runIf(process.platform === "linux")("the kernel does not assign a reserved port", async () => {
  const reservedPorts = new Set(await Promise.all(Array.from({ length: 50 }, reservePort)));
  const assignedPorts = new Set<number>();

  for (let bindCount = 0; bindCount < 3000; bindCount++) {
    await using server = createServer();
    assignedPorts.add(await listenOnLoopback(server));
  }

  expect(reservedPorts.size).toBe(50);
  expect([...assignedPorts.intersection(reservedPorts)]).toEqual([]);
});
