import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { openChat } from "../harness";
import { Chat } from "../harness/chat";
import { CLIENT } from "../harness/machine";
import type { ExampleRunner, Walkthroughs } from "./example-runner";

/** Starts the service, and joins as the agent `name` with `config` as its CONFIG file. */
async function joinAs(runner: ExampleRunner, name: string, config: string): Promise<void> {
  await runner.firefly.serve();
  const { origin, code } = await runner.firefly.client.invite({ name });
  copyFileSync(CLIENT, join(runner.app.path, "firefly-client.mjs"));
  await runner.type(`node firefly-client.mjs join ${config} ${origin} ${code}`);
}

function openChatFromExample(runner: ExampleRunner, example: string): Promise<Chat> {
  return openChat(Chat.connectTo(JSON.parse(example).mcpServers.firefly, runner.env));
}

/** Walkthroughs of the pages about agents, chats and other machines. */
export const AGENT_WALKTHROUGHS: Walkthroughs = {
  async "docs/agents.md"(runner) {
    const invitationLine = await runner.runBlock("agent invite");
    await runner.type(invitationLine);
    const replyCommand = `node firefly-client.mjs reply firefly-*.json "$(node -p 'JSON.parse(fs.readFileSync(0)).id')" Sound`;
    runner.app.write({ "answer.sh": replyCommand });
    await runner.startInBackground("node firefly-client.mjs listen firefly-*.json --exec 'sh answer.sh'");

    expect(await runner.runBlock("firefly send")).toMatch(/^Sound\n.*Review the parser/s);
    expect(await runner.runBlock("agent replace")).toContain("Revoked ada");
  },

  async "docs/client.md"(runner) {
    await joinAs(runner, "ada", "ada.json");
    const { id } = await runner.firefly.client.send("ada", { text: "Review the parser" });

    expect(await runner.runBlock("wait ada.json", { ID: id })).toMatch(
      /the parser.*Looks good.*Anything else/s,
    );
  },

  async "packages/client/README.md"(runner) {
    await runner.firefly.serve();
    const { origin, code } = await runner.firefly.client.invite({ name: "ada" });
    await runner.runBlock("firefly-client join", { "https://firefly.example.com": origin, CODE: code });

    runner.start(`exec ${runner.saveProgram("Agent.load")}`);

    expect(await runner.type("firefly send ada hello --wait")).toBe("HELLO\n");
  },

  async "docs/residents.md"(runner) {
    await runner.firefly.serve();
    await runner.firefly.client.invite({ name: "laptop" });

    expect(await runner.runBlock("agent add")).toMatch(/\ndone\n$/);
  },

  async "docs/hosts.md"(runner) {
    // The worker shares the service's data directory, and so this config.
    runner.firefly.configure(JSON.parse(runner.takeBlock('"worker"')));
    await joinAs(runner, "laptop", "firefly-default-laptop-1a2b3c4d.json");
    await runner.startInBackground(runner.takeBlock("firefly work"));

    await runner.runBlock("--on laptop");

    await runner.expectAllSucceeded();
  },

  async "docs/mcp.md"(runner) {
    const { firefly } = runner;
    firefly.configure(JSON.parse(runner.takeBlock('"mcp":')));
    expect(await runner.runBlock("mcp install")).toContain("registered with claude");
    const chat = await openChatFromExample(
      runner,
      runner.takeBlock('"command"', { "/path/to/project": runner.app.path }),
    );
    expect(JSON.stringify(await chat.call("get_status"))).toContain('"upper"');

    await runner.runBlock("--on channel");
    expect(JSON.stringify(await chat.call("claim_job"))).toContain("explain the failing test");

    const { token } = await firefly.client.createToken({ name: "app", scopes: ["read"] });
    const substitutions = { "http://127.0.0.1:8766": firefly.address.url, TOKEN: token };
    const httpChat = await openChatFromExample(runner, runner.takeBlock('"url"', substitutions));
    expect(await httpChat.call("list_jobs")).toMatchObject({ jobs: [] });
  },
};
