import { formatAgentAddress, normalizeName } from "@firefly/api";
import type { QueueOptions } from "@firefly/core";

/** Returns the reason why the device at address `on` cannot claim jobs, or undefined if it can. */
export const findDeviceUnavailability: NonNullable<QueueOptions["findDeviceUnavailability"]> = async (
  db,
  on,
) => {
  const agentsWithSameName = await db.agents.listByHandle(normalizeName(on).replace(/.*\//, ""));
  const agent = agentsWithSameName.find((candidate) => formatAgentAddress(candidate) === on);
  if (!agent) return undefined;
  if (agent.revokedAt !== null) return "device_revoked";
  const credentials = await db.credentials.listActive(agent.id);
  return credentials.some(({ publicKey }) => publicKey !== null) ? undefined : "device_not_joined";
};
