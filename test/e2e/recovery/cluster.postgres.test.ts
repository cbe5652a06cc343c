import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Machine, ProbeProcess, SHELL, script } from "../../harness";
import { setUpPostgres, startInstances } from "../../harness/cluster";
import { NGINX, startNginx } from "../../harness/nginx";
import { reservePort } from "../../harness/ports";
import { startReceiver } from "../../harness/receiver";
import { WireAgent } from "../../harness/wire-agent";

const getServer = setUpPostgres();
const startTwoInstances = (config = SHELL) => startInstances(getServer(), ["a", "b"], config);
const waitUntil = (check) => vi.waitFor(check, { timeout: 30_000 });
const fetchWithToken = (firefly, path, token = firefly.ownerToken) =>
  fetch(firefly.address.url + path, { headers: { authorization: `Bearer ${token}` } });

test("a job with a directory and a session stays on its machine, and another instance follows and controls it", async () => {
  const [a, b] = await startTwoInstances({});
  const events = await b.client.events({ text: true });

  const { id } = await a.client.submit({ prompt: script({ say: "First." }), profile: "claude", cwd: a.work });

  for await (const event of events) if (event.type === "text") break;
  const first = await b.waitUntilSettled(id);
  expect(first).toMatchObject({ state: "succeeded", result: "First.", machine: "a" });
  await a.run(["stop"]);
  expect(await b.client.reply(id, script({ say: "Second." }))).toMatchObject({
    waiting: "it starts when a slot is free on a",
  });
  expect((await b.run(["takeover", id])).stderr).toContain("has its session on a");
  await a.serve();
  expect(await b.waitUntilSettled(id)).toMatchObject({ result: "Second.", sessionId: first.sessionId });
});

test("a job with an empty workspace runs on any machine with a free slot, and its dependent job runs there too", async () => {
  const [a, b] = await startTwoInstances({ ...SHELL, concurrency: 1 });
  const probe = new ProbeProcess(a.work);
  const busy = await a.client.submit({ prompt: probe.command, cwd: a.work });
  await probe.started;

  const moved = await a.waitUntilSettled((await a.client.submit({ prompt: "echo kept > file" })).id);
  const next = await a.waitUntilSettled((await a.client.submit({ prompt: "cat file", after: moved.id })).id);

  expect(moved).toMatchObject({
    state: "succeeded",
    machine: "b",
    cwd: `${b.dataDir}-workspaces/${moved.id}`,
  });
  expect(next).toMatchObject({ machine: "b", cwd: moved.cwd });
  expect((await a.client.diff(moved.id)).patch).toContain("+kept");
  await b.client.control(busy.id, "cancel");
  await probe.exited;
  expect(await b.waitUntilSettled(busy.id)).toMatchObject({ state: "canceled" });
});

test("a starting instance does not touch a live instance's attempt, and a dead instance's attempt is interrupted and notified once", async () => {
  const hook = await startReceiver();
  const [a, b, c] = await startInstances(getServer(), ["a", "b", "c"], {
    ...SHELL,
    notify: [{ url: hook.url }],
  });
  const probe = new ProbeProcess(a.work);
  const { id } = await a.client.submit({ prompt: probe.command, cwd: a.work });
  await probe.started;

  await b.crash();
  await b.serve();
  expect((await b.client.get(id)).state).toBe("running");
  expect((await b.client.hosts()).hosts).toContainEqual({ name: "a", kind: "local", running: 1, jobs: [id] });
  await a.crash();

  expect(await b.waitUntilSettled(id)).toMatchObject({ state: "interrupted", attemptCount: 1 });
  expect(JSON.parse((await hook.take()).body).event).toBe("job.interrupted");
  const scheduledJob = await c.client.submit({
    prompt: "true",
    runAt: new Date(Date.now() + 500).toISOString(),
  });
  expect(JSON.parse((await hook.take()).body)).toMatchObject({
    event: "job.succeeded",
    job: { id: scheduledJob.id },
  });
  expect((await b.client.get(scheduledJob.id)).attemptCount).toBe(1);
});

