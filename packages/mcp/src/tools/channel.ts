import {
  Cursor,
  createFieldRefusal,
  type Ending,
  getTextPage,
  NextCursor,
  Prompt,
  type Ticket,
} from "@firefly/api";
import { z } from "zod";
import type { ChannelHost } from "../chat/channel-host";
import { ADDITIVE_ANNOTATIONS, createToolFactory, PAGE_CHARS, type Tool } from "../tool";

export interface ChannelContext {
  channel: ChannelHost;
}

const defineTool = createToolFactory<ChannelContext>();

const Attempt = z.strictObject({
  id: z.uuid().describe("The job's id, from claim_job."),
  fence: z.int().describe("The attempt's number, from claim_job."),
});
const toTicket = ({ id, fence }: z.infer<typeof Attempt>): Ticket => ({ jobId: id, fence });

const Stop = z
  .enum(["pause", "cancel"])
  .nullable()
  .describe("When set, stop working and call finish_job with the outcome stopped.");

const claimJob = defineTool({
  name: "claim_job",
  title: "Claim a channel job",
  description:
    "Take the next job that is addressed to an open chat in this project, and do it here, yourself. `job` is null " +
    "when none waits. Call report_job between steps, and finish_job at the end.",
  annotations: ADDITIVE_ANNOTATIONS,
  input: z.strictObject({
    more: Attempt.extend({ cursor: Cursor })
      .optional()
      .describe("Claims nothing, and returns more of a long prompt."),
  }),
  output: z.object({
    job: Attempt.extend({
      name: z.string().nullable(),
      cwd: z.string().nullable(),
      prompt: z.string(),
      next: NextCursor.describe("When the prompt was truncated, the cursor for `more`."),
      outputSchema: z
        .record(z.string(), z.unknown())
        .optional()
        .describe("The result must be JSON that matches this schema."),
    }).nullable(),
  }),
  async run({ more }, { channel }) {
    const claim = more ? channel.getClaim(toTicket(more)) : await channel.claim();
    if (!claim) return { job: null };
    const { jobId: id, fence, name, cwd, outputSchema } = claim;
    const { text: prompt, next } = getTextPage(claim.prompt, more?.cursor, PAGE_CHARS);
    return { job: { id, fence, name, cwd, prompt, next, outputSchema } };
  },
});

const reportJob = defineTool({
  name: "report_job",
  title: "Report on a channel job",
  description:
    "Record progress on a job that you claimed, and learn whether it was paused or canceled meanwhile.",
  annotations: ADDITIVE_ANNOTATIONS,
  input: Attempt.extend({
    text: Prompt.optional().describe("A progress update, which is shown to the job's followers."),
  }),
  output: z.object({ stop: Stop }),
  run: async ({ text, ...attempt }, { channel }) => ({ stop: await channel.report(toTicket(attempt), text) }),
});

function toEnding(outcome: "succeeded" | "failed" | "stopped", result: string | undefined): Ending {
  if (outcome === "stopped") return { type: outcome };
  if (result === undefined)
    throw createFieldRefusal("INVALID_REQUEST", "result", "give the answer, or why the job failed");
  return outcome === "succeeded"
    ? { type: outcome, result }
    : { type: outcome, code: "handler_failed", message: result };
}

const finishJob = defineTool({
  name: "finish_job",
  title: "Finish a channel job",
  description:
    "End a job that you claimed. The outcome stopped confirms a pause or a cancel, once you have stopped working on it.",
  annotations: ADDITIVE_ANNOTATIONS,
  input: Attempt.extend({
    outcome: z.enum(["succeeded", "failed", "stopped"]).default("succeeded"),
    result: z.string().optional().describe("The answer, or why it failed."),
  }),
  output: z.object({ finished: z.boolean() }),
  async run({ outcome, result, ...attempt }, { channel }) {
    await channel.finish(toTicket(attempt), toEnding(outcome, result));
    return { finished: true };
  },
});

export const CHANNEL_TOOLS: Tool<ChannelContext>[] = [claimJob, reportJob, finishJob];
