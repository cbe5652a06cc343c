import { type Command, getAgentName, RESIDENTS } from "../history";
import type { ModelState } from "../model/model-state";

function isEnrolled({ agents }: ModelState, caller: string): boolean {
  return (
    ["local", "owner"].includes(caller) ||
    Boolean(agents.get(getAgentName(caller))?.enrolled.includes(caller))
  );
}

/**
 * Returns whether everything that `command` references exists. Shrinking can remove the steps that created those
 * entities.
 */
export function isApplicable(modelState: ModelState, command: Command): boolean {
  const { jobs, runs, agents, relayMessages } = modelState;
  if ("host" in command && !isEnrolled(modelState, command.host)) return false;
  if ("to" in command && command.to !== "owner" && !agents.has(command.to)) return false;
  if ("parent" in command && command.parent && !relayMessages.has(command.parent)) return false;
  switch (command.do) {
    case "submit":
      return (command.after ?? []).every((job) => jobs.has(job)) && (!command.on || agents.has(command.on));
    case "controlRun":
    case "retryStep":
      return runs.has(command.run);
    case "enroll":
      return agents.get(getAgentName(command.credential))?.invitation?.credential === command.credential;
    case "revoke":
      return agents.has(command.agent);
    case "addResident":
      return RESIDENTS[command.agent].from.every((agent) => agents.has(agent));
    case "send": {
      // If the default key names a message that the sender cannot see, the system treats it as an ordinary key.
      const { from, to } = relayMessages.get(command.parent ?? "") ?? {};
      return (
        isEnrolled(modelState, command.from) &&
        Boolean(command.key || [from, to].includes(getAgentName(command.from)))
      );
    }
    case "fetch":
      return isEnrolled(modelState, command.credential);
    case "acknowledge":
      return (
        isEnrolled(modelState, command.credential) &&
        command.messageNames.every((messageName) => relayMessages.has(messageName))
      );
    default:
      return !("job" in command) || jobs.has(command.job);
  }
}
