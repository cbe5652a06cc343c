import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buildCommandLine, createSandbox, ProfilesConfig } from "@firefly/adapters";
import { CLIS_PACKAGE } from "../../test/harness/install";
import type { RealCli, Sandbox } from "../../test/harness/sandbox";
import { type Line, type LineChannel, PROTOCOLS } from "./protocols";

type Launch = Parameters<typeof createSandbox>[0];

/** Returns a function that runs one turn of `cli` directly, without Firefly, from spawn to exit. */
export function createBareCliRunner(
  cli: RealCli,
  sandbox: Sandbox,
  paths: Pick<Launch, "cwd" | "hidden">,
): (prompt: string) => Promise<void> {
  const profile = ProfilesConfig.parse({ [cli]: { env: sandbox.logins[cli] } }).get(cli);
  if (!profile) throw new Error(`There is no profile "${cli}".`);
  const { cwd } = paths;
  const program = join(CLIS_PACKAGE, "node_modules/.bin", cli);
  const launch = { ...profile, ...paths, model: undefined, sessionId: null, path: sandbox.env.PATH };
  const { args, env } = withEnvironment(sandbox.env, () => buildCommandLine(profile, launch));
  const codex = createSandbox({ ...launch, program, environment: sandbox.env });
  return async (prompt) => {
    const child = spawn(program, args, { cwd, env, stdio: ["pipe", "pipe", "ignore"] });
    await once(child, "spawn");
    const exited = once(child, "exit");
    try {
      const succeeded = await PROTOCOLS[cli](createChannel(child.stdin, child.stdout), {
        prompt,
        cwd,
        codex,
      });
      if (!succeeded) throw new Error(`The bare ${cli} failed its turn.`);
    } finally {
      child.stdin.end();
      await exited;
    }
  };
}

/**
 * Calls `read` with `process.env` replaced by `env`, so that it sees the service's variables and none of the
 * developer's login.
 */
function withEnvironment<Value>(env: NodeJS.ProcessEnv, read: () => Value): Value {
  const originalEnvironment = process.env;
  process.env = env;
  try {
    return read();
  } finally {
    process.env = originalEnvironment;
  }
}

function createChannel(input: NodeJS.WritableStream, output: NodeJS.ReadableStream): LineChannel {
  const lines = createInterface({ input: output })[Symbol.asyncIterator]();
  return {
    send: (record) => void input.write(`${JSON.stringify(record)}\n`),
    async readUntil(isExpected) {
      for (;;) {
        const { done, value } = await lines.next();
        if (done) throw new Error("The bare CLI exited before its turn ended.");
        const line: Line = JSON.parse(value);
        if (isExpected(line)) return line;
      }
    },
  };
}
