import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { createFirefly, openChat, ProbeProcess, Repository, SHELL, startFirefly } from "../../harness";
import { Chat, REVISIONS } from "../../harness/chat";

const CONFIG = { ...SHELL, mcp: { profiles: ["sh"] } };
const JOB_TOOLS =
  "submit_job wait_job get_job list_jobs reply_job control_job get_diff run_workflow get_status".split(" ");

const CHAT_FACTORIES = {
  stdio: (firefly, mode) => Chat.connectOverStdio(firefly, [], firefly.work, mode),
  async http(firefly, mode) {
    const scopes = ["read", "submit", "control", "workflows"];
    const { token } = await firefly.client.createToken({
      name: "app",
      scopes,
      profiles: ["sh"],
      dirs: [firefly.work],
    });
    return Chat.connectOverHttp(firefly, token, mode);
  },
};

/**
 * Each transport is tested with a different revision. mcp-protocol.test.ts covers the differences between revisions.
 */
const TRANSPORT_REVISIONS = [
  ["stdio", "2026-07-28"],
  ["http", "2025-11-25"],
];

describe.each(TRANSPORT_REVISIONS)("over %s in %s", (transport, revision) => {
  async function setUp() {
    const firefly = await startFirefly(CONFIG);
    return { firefly, chat: await openChat(CHAT_FACTORIES[transport](firefly, REVISIONS[revision])) };
  }

  test("every job tool works, with output that matches its schema", async () => {
    const { firefly, chat } = await setUp();
    expect(chat.client.getNegotiatedProtocolVersion()).toBe(revision);
    new Repository(firefly);
    await firefly.client.addWorkflow("name: pair\nsteps:\n  only: { prompt: echo stepped }");
    const { tools } = await chat.client.listTools();
    expect(tools.map(({ name }) => name).slice(0, 9)).toEqual(JOB_TOOLS);
    expect(tools.filter(({ outputSchema, annotations }) => !outputSchema || !annotations)).toEqual([]);

    const { id } = await chat.call("submit_job", { prompt: "echo new > a; echo one", cwd: firefly.work });
    expect(await chat.call("wait_job", { id })).toMatchObject({ state: "succeeded", result: "one\n" });
    expect(await chat.call("get_diff", { id })).toMatchObject({ files: [{ path: "a" }], next: null });
    await chat.call("reply_job", { id, text: "exit 1" });
    expect((await chat.call("wait_job", { id })).nextStep).toContain('control_job {"id"');
    expect((await chat.call("control_job", { id, action: "retry" })).state).toBe("queued");
    expect((await chat.call("list_jobs")).jobs).toMatchObject([{ id }]);
    expect((await chat.call("get_status")).workflows).toEqual([{ name: "pair" }]);
    const { steps } = await chat.call("run_workflow", { workflow: "pair" });
    expect((await chat.call("wait_job", { id: steps[0].jobId })).result).toBe("stepped\n");
    expect(chat.protocolErrors).toEqual([]);
  });

  test("a wait reports progress, times out, and does not affect the job when it is canceled", async () => {
    const { firefly, chat } = await setUp();
    await firefly.client.dispatch("pause");
    const { id } = await chat.call("submit_job", { prompt: "true" });
    const abortController = new AbortController();
    const progressMessages = [];
    function onprogress({ message }) {
      progressMessages.push(message);
      abortController.abort();
    }

    await expect(
      chat.call("wait_job", { id }, { onprogress, signal: abortController.signal }),
    ).rejects.toThrow();

    expect(progressMessages).toEqual(["dispatch is paused"]);
    expect((await chat.call("wait_job", { id, wait: 0.01 })).state).toBe("queued");
    expect((await chat.call("get_status")).gates).toMatchObject([{ name: "dispatch" }]);
  });

  test("a long result is paginated", async () => {
    const { chat } = await setUp();
    const { id } = await chat.call("submit_job", { prompt: "seq 20000" });

    const pages = [await chat.call("wait_job", { id })];
    while (pages.at(-1).next) pages.push(await chat.call("get_job", { id, cursor: pages.at(-1).next }));

    expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(30_000);
    expect(pages.map(({ result }) => result).join("")).toBe(`${(await execa("seq", ["20000"])).stdout}\n`);
  });

  test("invalid input, and access beyond the chat's grant, is refused with its code and the next step", async () => {
    const { firefly, chat } = await setUp();
    const ownerJob = await firefly.client.submit({ prompt: "true" });
    const refusals = [
      ["submit_job", {}, /INVALID_REQUEST: prompt/],
      ["submit_job", { prompt: "x", allow: ["*"] }, /INVALID_REQUEST: unknown key "allow"/],
      ["submit_job", { prompt: "x", check: "true" }, /unknown key "check"/],
      [
        "submit_job",
        { prompt: "x", cwd: firefly.sandbox.createDirectory("other") },
        /FORBIDDEN: cwd: .*only in/,
      ],
      ["submit_job", { prompt: "x", profile: "upper" }, /FORBIDDEN: profile/],
      ["submit_job", { prompt: "x", on: "laptop" }, /FORBIDDEN: on/],
      ["run_workflow", { source: "name: w\nsetup: id\nsteps: { a: { prompt: x } }" }, /FORBIDDEN: .*setup/],
      ["get_job", { id: ownerJob.id }, /NOT_FOUND: .*list_jobs/],
    ];

    for (const [tool, input, message] of refusals)
      await expect(chat.call(tool, input)).rejects.toThrow(message);
    await expect(chat.call("approve")).rejects.toMatchObject({
      code: -32602,
      message: expect.stringMatching(/no such tool.*submit_job/),
    });
    expect((await chat.call("list_jobs")).jobs).toEqual([]);
  });
});

