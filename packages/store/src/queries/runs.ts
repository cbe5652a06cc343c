import { and, desc, eq, isNotNull, lt, type SQL } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { JobRow, RunRow, RunSnapshotRow } from "../rows";
import { FIXED_RUN_FIELDS } from "../sqlite/tables";
import { createKeyedQueries } from "./keyed-queries";

export interface RunQueries {
  insert(run: RunRow & RunSnapshotRow): Promise<void>;
  update(run: RunRow): Promise<void>;
  remove(run: Pick<RunRow, "number">): Promise<void>;
  find(number: number): Promise<RunRow | undefined>;
  /** Newest first. A null `application` lists the runs of every application. */
  list(application: string | null, before: number, limit: number): Promise<RunRow[]>;
  getInputs(number: number): Promise<Record<string, string>>;
  getSource(number: number): Promise<string>;
  /** Ordered by creation. */
  listSteps(runId: string): Promise<JobRow[]>;
  findStep(runId: string, jobName: string): Promise<JobRow | undefined>;
}

export function createRunQueries(dialect: Dialect): RunQueries {
  const { db, prepareAll, prepareFirst, prepareRun } = dialect;
  const { runs, runSnapshots, jobs } = dialect.tables;
  const matchesRun = eq(runs.number, placeholder("number"));
  const matchesSnapshot = eq(runSnapshots.number, placeholder("number"));
  const isStepOfRun = and(eq(jobs.runId, placeholder("runId")), isNotNull(jobs.runId));
  const prepareList = (scope?: SQL) =>
    prepareAll(
      db
        .select()
        .from(runs)
        .where(and(lt(runs.number, placeholder("before")), scope))
        .orderBy(desc(runs.number))
        .limit(placeholder("limit")),
    );
  const chainStatements = (statements: ReturnType<typeof prepareRun>[]) => async (values: object) => {
    for (const statement of statements) await statement(values);
  };

  const find = prepareFirst(db.select().from(runs).where(matchesRun));
  const [listAll, listByApplication] = [
    prepareList(),
    prepareList(eq(runs.application, placeholder("application"))),
  ];
  const findInputs = prepareFirst(
    db.select({ inputs: runSnapshots.inputs }).from(runSnapshots).where(matchesSnapshot),
  );
  const findSource = prepareFirst(
    db.select({ source: runSnapshots.source }).from(runSnapshots).where(matchesSnapshot),
  );
  const listSteps = prepareAll(db.select().from(jobs).where(isStepOfRun));
  const findStep = prepareFirst(
    db
      .select()
      .from(jobs)
      .where(and(isStepOfRun, eq(jobs.name, placeholder("name")))),
  );

  return {
    insert: chainStatements(
      [runs, runSnapshots].map((table) => prepareRun(db.insert(table).values(bindColumns(table)))),
    ),
    update: createKeyedQueries(dialect, runs, "number").prepareUpdateExcept(...FIXED_RUN_FIELDS),
    remove: chainStatements([
      prepareRun(db.delete(runs).where(matchesRun)),
      prepareRun(db.delete(runSnapshots).where(matchesSnapshot)),
    ]),
    find: (number) => find({ number }),
    list: (application, before, limit) =>
      (application === null ? listAll : listByApplication)({ application, before, limit }),
    getInputs: async (number) => (await findInputs({ number }))?.inputs ?? {},
    getSource: async (number) => (await findSource({ number }))?.source ?? "",
    // Sorted here, because with an ORDER BY, PostgreSQL would scan every job.
    listSteps: async (runId) => (await listSteps({ runId })).sort((a, b) => a.number - b.number),
    findStep: (runId, name) => findStep({ runId, name }),
  };
}
