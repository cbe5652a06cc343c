import { type Attempt, RESIDENTS } from "../history";
import { isResident } from "./agents";
import { isCurrentAttempt } from "./attempts";
import { addFollowUp, controlJob, isActionAllowed } from "./controls";
import type { Agent, RelayMessage, Turn } from "./entities";
import { compareByState, Job } from "./entities";
import { getByName, ModelRefusal, type ModelState } from "./model-state";
import { listInbox, sendMessage } from "./relay-messages";

export function getLiveTurn(modelState: ModelState, attempt: Attempt): Turn {
  const job = getByName(modelState.jobs, attempt.job);
  if (isCurrentAttempt(job, attempt) && job.turn && !job.turn.resident.isRevoked) return job.turn;
  throw new ModelRefusal("UNAUTHORIZED");
}

function sendResponse(
  modelState: ModelState,
  relayMessage: RelayMessage,
  type: "result" | "note",
  body: string,
): void {
  const { conversation, cause, parent, to: resident } = relayMessage;
  const to = conversation.split("+").find((name) => name !== resident && name !== "owner");
  const isReplyToReply =
    cause && parent && (relayMessage.type === "result" || relayMessage.from === "firefly");
  modelState.recordMilestoneIf(isReplyToReply, "a reply to a reply wakes no agent");
  sendMessage(modelState, {
    conversation,
    from: type === "note" ? "firefly" : resident,
    to: to ?? resident,
    isForOwner: to === undefined,
    type: isReplyToReply ? "receipt" : type,
    body,
    parent: relayMessage,
    cause: relayMessage,
  });
}

/** Sends the turn's result to its sender exactly once, and notifies the sender of each failure. */
function reportTurn(modelState: ModelState, turn: Turn): void {
  const { job, reportedFailures } = turn;
  const result = job.answers[turn.messageIndex];
  const failure = `${job.state} ${job.attempts}`;
  if (result !== undefined && !turn.isReplied) {
    turn.isReplied = true;
    modelState.recordMilestone("a resident's reply");
    modelState.recordMilestoneIf(reportedFailures.size > 0, "a reply after a failure");
    modelState.recordMilestoneIf(turn.hasSeenRestart, "a reply after a restart");
    sendResponse(modelState, turn.relayMessage, "result", result);
  } else if (result === undefined && job.isTerminal && !reportedFailures.has(failure)) {
    reportedFailures.add(failure);
    sendResponse(modelState, turn.relayMessage, "note", `[${job.state}]`);
  }
}

/** Returns whether the message replies to a question from an unfinished turn, which may still read it. */
function isAwaited({ parent, to }: RelayMessage): boolean {
  const askingTurn = parent?.from === to ? parent.cause?.turn : undefined;
  return (
    askingTurn !== undefined &&
    !askingTurn.job.isTerminal &&
    askingTurn.job.answers[askingTurn.messageIndex] === undefined
  );
}

/**
 * Returns false if the message has to wait. No history is long enough to reach the hourly, chain or conversation limit.
 */
function startTurn(modelState: ModelState, resident: Agent, relayMessage: RelayMessage): boolean {
  const { name, turns, edition } = resident;
  const lastTurn = turns.findLast((turn) => turn.relayMessage.conversation === relayMessage.conversation);
  const isBusy = lastTurn && !lastTurn.job.isTerminal;
  modelState.recordMilestoneIf(isBusy, "a message waits for an earlier turn");
  if (isBusy || !isResident(name)) return false;

  const { profile, directory = `workspace of ${relayMessage.name}` } = RESIDENTS[name];
  const continuedJob =
    lastTurn?.edition === edition && lastTurn.job.state === "succeeded" ? lastTurn.job : undefined;
  if (continuedJob) addFollowUp(continuedJob, relayMessage.body);
  const job =
    continuedJob ??
    new Job(modelState, { name: `for ${relayMessage.name}`, prompt: relayMessage.body, profile, directory });
  const messageIndex = job.messages.length - 1;
  job.turn = {
    resident,
    relayMessage,
    job,
    messageIndex,
    edition,
    isReplied: false,
    reportedFailures: new Set(),
  };
  relayMessage.turn = job.turn;
  turns.push(job.turn);
  return true;
}

function processInbox(modelState: ModelState, resident: Agent): void {
  if (resident.isRevoked || !isResident(resident.name)) return;
  for (const relayMessage of listInbox(modelState, resident.name)) {
    modelState.recordMilestoneIf(isAwaited(relayMessage), "an answer kept for the turn that asked");
    if (isAwaited(relayMessage)) continue;
    relayMessage.isRetrieved = true;
    relayMessage.isAcknowledged = !relayMessage.shouldWake || startTurn(modelState, resident, relayMessage);
  }
}

function handleRevocation(modelState: ModelState, resident: Agent): void {
  for (const relayMessage of isResident(resident.name) ? listInbox(modelState, resident.name) : []) {
    if (relayMessage.shouldWake && !relayMessage.isRevocationNotified)
      sendResponse(modelState, relayMessage, "note", "[revoked]");
    relayMessage.isRevocationNotified = true;
  }
  const unfinished = modelState.filterJobs(
    ({ turn, isTerminal }) => turn?.resident === resident && !isTerminal,
  );
  for (const job of unfinished.sort(compareByState)) {
    modelState.recordMilestone("a revocation cancels a turn");
    if (isActionAllowed(job, "cancel")) controlJob(job, "cancel");
  }
}

/**
 * Processes the residents in the order of `pendingEvents`. Their actions are stored in the same commit as the cause.
 */
export function serveResidents(modelState: ModelState): void {
  do {
    const affectedAgents = new Set<Agent>();
    for (const event of modelState.pendingEvents.splice(0)) {
      if ("revoked" in event && event.revoked.isRevoked) handleRevocation(modelState, event.revoked);
      if ("relayMessage" in event) affectedAgents.add(getByName(modelState.agents, event.relayMessage.to));
      if ("job" in event && event.job.turn) {
        reportTurn(modelState, event.job.turn);
        affectedAgents.add(event.job.turn.resident);
      }
    }
    for (const agent of new Set([...affectedAgents, ...modelState.agents.values()]))
      processInbox(modelState, agent);
  } while (modelState.pendingEvents.length > 0);
}