test.each(Object.keys(CHAT_FACTORIES))(
  "over %s, a chat is limited to 600 jobs a minute",
  async (transport) => {
    const firefly = await startFirefly(CONFIG);
    await firefly.client.dispatch("pause");
    const chat = await openChat(CHAT_FACTORIES[transport](firefly));
    const other = await openChat(Chat.connectOverHttp(firefly, firefly.ownerToken));
    const submit = (caller) => caller.call("submit_job", { prompt: "true", worktree: false });
    const { id } = await submit(chat);
    // A refused call counts too, and costs far less.
    const expectNotFound = () =>
      expect(chat.call("reply_job", { id: "none", text: "hi" })).rejects.toThrow("NOT_FOUND");
    for (let count = 1; count < 600; count++) await expectNotFound();

    await expect(submit(chat)).rejects.toThrow(/RATE_LIMITED: .*Try again in \d+ s/);

    expect((await chat.call("control_job", { id, action: "cancel" })).state).toBe("canceled");
    expect((await submit(other)).state).toBe("queued");
  },
);

describe("the stdio server", () => {
  test("starts the service, and keeps its jobs and its messages across a restart and a new owner token", async () => {
    const firefly = await createFirefly(CONFIG);
    const chat = await openChat(Chat.connectOverStdio(firefly));
    const { id, cwd } = await chat.call("submit_job", { prompt: "echo hello" });
    await chat.call("wait_job", { id });
    const { self } = await chat.call("list_agents");

    await firefly.json(["token", "rotate-owner"]);
    await firefly.json(["restart"]);
    await firefly.client.send(self, { text: "Still there?" });

    expect([cwd, self]).toEqual([firefly.work, "chat-work"]);
    expect((await chat.call("get_job", { id })).result).toBe("hello\n");
    expect((await chat.call("wait_messages")).messages).toMatchObject([
      { senderName: "owner", body: "Still there?" },
    ]);
    expect((await firefly.client.hosts()).hosts).toMatchObject([{ kind: "local" }, { kind: "chat" }]);
  });

  test("reconnects after a new owner token, but is refused once its own token is revoked", async () => {
    const firefly = await startFirefly(CONFIG);
    const chat = await openChat(Chat.connectOverStdio(firefly));
    await chat.call("list_agents");
    await firefly.client.rotateOwnerToken();
    await firefly.client.chatToken({ dir: firefly.work });
    await chat.call("list_agents");
    const [{ id }] = (await firefly.client.tokens()).tokens;

    await firefly.client.revokeToken(id);

    for (const tool of ["list_jobs", "list_agents", "claim_job"])
      await expect(chat.call(tool)).rejects.toThrow("revoked this chat's token");
    expect((await firefly.client.tokens()).tokens).toHaveLength(1);
  });

  test("keeps waiting through the pause of a restart", async () => {
    const firefly = await createFirefly(CONFIG);
    const chat = await openChat(Chat.connectOverStdio(firefly));
    const probe = new ProbeProcess(firefly.work);
    const { id } = await chat.call("submit_job", {
      prompt: `test -f ran || { touch ran; ${probe.command}; }`,
    });
    await probe.started;

    const [job] = await Promise.all([chat.call("wait_job", { id }), firefly.json(["restart"])]);

    expect(job).toMatchObject({ state: "succeeded", attemptCount: 2 });
  });

  test("does not start a stopped service until it submits work", async () => {
    const firefly = await createFirefly(CONFIG);
    const chat = await openChat(Chat.connectOverStdio(firefly));
    await chat.call("list_agents");
    await firefly.json(["stop"]);

    await expect(chat.call("list_jobs")).rejects.toThrow(/UNAVAILABLE: .*firefly restart/);
    expect((await chat.call("submit_job", { prompt: "true" })).state).toBe("queued");
  });

  test("refuses a project name that is a path, and removes nothing there", async () => {
    const firefly = await startFirefly(CONFIG);
    const chat = await openChat(Chat.connectOverStdio(firefly, ["--project", "a/../.."]));

    await expect(chat.call("list_agents")).rejects.toThrow("INVALID_REQUEST: project: must be");
    expect((await chat.call("list_jobs")).jobs).toEqual([]);
    expect(firefly.ownerToken).not.toBe("");
  });

  test("is not installed with an invalid agent name", async () => {
    const firefly = await startFirefly(CONFIG);

    const { exitCode, stderr } = await firefly.run(["mcp", "install", "claude", "--agent", "bad name"]);

    expect([exitCode, stderr]).toEqual([1, expect.stringContaining("name: must be")]);
  });

  test("may use no profile with full permissions or a plain command, as soon as the config changes", async () => {
    const firefly = await startFirefly(SHELL);
    const chat = await openChat(Chat.connectOverStdio(firefly));
    const listProfileNames = async () => (await chat.call("get_status")).profiles.map(({ name }) => name);
    expect(await listProfileNames()).toEqual(["claude", "codex"]);
    await firefly.client.dispatch("pause");

    firefly.configure({ profiles: { claude: { permissions: "full" } } });

    expect(await listProfileNames()).toEqual(["codex"]);
    expect((await chat.call("submit_job", { prompt: "x" })).profile).toBe("codex");
  });

  test("gives two windows the same jobs and an agent each, and a later window the first one's inbox", async () => {
    const firefly = await startFirefly(CONFIG);
    const windows = await Promise.all(
      [1, 2].map(() => openChat(Chat.connectOverStdio(firefly, ["--agent", "ada"]))),
    );
    const names = await Promise.all(windows.map(async (chat) => (await chat.call("list_agents")).self));
    expect(names.toSorted()).toEqual(["ada", "ada-2"]);
    const [first, second] = names[0] === "ada" ? windows : windows.toReversed();
    const { id } = await first.call("submit_job", { prompt: "true" });
    expect((await second.call("get_job", { id })).id).toBe(id);

    await second.call("send_message", { to: "ada", text: "For later" });
    await first.client.close();
    const third = await openChat(Chat.connectOverStdio(firefly, ["--agent", "ada"]));

    const { messages } = await third.call("wait_messages", { wait: 0 });
    expect(messages).toMatchObject([{ senderName: "ada-2", body: "For later" }]);
    await third.call("acknowledge_messages", { ids: [messages[0].id] });
    expect((await third.call("wait_messages", { wait: 0 })).messages).toEqual([]);
    expect((await firefly.client.agent("ada")).unacknowledged).toBe(0);
  });

  test("a chat in another directory of the same name gets a separate name and inbox", async () => {
    const firefly = await startFirefly(CONFIG);
    await firefly.client.invite({ name: "laptop" });
    const openChatIn = (parent) => {
      const directory = join(firefly.work, parent, "shop");
      mkdirSync(directory, { recursive: true });
      return openChat(Chat.connectOverStdio(firefly, [], directory));
    };
    const first = await openChatIn("one");
    await first.call("list_agents");
    await first.client.close();
    await firefly.client.send("chat-shop", { text: "For the first shop" });

    const other = await openChatIn("two");

    expect((await other.call("list_agents")).self).toBe("chat-shop-2");
    expect((await other.call("wait_messages", { wait: 0 })).messages).toEqual([]);
    await expect(other.call("submit_job", { prompt: "hi", on: "laptop" })).rejects.toThrow("mcp.on");
  });
});
