import { WIRE_LIMITS } from "@firefly/api/wire";
import { createIdempotencyKey } from "@firefly/auth/proof";
import { Agent } from "../agent";
import { createUsageError, isTransient } from "../errors";
import { join } from "../join";
import { type Flags, parseMessageId, parseSeconds, readSetupCode, readTextOperand } from "./arguments";
import { runListenCommand } from "./listen-command";

export interface Command {
  usage: string;
  summary: string;
  /** Resolves with the object to print. `operands` are the arguments after CONFIG. */
  run(config: string, operands: string[], flags: Flags): Promise<object | undefined>;
}

const MAX_WAIT_SECONDS = 3600;

async function runSendCommand(
  config: string,
  [to = "", text = ""]: string[],
  { key = createIdempotencyKey() }: Flags,
): Promise<object> {
  if (!/^[!-~]{8,128}$/.test(key))
    throw createUsageError("KEY must be 8 to 128 ASCII characters, with no spaces.");
  const agent = Agent.load(config);
  return agent.send(to, await readTextOperand(text), { key }).catch((error) => {
    if (isTransient(error)) error.message += ` To repeat this without sending it twice, add: --key ${key}`;
    throw error;
  });
}

function createReplyCommand(verb: "accept" | "reply", summary: string): Command {
  return {
    usage: "CONFIG ID TEXT",
    summary,
    run: async (config, [id = "", text = ""]) =>
      Agent.load(config)[verb](parseMessageId(id), await readTextOperand(text)),
  };
}

export const COMMANDS: Record<string, Command> = {
  join: {
    usage: "CONFIG ORIGIN CODE [--insecure-http]",
    summary:
      "Generate a key, enroll this machine, write CONFIG and connect. Give - as CODE to read it from stdin.",
    run: async (config, [origin = "", code = ""], flags) =>
      (
        await join(config, { origin, code: await readSetupCode(code), insecureHttp: flags["insecure-http"] })
      ).connect(),
  },
  connect: {
    usage: "CONFIG",
    summary: "Open or resume the session.",
    run: (config) => Agent.load(config).connect(),
  },
  close: {
    usage: "CONFIG",
    summary: "Close the session, which also stops a listener.",
    run: async (config) => {
      await Agent.load(config).close();
      return { closed: true };
    },
  },
  listen: {
    usage: "CONFIG [auto|websocket|sse|poll|short [SECONDS]] [--exec CMD]",
    summary:
      'Print each message as it arrives. CMD gets each message with "wake" set on stdin, one at a time.',
    run: runListenCommand,
  },
  inbox: {
    usage: "CONFIG",
    summary: "Print the unacknowledged messages, new ones first.",
    run: (config) => Agent.load(config).inbox(),
  },
  wait: {
    usage: "CONFIG [SECONDS]",
    summary: `Like inbox, after waiting up to SECONDS (${WIRE_LIMITS.waitSeconds}) for a new message.`,
    run: async (config, [secondsOperand]) => {
      const seconds = parseSeconds(secondsOperand, MAX_WAIT_SECONDS) ?? WIRE_LIMITS.waitSeconds;
      const agent = Agent.load(config);
      // Connect first. Otherwise a `close` during the wait would be undone by opening a new session.
      await agent.connect();
      return agent.inbox(seconds);
    },
  },
  checkpoint: {
    usage: "CONFIG",
    summary: "Print the inbox, and report to the owner that you poll between steps of your work.",
    run: (config) => Agent.load(config).checkpoint(),
  },
  peers: {
    usage: "CONFIG",
    summary: "List the project's other agents.",
    run: async (config) => ({ peers: await Agent.load(config).peers() }),
  },
  send: {
    usage: "CONFIG AGENT TEXT [--key KEY]",
    summary: 'Write to a peer, or to "owner". Repeats with the same KEY store one message.',
    run: runSendCommand,
  },
  ack: {
    usage: "CONFIG ID...",
    summary: "Remove messages from the inbox.",
    run: async (config, operands) => {
      const ids = operands.map(parseMessageId);
      await Agent.load(config).acknowledge(ids);
      return { acknowledged: ids };
    },
  },
  accept: createReplyCommand(
    "accept",
    "Confirm that a request is accepted or queued, and acknowledge it. Safe to repeat.",
  ),
  reply: createReplyCommand("reply", "Send a request's result, and acknowledge it. Safe to repeat."),
  claim: {
    usage: "CONFIG",
    summary: "Claim a job that is addressed to this agent. A running listen keeps it leased.",
    run: async (config) => ({ job: await Agent.load(config).jobs.claim() }),
  },
  finish: {
    usage: "CONFIG JOB TEXT [--failed] [--stopped]",
    summary:
      "End a claimed job with its result, or with why it failed. --stopped confirms a pause or a cancel.",
    run: async (config, [job = "", text = ""], { failed, stopped }) => {
      if (failed && stopped) throw createUsageError("Give --failed or --stopped, not both.");
      const outcome = (failed && "failed") || (stopped && "stopped") || "succeeded";
      return { finished: await Agent.load(config).jobs.finish(job, await readTextOperand(text), outcome) };
    },
  },
};
