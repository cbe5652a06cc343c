import { Firefly } from "../../test/harness/firefly";
import { CLIS_PACKAGE, installOnce } from "../../test/harness/install";
import { REAL_CLIS, type RealCli } from "../../test/harness/sandbox";
import { createBareCliRunner } from "../clis/bare-cli";
import { printRatio, printSummaries } from "../report";
import { measureElapsedMs, runInterleaved } from "../rounds";

/** The scripted model responds immediately, so no model latency hides the service's own overhead. */
const PROMPT = "Say done.";

export async function run(): Promise<void> {
  await installOnce(CLIS_PACKAGE);
  const firefly = await Firefly.create();
  try {
    await firefly.serve();
    for (const cli of REAL_CLIS) await compareWithBareCli(firefly, cli);
  } finally {
    await firefly.dispose();
  }
}

async function compareWithBareCli({ client, sandbox, work, dataDir }: Firefly, cli: RealCli): Promise<void> {
  const runBare = createBareCliRunner(cli, sandbox, { cwd: work, hidden: [dataDir] });
  const runUnhidden = createBareCliRunner(cli, sandbox, { cwd: work });
  async function runJob(): Promise<void> {
    const { id } = await client.submit({ prompt: PROMPT, profile: cli, cwd: work });
    const { state, error } = await client.get(id, { wait: 60 });
    if (state !== "succeeded") throw new Error(`A ${cli} job is ${state}. ${error?.message ?? ""}`);
  }

  const [service, bare, ...others] = await runInterleaved(
    [
      { name: "service", measure: () => measureElapsedMs(runJob) },
      { name: "bare CLI", measure: () => measureElapsedMs(() => runBare(PROMPT)) },
      // Shows Codex's own overhead for a sandbox that hides the data directory.
      ...(cli === "codex"
        ? [{ name: "bare, hiding nothing", measure: () => measureElapsedMs(() => runUnhidden(PROMPT)) }]
        : []),
    ],
    { warmUps: 3, rounds: 21 },
  );
  printSummaries(`Milliseconds for one ${cli} job`, [service, bare, ...others]);
  printRatio(service, bare, { better: "lower", required: 1.25, goal: 1.1 });
}
