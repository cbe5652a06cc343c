import { generateKeyPairSync } from "node:crypto";
import { claimCode, issueChallenge, openSession, readActiveCredential } from "@firefly/auth";
import { parseCredentialId, signRequest } from "@firefly/auth/proof";
import { type AgentRequest, acknowledge, sendAsAgent } from "@firefly/relay";
import type { CredentialRow, Tx } from "@firefly/store";
import { type Command, getAgentName, type Handlers, RESIDENTS } from "../history";
import type { System } from "./system";

const RELAY_KINDS = [
  "invite",
  "enroll",
  "revoke",
  "addResident",
  "send",
  "sendFromTurn",
  "fetch",
  "acknowledge",
] as const;
export type RelayKind = (typeof RELAY_KINDS)[number];

export function isRelayCommand(command: Command): command is Command<RelayKind> {
  return RELAY_KINDS.some((kind) => kind === command.do);
}

const KEYS = generateKeyPairSync("ed25519");
const PUBLIC_KEY = KEYS.publicKey.export({ type: "spki", format: "pem" }).toString();
const BASE_REQUEST = {
  method: "POST",
  target: "/",
  idempotencyKey: "",
  body: new Uint8Array(),
  device: undefined,
};

/**
 * Returns a request signed with `credential`, as a device would sign it. The body is omitted, since no route reads it
 * here.
 */
async function createSignedRequest(
  { access, clock, service }: System,
  credential: string,
): Promise<AgentRequest> {
  const { code: token = "", session = "" } = access.get(credential) ?? {};
  const headers = signRequest({ ...BASE_REQUEST, token, session }, KEYS.privateKey, clock.now());
  const identifiedCredential = await service.agentApi.identify(headers.authorization);
  return { ...BASE_REQUEST, header: (name) => headers[name], credential: identifiedCredential };
}

/**
 * Loads the active credential called `name`. Enrollment and host calls skip signing, which saves much time, but pass
 * the same credential check.
 */
export function loadCredential({ access }: System, tx: Tx, name: string): Promise<CredentialRow> {
  return readActiveCredential(tx, parseCredentialId(access.get(name)?.code ?? "") ?? "");
}

/** Returns handlers that run the relay and agent commands against the real `system`. */
export function createRelayHandlers(system: System): Handlers<Promise<unknown>, RelayKind> {
  const { names, access } = system;
  const { store, agents, agentApi, residents } = system.service;
  const getMessageId = (messageName: string | undefined) => messageName && names.getId(messageName);
  return {
    async invite({ credential }) {
      const name = getAgentName(credential);
      const { agentId, code } = await (names.has(name)
        ? agents.replaceAccess(name, { unbound: true })
        : agents.invite({ name, unbound: true }));
      names.register(name, agentId);
      access.set(credential, { code, session: "" });
    },
    async enroll({ credential: name }) {
      const { id } = await store.write(async (tx) => {
        const [credential, now] = [await loadCredential(system, tx, name), system.clock.now()];
        await claimCode(tx, credential, PUBLIC_KEY, null, now);
        const challenge = await issueChallenge(tx, credential, now);
        return openSession(tx, credential, { presentedId: "", challenge }, now);
      });
      access.set(name, { code: access.get(name)?.code ?? "", session: id });
    },
    revoke: ({ agent }) => agents.revoke(agent),
    async addResident({ agent: name }) {
      const { profile, directory, from } = RESIDENTS[name];
      const { id } = await residents.add({
        name,
        profile,
        cwd: system.resolvePath(directory),
        from: [...from],
      });
      names.register(name, id);
    },
    async send({ from, to, body, type, parent, key }) {
      if (from === "owner")
        return (await agents.send(to, { text: body, type, inReplyTo: getMessageId(parent) }, key)).body;
      const message = { to, body, type, in_reply_to: key && getMessageId(parent) };
      const relayMessage = await agentApi.runInSession(
        await createSignedRequest(system, from),
        ({ tx, agent, now }) => sendAsAgent(tx, agent, message, key ?? `reply-${getMessageId(parent)}`, now),
      );
      return relayMessage.body;
    },
    async sendFromTurn(command) {
      const { to, body, type, parent } = command;
      const mailbox = await residents.openMailbox(system.getTicket(command));
      return (await mailbox.send(to, body, { type, inReplyTo: getMessageId(parent) })).body;
    },
    async fetch({ credential }) {
      const getQuery = () => ({ wait_seconds: 0, limit: 100 });
      const { messages } = await agentApi.poll(
        await createSignedRequest(system, credential),
        getQuery,
        new AbortController().signal,
      );
      return `inbox: ${messages.flatMap(({ id }) => names.findName(id) ?? [])}`;
    },
    async acknowledge({ credential, messageNames }) {
      const ids = messageNames.map((messageName) => names.getId(messageName));
      await agentApi.runInSession(await createSignedRequest(system, credential), ({ tx, agent, now }) =>
        acknowledge(tx, agent.id, ids, now),
      );
    },
  };
}
