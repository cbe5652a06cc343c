import {
  PageQuery,
  quoteInput,
  Refusal,
  type Run,
  type RunControl,
  type RunPage,
  RunRequest,
  ShellFields,
  validate,
  type Workflow,
  type WorkflowDefinition,
  WorkflowPrecondition,
} from "@firefly/api";
import type { RunRow, Tx, WorkflowRow } from "@firefly/store";
import type { SubmitOptions, WaitOptions } from "../call-options";
import type { QueueContext } from "../context";
import { copyJson } from "../copy-json";
import { formatActor } from "../operations/control";
import { precomputeResult, runIdempotently } from "../operations/idempotency";
import { controlRun, type Plan, retryStep, startRun } from "../operations/runs";
import { findRun } from "../operations/save-run";
import type { ResolveTarget } from "../resolve-target";
import { getRunState } from "../rules/runs";
import { assertReplaceable } from "../rules/workflow-version";
import { readPageNewestFirst } from "../views/paging";
import { readFullRun, toRunSummary, toWorkflow } from "../views/runs";
import { parseWorkflow } from "./parse";
import { planSteps, resolveInputs, type Template } from "./plan";

const OWNER = "";

/** The workflows and runs of one application, or of the owner. An application can also run the owner's workflows. */
export class Workflows {
  constructor(
    private readonly context: QueueContext,
    private readonly application: string | null,
  ) {}

  /**
   * Adds a workflow, or replaces the workflow of the same name if `replaces` is omitted or identifies its current
   * version. Existing runs keep the definition that they started with.
   */
  async add(
    workflow: string | WorkflowDefinition,
    {
      validateDefinition,
      replaces,
    }: WorkflowPrecondition & { validateDefinition?(definition: WorkflowDefinition): void } = {},
  ): Promise<Workflow> {
    const precondition = validate(WorkflowPrecondition, { replaces });
    const source = typeof workflow === "string" ? workflow : JSON.stringify(workflow, null, 2);
    const definition = await parseWorkflow(source);
    validateDefinition?.(definition);
    const row = {
      application: this.application ?? OWNER,
      name: definition.name,
      definition,
      source,
      updatedAt: this.context.clock.now(),
    };
    await this.context.store.write(async (tx) => {
      const stored = await tx.workflows.find({ application: row.application, name: row.name });
      assertReplaceable(stored, source, precondition);
      await tx.workflows.save(row);
    });
    return toWorkflow(row);
  }

  async list(): Promise<Workflow[]> {
    const byName = new Map<string, WorkflowRow>();
    for (const application of new Set([OWNER, this.application ?? OWNER])) {
      for (const row of await this.context.store.read.workflows.list({ application }))
        byName.set(row.name, row);
    }
    return [...byName.values()].map(toWorkflow);
  }

  async get(name: string): Promise<Workflow> {
    return toWorkflow(await this.find(name));
  }

  /** Creates one job per step in a single transaction. Resolves once the jobs are committed. */
  async start(
    input: RunRequest,
    { idempotencyKey: key, resolveTarget = this.context.resolveTarget }: SubmitOptions = {},
  ): Promise<Run> {
    const request = validate(RunRequest, input);
    const getPlan = await precomputeResult(() => this.plan(request, resolveTarget));
    const { application, context } = this;
    const intent = {
      caller: `runs of ${formatActor(application)}`,
      key,
      getRequest: () => ({ ...request, path: undefined, environment: undefined }),
    };
    const run = await context.store.write((tx) =>
      runIdempotently(
        tx,
        intent,
        () => startRun(tx, getPlan(), application, context.newId, context.clock.now()),
        tx.runs.find,
      ),
    );
    return this.run(run.id);
  }

  /** Returns a page of runs, newest first. */
  async runs(query: PageQuery = {}): Promise<RunPage> {
    const { rows, next } = await readPageNewestFirst(validate(PageQuery, query), (before, limit) =>
      this.context.store.read.runs.list(this.application, before, limit),
    );
    return { runs: rows.map(toRunSummary), next };
  }

  /** `run` is an id or a short id. */
  async run(run: string): Promise<Run> {
    return this.wait(run, { timeoutMs: 0 });
  }

  /** Resolves once no step is running or will start automatically. */
  async wait(run: string, { timeoutMs = Number.POSITIVE_INFINITY, signal }: WaitOptions = {}): Promise<Run> {
    const { store, feed } = this.context;
    const loadRun = () => findRun(store.read, run, this.application);
    const condition = {
      load: loadRun,
      isMet: (row: RunRow) => getRunState(row) !== "running",
      shouldWake: () => true,
    };
    const row = await feed.waitUntil((await loadRun()).id, condition, { waitMs: timeoutMs, signal });
    const { findDeviceUnavailability } = this.context;
    return readFullRun(store.read, row, { application: this.application, findDeviceUnavailability });
  }

  /** `pause` pauses the running steps and starts no new ones. `resume` also resumes failed steps. */
  control(run: string, control: RunControl): Promise<Run> {
    return this.updateRun(run, (tx, row, now) =>
      controlRun(tx, row, control, formatActor(this.application), now),
    );
  }

  /** `input.environment` replaces the environment of each step that is rerun. */
  async retry(
    run: string,
    step: string,
    input: ShellFields = {},
    { resolveTarget = this.context.resolveTarget }: Pick<SubmitOptions, "resolveTarget"> = {},
  ): Promise<Run> {
    const retryOptions = {
      by: formatActor(this.application),
      shell: validate(ShellFields, input),
      resolveTarget,
    };
    return this.updateRun(run, (tx, row, now) => retryStep(tx, row, step, retryOptions, now));
  }

  private async updateRun(
    run: string,
    operation: (tx: Tx, row: RunRow, now: number) => Promise<void>,
  ): Promise<Run> {
    const { store, clock } = this.context;
    await store.write(async (tx) => operation(tx, await findRun(tx, run, this.application), clock.now()));
    return this.run(run);
  }

  private async find(name: string): Promise<WorkflowRow> {
    const { workflows } = this.context.store.read;
    const applicationRow = await workflows.find({ application: this.application ?? OWNER, name });
    const row = applicationRow ?? (await workflows.find({ application: OWNER, name }));
    if (row) return row;
    throw new Refusal("NOT_FOUND", `There is no workflow ${quoteInput(name)}.`, {
      suggestedActions: [{ code: "list_workflows" }],
    });
  }

  private async plan(request: RunRequest, resolveTarget: ResolveTarget): Promise<Plan> {
    const template = await this.resolveTemplate(request);
    const { definition, source } = template;
    const inputs = resolveInputs(definition, request.inputs);
    return {
      workflow: definition.name,
      source,
      inputs,
      steps: await planSteps(template, request, resolveTarget),
    };
  }

  private async resolveTemplate({ workflow, source }: RunRequest): Promise<Template> {
    if (source !== undefined && workflow === undefined)
      return { source, definition: await parseWorkflow(source), isOwnerWorkflow: false };
    if (workflow === undefined || source !== undefined)
      throw new Refusal("INVALID_REQUEST", "Give either workflow or source.");
    const row = await this.find(workflow);
    return { ...copyJson(row), isOwnerWorkflow: row.application === OWNER };
  }
}
