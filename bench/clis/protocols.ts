import type { RealCli } from "../../test/harness/sandbox";

/** The fields of the CLIs' output that a turn depends on. */
export interface Line {
  type?: string;
  is_error?: boolean;
  id?: number;
  method?: string;
  result?: { thread?: { id: string } };
  error?: { message: string };
  params?: { turn?: { status: string } };
}

export interface LineChannel {
  send(record: object): void;
  /** Skips lines until one satisfies `isExpected`, and returns that line. */
  readUntil(isExpected: (line: Line) => boolean): Promise<Line>;
}

interface Turn {
  prompt: string;
  cwd: string;
  /** Codex receives its sandbox settings in a message, whereas Claude Code takes them as arguments. */
  codex: { config: object; permissions: string };
}

/** Runs one turn with as few messages as the CLI allows, and returns whether it succeeded. */
type Protocol = (channel: LineChannel, turn: Turn) => Promise<boolean>;

const runClaudeTurn: Protocol = async ({ send, readUntil }, { prompt }) => {
  // The launch arguments make the CLI wait for its settings.
  send({ type: "control_request", request_id: "1", request: { subtype: "initialize", settings: {} } });
  send({ type: "user", message: { role: "user", content: prompt } });
  const result = await readUntil(({ type }) => type === "result");
  return !result.is_error;
};

const runCodexTurn: Protocol = async (
  { send, readUntil },
  { prompt, cwd, codex: { config, permissions } },
) => {
  async function callMethod(id: number, method: string, params: object): Promise<Line["result"]> {
    send({ id, method, params });
    const { result, error } = await readUntil((line) => line.id === id && line.method === undefined);
    if (error) throw new Error(`codex refused ${method}: ${error.message}`);
    return result;
  }

  await callMethod(1, "initialize", {
    clientInfo: { name: "bench", version: "1" },
    capabilities: { experimentalApi: true },
  });
  send({ method: "initialized" });
  const startResult = await callMethod(2, "thread/start", {
    cwd,
    sandbox: "read-only",
    config,
  });
  await callMethod(3, "turn/start", {
    threadId: startResult?.thread?.id,
    input: [{ type: "text", text: prompt }],
    permissions,
  });
  const completion = await readUntil(({ method }) => method === "turn/completed");
  return completion.params?.turn?.status === "completed";
};

export const PROTOCOLS: Record<RealCli, Protocol> = { claude: runClaudeTurn, codex: runCodexTurn };
