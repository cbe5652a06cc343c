import { getErrorMessage, MARKER_VARIABLE, summarize, type ToolOutcome } from "@firefly/api";
import { z } from "zod";
import { formatDenial, type Run } from "../adapter";
import { splitWords } from "../allow";
import type { ApprovalParams, Item } from "./records";
import type { Rpc } from "./rpc";
import { unwrapShell } from "./tools";

const TIMEOUT_MS = 10 * 60_000;
const MAX_OUTPUT_BYTES = 256 * 1024;

/**
 * In a reported command, Codex substitutes this for a secret and for any shell syntax that follows it in the same word.
 */
const REDACTION = "[REDACTED_SECRET]";
const NO_MATCH_MESSAGE =
  "`cmd` matches no finished command. Run it with exec_command first. A command that contains a value like a " +
  "token or a password cannot be rerun; move that value to a file.";

const Arguments = z.object({ cmd: z.string(), justification: z.string().optional() });
const CallParams = z.object({ callId: z.string(), arguments: Arguments });
const ExecResponse = z.object({ exitCode: z.number(), stdout: z.string(), stderr: z.string() });

export const UNSANDBOXED_TOOL = {
  type: "function",
  name: "rerun_outside_sandbox",
  description:
    "Runs a command again outside the sandbox, with the network and the user's credentials, if the user approves. " +
    "`cmd` must be identical to that of an exec_command call that has finished or was rejected. It uses the same working directory, " +
    `has no stdin, and times out after ${TIMEOUT_MS / 60_000} minutes.`,
  inputSchema: z.toJSONSchema(Arguments),
};

export const UNSANDBOXED_TOOL_INSTRUCTIONS =
  'In this session, a command that uses "require_escalated" or needs approval is rejected automatically. ' +
  `For such a command, or one that fails because of the sandbox, call the ${UNSANDBOXED_TOOL.name} tool.`;

const REDIRECT_MESSAGE =
  "The command did not run, because the sandbox would hide the user's config files, such as ~/.npmrc, from it. " +
  `The user did not reject it. Call ${UNSANDBOXED_TOOL.name} with the same \`cmd\` to run it. ` +
  "If you do not have that tool, say in your answer that this exact command still has to run.";

interface RecordedCommand {
  commandLine: string;
  argv: string[];
  cwd: string;
  requiresDecision: boolean;
}

/**
 * Gives an allowed or approved command its full authority under a profile with deny entries, where Codex's own
 * escalation does not. It accepts only a command that Codex has run or asked to run, so Codex has applied the user's rules.
 */
export class UnsandboxedTool {
  private readonly commandsByScript = new Map<string | undefined, RecordedCommand>();
  private readonly deniedCallIds = new Set<string>();
  private readonly redirectedCallIds = new Set<string | undefined>();

  constructor(
    private readonly rpc: Rpc,
    private readonly run: Run,
  ) {}

  /** `requiresDecision` is true when a prompt rule matched the command of the completed `item`. */
  recordItem(item: Item, requiresDecision: boolean): void {
    if (item.type !== "commandExecution" || item.status === "declined") return;
    const { command: commandLine, cwd = this.run.turn.cwd, exitCode = -1 } = item;
    // A command that never started has no exit code, or -1.
    if (exitCode >= 0) this.recordCommand(commandLine, cwd, requiresDecision);
  }

  /**
   * Makes the command of an approval request available to this tool, and tells the model to call it. The caller
   * then declines the request, since Codex would run the approved command without the user's hidden config files.
   */
  async redirectCommand(params: z.infer<typeof ApprovalParams>, requiresDecision: boolean): Promise<void> {
    const { threadId, itemId, command, cwd } = params;
    this.recordCommand(command ?? "", cwd ?? this.run.turn.cwd, requiresDecision);
    this.redirectedCallIds.add(itemId);
    // A decline carries no reason, and Codex reports it to the model as "rejected by user".
    const message = {
      type: "message",
      role: "developer",
      content: [{ type: "input_text", text: REDIRECT_MESSAGE }],
    };
    await this.rpc.call("thread/inject_items", { threadId, items: [message] }, z.unknown());
  }

  /** Codex reports a denied call of this tool as a failed one, and a redirected command as a denied one. */
  getResultOverride(callId: string): { outcome: ToolOutcome; output?: string } | undefined {
    if (this.redirectedCallIds.has(callId)) return { outcome: "error", output: REDIRECT_MESSAGE };
    return this.deniedCallIds.has(callId) ? { outcome: "denied" } : undefined;
  }

  /** Handles one `item/tool/call` request. Returns a function that withdraws its approval request. */
  handleCall(params: unknown, respond: (result: object) => void): () => void {
    const respondWithText = (success: boolean, text: string): void =>
      respond({ success, contentItems: [{ type: "inputText", text }] });
    const call = CallParams.safeParse(params).data;
    const recorded = call && this.commandsByScript.get(call.arguments.cmd);
    if (!recorded) {
      respondWithText(false, NO_MATCH_MESSAGE);
      return () => {};
    }
    const { commandLine, cwd, requiresDecision } = recorded;
    const command = unwrapShell(commandLine);
    const input = { command: commandLine, cwd, reason: call.arguments.justification };
    const request = { callId: call.callId, tool: UNSANDBOXED_TOOL.name, summary: summarize(command), input };
    return this.run.requestApproval(
      { ...request, command, reach: { cwd }, requiresDecision },
      ({ allowed, why: reason }) => {
        if (!allowed) {
          this.deniedCallIds.add(call.callId);
          return respondWithText(false, formatDenial(reason));
        }
        this.executeCommand(recorded).then(
          ({ exitCode, stdout, stderr }) =>
            respondWithText(exitCode === 0, `Exit code ${exitCode}\n${stdout}${stderr}`),
          (error) => respondWithText(false, getErrorMessage(error)),
        );
      },
    );
  }

  private recordCommand(commandLine: string, cwd: string, requiresDecision: boolean): void {
    const argv = splitWords(commandLine);
    if (argv && !commandLine.includes(REDACTION))
      this.commandsByScript.set(argv.at(-1), { commandLine, argv, cwd, requiresDecision });
  }

  /** Codex refuses this profile when managed requirements forbid it. */
  private executeCommand({ argv, cwd }: RecordedCommand): Promise<z.infer<typeof ExecResponse>> {
    const params = {
      command: argv,
      cwd,
      env: { [MARKER_VARIABLE]: this.run.child.marker },
      permissionProfile: ":danger-full-access",
      timeoutMs: TIMEOUT_MS,
      outputBytesCap: MAX_OUTPUT_BYTES,
    };
    return this.rpc.call("command/exec", params, ExecResponse);
  }
}
