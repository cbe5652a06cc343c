import { type Command, type Handlers, handleCommand, type Step } from "../history";
import {
  activateAgent,
  authenticateAgent,
  dropLostHosts,
  enrollCredential,
  inviteAgent,
  revokeAgent,
} from "./agents";
import { applyObservation, finishAttempt, getFencedJob, renewLease } from "./attempts";
import { serveClaims } from "./claims";
import { addFollowUp, controlJob, resolveSite, resumeAllJobs, submitJob } from "./controls";
import { pauseDispatch, resumeDispatch } from "./gates";
import { getByName, ModelRefusal, type ModelState } from "./model-state";
import { acknowledgeMessages, fetchInbox, handleSend, sendAsAgent } from "./relay-messages";
import { getLiveTurn, serveResidents } from "./residents";
import { controlRun, decideApproval, retryStep, startRun } from "./runs";
import { processTimeouts, restartService } from "./time";

/** Each handler returns its response as a string, unless the response is a plain acceptance. */
function createHandlers(modelState: ModelState): Handlers<unknown> {
  const { jobs, runs, agents } = modelState;
  return {
    submit: (command) => submitJob(modelState, command),
    control: ({ job, control: action }) => controlJob(getByName(jobs, job), action),
    followUp: ({ job, text }) => addFollowUp(getByName(jobs, job), text),
    resumeAll: () => resumeAllJobs(modelState),
    dispatch: ({ control: action }) =>
      action === "pause" ? pauseDispatch(modelState) : resumeDispatch(modelState),
    claim: ({ host, waits }) => modelState.claimants.push({ host, waits }),
    renew: (attempt) => renewLease(modelState, attempt),
    observe: (command) => applyObservation(modelState, command),
    finish: (command) => finishAttempt(modelState, command),
    startRun: (command) => startRun(modelState, command),
    controlRun: ({ run, control: action }) => controlRun(getByName(runs, run), action),
    retryStep: ({ run, step }) =>
      retryStep(modelState, getByName(runs, run), getByName(jobs, `${run}/${step}`)),
    decide: ({ job, allowed }) => decideApproval(modelState, getByName(jobs, job), allowed),
    invite: ({ credential }) => inviteAgent(modelState, credential),
    enroll: ({ credential }) => enrollCredential(modelState, credential),
    revoke: ({ agent }) => revokeAgent(modelState, getByName(agents, agent)),
    addResident: ({ agent }) => activateAgent(modelState, agent).edition++,
    send: (command) => handleSend(modelState, command),
    sendFromTurn(command) {
      const turn = getLiveTurn(modelState, command);
      return sendAsAgent(modelState, turn.resident.name, command, turn.relayMessage).body;
    },
    fetch: ({ credential }) => fetchInbox(modelState, authenticateAgent(modelState, credential)),
    acknowledge: ({ credential, messageNames }) =>
      acknowledgeMessages(modelState, authenticateAgent(modelState, credential), messageNames),
    advance: ({ ms }) => (modelState.now += ms),
    restart: ({ downMs }) => restartService(modelState, downMs),
  };
}

/**
 * Runs the checks that apply when a command arrives, against the state before its commit. If it returns a response, the
 * command is not executed.
 */
function checkOnArrival(modelState: ModelState, command: Command): string | undefined {
  if ("host" in command) authenticateAgent(modelState, command.host);
  if (command.do === "observe") {
    renewLease(modelState, command);
    if (command.batch <= getFencedJob(modelState, command).live.batch) return "ok";
  }
  if (command.do === "submit" && !modelState.jobs.has(command.job)) {
    const { device = "" } = resolveSite(modelState, command);
    if (modelState.agents.get(device)?.isRevoked) throw new ModelRefusal("INVALID_REQUEST");
  }
  return undefined;
}

function captureResponse(action: () => unknown): string | undefined {
  try {
    const response = action();
    return typeof response === "string" ? response : undefined;
  } catch (error) {
    if (error instanceof ModelRefusal) return error.code;
    throw error;
  }
}

/** Applies one step. Returns each command's response, and the claims that were served. */
export function commitStep(modelState: ModelState, step: Step): { responses: string[]; claims: string[] } {
  const handlers = createHandlers(modelState);
  const earlyResponses = step.map((command) => captureResponse(() => checkOnArrival(modelState, command)));
  const responses = step.map(
    (command, index) =>
      earlyResponses[index] ?? captureResponse(() => handleCommand(handlers, command)) ?? "ok",
  );
  processTimeouts(modelState);
  dropLostHosts(modelState);
  serveResidents(modelState);
  const isRefusal = (response: string) => /^[A-Z_]+$/.test(response);
  modelState.recordMilestoneIf(responses.slice(1, -1).some(isRefusal), "a refusal inside a shared commit");
  return { responses, claims: serveClaims(modelState) };
}
