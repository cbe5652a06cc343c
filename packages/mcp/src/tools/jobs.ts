import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import {
  Availability,
  CHANNEL,
  CONTROLS,
  Diff,
  DiffQuery,
  FollowUp,
  isRefusal,
  JobPage,
  JobQuery,
  JobRequest,
  Run,
  RunRequest,
} from "@firefly/api";
import { z } from "zod";
import {
  ADDITIVE_ANNOTATIONS,
  createToolFactory,
  PAGE_CHARS,
  READ_ONLY_ANNOTATIONS,
  type Tool,
  WaitSeconds,
} from "../tool";
import type { JobContext } from "./job-context";
import { JobId, JobOutput, ResultCursor, toJobOutput, toListedJob } from "./job-output";
import { waitForJobUpdate } from "./wait-for-job-update";

const MAX_LISTED_ITEMS = 50;
const DEFAULT_LIST_LIMIT = 15;

const defineTool = createToolFactory<JobContext>();

/** Creates one idempotency key, which a call and its retry share. */
const createIdempotencyOptions = () => ({ idempotencyKey: randomUUID() });

function resolveProjectCwd({ cwd }: { cwd?: string }, { projectDir }: JobContext): string | undefined {
  return projectDir ? resolve(projectDir, cwd ?? ".") : cwd;
}

const submitJob = defineTool({
  name: "submit_job",
  title: "Submit a job",
  description:
    "Queue work for another coding agent (Claude Code or Codex), and return immediately. It starts with no memory of " +
    "this chat, so the prompt must stand alone. It continues through usage limits and after this chat closes. " +
    "In a git repository it works on a branch of its own from HEAD; give worktree: false to let it see and " +
    "change the files as they are now. Follow it with wait_job.",
  annotations: { ...ADDITIVE_ANNOTATIONS, openWorldHint: true },
  input: JobRequest.omit({ allow: true, setup: true, check: true, path: true, environment: true }).extend({
    cwd: JobRequest.shape.cwd.describe(
      "The job's working directory. The default is this chat's project directory, or an empty workspace if the chat has none.",
    ),
    profile: JobRequest.shape.profile.describe("Such as claude or codex. get_status lists them."),
  }),
  output: JobOutput,
  async run(input, context) {
    const isOutsideProject = (input.on !== undefined && input.on !== CHANNEL) || (input.after && !input.cwd);
    const request = isOutsideProject ? input : { ...input, cwd: resolveProjectCwd(input, context) };
    const options = createIdempotencyOptions();
    return toJobOutput(
      await context.call((client) => client.submit({ worktree: "auto", ...request }, options), "work"),
    );
  },
});

const waitJob = defineTool({
  name: "wait_job",
  title: "Wait for a job",
  description:
    "Wait until a job has ended, paused or needs an approval, and return it with its result. If its state is still " +
    "queued or running, call this again. With resumesAt, it resumes automatically at that time. Canceling the wait does not affect the job.",
  annotations: READ_ONLY_ANNOTATIONS,
  input: z.strictObject({ id: JobId, wait: WaitSeconds }),
  output: JobOutput,
  run: async ({ id, wait }, context, call) => toJobOutput(await waitForJobUpdate(id, wait, context, call)),
});

const getJob = defineTool({
  name: "get_job",
  title: "Get a job",
  description:
    "Return a job's current state, why it waits, its result, and the next step. A long result comes in pages.",
  annotations: READ_ONLY_ANNOTATIONS,
  input: z.strictObject({ id: JobId, cursor: ResultCursor }),
  output: JobOutput,
  run: async ({ id, cursor }, context) => toJobOutput(await context.call((client) => client.get(id)), cursor),
});

const listJobs = defineTool({
  name: "list_jobs",
  title: "List jobs",
  description:
    "List the jobs that you can see, newest first, with only the start of each prompt, result and error.",
  annotations: READ_ONLY_ANNOTATIONS,
  input: JobQuery.extend({ limit: z.int().min(1).max(MAX_LISTED_ITEMS).default(DEFAULT_LIST_LIMIT) }),
  output: JobPage,
  async run(query, context) {
    const { jobs, next } = await context.call((client) => client.list(query));
    return { jobs: jobs.map(toListedJob), next };
  },
});

