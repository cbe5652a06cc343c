import { type Command, type Draft, getConversationName, RESIDENTS } from "../history";
import { authenticateAgent, isResident } from "./agents";
import type { RelayMessage } from "./entities";
import { getByName, ModelRefusal, type ModelState } from "./model-state";

const MAX_WAKE_DEPTH = 20;

type NewMessage = Omit<RelayMessage, "name" | "depth" | "shouldWake" | "isRetrieved" | "isAcknowledged">;

export function filterMessages(
  modelState: ModelState,
  predicate: (relayMessage: RelayMessage) => boolean,
): RelayMessage[] {
  return [...modelState.relayMessages.values()].filter(predicate);
}

export function listInbox(modelState: ModelState, agent: string): RelayMessage[] {
  return filterMessages(
    modelState,
    (relayMessage) => relayMessage.to === agent && !relayMessage.isForOwner && !relayMessage.isAcknowledged,
  );
}

export function sendMessage(modelState: ModelState, newMessage: NewMessage): RelayMessage {
  const { conversation, from, type, parent, cause, isForOwner } = newMessage;
  const depth = Math.max(parent?.depth ?? -1, cause?.depth ?? -1) + 1;
  const isReceiptOrReceiptReply = type === "receipt" || parent?.type === "receipt";
  const shouldWake = !isReceiptOrReceiptReply && depth <= MAX_WAKE_DEPTH;
  const earlierMessages = filterMessages(
    modelState,
    (relayMessage) => relayMessage.conversation === conversation,
  );
  const name = `${conversation}:${earlierMessages.length + 1}`;
  const relayMessage = { ...newMessage, name, depth, shouldWake, isRetrieved: false, isAcknowledged: false };
  modelState.relayMessages.set(name, relayMessage);
  modelState.pendingEvents.push({ relayMessage });

  if (!shouldWake && !isReceiptOrReceiptReply && !isForOwner && modelState.agents.has(from)) {
    modelState.recordMilestone("a message too deep to wake");
    const notice = {
      from: "firefly",
      to: from,
      type: "receipt",
      body: "[loop]",
      parent: relayMessage,
    } as const;
    sendMessage(modelState, { ...notice, conversation, isForOwner: false });
    sendMessage(modelState, { ...notice, conversation: getConversationName(from, from), isForOwner: true });
  }
  return relayMessage;
}

/** Returns the draft's parent message. Throws NOT_FOUND unless `viewer` is its sender or its recipient. */
function findParent(modelState: ModelState, { parent }: Draft, viewer: string): RelayMessage | undefined {
  const relayMessage = parent === undefined ? undefined : getByName(modelState.relayMessages, parent);
  if (relayMessage && relayMessage.from !== viewer && relayMessage.to !== viewer)
    throw new ModelRefusal("NOT_FOUND");
  return relayMessage;
}

function canReceiveFrom(modelState: ModelState, recipient: string, sender: string): boolean {
  if (!isResident(recipient) || isResident(sender)) return true;
  const isInitiatedByRecipient = ({ from, to, parent }: RelayMessage) =>
    from === recipient && to === sender && !parent;
  return (
    RESIDENTS[recipient].from.some((name) => name === sender) ||
    filterMessages(modelState, isInitiatedByRecipient).length > 0
  );
}

export function sendAsAgent(
  modelState: ModelState,
  from: string,
  draft: Draft,
  cause?: RelayMessage,
): RelayMessage {
  const parent = findParent(modelState, draft, from);
  const to = draft.to === "owner" ? from : draft.to;
  const isReachable =
    (!getByName(modelState.agents, to).isRevoked || parent?.from === to) &&
    canReceiveFrom(modelState, to, from);
  if (!isReachable) throw new ModelRefusal("NOT_FOUND");
  const { type, body } = draft;
  const conversation = getConversationName(from, to);
  return sendMessage(modelState, {
    conversation,
    from,
    to,
    isForOwner: to === from,
    type,
    body,
    parent,
    cause,
  });
}

function sendAsOwner(modelState: ModelState, draft: Draft): RelayMessage {
  const { to, type, body } = draft;
  if (getByName(modelState.agents, to).isRevoked) throw new ModelRefusal("STATE_CONFLICT");
  const parent = findParent(modelState, draft, to);
  return sendMessage(modelState, {
    conversation: getConversationName(to, to),
    from: "owner",
    to,
    isForOwner: false,
    type,
    body,
    parent,
  });
}

/** Returns the body of the stored message, which is the response to the sender. */
export function handleSend(modelState: ModelState, command: Command<"send">): string {
  const { to, body, type, parent, key = `reply-${parent}` } = command;
  const from = command.from === "owner" ? "owner" : authenticateAgent(modelState, command.from);
  const requestJson = JSON.stringify([to, body, type, parent]);
  const previousSend = modelState.sentByKey.get(`${from} ${key}`);
  if (previousSend) {
    modelState.recordMilestone(
      previousSend.requestJson === requestJson
        ? "a message repeated under its key"
        : "a key used for another message",
    );
    if (previousSend.requestJson !== requestJson) throw new ModelRefusal("IDEMPOTENCY_CONFLICT");
    return previousSend.relayMessage.body;
  }
  const relayMessage =
    from === "owner" ? sendAsOwner(modelState, command) : sendAsAgent(modelState, from, command);
  modelState.sentByKey.set(`${from} ${key}`, { requestJson, relayMessage });
  return relayMessage.body;
}

/** Never-delivered messages come first. */
export function fetchInbox(modelState: ModelState, agent: string): string {
  const inbox = listInbox(modelState, agent).sort((a, b) => Number(a.isRetrieved) - Number(b.isRetrieved));
  modelState.recordMilestoneIf(inbox.at(-1)?.isRetrieved, "a message delivered again");
  for (const relayMessage of inbox) relayMessage.isRetrieved = true;
  return `inbox: ${inbox.map(({ name }) => name)}`;
}

export function acknowledgeMessages(modelState: ModelState, agent: string, names: readonly string[]): void {
  const relayMessages = names.map((name) => getByName(modelState.relayMessages, name));
  if (relayMessages.some(({ to, isForOwner }) => to !== agent || isForOwner))
    throw new ModelRefusal("NOT_FOUND");
  modelState.recordMilestone("a message acknowledged");
  for (const relayMessage of relayMessages) relayMessage.isAcknowledged = true;
}
