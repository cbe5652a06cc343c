import {
  CHANNEL,
  createFieldRefusal,
  formatAgentAddress,
  Handle,
  type JobRequest,
  normalizeName,
} from "@firefly/api";
import type { Placement } from "@firefly/core/internal";
import { findAgent } from "@firefly/relay";
import { assertWorktreeHasDirectory, resolveDirectory } from "./directory";
import type { PlacementOptions } from "./options";

/** An open chat runs a job with its own settings, so Firefly cannot enforce these fields there. */
const UNSUPPORTED_CHAT_FIELDS = ["profile", "model", "allow", "setup", "check"] as const;

/** Returns the canonical form of `reference` for a job's `on`. */
export async function resolveAddress(store: PlacementOptions["store"], reference: string): Promise<string> {
  if (reference === CHANNEL) return CHANNEL;
  if (!store) throw new Error(`Cannot resolve the address "${reference}" without options.store.`);
  const db = store.read;
  const exactMatch = (await db.agents.listByHandle(normalizeName(reference))).find(
    (agent) => formatAgentAddress(agent) === reference,
  );
  const agent = exactMatch ?? (await findAgent(db, reference));
  const address = formatAgentAddress(agent);
  if (agent.kind !== "device")
    throw createFieldRefusal(
      "INVALID_REQUEST",
      "on",
      `${address} is a ${agent.kind}, and does not accept jobs. Send it a message.`,
    );
  if (agent.revokedAt !== null)
    throw createFieldRefusal("INVALID_REQUEST", "on", `${address}'s access was revoked.`);
  return address;
}

export function resolveChatTarget(request: JobRequest, machine: string | undefined): Placement {
  const field =
    request.worktree === true ? "worktree" : UNSUPPORTED_CHAT_FIELDS.find((name) => request[name]);
  if (field)
    throw createFieldRefusal(
      "INVALID_REQUEST",
      field,
      "an open chat does this job itself, so omit this field.",
    );
  const { cwd } = request;
  return {
    profile: CHANNEL,
    login: `@${CHANNEL}`,
    on: CHANNEL,
    machine,
    cwd: cwd === undefined ? null : resolveDirectory(cwd),
    writes: true,
  };
}

/** Only the device knows its profiles and directories, so it validates them itself. */
export function resolveDeviceTarget(request: JobRequest, on: string): Placement {
  const { profile = "default", cwd, worktree = false } = request;
  if (cwd !== undefined && !Handle.safeParse(cwd).success)
    throw createFieldRefusal(
      "INVALID_REQUEST",
      "cwd",
      `on ${on}, give the NAME of a directory that it offers.`,
      { suggestedActions: [{ code: "offer_directory" }] },
    );
  assertWorktreeHasDirectory(request);
  return { profile, login: `${profile}@${on}`, on, cwd: cwd ?? null, writes: true, remoteWorktree: worktree };
}