test("during an outage callers get 503, a running command continues, and its result is kept", async () => {
  const [a, b] = await startTwoInstances();
  execFileSync("mkfifo", ["gate", "reached"], { cwd: a.work });
  const { id } = await a.client.submit({ prompt: "echo > reached; cat gate", cwd: a.work });
  await readFile(join(a.work, "reached"));
  const { token: metricsToken } = await b.client.createToken({ name: "scraper", scopes: ["metrics"] });
  await fetchWithToken(b, "/metrics", metricsToken);

  await getServer().crash();
  expect(
    (await Promise.all(["/healthz", "/v1/bridge/jobs", "/livez"].map((path) => fetchWithToken(b, path)))).map(
      ({ status }) => status,
    ),
  ).toEqual([503, 503, 200]);
  await expect(b.client.submit({ prompt: "true" })).rejects.toMatchObject({ code: "UNAVAILABLE" });
  expect(await (await fetchWithToken(b, "/metrics")).text()).toContain("firefly_database_up 0");
  expect(await (await fetchWithToken(b, "/metrics", metricsToken)).text()).toContain("firefly_database_up 0");
  expect((await fetchWithToken(b, "/metrics", "ffa_unknown")).status).toBe(503);
  expect((await b.run(["doctor"])).stdout).toMatch(/fix +service +The database does not respond/);
  expect((await b.run(["ls"])).stderr).toContain("The database does not respond");
  await writeFile(join(a.work, "gate"), "through it all");
  await getServer().resume();

  expect(await b.waitUntilSettled(id)).toMatchObject({
    state: "succeeded",
    result: "through it all",
    attemptCount: 1,
  });
  expect((await fetchWithToken(a, "/healthz")).status).toBe(200);
});

test("a message crosses instances, and nonces, limits and revocation apply on all of them", async () => {
  const [a, b] = await startTwoInstances({ relayLimits: { streams: 1, requestsPerMinute: 12 } });
  const [ada, bob] = [await WireAgent.join(a, "ada"), await WireAgent.join(a, "bob")];
  const socket = await bob.at(b).socket();
  await socket.next("heartbeat");

  await ada.send("bob", "across \0 \ud83d");
  expect((await socket.next("messages")).messages).toMatchObject([{ body: "across \0 \ud83d" }]);
  expect((await bob.call("GET inbox?wait_seconds=1")).body.code).toBe("POLL_ALREADY_ACTIVE");
  expect((await ada.call("GET inbox?wait_seconds=1")).body.code).toBe("POLL_CAPACITY");

  const sign = { nonce: "n".repeat(24) };
  const responses = await Promise.all([ada, ada.at(b)].map((agent) => agent.call("GET peers", { sign })));
  expect(responses.map(({ body }) => body.code).sort()).toEqual(["KEY_PROOF_REPLAY", undefined]);
  const statuses = [];
  for (const instance of [a, b, a, b, a, b, a, b])
    statuses.push((await ada.at(instance).call("GET peers")).status);
  expect(statuses).toEqual([...Array(6).fill(200), 429, 429]);

  await a.client.revokeAgent("bob");
  expect(await socket.next("error")).toMatchObject({ status: 401 });
  expect((await bob.at(b).call("GET peers")).status).toBe(401);
});

test("a resident that was added on one machine runs there, whichever instance receives the message", async () => {
  const [a, b] = await startTwoInstances();
  await a.client.addResident({ name: "helper", profile: "sh", cwd: a.work });

  for (let sendCount = 0; sendCount < 3; sendCount++)
    expect((await b.run(["send", "helper", "echo here", "--wait"])).stdout).toContain("here");
  expect((await b.client.list()).jobs).toMatchObject([{ machine: "a", cwd: a.work }]);
  expect((await b.run(["messages", "helper"])).stdout).not.toContain("cannot start yet");
});

