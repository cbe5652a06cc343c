import { resolve } from "node:path";
import type { Token } from "@firefly/api";
import { SCOPES, sanitizeLine } from "@firefly/api/client";
import { type Command, Option } from "commander";
import type { Session } from "../session";
import { formatTable } from "../terminal/table";
import { createListParser, formatExamples, parseDurationArgument, parseReference } from "./options";

function describeTokenState({ revokedAt, expiresAt }: Token): string {
  if (revokedAt) return "revoked";
  if (!expiresAt) return "active";
  return Date.parse(expiresAt) <= Date.now() ? "expired" : `until ${expiresAt}`;
}

export function addTokenCommands(program: Command, session: Session): void {
  const { output } = session;
  const token = program
    .command("token")
    .summary("give applications access to the HTTP API")
    .description(
      "An application can read only its own jobs, and use only the profiles and directories that its token lists.",
    )
    .addHelpText(
      "after",
      formatExamples("firefly token create ci --scope submit read --profile codex --dir ~/app --expires 30d"),
    );

  token
    .command("create")
    .description("create a token and print it once")
    .argument("<name>", "the token's name")
    .addOption(new Option("--scope <scopes...>", "the token's scopes").choices(SCOPES).makeOptionMandatory())
    .option("--profile <profiles...>", "the profiles that the token may use (default: the default profile)")
    .option(
      "--dir <directories...>",
      "the directories that the token may run jobs in (default: empty workspaces only)",
      createListParser(),
    )
    .option(
      "--on <agents...>",
      "the agents, or `channel`, that the token may address jobs to (default: none)",
    )
    .option("--expires <duration>", "the token's lifetime (default: until revoked)", parseDurationArgument)
    .action(async (name: string, { scope, profile, dir, on, expires }) => {
      const dirs = dir?.map((directory: string) => resolve(directory));
      const createdToken = await (await session.getClient()).createToken({
        name,
        scopes: scope,
        profiles: profile,
        dirs,
        on,
        expires,
      });
      output.printResult(createdToken, () => createdToken.token);
      if (!output.isJson) output.printNote("Keep this token now. Firefly stores only its hash.");
    });

  token
    .command("ls")
    .description("list tokens")
    .action(async () => {
      const list = await (await session.getClient()).tokens();
      const header = ["NAME", "STATE", "SCOPES", "PROFILES", "DIRECTORIES"].map((title) =>
        output.colorize("dim", title),
      );
      const rows = list.tokens.map((item) =>
        [
          item.name,
          describeTokenState(item),
          item.scopes.join(","),
          item.profiles.join(","),
          item.dirs.join(", "),
        ].map(sanitizeLine),
      );
      output.printResult(list, () =>
        rows.length > 0
          ? formatTable([header, ...rows])
          : "No tokens. To create one: firefly token create --help",
      );
    });

  token
    .command("revoke")
    .description("revoke a token immediately; its jobs continue")
    .argument("<token>", "the token's name or id", parseReference)
    .action(async (nameOrId: string) => {
      const revokedToken = await (await session.getClient()).revokeToken(nameOrId);
      output.printResult(revokedToken, () => `Revoked ${sanitizeLine(revokedToken.name)}.`);
      if (revokedToken.isChat && !output.isJson)
        output.printNote(
          `No chat in that directory gets another token until you run: firefly token restore ${revokedToken.id}`,
        );
    });

  token
    .command("restore")
    .description("restore a chat's revoked token; its chats get a new token")
    .argument("<token>", "the token's name or id", parseReference)
    .action(async (nameOrId: string) => {
      const restoredToken = await (await session.getClient()).restoreToken(nameOrId);
      output.printResult(restoredToken, () => `Restored ${sanitizeLine(restoredToken.name)}.`);
    });

  token
    .command("rotate-owner")
    .description("replace the owner's token; the old token stops working immediately")
    .action(async () => {
      const rotation = await (await session.getClient()).rotateOwnerToken();
      output.printResult(
        rotation,
        () => `The owner's token was replaced. The new one is in ${sanitizeLine(rotation.tokenPath)}`,
      );
    });
}
