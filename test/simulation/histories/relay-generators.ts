import { type Command, DEVICES, type Draft, getAgentName } from "../history";
import { isResident } from "../model/agents";
import type { RelayMessage } from "../model/entities";
import type { ModelState } from "../model/model-state";
import { filterMessages, listInbox } from "../model/relay-messages";
import { type CommandGenerator, pickAttempt, pickCredential } from "./job-generators";
import type { Random } from "./random";

const pickDeviceCredential = (modelState: ModelState, random: Random) =>
  pickCredential(modelState, random, random.pickArgument("ada", "ada", "bob"));

/** Generates a new message from `sender`, or a reply to a message that `sender` received. */
function generateDraft(modelState: ModelState, random: Random, sender: string): Draft {
  const parent = random.pickOptional(
    40,
    random.pickBiased(modelState.relayMessages.values(), ({ to }) => to === sender),
  );
  const otherNames = [...modelState.agents.keys(), "owner"].filter((name) => name !== sender);
  const parentSender = otherNames.find((name) => name === parent?.from);
  return {
    to:
      parentSender ??
      random.pickOptional(60, random.pick(otherNames.filter(isResident))) ??
      random.pick(otherNames) ??
      "owner",
    body: `message ${random.nextSerial()}`,
    type: random.pickArgument("note", "note", "question", "question", "result", "receipt"),
    parent: parent?.name,
  };
}

function generateSendCommand(random: Random, from: string, draft: Draft): Command {
  const isKeyedByParent = from !== "owner" && draft.parent && random.nextBoolean(30);
  // The key space is small enough that some keys are reused, by the same sender or by another.
  return { do: "send", from, ...draft, key: isKeyedByParent ? undefined : `key-${random.nextInt(40)}` };
}

export const RELAY_GENERATORS = {
  send(modelState, random) {
    const from = pickDeviceCredential(modelState, random);
    return from
      ? generateSendCommand(random, from, generateDraft(modelState, random, getAgentName(from)))
      : undefined;
  },
  sendAsOwner(modelState, random) {
    const to = random.pickBiased(
      modelState.agents.keys(),
      (name) => isResident(name) || random.nextBoolean(25),
    );
    return to
      ? generateSendCommand(random, "owner", { ...generateDraft(modelState, random, to), to })
      : undefined;
  },
  /** A device replies to the deepest message that any device received, as in a reply loop between two devices. */
  replyToDeepest(modelState, random) {
    const isAnswerable = ({ from, to, shouldWake }: RelayMessage) =>
      shouldWake && modelState.agents.has(from) && !isResident(to) && from !== to;
    const parent = filterMessages(modelState, isAnswerable).sort((a, b) => b.depth - a.depth)[0];
    const from = pickCredential(modelState, random, parent?.to ?? "ada");
    const serial = random.nextSerial();
    const draft = { to: parent?.from ?? "bob", body: `message ${serial}`, parent: parent?.name };
    return from ? { do: "send", from, ...draft, type: "question", key: `reply-${serial}` } : undefined;
  },
  sendFromTurn(modelState, random) {
    const attempt = pickAttempt(modelState, random, ({ turn }) => turn !== undefined);
    const sender = modelState.jobs.get(attempt?.job ?? "")?.turn?.resident.name ?? "";
    return (
      attempt && {
        do: "sendFromTurn",
        ...attempt,
        host: "local",
        ...generateDraft(modelState, random, sender),
      }
    );
  },
  fetch(modelState, random) {
    const credential = pickDeviceCredential(modelState, random);
    return credential ? { do: "fetch", credential } : undefined;
  },
  acknowledge(modelState, random) {
    const credential = pickDeviceCredential(modelState, random) ?? "";
    const inbox = listInbox(modelState, getAgentName(credential));
    const messageNames = [1, 2].flatMap(
      () =>
        random.pickBiased(modelState.relayMessages.values(), (relayMessage) => inbox.includes(relayMessage))
          ?.name ?? [],
    );
    return messageNames.length > 0 ? { do: "acknowledge", credential, messageNames } : undefined;
  },
  invite(modelState, random) {
    const name = random.pickArgument("ada", "ada", "bob");
    const shouldInvite =
      modelState.agents.has(name) && (!modelState.agents.get(name)?.invitation || random.nextBoolean(15));
    return shouldInvite ? { do: "invite", credential: `${name}#${random.nextSerial()}` } : undefined;
  },
  enroll(modelState, random) {
    const credential = random.pick(
      DEVICES.flatMap((name) => modelState.agents.get(name)?.invitation?.credential ?? []),
    );
    return credential ? { do: "enroll", credential } : undefined;
  },
  revoke(modelState, random) {
    const agent = random.pick([...modelState.agents.keys()]);
    return agent ? { do: "revoke", agent } : undefined;
  },
  addResident(modelState, random) {
    const agent = random.pickArgument("rex", "sam");
    return modelState.agents.get(agent)?.isRevoked || random.nextBoolean(10)
      ? { do: "addResident", agent }
      : undefined;
  },
} satisfies Record<string, CommandGenerator>;
