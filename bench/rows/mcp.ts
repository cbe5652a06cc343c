import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { build } from "tsup";
import { Chat } from "../../test/harness/chat";
import { FIREFLY, Firefly } from "../../test/harness/firefly";
import { printRatio, printSummaries } from "../report";
import { createTimedTrial, runInterleaved } from "../rounds";
import { withScratchDirectory } from "../scratch";

const CALL_COUNT = 500;
const EMPTY_SERVER = join(import.meta.dirname, "../empty-mcp-server.ts");
const INITIALIZE = {
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bench", version: "1" } },
};

export function run(): Promise<void> {
  // The SDK's client shares one signal among all its requests, which makes fetch warn on every call.
  process.removeAllListeners("warning");
  return withScratchDirectory(async (directory) => {
    const firefly = await Firefly.create({ mcp: { profiles: ["upper"] } }, directory);
    try {
      await firefly.serve();
      await compareCalls(firefly);
      await compareStartup(firefly, directory);
    } finally {
      await firefly.dispose();
    }
  });
}

async function compareCalls(firefly: Firefly): Promise<void> {
  const { token } = await firefly.client.chatToken({ dir: firefly.work });
  const client = firefly.createClient(token);
  const { id } = await client.submit({ prompt: "hello", profile: "upper" });
  await firefly.waitUntilSettled(id);
  // Both clients use the latest protocol revision. The plain POST below uses an earlier revision.
  const [stdio, http] = await Promise.all([
    Chat.connectOverStdio(firefly),
    Chat.connectOverHttp(firefly, token),
  ]);
  await using clients = new AsyncDisposableStack();
  for (const { client: mcpClient } of [stdio, http]) clients.defer(() => mcpClient.close());
  const headers = { authorization: `Bearer ${token}` };
  const [url, mcpUrl] = [`${firefly.address.url}/v1/bridge/jobs/${id}`, `${firefly.address.url}/mcp`];
  const params = { name: "get_job", arguments: { id } };
  const createToolCallRequest = () => ({
    method: "POST",
    headers: {
      ...headers,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  });
  const createTrial = (name: string, call: () => Promise<unknown>) =>
    createTimedTrial(name, CALL_COUNT, call);

  const [overStdio, overHttp, mcpByFetch, apiByFetch, apiByClient] = await runInterleaved(
    [
      createTrial("stdio", () => stdio.call("get_job", { id })),
      createTrial("/mcp", () => http.call("get_job", { id })),
      createTrial("/mcp by fetch", async () => (await fetch(mcpUrl, createToolCallRequest())).text()),
      createTrial("fetch", async () => (await fetch(url, { headers })).json()),
      createTrial("node:http", () => client.get(id)),
    ],
    { warmUps: 14, rounds: 9 },
  );
  printSummaries("Microseconds to get a job, by an MCP tool and by the HTTP API", [
    overStdio,
    overHttp,
    mcpByFetch,
    apiByFetch,
    apiByClient,
  ]);
  for (const [subject, baseline] of [
    [overStdio, apiByClient],
    [overStdio, apiByFetch],
    [overHttp, apiByFetch],
    [mcpByFetch, apiByFetch],
  ] as const)
    printRatio(subject, baseline, { better: "lower", goal: 2 });
}

async function compareStartup(firefly: Firefly, directory: string): Promise<void> {
  // Bundled as Firefly is, since loading the SDK file by file takes far longer.
  await build({
    entry: { "empty-mcp-server": EMPTY_SERVER },
    outDir: directory,
    noExternal: [/./],
    format: "cjs",
    config: false,
    silent: true,
  });
  const createTrial = (name: string, args: string[]) => ({
    name,
    async measure() {
      const startedAt = performance.now();
      const server = spawn(process.execPath, args, { cwd: firefly.work, env: firefly.chatEnv });
      const exited = once(server, "exit");
      server.stdin.write(`${JSON.stringify(INITIALIZE)}\n`);
      await Promise.race([
        once(server.stdout, "data"),
        exited.then(() => Promise.reject(new Error(`${name} did not respond.`))),
      ]);
      const durationMs = performance.now() - startedAt;
      server.stdin.end();
      await exited;
      return durationMs;
    },
  });
  const [fireflyResult, emptyServerResult] = await runInterleaved(
    [
      createTrial("firefly mcp", [FIREFLY, "mcp", "--data-dir", firefly.dataDir]),
      createTrial("an empty server", [join(directory, "empty-mcp-server.cjs")]),
    ],
    { warmUps: 3, rounds: 21 },
  );
  printSummaries("Milliseconds from spawn to the initialize response", [fireflyResult, emptyServerResult]);
  printRatio(fireflyResult, emptyServerResult, { better: "lower", goal: 1.5 });
}
