import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Machine, openChat, startFirefly } from "../../harness";
import { Chat } from "../../harness/chat";
import {
  getRow,
  HAS_BROWSER,
  openConsole,
  pressButton,
  shareBrowserInFile,
  submitDialog,
} from "../../harness/console";

shareBrowserInFile();

/** Starts a chat, and returns once its agent has enrolled. */
async function startChat(firefly, cwd?) {
  const chat = await openChat(Chat.connectOverStdio(firefly, [], cwd));
  await chat.call("list_agents");
  return chat;
}

test("a revoked chat token stays revoked through restarts, until `token restore`", async () => {
  const firefly = await startFirefly();
  const { id, name, token: revokedSecret } = await firefly.client.chatToken({ dir: firefly.work });
  await firefly.client.revokeToken(name);
  await firefly.stop();
  await firefly.serve();

  const chat = await openChat(Chat.connectOverStdio(firefly));

  for (const tool of ["list_jobs", "list_agents"])
    await expect(chat.call(tool)).rejects.toThrow(`firefly token restore ${id}`);
  expect((await firefly.client.agents()).agents).toEqual([]);

  await firefly.json(["token", "restore", id]);

  expect(await chat.call("list_jobs")).toMatchObject({ jobs: [] });
  expect(await chat.call("list_agents")).toMatchObject({ self: "chat-work" });
  await expect(firefly.createClient(revokedSecret).list()).rejects.toThrow("revoked");
});

test("revoking a chat token deletes its agents' keys, and no other directory's", async () => {
  const firefly = await startFirefly();
  const chat = await startChat(firefly);
  const otherChat = await startChat(firefly, firefly.sandbox.createDirectory("other"));
  const chatsDirectory = join(firefly.dataDir, "chats");
  const stateDirectory = join(chatsDirectory, "chat-work@default");
  expect(readdirSync(stateDirectory)).toContain("agent.json");
  const env = { ...firefly.chatEnv, FIREFLY_CLIENT_DIR: stateDirectory };
  const callWithStoredKey = () =>
    new Machine(firefly).run(["peers", join(stateDirectory, "agent.json")], { env });
  expect(await callWithStoredKey()).toMatchObject({ exitCode: 0 });

  const { id } = await firefly.client.revokeToken(`mcp in ${firefly.work}`);

  expect((await callWithStoredKey()).stderr).toContain("UNAUTHORIZED");
  await expect(firefly.client.chatAgent({ name: "new", tokenId: id })).rejects.toMatchObject({
    suggestedActions: [{ code: "restore_token", tokenId: id }],
  });
  expect(await otherChat.call("list_agents")).toMatchObject({ self: "chat-other" });
  await firefly.client.restoreToken(id);
  expect(await chat.call("list_agents")).toMatchObject({ self: "chat-work" });
});

test("a revoked chat agent cannot enroll under the next free name, until `agent replace`", async () => {
  const firefly = await startFirefly();
  await startChat(firefly);
  await firefly.client.revokeAgent("chat-work");

  // The first process still holds the name's lock, so the second chat requests chat-work-2.
  const secondChat = await openChat(Chat.connectOverStdio(firefly));

  await expect(secondChat.call("list_agents")).rejects.toThrow("firefly agent replace chat-work");
  await firefly.client.replaceAccess("chat-work", {});
  expect(await secondChat.call("list_agents")).toMatchObject({ self: "chat-work-2" });
});

describe.runIf(HAS_BROWSER)("in the console", () => {
  test("a chat token is revoked and restored", async () => {
    const firefly = await startFirefly();
    await firefly.client.chatToken({});
    const page = await openConsole(firefly, "/agents");
    await submitDialog(getRow(page, "mcp"), "Revoke");

    await pressButton(page, "Restore");

    await getRow(page, "mcp").getByText("active").waitFor();
    expect(await page.getByRole("button", { name: "Restore" }).count()).toBe(0);
    expect(await firefly.client.chatToken({})).toMatchObject({ revokedAt: null });
  });
});