test("every owner token and console session is valid on all instances, until one rotation invalidates them all", async () => {
  const [a, b] = await startTwoInstances();
  const code = (await a.client.signInLink()).url.split("=")[1];
  const { token: session } = await b.createClient(code).signIn();
  const oldTokens = [a.ownerToken, b.ownerToken, session];
  const requestStatuses = (firefly) =>
    Promise.all(
      oldTokens.map(async (token) => (await fetchWithToken(firefly, "/v1/bridge/jobs", token)).status),
    );
  await expect(a.createClient(code).signIn()).rejects.toThrow("used already");
  expect([await requestStatuses(a), await requestStatuses(b)].flat()).toEqual(Array(6).fill(200));

  await a.client.rotateOwnerToken();

  expect([await requestStatuses(b), await requestStatuses(a)].flat()).toEqual(Array(6).fill(401));
  await waitUntil(() => a.createClient(b.ownerToken).list());
});

test("a stop during an outage is refused while a command's output is unsaved", async () => {
  const [a] = await startInstances(getServer(), ["a"], SHELL);
  execFileSync("mkfifo", ["gate", "reached"], { cwd: a.work });
  await a.client.submit({ prompt: "echo > reached; cat gate", cwd: a.work });
  await readFile(join(a.work, "reached"));
  await getServer().crash();
  onTestFinished(() => getServer().resume());

  await writeFile(join(a.work, "gate"), "printed\n");
  await waitUntil(async () =>
    expect(await (await fetchWithToken(a, "/metrics")).text()).toContain("firefly_unsaved_jobs 1"),
  );

  expect((await a.run(["stop"])).stderr).toContain("would lose the unsaved work");
});

test("a rotation that fails during an outage leaves the owner's token unchanged", async () => {
  const [a] = await startInstances(getServer(), ["a"]);
  const token = a.ownerToken;
  await getServer().crash();
  onTestFinished(() => getServer().resume());

  await expect(a.client.rotateOwnerToken()).rejects.toMatchObject({ code: "UNAVAILABLE" });

  expect(a.ownerToken).toBe(token);
});

test("a copy of a data directory is refused while its original runs", async () => {
  const [a] = await startInstances(getServer(), ["a"]);
  const copy = a.createSibling("copy", JSON.parse(readFileSync(join(a.dataDir, "config.json"), "utf8")));
  copyFileSync(join(a.dataDir, "machine.name"), join(copy.dataDir, "machine.name"));
  const token = a.ownerToken;

  expect((await copy.run(["serve", "--port", "0"])).stderr).toMatch(
    /running as the machine "a".*delete .*machine\.name/,
  );
  expect((await fetchWithToken(a, "/v1/bridge/jobs", token)).status).toBe(200);
});

test.runIf(NGINX)(
  "behind the docs' nginx an agent is served by both instances, and then by the remaining one",
  async () => {
    const port = await reservePort();
    const [a, b] = await startTwoInstances({ publicOrigin: `https://127.0.0.1:${port}` });
    const upstreams = [
      ["10.0.0.11:8766", new URL(a.address.url).host],
      ["10.0.0.12:8766", new URL(b.address.url).host],
    ];
    const machine = new Machine(a);
    machine.env.NODE_EXTRA_CA_CERTS = await startNginx(a, port, upstreams, "docs/scaling.md");
    await machine.join("ada");
    const listener = machine.listen("ada", "poll");

    for (const [instance, text] of [
      [a, "one"],
      [b, "two"],
      [a, "three"],
    ]) {
      await instance.client.send("ada", { text });
      await listener.waitForMessage(text);
    }
    await a.run(["stop"]);
    await b.client.send("ada", { text: "four" });

    await listener.waitForMessage("four");
    expect(listener.bodies).toEqual(["one", "two", "three", "four"]);
  },
);
