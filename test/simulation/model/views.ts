import type { View } from "../history";
import type { Job, RelayMessage } from "./entities";
import type { ModelState } from "./model-state";
import { getRunState } from "./runs";

function formatRelayMessage(relayMessage: RelayMessage): string {
  const { name, from, to, type, body, parent, shouldWake, isRetrieved, isAcknowledged } = relayMessage;
  const recipient = relayMessage.isForOwner ? "owner" : to;
  const flags = `wake ${shouldWake}, retrieved ${isRetrieved}, acknowledged ${isAcknowledged}`;
  return `${name}, ${from} to ${recipient}, ${type} "${body}" after ${parent?.name}, ${flags}`;
}

function formatJob({ plan, state, reason }: Job): string {
  return `${plan.name}: ${state}, reason ${reason}`;
}

function formatJobRecord(job: Job): string {
  const lastSent = job.isTurnSent || job.live ? job.turnEnd : 0;
  const messages = job.messages.map((text, index) => {
    const delivery = index < lastSent ? "sent" : "held";
    return `"${text}" ${index < job.answers.length ? "answered" : delivery}`;
  });
  return `${formatJob(job)}, attempts ${job.attempts}; ${messages}; observed ${job.observedTexts}`;
}

export const MODEL_VIEWS: Record<View, (modelState: ModelState) => string[]> = {
  relayMessages: ({ relayMessages }) => Array.from(relayMessages.values(), formatRelayMessage),
  jobs: ({ jobs }) => Array.from(jobs.values(), formatJob),
  gates: ({ gates }) => gates.map(({ name, reason, reopensAt }) => `${name}: ${reason} until ${reopensAt}`),
  runs: ({ runs }) => Array.from(runs, ([name, run]) => `${name}: ${getRunState(run)}`),
  records: ({ jobs }) => Array.from(jobs.values(), formatJobRecord),
};
