import { createPublicKey } from "node:crypto";
import { isLoopback } from "@firefly/api/wire";
import { parseCredentialId } from "@firefly/auth/proof";
import { Agent, type AgentOptions } from "./agent";
import { withRetries } from "./backoff";
import { Connection, DEFAULT_RETRIES } from "./connection";
import { ClientError, createBadResponseError, createUsageError, hasCode, isFinal } from "./errors";
import { buildDeviceHeader } from "./machine-id";
import { isUuid, parseOrigin, readReplaceableConfig, writeConfig } from "./state/config";
import { type Credential, KeyStore } from "./state/key-store";

export interface JoinOptions extends AgentOptions {
  origin: string;
  code: string;
  /** Allows plain HTTP to another machine. */
  insecureHttp?: boolean;
}

/**
 * Validates and normalizes `origin`. Keys are stored by origin, so no later command can use an origin that failed this
 * check.
 */
function validateOrigin({ origin: rawOrigin, insecureHttp }: JoinOptions): string {
  const origin = parseOrigin(rawOrigin);
  if (!origin) throw createUsageError("ORIGIN must be like https://firefly.example.com, with no path.");
  const { protocol, hostname } = new URL(origin);
  if (protocol === "https:" || isLoopback(hostname) || insecureHttp) return origin;
  throw new ClientError(
    "INSECURE_HTTP",
    `Anyone on the network path to ${origin} could read and forge this agent's incoming messages. ` +
      "Use HTTPS or an SSH tunnel, or on a network that you trust, add --insecure-http.",
  );
}

async function claimEnrollment(
  origin: string,
  credential: Credential,
  retries: number,
): Promise<{ agentId: string; isBound: boolean }> {
  let device: string | undefined;
  let deviceError: unknown;
  try {
    device = buildDeviceHeader(origin, credential.installation);
  } catch (error) {
    deviceError = error; // Irrelevant if the invitation is unbound, which only the service knows.
  }
  const connection = new Connection(origin, credential, device);
  const body = { public_key: createPublicKey(credential.key).export({ type: "spki", format: "pem" }) };
  const response = await withRetries(retries, () =>
    connection.request<{ agent_id: string; device_bound?: boolean }>("POST enrollments/claim", "", { body }),
  ).catch((error) => {
    throw hasCode(error, "DEVICE_BINDING_REQUIRED") ? (deviceError ?? error) : error;
  });
  if (!isUuid(response.agent_id)) throw createBadResponseError("The response contains no agent.");
  return { agentId: response.agent_id, isBound: response.device_bound ?? device !== undefined };
}

/** Enrolls this machine and writes the config to `configPath`. Safe to rerun after an interruption at any point. */
export async function join(configPath: string, options: JoinOptions): Promise<Agent> {
  const { code, stateDir, retries = DEFAULT_RETRIES } = options;
  const origin = validateOrigin(options);
  const credentialId = parseCredentialId(code);
  if (!credentialId)
    throw createUsageError("CODE is not a complete setup code. Copy it again, from oab_ to its end.");
  // Check the path before the claim, so that an invalid path does not consume the setup code.
  const existingConfig = readReplaceableConfig(configPath);

  // Store the key first, because a claim whose response is lost can be repeated only with the same key.
  const store = new KeyStore(origin, stateDir);
  const isNewKey = store.ensureKey(credentialId);
  const credential = store.readCredential(credentialId, code);
  const { agentId, isBound } = await claimEnrollment(origin, credential, retries).catch((error) => {
    if (isNewKey && isFinal(error)) store.deleteCredential(credentialId);
    throw error;
  });
  store.enroll(agentId, { credentialId, code, isBound });
  // The agent's id is known only from the claim's response. The same agent may have moved to another origin.
  if (
    existingConfig &&
    existingConfig.agentId !== agentId &&
    new KeyStore(existingConfig.origin, stateDir).readEnrollment(existingConfig.agentId)
  ) {
    throw new ClientError(
      "CONFIG_IN_USE",
      `${configPath} is the CONFIG of another agent, at ${existingConfig.origin}, and was not changed. ` +
        "The new key is stored: run the same join again with another path, or after removing that file.",
    );
  }
  writeConfig(configPath, { origin, agentId });
  return new Agent({ origin, agentId }, options);
}
