import { createFieldRefusal, type JobRequest, Refusal, type Scope, type Token } from "@firefly/api";

export type Caller =
  | {
      kind: "owner";
      isConsole?: true;
      /** The hash of the console session, or of a link's issuer. Links and sessions that the caller creates end with it. */
      issuerHash?: string;
    }
  | { kind: "application"; token: Token };

/** The permission that a route requires: a scope, or "owner". */
export type Access = Scope | "owner";

export function assertAccess(caller: Caller, access: Access): void {
  if (caller.kind === "owner") return;
  if (access === "owner") throw new Refusal("FORBIDDEN", "Only the owner's token can do this.");
  if (!caller.token.scopes.includes(access))
    throw new Refusal("FORBIDDEN", `This token lacks the "${access}" scope.`);
}

/** Request fields that determine what runs with the user's full privileges. */
const OWNER_FIELDS = ["allow", "setup", "check", "path", "environment"] as const;

export function assertNoOwnerFields(caller: Caller, request: Partial<JobRequest>): void {
  const field = caller.kind !== "owner" && OWNER_FIELDS.find((name) => request[name] !== undefined);
  if (field) throw createFieldRefusal("FORBIDDEN", field, "only the owner can set this.");
}
