import { iteratePages, type RelayMessage } from "@firefly/api";
import { parseRowNumber } from "@firefly/core/internal";
import { getConversationName, RESIDENTS, type View } from "../history";
import { MACHINE } from "./service";
import { START_TIME_MS, type System } from "./system";

/** A page size larger than the number of records of any kind that a history creates. */
const FULL_PAGE = { limit: 500 };

/**
 * Replaces Firefly's generated messages in `text` with tags, since the model predicts their kind but not their wording.
 */
function normalizeText(text: string): string {
  return text
    .replace(/\w+ could not answer this message \((\w+)[^\n]*/g, "[$1]")
    .replace(/\w+'s access was revoked[^\n]*/g, "[revoked]")
    .replace(/A message from \w+ was delivered to[^\n]*/g, "[loop]")
    .replace(/The job before this one, [^\n]*\n/g, "[after] ");
}

/** "Queued" receipts are informational, so the model requires only that each waiting message has received a receipt. */
function isQueuedReceipt({ type, body }: RelayMessage): boolean {
  return type === "receipt" && body.startsWith("Queued: ");
}

async function readRelayMessagesView({ service, names }: System): Promise<string[]> {
  const relayMessages: RelayMessage[] = [];
  for await (const page of iteratePages((cursor) => service.agents.listLatestMessages({ cursor })))
    relayMessages.push(...page.messages);
  const conversations = new Map<string, { name: string; storedCount: number; namedCount: number }>();
  const lines = [];

  for (const relayMessage of relayMessages.reverse()) {
    const { id, conversationId, senderId, senderName, type, wake, retrievedAt, acknowledgedAt } =
      relayMessage;
    const to = names.findName(relayMessage.recipientId) ?? "";
    const newConversation = {
      name: getConversationName(names.findName(senderId) ?? to, to),
      storedCount: 0,
      namedCount: 0,
    };
    const conversation = conversations.getOrInsert(conversationId, newConversation);
    if (relayMessage.sequence !== ++conversation.storedCount)
      lines.push(`sequence ${relayMessage.sequence} is out of order`);
    if (isQueuedReceipt(relayMessage)) continue;

    const name = names.register(`${conversation.name}:${++conversation.namedCount}`, id);
    const route = `${senderName} to ${relayMessage.isForOwner ? "owner" : to}`;
    const flags = `wake ${wake}, retrieved ${retrievedAt !== null}, acknowledged ${acknowledgedAt !== null}`;
    lines.push(
      `${name}, ${route}, ${type} "${normalizeText(relayMessage.body)}" after ${names.findName(relayMessage.inReplyTo)}, ${flags}`,
    );
    const isWaiting = to in RESIDENTS && retrievedAt && !acknowledgedAt;
    if (isWaiting && !relayMessages.some((other) => other.inReplyTo === id && isQueuedReceipt(other)))
      lines.push(`${name} waits with no receipt`);
  }
  return lines;
}

/** Registers and returns the name of job `id`. A resident's job is named after the relay message that started it. */
async function resolveJobName({ service, names }: System, id: string): Promise<string> {
  const { jobs, turns, relayMessages } = service.store.read;
  const number = parseRowNumber(id) ?? 0;
  const job = await jobs.find(number);
  const turn = job?.options?.briefing ? await turns.findLastForJob({ job: number }) : undefined;
  const relayMessage = turn && (await relayMessages.find(turn.relayMessageNumber));
  return names.register(relayMessage ? `for ${names.findName(relayMessage.id)}` : (job?.name ?? id), id);
}

/** Reads the job states from the event feed, which needs no query. The records view covers the stored states. */
async function readJobsView(system: System): Promise<string[]> {
  const lines = [];
  for (const [id, { state, reason }] of system.jobStates)
    lines.push(
      `${system.names.findName(id) ?? (await resolveJobName(system, id))}: ${state}, reason ${reason}`,
    );
  return lines;
}

async function readGatesView({ service }: System): Promise<string[]> {
  return (await service.store.read.gates.list()).map(
    ({ name, reason, reopensAt }) =>
      `${name.replace(`@${MACHINE}`, "")}: ${reason} until ${reopensAt && reopensAt - START_TIME_MS}`,
  );
}

async function readRunsView({ service, names }: System): Promise<string[]> {
  const { runs } = await service.queue.workflows.runs(FULL_PAGE);
  return runs.map(({ id, workflow, state }) => `${names.register(workflow, id)}: ${state}`);
}

async function readRecordsView({ service: { queue }, names }: System): Promise<string[]> {
  const lines = [];
  for (const { id, state, reason, attemptCount } of (await queue.list(FULL_PAGE)).jobs) {
    const { messages } = await queue.messages(id);
    const { audit = [] } = attemptCount > 0 ? await queue.audit(id, FULL_PAGE) : {};
    const messageSummaries = messages.map(({ text, delivery }) => `"${normalizeText(text)}" ${delivery}`);
    const auditTexts = audit.flatMap((record) => (record.type === "text" ? record.text : []));
    lines.push(
      `${names.findName(id)}: ${state}, reason ${reason}, attempts ${attemptCount}; ${messageSummaries}; observed ${auditTexts}`,
    );
  }
  return lines;
}

/** Reading a view also registers the names of its new entries, so relay messages must be read before jobs. */
export const SYSTEM_VIEWS: Record<View, (system: System) => Promise<string[]>> = {
  relayMessages: readRelayMessagesView,
  jobs: readJobsView,
  gates: readGatesView,
  runs: readRunsView,
  records: readRecordsView,
};

export function takeClaims({ claims, names }: System): string[] {
  const lines = claims.splice(0).map(({ host, claim: { jobId, fence, sessionId, resuming, prompt } }) => {
    const session = `${sessionId}${resuming ? ", resumed" : ""}`;
    return `${names.findName(jobId)}, attempt ${fence} on ${host} in session ${session}: ${normalizeText(prompt)}`;
  });
  return lines.sort();
}