const replyJob = defineTool({
  name: "reply_job",
  title: "Follow up on a job",
  description:
    "Send a follow-up into a job's own session, which remembers its earlier turns. It is held until the current turn succeeds.",
  annotations: { ...ADDITIVE_ANNOTATIONS, openWorldHint: true },
  input: FollowUp.extend({ id: JobId }),
  output: JobOutput,
  async run({ id, text }, context) {
    const options = createIdempotencyOptions();
    return toJobOutput(await context.call((client) => client.reply(id, text, options), "work"));
  },
});

const controlJob = defineTool({
  name: "control_job",
  title: "Pause, resume, cancel or retry a job",
  description:
    "pause stops a job so that it can be resumed. resume continues it in its session. cancel stops it permanently, and " +
    "does not revert its changes. retry runs it again in a new session, and may repeat what it already did.",
  annotations: { ...ADDITIVE_ANNOTATIONS, destructiveHint: true },
  input: z.strictObject({ id: JobId, action: z.enum(CONTROLS) }),
  output: JobOutput,
  async run({ id, action }, context) {
    const options = createIdempotencyOptions();
    const purpose = action === "resume" || action === "retry" ? "work" : undefined;
    return toJobOutput(await context.call((client) => client.control(id, action, options), purpose));
  },
});

const getDiff = defineTool({
  name: "get_diff",
  title: "Get a job's changes",
  description: `Return a job's changes as a patch that git apply takes, in pages, with its first ${MAX_LISTED_ITEMS} changed files.`,
  annotations: READ_ONLY_ANNOTATIONS,
  input: DiffQuery.omit({ limit: true }).extend({ id: JobId }),
  output: Diff,
  async run({ id, ...query }, context) {
    const diff = await context.call((client) => client.diff(id, { ...query, limit: PAGE_CHARS }));
    return { ...diff, files: diff.files.slice(0, MAX_LISTED_ITEMS) };
  },
});

const runWorkflow = defineTool({
  name: "run_workflow",
  title: "Run a workflow",
  description:
    "Start a workflow, a graph of jobs, and return immediately. get_status lists the stored workflows. Each step is a job: " +
    `follow it by its jobId with wait_job. The response contains the last ${MAX_LISTED_ITEMS} steps.`,
  annotations: { ...ADDITIVE_ANNOTATIONS, openWorldHint: true },
  input: RunRequest.omit({ path: true, environment: true }),
  output: Run.omit({ source: true, inputs: true }),
  async run(input, context) {
    const [request, options] = [
      { ...input, cwd: resolveProjectCwd(input, context) },
      createIdempotencyOptions(),
    ];
    const {
      source: _source,
      inputs: _inputs,
      ...run
    } = await context.call((client) => client.startRun(request, options), "work");
    const steps = run.steps
      .slice(-MAX_LISTED_ITEMS)
      .map((step) => ({ ...step, needs: step.needs.slice(0, MAX_LISTED_ITEMS) }));
    return { ...run, steps };
  },
});

const getStatus = defineTool({
  name: "get_status",
  title: "See what can run",
  description:
    "Return the profiles, directories, machines and workflows that you may use, any usage limit that blocks jobs, and usage so far.",
  annotations: READ_ONLY_ANNOTATIONS,
  input: z.strictObject({}),
  output: Availability.extend({
    workflows: z.array(
      z.object({
        name: z.string(),
        description: z.string().optional(),
        inputs: z.array(z.string()).optional(),
      }),
    ),
  }),
  run: (_input, context) =>
    context.call(async (client) => {
      const availability = await client.availability();
      const { workflows } = await client
        .workflows()
        .catch((error) => (isRefusal(error, "FORBIDDEN") ? { workflows: [] } : Promise.reject(error)));
      return {
        ...availability,
        workflows: workflows
          .slice(0, MAX_LISTED_ITEMS)
          .map(({ name, description, inputs }) => ({ name, description, inputs })),
      };
    }),
});

export const JOB_TOOLS: Tool<JobContext>[] = [
  submitJob,
  waitJob,
  getJob,
  listJobs,
  replyJob,
  controlJob,
  getDiff,
  runWorkflow,
  getStatus,
];
