import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { openChat, ProbeProcess, REAL_CLIS, SHELL, script, startFirefly } from "../../harness";
import { Chat } from "../../harness/chat";
import { enrollDevice } from "../../harness/device";
import { WireAgent } from "../../harness/wire-agent";

const readHistory = async (firefly, { conversationId }) =>
  (await firefly.client.conversation(conversationId)).messages;

test.each(REAL_CLIS)(
  "%s replies in one session, with only messaging tools, and is not called while idle",
  async (profile) => {
    const firefly = await startFirefly();
    await firefly.json(["agent", "add", "shout", "--profile", "upper"]);
    await firefly.json(["agent", "add", "helper", "--profile", profile]);
    expect(firefly.api.requests).toEqual([]);
    const prompt = script(
      { tool: ["send_message", { to: "shout", text: "a second opinion" }] },
      { tool: ["wait_messages", {}] },
      { tool: ["submit_job", { prompt: "more work" }] },
      { say: "I asked." },
    );
    await firefly.json(["send", "helper", "FIRST", "--wait"]);

    const { stdout } = await firefly.run(["send", "helper", prompt, "--wait"]);

    expect(stdout).toBe("I asked.\n");
    const requestText = firefly.api.requests[3].text;
    expect(
      ["FIRST", "A SECOND OPINION", 'agent \\"helper\\"'].filter((text) => !requestText.includes(text)),
    ).toEqual([]);
    expect((await firefly.client.list()).jobs.filter(({ prompt }) => prompt === "more work")).toEqual([]);
  },
);

test("a Claude chat messages a resident Codex agent on a worker, and gets the reply", async () => {
  const firefly = await startFirefly();
  const { deviceFirefly, work } = await enrollDevice(firefly);
  await work();
  await firefly.json(["agent", "add", "reviewer", "--profile", "codex", "--on", "laptop", "--cwd", "app"]);
  await firefly.json(["mcp", "install", "claude"]);
  const question = script({ tool: ["list_agents", {}] }, { say: "It is sound." });
  const prompt = script(
    { tool: ["send_message", { to: "reviewer", text: question }] },
    { tool: ["wait_messages", {}] },
  );

  await execa("claude", ["--print", prompt, "--allowedTools=mcp__firefly"], {
    cwd: firefly.work,
    env: { ...firefly.chatEnv, ...firefly.sandbox.logins.claude },
    extendEnv: false,
    stdin: "ignore",
  });

  expect(firefly.api.requests.at(-1).text.includes("It is sound.")).toBe(true);
  expect(deviceFirefly.api.requests.map(({ provider }) => provider)).toEqual(["codex", "codex"]);
  expect(deviceFirefly.api.requests[1].text.includes("An open chat")).toBe(true);
});

test("after a crash a turn is not rerun automatically, its sender is notified, and its reply arrives exactly once", async () => {
  const firefly = await startFirefly(SHELL);
  await firefly.client.addResident({ name: "sh", cwd: firefly.work });
  const probe = new ProbeProcess(firefly.work);
  const first = await firefly.client.send("sh", {
    text: `test -f log || { echo ran > log; ${probe.command}; }; echo one`,
  });
  await firefly.client.send("sh", { text: "echo two >> log; echo two" });
  await probe.started;
  const [job] = (await firefly.client.list()).jobs;

  await firefly.crash();
  await firefly.serve();
  await firefly.waitUntilSettled("sh/owner");
  await firefly.client.control(job.id, "resume");
  await firefly.waitUntilSettled(job.id);
  await firefly.crash();
  await firefly.serve();

  const replies = (await readHistory(firefly, first)).filter(({ authorType }) => authorType !== "owner");
  expect(replies.filter(({ type }) => type !== "receipt")).toMatchObject([
    { authorType: "system", inReplyTo: first.id, body: expect.stringContaining("interrupted") },
    { type: "result", body: "two\n" },
    { type: "result", inReplyTo: first.id, body: "one\n" },
  ]);
  expect(readFileSync(join(firefly.work, "log"), "utf8")).toBe("ran\ntwo\n");
});

test("`send --wait` exits 1 when the resident fails", async () => {
  const firefly = await startFirefly(SHELL);
  await firefly.client.addResident({ name: "sh" });

  const { exitCode, stdout, stderr } = await firefly.run(["send", "sh", "exit 1", "--wait"]);

  expect([exitCode, stdout + stderr]).toEqual([1, expect.stringContaining("command_failed")]);
});

test("residents and chats accept messages only from the owner, each other, agents they wrote to and agents in `from`", async () => {
  const firefly = await startFirefly();
  const [allowedAgent, unknownAgent] = [
    await WireAgent.join(firefly, "named"),
    await WireAgent.join(firefly, "stranger"),
  ];
  await firefly.json(["agent", "add", "shout", "--profile", "upper", "--from", "named"]);
  const chat = await openChat(Chat.connectOverStdio(firefly, ["--agent", "chat"]));
  await chat.call("send_message", { to: "shout", text: "hello" });

  await allowedAgent.send("shout", "hello");
  for (const to of ["shout", "chat"])
    await expect(unknownAgent.send(to, "hello")).rejects.toThrow("accepts messages only from");
  await chat.call("send_message", { to: "stranger", text: "Write back" });
  await unknownAgent.send("chat", "Gladly");

  expect((await allowedAgent.call("GET inbox?wait_seconds=20")).body.messages).toMatchObject([
    { type: "result", body: "HELLO" },
  ]);
  await firefly.json(["agent", "add", "shout", "--profile", "upper"]);
  await expect(allowedAgent.send("shout", "again")).rejects.toThrow("accepts messages only from");
});
