import type { Changes, JobSite } from "@firefly/api";
import {
  type AttemptPage,
  type AuditPage,
  AuditQuery,
  type Control,
  type EventBody,
  type ExportLine,
  FollowUp,
  isSettled,
  type Job,
  type JobPage,
  JobQuery,
  JobRequest,
  type MessagePage,
  PageQuery,
  Resume,
  ResumeAll,
  type Resumed,
  ShellFields,
  type SubmitterEnvironment,
  validate,
} from "@firefly/api";
import type { JobRow, Queries, Tx } from "@firefly/store";
import type { SubmitOptions, WaitOptions, WriteOptions } from "./call-options";
import type { QueueContext } from "./context";
import { copyJson } from "./copy-json";
import type { FeedReader } from "./feed/subscription";
import {
  addFollowUp,
  controlJob,
  dismissJob,
  formatActor,
  resumeJob,
  resumePausedJobs,
} from "./operations/control";
import { findJob } from "./operations/find-job";
import { precomputeResult, runIdempotently } from "./operations/idempotency";
import { retryJob } from "./operations/retry";
import { submitJob } from "./operations/submit";
import { assertUsableSchema } from "./output-schema";
import type { ResolveTarget } from "./resolve-target";
import { isVisibleTo } from "./rules/visibility";
import type { Placement } from "./rules/workspace";
import { canReuseWorkspace, getDevice } from "./rules/workspace";
import { exportLines, readExportSnapshot } from "./views/export";
import { readFullJob } from "./views/job";
import { getJobSite } from "./views/job-site";
import { readAttemptPage, readAuditPage, readJobPage, readMessagePage } from "./views/records";
import type { Viewer } from "./views/viewer";
import { Workflows } from "./workflows/workflows";

export interface RecordedChanges {
  changes?: Changes;
  site?: JobSite;
  writes: boolean;
}

export interface EventOptions {
  job?: string;
  /** The id of the last event received. By default, the stream has only new events. */
  after?: number;
  /** Adds live text. */
  text?: boolean;
  signal?: AbortSignal;
}

/** The jobs of one application, or every job for the owner. `job` is an id, a short id or a name. */
export class Jobs {
  protected readonly viewer: Viewer;

  constructor(
    protected readonly context: QueueContext,
    private readonly application: string | null,
  ) {
    this.viewer = { application, findDeviceUnavailability: context.findDeviceUnavailability };
  }

  get workflows(): Workflows {
    return new Workflows(this.context, this.application);
  }

  /** Resolves once the job is on disk. */
  async submit(input: JobRequest, { idempotencyKey, resolveTarget }: SubmitOptions = {}): Promise<Job> {
    const request = validate(JobRequest, input);
    request.outputSchema &&= copyJson(request.outputSchema);
    const getPlacement = await precomputeResult(() =>
      this.resolvePlacement(request, resolveTarget ?? this.context.resolveTarget),
    );
    const { application, context } = this;
    // `path` and `environment` identify the submitting shell, and are excluded from the idempotency comparison.
    const getIntent = () => ({ ...request, path: undefined, environment: undefined });
    const runSubmit = (tx: Tx, now: number) =>
      submitJob(tx, { request, placement: getPlacement(), application, newId: context.newId }, now);
    return this.writeIdempotently({ idempotencyKey }, getIntent, runSubmit, request.prompt);
  }

  async get(job: string): Promise<Job> {
    return readFullJob(this.db, await this.find(job), this.viewer);
  }

  /** Lists jobs newest first, with each prompt and result truncated. */
  async list(query: JobQuery = {}): Promise<JobPage> {
    return readJobPage(this.db, validate(JobQuery, query), this.viewer);
  }

  /** Resolves once the job is terminal or paused. */
  async wait(job: string, { timeoutMs = Number.POSITIVE_INFINITY, signal }: WaitOptions = {}): Promise<Job> {
    let row = await this.find(job);
    if (!isSettled(row.state)) {
      const { id } = row;
      const hasSettled = (value: EventBody | JobRow) => "state" in value && isSettled(value.state);
      const condition = { load: () => this.find(id), isMet: hasSettled, shouldWake: hasSettled };
      row = await this.context.feed.waitUntil<JobRow>(id, condition, { waitMs: timeoutMs, signal });
    }
    return readFullJob(this.db, row, this.viewer);
  }

  control(job: string, control: Control, options: WriteOptions = {}): Promise<Job> {
    return this.writeIdempotently(
      options,
      () => ({ job, control }),
      async (tx, now) => controlJob(tx, await this.find(job, tx), { control, by: this.actor }, now),
    );
  }

  pause(job: string): Promise<Job> {
    return this.control(job, "pause");
  }

  /** `input` can replace the job's setup or check. */
  async resume(job: string, input: Resume = {}, options: WriteOptions = {}): Promise<Job> {
    const commands = validate(Resume, input);
    return this.writeIdempotently(
      options,
      () => ({ job, control: "resume", ...commands }),
      async (tx, now) => resumeJob(tx, await this.find(job, tx), commands, this.actor, now),
    );
  }

