import type { Job } from "@firefly/api";
import { openQueue } from "@firefly/core";

const queue = await openQueue({ database: "jobs.sqlite" });
queue.work(async (attempt) => ({ result: attempt.prompt.toUpperCase() }));
const { id } = await queue.submit({ prompt: "hello" });
const job: Job = await queue.wait(id);
console.log(job.state, job.result);
// Validation runs in a worker thread, whose file must be in the tarball.
const invalid = await queue.submit({ prompt: "1", outputSchema: { type: "string" } });
const { error } = await queue.wait(invalid.id);
if (error?.code !== "invalid_output") throw new Error(`Expected invalid_output, got ${error?.message}`);
await queue.close();

export async function makeInvalidCalls(): Promise<void> {
  // @ts-expect-error A prompt is text.
  await queue.submit({ prompt: 1 });
  // @ts-expect-error No state has this name.
  if (job.state === "done") return;
  // @ts-expect-error An attempt has no such field.
  queue.work(async (attempt) => ({ result: attempt.question }));
}
