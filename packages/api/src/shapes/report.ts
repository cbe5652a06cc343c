import { z } from "zod";
import { Approval } from "./approval";
import { Duration, Label, Time } from "./fields";
import { Job, Usage } from "./job";
import { AttemptRecord } from "./records";
import { Gate, PlanUsage } from "./status";

export const Period = z.strictObject({
  since: Time.optional(),
  last: Duration.optional().describe(
    "The length of the period to report on, instead of `since`. The default is 24h.",
  ),
});
export type Period = z.infer<typeof Period>;

export const ReportQuery = Period.extend({
  job: Label.optional().describe("Lists only this job, however old it is."),
});
export type ReportQuery = z.infer<typeof ReportQuery>;

const ReportEntry = z.object({ job: Job, next: z.string().nullable().describe("The next command to run.") });

const MergePreview = z.object({
  currentBranch: z
    .string()
    .nullable()
    .describe("The branch that the checkout is on. Null if its HEAD is detached."),
  fileCount: z.int().describe("How many files the merge changes."),
  overwritten: z
    .array(z.string())
    .describe("The first 100 ignored paths in the checkout that the merge would destroy."),
  extraCommits: z
    .array(
      z.object({
        into: z.string().nullable(),
        count: z.int(),
        commits: z.array(z.object({ id: z.string(), subject: z.string() })).describe("The first 5 commits."),
      }),
    )
    .describe(
      "The commits that no job on the branch made, and that a merge into the current or the default branch brings.",
    ),
});
export type MergePreview = z.infer<typeof MergePreview>;

const Success = ReportEntry.extend({
  branch: z
    .enum(["ready", "merged", "unfinished", "deleted", "blocked"])
    .nullable()
    .describe(
      "Null if no branch is known to contain the job's work. `unfinished`: a job on the branch has not succeeded. `deleted`: the branch was deleted without being merged. `blocked`: a merge would overwrite ignored files.",
    ),
  where: z.string().nullable().describe("Where to run the merge command, if it needs a specific location."),
  unchecked: z
    .array(z.string())
    .describe("The checks that passed on the job's branch only before later changes."),
  gone: z
    .array(z.enum(["folder", "branch"]))
    .describe("The parts of the job's worktree that no longer exist."),
  preview: MergePreview.nullable().describe(
    "What a merge of the job's branch would do. Null if that is unknown or not offered.",
  ),
});
export type Success = z.infer<typeof Success>;

export const Report = z
  .object({
    since: Time,
    approvals: z.array(Approval),
    gates: z.array(Gate),
    needsYou: z.array(ReportEntry).describe("Jobs that will not continue without the operator."),
    succeeded: z
      .array(Success)
      .describe(
        "Succeeded jobs: first the jobs with changes to review, then the others, each newest first. `next` merges a ready branch, or shows the diff.",
      ),
    underWay: z.array(Job).describe("Jobs that are running, or will start automatically."),
    canceled: z.int(),
    truncated: z.boolean().describe("Whether the period has more jobs than the maximum for a report."),
    tokens: Usage.nullable().describe("The total reported usage of these jobs."),
    usage: z.array(PlanUsage),
  })
  .meta({ id: "Report" });
export type Report = z.infer<typeof Report>;

export const Timeline = z
  .object({
    since: Time,
    jobs: z
      .array(z.object({ job: Job, attempts: z.array(AttemptRecord) }))
      .describe("The jobs that ran last, each with its latest attempts."),
  })
  .meta({ id: "Timeline" });
export type Timeline = z.infer<typeof Timeline>;
