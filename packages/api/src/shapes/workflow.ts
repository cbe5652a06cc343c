import { z } from "zod";
import { formatCount } from "../format-count";
import { LIMITS } from "../limits";
import { JOB_STATES, PAUSE_REASONS, RUN_STATES } from "../states";
import { Handle, Label, NextCursor, Time } from "./fields";
import { JobRequest, ShellFields, StoredJobOptions, Worktree } from "./job";
import { NextStep } from "./suggested-action";
import { WaitReason } from "./wait-reason";

const Key = z
  .string()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$/u,
    "must be 1 to 64 letters, digits, dashes or underscores, starting with a letter or digit",
  );

const InputValue = z.string().max(LIMITS.promptBytes);

const StepDefinition = z.strictObject({
  ...JobRequest.pick({ prompt: true, profile: true }).shape,
  // `setup` belongs to the workflow, and `path` to the run.
  ...StoredJobOptions.omit({ setup: true, path: true }).shape,
  ...JobRequest.pick({ priority: true, timeout: true }).shape,
  needs: z.array(Key, "must be a list of steps, such as [build]").optional(),
  approval: z.boolean().optional().describe("The step starts only after the operator approves it."),
});
export type StepDefinition = z.infer<typeof StepDefinition>;

export const WorkflowDefinition = z
  .strictObject({
    name: Handle,
    description: z.string().max(2000).optional(),
    inputs: z.array(Key, "must be a list of names, such as [issue]").max(100).optional(),
    defaults: z.record(Key, InputValue).optional().describe("Values for inputs that a run may omit."),
    profile: JobRequest.shape.profile.describe("The default for steps that name no profile."),
    worktree: z.boolean().optional(),
    setup: JobRequest.shape.setup,
    steps: z
      .record(Key, StepDefinition)
      .refine((steps) => Object.keys(steps).length > 0, "must have at least one step")
      .refine((steps) => Object.keys(steps).length <= LIMITS.workflowSteps, {
        error: ({ input }) =>
          `has ${formatCount(Object.keys(Object(input)).length)} steps; the maximum is ${formatCount(LIMITS.workflowSteps)}`,
      }),
  })
  .meta({ id: "WorkflowDefinition" });
export type WorkflowDefinition = z.infer<typeof WorkflowDefinition>;

const Source = z.string().max(LIMITS.workflowChars).describe("The workflow, as YAML or JSON text.");

const Version = z
  .string()
  .regex(/^[0-9a-f]{64}$/, "must be the `version` of a stored workflow")
  .describe("Changes whenever `source` changes.");

export const WorkflowPrecondition = z.strictObject({
  replaces: z
    .strictObject({ name: Handle, version: Version })
    .nullable()
    .optional()
    .describe("The only workflow that may be replaced, or null for none. If omitted, any may be replaced."),
});
export type WorkflowPrecondition = z.infer<typeof WorkflowPrecondition>;

export const WorkflowRequest = z
  .strictObject({ source: Source, ...WorkflowPrecondition.shape })
  .meta({ id: "WorkflowRequest" });

export const Workflow = z
  .object({ ...WorkflowDefinition.shape, source: Source, version: Version, updatedAt: Time })
  .meta({ id: "Workflow" });
export type Workflow = z.infer<typeof Workflow>;

export const WorkflowList = z.object({ workflows: z.array(Workflow) }).meta({ id: "WorkflowList" });
export type WorkflowList = z.infer<typeof WorkflowList>;

export const RunRequest = z
  .strictObject({
    workflow: Label.optional().describe("The name of a workflow that was added. Give this, or `source`."),
    source: Source.optional(),
    inputs: z.record(z.string(), InputValue).optional(),
    cwd: JobRequest.shape.cwd,
    path: JobRequest.shape.path,
    environment: JobRequest.shape.environment,
  })
  .meta({ id: "RunRequest" });
export type RunRequest = z.infer<typeof RunRequest>;

export const RunSummary = z
  .object({
    id: z.uuid(),
    workflow: z.string(),
    state: z.enum(RUN_STATES).describe("`running` while any step runs or will start automatically."),
    stepCount: z.int(),
    succeededCount: z.int(),
    createdAt: Time,
    updatedAt: Time,
  })
  .meta({ id: "RunSummary" });
export type RunSummary = z.infer<typeof RunSummary>;

export const RunStep = z
  .object({
    name: z.string(),
    jobId: z.uuid(),
    needs: z.array(z.string()),
    profile: z.string(),
    state: z.enum(JOB_STATES),
    reason: z.enum(PAUSE_REASONS).nullable(),
    waitReason: WaitReason.nullable(),
    waiting: z.string().nullable(),
    nextSteps: z
      .array(NextStep)
      .describe("What the user can do about a step that has failed, is paused or cannot start."),
    next: z.string().nullable().describe("`nextSteps` as text."),
  })
  .meta({ id: "RunStep" });
export type RunStep = z.infer<typeof RunStep>;

export const Run = z
  .object({
    ...RunSummary.shape,
    inputs: z.record(z.string(), z.string()),
    source: Source.describe("The workflow as it was when the run began."),
    cwd: z.string().nullable(),
    worktree: Worktree.nullable(),
    steps: z.array(RunStep),
  })
  .meta({ id: "Run" });
export type Run = z.infer<typeof Run>;

export const RunPage = z.object({ runs: z.array(RunSummary), next: NextCursor }).meta({ id: "RunPage" });
export type RunPage = z.infer<typeof RunPage>;

export const StepRetry = z.strictObject({ step: Label, ...ShellFields.shape }).meta({ id: "StepRetry" });
