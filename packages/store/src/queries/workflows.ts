import { asc, eq } from "drizzle-orm";
import { type Dialect, placeholder } from "../dialect";
import type { WorkflowRow } from "../rows";
import { createKeyedQueries } from "./keyed-queries";

export interface WorkflowQueries {
  save(workflow: WorkflowRow): Promise<void>;
  find(key: Pick<WorkflowRow, "application" | "name">): Promise<WorkflowRow | undefined>;
  /** Ordered by name. */
  list(key: Pick<WorkflowRow, "application">): Promise<WorkflowRow[]>;
}

export function createWorkflowQueries(dialect: Dialect): WorkflowQueries {
  const { db, prepareAll } = dialect;
  const { workflows } = dialect.tables;
  const { save, find } = createKeyedQueries(dialect, workflows, "application", "name");
  const matchesApplication = eq(workflows.application, placeholder("application"));
  return {
    save,
    find,
    list: prepareAll(db.select().from(workflows).where(matchesApplication).orderBy(asc(workflows.name))),
  };
}
