/**
 * Maps command names that users commonly try to the actual commands. A suggestion by closest spelling would be
 * misleading for these.
 */
const SUGGESTED_COMMANDS: Record<string, string> = {
  jobs: "ls",
  ps: "ls",
  queue: "add",
  submit: "add",
  start: "restart",
  open: "panel --open",
  console: "panel --open",
  merge: "show JOB, which gives the git command",
  kill: "cancel",
  rm: "cancel, or dismiss for a job that failed",
  login: "doctor",
  config: "doctor, which gives the path of config.json",
  agents: "agent ls",
  workflows: "workflow ls",
};

/** Replaces commander's suggestion in an unknown-command `error` with the command that the user probably intended. */
export function withCommandSuggestion(error: string): string {
  const [errorLine, commandName = ""] = /^error: unknown command '(.+)'/.exec(error) ?? [];
  if (commandName.includes(" ")) return `${errorLine}\n(To run that as a prompt: firefly run "PROMPT")\n`;
  return Object.hasOwn(SUGGESTED_COMMANDS, commandName)
    ? `${errorLine}\n(Try: firefly ${SUGGESTED_COMMANDS[commandName]})\n`
    : error;
}
