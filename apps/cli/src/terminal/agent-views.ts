import type { Agent, AgentList, Invitation, RelayMessage } from "@firefly/api";
import {
  describeAccessReplacement,
  describeLastContact,
  describeNextContact,
  isLoopback,
  sanitizeLine,
  sanitizeText,
} from "@firefly/api/client";
import { formatTime } from "./format";
import type { Colorize } from "./style";
import { formatTable } from "./table";

function formatAccess(agent: Agent): string {
  const { kind, access, unbound } = agent;
  return [access, kind === "chat" && kind, unbound && "unbound", describeAccessReplacement(agent)]
    .filter(Boolean)
    .join(", ");
}

export function formatAgentTable({ agents, serverTime }: AgentList, colorize: Colorize): string {
  const now = Date.parse(serverTime);
  const header = ["NAME", "PROJECT", "ACCESS", "Last contact", "Next contact", "INBOX"];
  const rows = agents.map((agent) => [
    sanitizeLine(agent.name),
    sanitizeLine(agent.project),
    formatAccess(agent),
    ...(agent.resident
      ? ["", agent.access === "revoked" ? "" : "On its next message"]
      : [describeLastContact(agent.contact, now), describeNextContact(agent.contact, now)]),
    String(agent.unacknowledged),
  ]);
  return formatTable([header.map((title) => colorize("dim", title.toUpperCase())), ...rows]);
}

export function formatInvitationAdvice({ origin, expiresAt }: Invitation, isPrompt: boolean): string {
  const { protocol, hostname, port } = new URL(origin);
  const lines = [
    "",
    isPrompt
      ? `Paste this into the agent before ${formatTime(expiresAt)}. It contains a secret.`
      : `Run this on the agent's machine before ${formatTime(expiresAt)}. It contains a secret. For text to paste into a coding agent, use --prompt.`,
  ];
  if (isLoopback(hostname)) {
    const tunnel = `${port || 80}:${hostname}:${port || 80}`;
    lines.push(
      `Only this machine reaches ${origin}. For another machine, keep a tunnel open from here:`,
      `  ssh -N -R ${tunnel} USER@MACHINE`,
    );
  } else if (protocol === "http:") {
    lines.push(
      `${origin} is plain HTTP, so anyone on the network path can read the messages. Put TLS in front of it.`,
    );
  }
  if (!isPrompt) lines.push("Then, to have it run jobs there: firefly work CONFIG --dir NAME=PATH");
  return lines.join("\n");
}

/**
 * Returns a warning if nothing is reading the agent's messages. A worker, for example, is connected but reads no
 * messages, so a wait for its reply would never end.
 */
export function getNoListenerWarning({ name, resident, contact }: Agent): string | null {
  if (resident || describeNextContact(contact, Date.now()) !== "Unknown") return null;
  return `Nothing is reading ${name}'s messages now. They wait until a chat opens there, or its client runs listen or inbox.`;
}

function getDeliveryState({ isForOwner, retrievedAt, acknowledgedAt }: RelayMessage): string {
  if (isForOwner) return "";
  if (acknowledgedAt) return "acknowledged";
  return retrievedAt ? "retrieved" : "stored";
}

export function formatMessage(message: RelayMessage, colorize: Colorize): string {
  const metadata = [formatTime(message.createdAt), message.type, getDeliveryState(message)]
    .filter(Boolean)
    .join(", ");
  // Indented, so that the body cannot imitate another sender's heading.
  const body = sanitizeText(message.body).trimEnd().replace(/^/gm, "  ");
  return `${colorize("bold", sanitizeLine(message.senderName))} ${colorize("dim", metadata)}\n${body}`;
}
