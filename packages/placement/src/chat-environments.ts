import { createHmac, randomBytes } from "node:crypto";
import { Refusal, type ShellFields } from "@firefly/api";
import type { Caller } from "@firefly/auth";

/**
 * The variables of open chats. A chat's token may not set `environment`, so `firefly mcp` registers it with the owner's
 * token and then sends only the id. Entries are kept in memory, and a chat registers again after a restart.
 */
export class ChatEnvironments {
  private readonly idKey = randomBytes(32);
  private readonly shellsById = new Map<string, ShellFields>();

  /** Returns an unguessable id. Equal values of `shell` share one entry. */
  register(shell: ShellFields): string {
    const id = createHmac("sha256", this.idKey).update(JSON.stringify(shell)).digest("base64url");
    this.shellsById.set(id, shell);
    return id;
  }

  /** Returns the variables that are registered as `id`, or undefined if `caller` is not a chat or sent no id. */
  findShell(caller: Caller, id: string | undefined): ShellFields | undefined {
    if (id === undefined || caller.kind === "owner" || !caller.token.isChat) return undefined;
    const shell = this.shellsById.get(id);
    if (shell) return shell;
    throw new Refusal(
      "UNAUTHORIZED",
      "This service has no chat environment with that id. Register it again.",
    );
  }
}
