import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { openChat, Repository, SHELL, startFirefly } from "../../harness";
import { Chat } from "../../harness/chat";
import { enrollDevice } from "../../harness/device";

// Tests which variables reach a job through each interface. submitter-login.test.ts covers the real CLIs.

const SERVICE = { all_proxy: "service", SSL_CERT_FILE: "/service.pem" };
const SUBMITTER = { ALL_PROXY: "submitter" };
const PRINT = 'echo "$ALL_PROXY,$all_proxy,$SSL_CERT_FILE"';
const SUBMITTER_OUTPUT = "submitter,,\n";
const SERVICE_OUTPUT = ",service,/service.pem\n";

test("a job, its setup and its check get the submitter's variables and not the service's", async () => {
  const firefly = await startFirefly(SHELL, { env: SERVICE });

  const { id, result } = await firefly.json(["run", PRINT, "--setup", PRINT, "--check", PRINT], {
    env: SUBMITTER,
  });

  const outputs = (await firefly.audit(id)).flatMap(({ type, output }) =>
    ["setup", "check"].includes(type) ? output : [],
  );
  expect([result, ...outputs]).toEqual(Array(3).fill(SUBMITTER_OUTPUT));
});

test("a workflow's step and a resident use the submitter's variables, and a retry the retrying shell's", async () => {
  const firefly = await startFirefly(SHELL, { env: SERVICE });
  const steps = { only: { prompt: `${PRINT} | tee -a log; test "$ALL_PROXY" = retry` } };
  writeFileSync(join(firefly.work, "flow.yaml"), JSON.stringify({ name: "flow", steps }));

  const run = await firefly.json(["workflow", "run", "flow.yaml"], { env: SUBMITTER });
  const [{ jobId }] = run.steps;
  await firefly.waitUntilSettled(jobId);
  await firefly.client.retry(jobId);
  await firefly.waitUntilSettled(jobId);
  await firefly.json(["workflow", "retry", run.id, "only"], { env: { ALL_PROXY: "retry" } });
  await firefly.json(["agent", "add", "resident"], { env: SUBMITTER });

  expect((await firefly.waitUntilSettled(jobId)).state).toBe("succeeded");
  expect(readFileSync(join(firefly.work, "log"), "utf8")).toBe(`${SUBMITTER_OUTPUT.repeat(2)}retry,,\n`);
  expect((await firefly.run(["send", "resident", PRINT, "--wait"])).stdout).toContain(SUBMITTER_OUTPUT);
});

test("a chat's variables survive a restart of the service, and a client that filters them gets the service's", async () => {
  const firefly = await startFirefly({ ...SHELL, mcp: { profiles: ["sh"] } }, { env: SERVICE });
  const server = {
    command: firefly.command[0],
    args: [firefly.command[1], "mcp", "--data-dir", firefly.dataDir],
    cwd: firefly.work,
  };
  const startChat = (env) => openChat(Chat.connectTo(server, { ...firefly.chatEnv, ...SUBMITTER, ...env }));
  const runJob = async (chat) =>
    (await firefly.waitUntilSettled((await chat.call("submit_job", { prompt: PRINT })).id)).result;
  const [claudeChat, otherChat] = await Promise.all([startChat({ CLAUDECODE: "1" }), startChat({})]);

  expect([await runJob(claudeChat), await runJob(otherChat)]).toEqual([SUBMITTER_OUTPUT, SERVICE_OUTPUT]);
  await firefly.json(["restart"], { env: SERVICE });
  expect(await runJob(claudeChat)).toBe(SUBMITTER_OUTPUT);
});

test("Firefly's own git is the one on the submitter's PATH, with the submitter's proxy and identity", async () => {
  const firefly = await startFirefly(SHELL, { env: { ...SERVICE, GIT_AUTHOR_NAME: "Service" } });
  const repository = new Repository(firefly);
  const bin = firefly.sandbox.createDirectory("submitter-bin");
  const log = join(bin, "log");
  const wrapper = `#!/bin/sh\necho "$ALL_PROXY,$all_proxy $*" >> ${log}\nPATH=\${PATH#*:} exec git "$@"\n`;
  writeFileSync(join(bin, "git"), wrapper, { mode: 0o755 });
  const env = {
    ...SUBMITTER,
    GIT_AUTHOR_NAME: "Submitter",
    PATH: bin + delimiter + firefly.sandbox.env.PATH,
  };

  const { id, worktree } = await firefly.json(["add", "echo new > file"], { cwd: repository.path, env });
  await firefly.waitUntilSettled(id);

  const calls = readFileSync(log, "utf8");
  expect(calls).toMatch(/^submitter, .* rev-parse --show-toplevel$/m);
  expect(calls).toMatch(/^submitter, .* worktree add /m);
  expect(repository.git(["log", "-1", "--format=%an", worktree.branch]).trim()).toBe("Submitter");
});

test("only the owner sets `environment`, only accepted names pass, and an application cannot read a login", async () => {
  const firefly = await startFirefly(SHELL, { env: SERVICE });
  const { client } = firefly;
  const scopes = ["read", "submit", "control", "workflows"];
  const application = firefly.createClient((await client.createToken({ name: "app", scopes })).token);
  const environment = { variables: SUBMITTER };
  const submitVariables = (variables) => client.submit({ prompt: "true", environment: { variables } });

  await expect(submitVariables({ LD_PRELOAD: "/library.so" })).rejects.toThrow("LD_PRELOAD");
  await expect(submitVariables({ CLAUDE_CODE_OAUTH_TOKEN: "made-up" })).rejects.toThrow(
    "CLAUDE_CODE_OAUTH_TOKEN",
  );
  await expect(submitVariables({ https_proxy: "user:made-up@proxy" })).rejects.toThrow("secretDigests");
  await expect(submitVariables({ CODEX_HOME: "relative" })).rejects.toThrow(
    "CODEX_HOME: must be an absolute",
  );

  await client.addWorkflow(JSON.stringify({ name: "flow", steps: { only: { prompt: "true" } } }));
  const { id } = await application.submit({
    prompt: `${PRINT} >&2; test -e retried || { touch retried; exit 1; }; ${PRINT}`,
  });
  await firefly.waitUntilSettled(id);
  for (const call of [
    () => application.submit({ prompt: "true", environment }),
    () => application.startRun({ workflow: "flow", environment }),
    () => application.retry(id, { environment }),
    () => application.getLogin(id),
  ])
    await expect(call()).rejects.toMatchObject({ code: "FORBIDDEN" });

  await client.retry(id, { environment });
  expect((await firefly.waitUntilSettled(id)).result).toBe(SERVICE_OUTPUT);
});

test("a job on a worker gets none of the submitter's variables, and needs none of its secrets", async () => {
  const firefly = await startFirefly(SHELL, { env: SERVICE });
  await (await enrollDevice(firefly, { ...SHELL, worker: { profiles: ["sh"] } })).work();
  const env = { ...SUBMITTER, https_proxy: "http://user:made-up@127.0.0.1" };

  const { result } = await firefly.json(["run", PRINT, "--on", "laptop", "-p", "sh"], { env });

  expect(result).toBe(",,\n");
});
