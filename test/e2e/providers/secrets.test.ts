import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createFirefly, Machine, openChat, REAL_CLIS, Repository, script } from "../../harness";
import { createAllTokens } from "../../harness/callers";
import { Chat } from "../../harness/chat";
import { callMcpTool, listRoutes, requestJson, sendRequest } from "../../harness/http";
import { reservePort } from "../../harness/ports";
import { startReceiver } from "../../harness/receiver";

/** Also matches secrets whose values the test never receives, such as a real CLI's token for one turn. */
const ANY_SECRET = /ff[oacl]_[\w-]{43}|(fft|oab)_[\w.-]{37,}[\w-]{43}|PRIVATE KEY/;

const listFiles = (directory) =>
  readdirSync(directory, { recursive: true })
    .map((name) => join(directory, name))
    .filter((path) => statSync(path).isFile());

test("no secret is in a log, an error, a URL, the database, or a child's arguments or environment", async () => {
  const [password, header, apiKey] = [randomUUID(), randomUUID(), randomUUID()];
  const unreachableHost = `127.0.0.1:${await reservePort()}`;
  const hook = await startReceiver();
  const refusedHook = hook.take(500);
  const notify = [hook.url, `http://${unreachableHost}/secret-topic`].map((url) => ({
    url,
    headers: { Authorization: header },
  }));
  const firefly = await createFirefly({ notify, mcp: { profiles: ["upper"] } });
  const witnessFile = join(firefly.sandbox.root, "witness");
  const { service } = await firefly.serve([], {
    env: {
      NODE_OPTIONS: `--require "${join(import.meta.dirname, "../../harness/spawn-recorder.cjs")}"`,
      WITNESS_FILE: witnessFile,
      PGPASSWORD: password,
      ANTHROPIC_API_KEY: apiKey,
    },
  });
  const tokens = Object.values(await createAllTokens(firefly));
  const secrets = [...tokens.map((token) => token.slice(-43)), password, header, apiKey, "secret-topic"];
  function expectNoSecret(label, content) {
    const found = [
      ...secrets.filter((secret) => content.includes(secret)),
      ...(content.match(ANY_SECRET) ?? []),
    ];
    expect.soft(found, label).toEqual([]);
  }

  // First, each secret is used in its intended way.
  const machine = new Machine(firefly);
  await machine.join("laptop");
  await machine.json(["send", "laptop", "owner", "hello"]);
  await (await openChat(Chat.connectOverStdio(firefly))).call("list_agents");
  const job = { prompt: "hello", profile: "upper", setup: "true", check: "true", worktree: true };
  await firefly.waitUntilSettled(
    (await firefly.client.submit({ ...job, cwd: new Repository(firefly).path })).id,
  );
  await refusedHook;
  for (const profile of REAL_CLIS) {
    await firefly.client.addResident({ name: profile, profile, allow: ["env"] });
    await firefly.client.send(profile, { text: script({ tool: ["list_agents", {}] }, { sh: "env" }) });
  }
  for (const profile of REAL_CLIS)
    expect((await firefly.waitUntilSettled(`${profile}/owner`)).state).toBe("succeeded");

  const recordedCalls = readFileSync(witnessFile, "utf8");
  for (const expectedText of ["/mcp", "/api/v1/messages", '"git"', "app-server", "--print", "firefly-guard"])
    expect(recordedCalls).toContain(expectedText);
  for (const line of recordedCalls.split("\n")) expectNoSecret(line.slice(0, 80), line);
  expectNoSecret("what a model was sent", firefly.api.requests.map((request) => request.text).join());
  // Skips the files that store the owner's token, the webhooks and a chat's key.
  for (const path of listFiles(firefly.dataDir).filter(
    (candidate) => !/owner\.token|config\.json|chats/.test(candidate),
  ))
    expectNoSecret(path, readFileSync(path, "latin1"));

  // Then each kind of secret is sent in fields where it does not belong.
  const { code } = await firefly.client.invite({ name: "other" });
  const tokensByPrefix = new Map([...tokens, code].map((token) => [token.slice(0, 3), token]));
  const routes = (await listRoutes(firefly)).filter((route) => /bridge.*\{id\}/.test(route));
  const readResponseText = async (route, call) => text(await sendRequest(firefly, route, call));
  for (const secret of tokensByPrefix.values()) {
    for (const route of routes) expectNoSecret(route, await readResponseText(route.replace("{id}", secret)));
    for (const field of ["profile", "cwd", "after", "on", secret])
      expectNoSecret(
        "a field",
        await readResponseText("POST /v1/bridge/jobs", { body: { prompt: "hi", [field]: secret } }),
      );
    expectNoSecret("a query", await readResponseText(`GET /v1/bridge/jobs?${secret}=${secret}`));
    expectNoSecret("a header", await readResponseText("GET /api/v1/inbox", { token: secret }));
    expectNoSecret(
      "a tool",
      await callMcpTool(firefly, firefly.ownerToken, "get_job", JSON.stringify({ id: secret })),
    );
  }
  const database = `postgres://firefly:${password}@${unreachableHost}/firefly`;
  const mistakes = [
    firefly.run([firefly.ownerToken]),
    firefly.run(["--json", "ls", "--state", code]),
    firefly.run(["run", "--file", firefly.ownerToken]),
    firefly.run(["migrate", "--to", database, `--url=${database}`]),
    firefly.createSibling("elsewhere", { database }).run(["serve"]),
    firefly
      .createSibling("mistyped", { notify: [{ url: hook.url.slice(1), headers: { a: `${header}\n` } }] })
      .run(["serve"]),
    machine.run(["connect", code]),
    machine.run(["join", "other", `http://${unreachableHost}/${code}`, code]),
  ];
  for (const { command, exitCode, stdout, stderr } of await Promise.all(mistakes)) {
    expect(exitCode).toBeGreaterThan(0);
    expectNoSecret(command.slice(-120), stdout + stderr);
  }

  expectNoSecret("the status", JSON.stringify(await requestJson(firefly, "GET /v1/bridge/status")));
  await firefly.client.stop();
  const { stdout, stderr } = await service;
  const log = readFileSync(join(firefly.dataDir, "service.log"), "utf8");
  expect(log).toContain(unreachableHost);
  expectNoSecret("the service's output and log", stdout + stderr + log);
});
