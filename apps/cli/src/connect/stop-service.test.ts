import { once } from "node:events";
import { createServer } from "node:http";
import { FireflyClient } from "@firefly/api/client";
import { nodeTransport } from "@firefly/api/node";
import { resolveDataDir } from "@firefly/service/data-dir";
import { tryLock } from "@firefly/store";
import { createScratchDirectory } from "@firefly/store/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { UnresponsiveService } from "./find-service";
import { stopService } from "./stop-service";

test("stopService times out if the service never responds to the stop request", async () => {
  const dataDir = resolveDataDir(createScratchDirectory());
  onTestFinished(tryLock(dataDir.lock).release);
  const timeout = new AbortController();
  using _timeoutSpy = vi.spyOn(AbortSignal, "timeout").mockReturnValue(timeout.signal);
  const server = createServer(() => timeout.abort()).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const client = new FireflyClient({ url, transport: nodeTransport });

  await expect(stopService(dataDir, { url, pid: process.pid, client }, {})).rejects.toThrow(
    UnresponsiveService,
  );
});
