import { randomUUID } from "node:crypto";

/** The scripted model's response to one request. An empty step responds with the text "done". */
export interface Step {
  /** The text of a final response. */
  say?: string;
  /** A shell command. With `escalate`, Codex requests to run it outside its sandbox. */
  sh?: string;
  escalate?: boolean;
  write?: [path: string, text: string];
  /** A call of one of Firefly's MCP tools. */
  tool?: [name: string, input: object];
  /** A call of one of the CLI's built-in tools, by name. Codex only. */
  call?: [name: string, input: object];
  /** An output item that is sent unchanged, except for new ids. Codex only. */
  item?: object;
  /** The status of an HTTP error response. */
  status?: number;
  /** With `status`: the body's `error`. */
  error?: object;
  /** With `say`: additional response headers. */
  headers?: Record<string, string>;
  /** With `say`: why the model stopped. Claude only. */
  stopReason?: string;
  /** Several messages in one response, each with its phase. Codex only. */
  phased?: [phase: string, text: string][];
  /** A usage limit error that resets in this many seconds. Null states no reset time. */
  quota?: number | null;
  /** With `say`: served on paid overage. Claude only. */
  overage?: boolean;
  /** With `say`: the reported usage of the five-hour window, which resets in an hour. */
  usedPercent?: number;
  /** Responds with the error for a conversation that exceeds the model's context window. */
  tooLong?: boolean;
  /** Never responds. */
  hang?: boolean;
  /** The reported number of input tokens. */
  tokens?: number;
}

/** Encodes `steps` as text for a prompt. Each model request whose conversation contains that text consumes one step. */
export function script(...steps: Step[]): string {
  return `MOCK:${Buffer.from(JSON.stringify([randomUUID(), steps])).toString("base64url")}:`;
}

/** Tracks the next step index of each script. Only the last script in a conversation applies. */
export class ScriptTracker {
  private readonly nextIndexByToken = new Map<string, number>();

  consumeStep(userText: string): Step {
    const token = [...userText.matchAll(/MOCK:([\w-]+):/g)].at(-1)?.[1];
    if (!token) return {};
    const index = this.nextIndexByToken.get(token) ?? 0;
    this.nextIndexByToken.set(token, index + 1);
    const [, steps]: [string, Step[]] = JSON.parse(Buffer.from(token, "base64url").toString());
    return steps[index] ?? {};
  }
}
