import type { WorkflowDefinition } from "@firefly/api";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { StepCounts } from "../../values";
import { booleanColumn, freeTextColumn, jsonColumn, listFields } from "./columns";

export const dependencies = sqliteTable(
  "dependencies",
  {
    job: integer("job").notNull(),
    needs: integer("needs").notNull(),
    /** True once the job `needs` has succeeded. A later follow-up to that job does not reset it. */
    isMet: booleanColumn("is_met"),
  },
  (edge) => [
    primaryKey({ columns: [edge.job, edge.isMet, edge.needs] }),
    index("dependencies_by_need").on(edge.needs),
  ],
);

export const workflows = sqliteTable(
  "workflows",
  {
    /** The token that added the workflow, or the empty string for the owner. */
    application: text("application").notNull(),
    name: text("name").notNull(),
    updatedAt: integer("updated_at").notNull(),
    definition: jsonColumn<WorkflowDefinition>("definition").notNull(),
    source: freeTextColumn("source").notNull(),
  },
  (workflow) => [primaryKey({ columns: [workflow.application, workflow.name] })],
);

/** Written only on insert. `runs.update` writes every other column. */
const FIXED_RUN_COLUMNS = {
  /** Allocated from the job number sequence, just before the run's steps, so that no job has the same short id. */
  number: integer("number").primaryKey(),
  id: text("id").notNull(),
  application: text("application"),
  workflow: text("workflow").notNull(),
  createdAt: integer("created_at").notNull(),
};
export const FIXED_RUN_FIELDS = listFields(FIXED_RUN_COLUMNS);

export const runs = sqliteTable(
  "runs",
  {
    ...FIXED_RUN_COLUMNS,
    /** The operator's latest control of the whole run. */
    halt: text("halt").$type<"paused" | "canceled">(),
    isSetUp: booleanColumn("is_set_up"),
    counts: jsonColumn<StepCounts>("counts").notNull(),
    updatedAt: integer("updated_at").notNull(),
  },
  (run) => [index("runs_by_application").on(run.application, run.number)],
);

/** The immutable data of a run. It has a separate table, because the end of each step rewrites the run's row. */
export const runSnapshots = sqliteTable("run_snapshots", {
  number: integer("number").primaryKey(),
  inputs: jsonColumn<Record<string, string>>("inputs").notNull(),
  source: freeTextColumn("source").notNull(),
});
