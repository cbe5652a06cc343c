import { join } from "node:path";
import { ADAPTERS, ProfilesConfig } from "@firefly/adapters";
import { Tokens } from "@firefly/auth";
import { ManualClock } from "@firefly/core/testing";
import { createScratchDirectory, openTestStore } from "@firefly/store/testing";
import { expect, onTestFinished, test } from "vitest";
import { TargetResolver } from "./target-resolver";

/** Registers the provider "example", and returns a resolver whose only profile uses it, with a chat's caller. */
async function setUpProvider({ sandbox, mcpProfiles = [] }) {
  ADAPTERS.example = { ...ADAPTERS.codex, capabilities: { ...ADAPTERS.codex.capabilities, sandbox } };
  onTestFinished(() => void delete ADAPTERS.example);
  const defaults = ProfilesConfig.parse({}).get("codex");
  const profile = { ...defaults, name: "example", provider: "example", command: [process.execPath] };
  const directory = createScratchDirectory();
  const resolver = new TargetResolver({
    getProfiles: () => ({ profiles: new Map([["example", profile]]) }),
    workspaceDir: join(directory, "workspaces"),
    dataDir: join(directory, "data"),
  });
  const tokens = await Tokens.open(
    await openTestStore(),
    new ManualClock(),
    { path: join(directory, "owner.token") },
    () => resolver.getChatGrant({ profiles: mcpProfiles, on: [] }),
  );
  const chat = await tokens.authenticate((await tokens.issueChatToken({})).token);
  const { profiles } = resolver.describeAvailability(chat, undefined, { gates: [], usage: [] });
  return {
    resolver,
    offeredNames: profiles.map(({ name }) => name),
    resolveForChat: resolver.bindCaller(chat),
  };
}

test("a provider that declares no sandbox is not offered to chats, and is not the default", async () => {
  const { resolver, offeredNames, resolveForChat } = await setUpProvider({ sandbox: false });
  const request = { prompt: "go", profile: "example" };

  expect(offeredNames).toEqual([]);
  await expect(resolveForChat(request)).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(resolver.resolveTarget({ prompt: "go" })).rejects.toMatchObject({ code: "CLI_MISSING" });
  expect(await resolver.resolveTarget(request)).toMatchObject({ profile: "example" });
});

test.each([
  ["declares a sandbox", { sandbox: true }],
  ["has a profile in mcp.profiles", { sandbox: false, mcpProfiles: ["example"] }],
])("a provider that %s is offered to chats", async (_, options) => {
  const { offeredNames, resolveForChat } = await setUpProvider(options);

  expect(offeredNames).toEqual(["example"]);
  expect(await resolveForChat({ prompt: "go" })).toMatchObject({ profile: "example" });
});
