import { execa } from "execa";
import { FIREFLY } from "../../test/harness/firefly";
import { createBusyPrompt, seedHistory } from "../history";
import { withFirefly } from "../instances";
import { compareTailLatency } from "../tail";

const STREAM_COUNT = 32;

/** Approximates a model's output rate: a few words every 20 ms, for five seconds. */
const STREAMING_SCRIPT = `let left = 250; const timer = setInterval(() => left-- ? console.log("some words of an answer") : clearInterval(timer), 20)`;

export function run(): Promise<void> {
  const profiles = { talker: { provider: "command", command: ["node", "-e", STREAMING_SCRIPT] } };
  return withFirefly({ concurrency: STREAM_COUNT, profiles }, async (firefly) => {
    await seedHistory(firefly, {
      jobs: 1000,
      seedExtra: async (queue) =>
        queue.wait((await queue.submit({ prompt: createBusyPrompt(10_000, 50_000), name: "large" })).id),
    });
    await firefly.serve();
    const { client, dataDir, sandbox } = firefly;

    async function streamJobs(): Promise<void> {
      const controller = new AbortController();
      const events = await client.events({ text: true, signal: controller.signal });
      await Promise.all(
        Array.from({ length: STREAM_COUNT }, () => client.submit({ prompt: "talk", profile: "talker" })),
      );
      let succeededCount = 0;
      for await (const { type } of events)
        if (type === "job.succeeded" && ++succeededCount === STREAM_COUNT) break;
      controller.abort();
    }
    const options = { env: sandbox.env, extendEnv: false, stdout: "ignore" } as const;
    await compareTailLatency(firefly, {
      "32 jobs streaming": streamJobs,
      "a 500 MB export": () =>
        execa(process.execPath, [FIREFLY, "audit", "large", "--data-dir", dataDir], options),
    });
  });
}