  cancel(job: string): Promise<Job> {
    return this.control(job, "cancel");
  }

  /** `input.environment` replaces the job's stored environment. */
  async retry(job: string, input: ShellFields = {}, options: SubmitOptions = {}): Promise<Job> {
    const retryRequest = {
      by: this.actor,
      shell: validate(ShellFields, input),
      resolveTarget: options.resolveTarget ?? this.context.resolveTarget,
    };
    return this.writeIdempotently(
      options,
      () => ({ job, control: "retry" }),
      async (tx, now) => retryJob(tx, await this.find(job, tx), retryRequest, now),
    );
  }

  /** Returns the job's stored `environment`, or undefined if it uses the service's. */
  async getEnvironment(job: string): Promise<SubmitterEnvironment | undefined> {
    const environment = (await this.find(job)).options?.environment;
    return environment && copyJson(environment);
  }

  /** Removes a failed job from the report until it is resumed or retried. Its state does not change. */
  dismiss(job: string, options: WriteOptions = {}): Promise<Job> {
    return this.writeIdempotently(
      options,
      () => ({ job, control: "dismiss" }),
      async (tx, now) => dismissJob(tx, await this.find(job, tx), this.actor, now),
    );
  }

  /** Resumes every paused job, or those paused for one reason. */
  async resumeAll(filter: ResumeAll = {}): Promise<Resumed> {
    const { reason } = validate(ResumeAll, filter);
    const shouldResume = (job: JobRow) =>
      (reason ?? job.reason) === job.reason && isVisibleTo(this.application, job);
    const { store, clock } = this.context;
    return {
      resumed: await store.write((tx) => resumePausedJobs(tx, shouldResume, this.actor, clock.now())),
    };
  }

  /** Adds a follow-up message, which is held until the current turn succeeds, and then sent as a separate prompt. */
  async reply(job: string, text: string, options: WriteOptions = {}): Promise<Job> {
    validate(FollowUp, { text });
    return this.writeIdempotently(
      options,
      () => ({ job, text }),
      async (tx, now) => addFollowUp(tx, await this.find(job, tx), text, now),
    );
  }

  async messages(job: string, query: PageQuery = {}): Promise<MessagePage> {
    return readMessagePage(this.db, await this.find(job), validate(PageQuery, query));
  }

  async attempts(job: string, query: PageQuery = {}): Promise<AttemptPage> {
    return readAttemptPage(this.db, await this.find(job), validate(PageQuery, query));
  }

  async audit(job: string, query: AuditQuery = {}): Promise<AuditPage> {
    return readAuditPage(this.db, await this.find(job), validate(AuditQuery, query));
  }

  /** Returns the changes that the job's last attempt recorded, and the site that they are measured from. */
  async changes(job: string): Promise<RecordedChanges> {
    const row = await this.find(job);
    return {
      changes: await this.db.attachments.find(row.number, "changes"),
      site: getJobSite(row),
      writes: row.lockDirectory !== null,
    };
  }

  /** Returns a consistent snapshot of the job's complete record, read lazily. */
  async export(job: string): Promise<AsyncIterable<ExportLine>> {
    const { store } = this.context;
    const snapshot = await store.write(async (tx) =>
      readExportSnapshot(tx, await this.find(job, tx), this.viewer),
    );
    return exportLines(store, snapshot);
  }

  /** Resolves once subscribed, so the stream includes every later event. */
  async events({ job, after, text = false, signal }: EventOptions = {}): Promise<FeedReader> {
    const jobId = job === undefined ? undefined : (await this.find(job)).id;
    return this.context.feed.subscribe({ jobId, application: this.application, text }, after, signal);
  }

  private get db(): Queries {
    return this.context.store.read;
  }

  private get actor(): string {
    return formatActor(this.application);
  }

  private async resolvePlacement(request: JobRequest, resolveTarget: ResolveTarget): Promise<Placement> {
    if (request.outputSchema) await assertUsableSchema(request.outputSchema);
    const [firstDependency] = request.cwd === undefined && request.after ? [request.after].flat() : [];
    if (!firstDependency) return resolveTarget(request, {});
    const dependency = await this.find(firstDependency);
    const on = request.on ?? getDevice(dependency) ?? undefined;
    return resolveTarget(
      { ...request, on },
      { inheritedDirectory: canReuseWorkspace(dependency, on) ? dependency.cwd : null },
    );
  }

  private find(job: string, db: Queries = this.db): Promise<JobRow> {
    return findJob(db, job, this.application);
  }

  private writeIdempotently(
    { idempotencyKey: key }: WriteOptions,
    getIntent: () => unknown,
    operation: (tx: Tx, now: number) => Promise<JobRow>,
    knownPrompt?: string,
  ): Promise<Job> {
    const { viewer, context } = this;
    return context.store.write(async (tx) => {
      const runOperation = () => operation(tx, context.clock.now());
      const job = await runIdempotently(
        tx,
        { caller: this.actor, key, getRequest: getIntent },
        runOperation,
        tx.jobs.find,
      );
      return readFullJob(tx, job, viewer, knownPrompt);
    });
  }
}
