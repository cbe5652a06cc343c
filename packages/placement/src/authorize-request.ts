import { CHANNEL, createFieldRefusal, type JobRequest } from "@firefly/api";
import { isWithin, resolveFutureRealPath } from "@firefly/api/node";
import { assertNoOwnerFields, type Caller } from "@firefly/auth";
import type { SubmitContext } from "@firefly/core/internal";
import { assertAbsoluteDirectory } from "./directory";

/**
 * Returns `request` with the caller's defaults applied, or throws `FORBIDDEN` if the caller's token does not permit it.
 */
export function authorizeRequest(
  caller: Caller,
  request: JobRequest,
  { isOwnerWorkflow }: SubmitContext = {},
): JobRequest {
  if (caller.kind === "owner") return request;
  const { profiles, dirs, on, isChat } = caller.token;
  const formatRemedy = (key: string) =>
    isChat ? ` The owner can list more under mcp.${key} in config.json.` : "";

  assertNoOwnerFields(
    caller,
    isOwnerWorkflow ? { path: request.path, environment: request.environment } : request,
  );

  if (request.on !== undefined && !on.includes(request.on)) {
    throw createFieldRefusal(
      "FORBIDDEN",
      "on",
      `this token can address ${on.length > 0 ? `only ${on.join(", ")}` : "no agent and no channel"}.${formatRemedy("on")}`,
    );
  }
  // A device's own config determines its profiles and directories.
  if (request.on !== undefined && request.on !== CHANNEL) return request;
  // Default `cwd` to the chat's directory. Without a `cwd`, a chat in any other project could claim the job.
  if (request.on === CHANNEL)
    return restrictToDirectories({ ...request, cwd: request.cwd ?? (isChat ? dirs[0] : undefined) }, dirs);

  const profile = request.profile ?? profiles[0];
  if (profile === undefined || !profiles.includes(profile)) {
    throw createFieldRefusal(
      "FORBIDDEN",
      "profile",
      `this token can use only ${profiles.join(", ")}.${formatRemedy("profiles")}`,
    );
  }
  return restrictToDirectories({ ...request, profile }, dirs);
}

function restrictToDirectories(request: JobRequest, dirs: readonly string[]): JobRequest {
  if (request.cwd === undefined) return request;

  assertAbsoluteDirectory(request.cwd);
  // Check `cwd` whether or not it exists, so that the response reveals nothing about directories outside the token's
  // `dirs`.
  const cwd = resolveFutureRealPath(request.cwd);
  if (!dirs.some((dir) => isWithin(cwd, dir))) {
    const allowed =
      dirs.length > 0 ? `only in ${dirs.join(", ")}` : "in no directory. Omit `cwd` for an empty workspace";
    throw createFieldRefusal("FORBIDDEN", "cwd", `this token can run jobs ${allowed}.`);
  }
  return { ...request, cwd };
}
