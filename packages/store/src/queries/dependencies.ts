import { and, asc, eq, not } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import type { DependencyRow } from "../rows";

/** Jobs are identified by their numbers. */
export interface DependencyQueries {
  insert(edge: DependencyRow): Promise<void>;
  /** Lists the dependencies of `job`, unmet ones first. */
  listDependencies(job: number, limit: number): Promise<DependencyRow[]>;
  /** Lists the dependency edges of the jobs that depend on job number `needs`. */
  listDependents(needs: number): Promise<DependencyRow[]>;
  markMet(needs: number): Promise<void>;
}

export function createDependencyQueries({
  db,
  tables: { dependencies },
  prepareAll,
  prepareRun,
}: Dialect): DependencyQueries {
  const { job, needs, isMet } = dependencies;
  const selectEdges = () => db.select().from(dependencies);
  const matchesNeededJob = eq(needs, placeholder("needs"));
  const listDependencies = prepareAll(
    selectEdges()
      .where(eq(job, placeholder("job")))
      .orderBy(asc(isMet), asc(needs))
      .limit(placeholder("limit")),
  );
  const listDependents = prepareAll(selectEdges().where(matchesNeededJob));
  const markMet = prepareRun(
    db
      .update(dependencies)
      .set({ isMet: true })
      .where(and(matchesNeededJob, not(isMet))),
  );
  return {
    insert: prepareRun(db.insert(dependencies).values(bindColumns(dependencies))),
    listDependencies: (number, limit) => listDependencies({ job: number, limit }),
    listDependents: (number) => listDependents({ needs: number }),
    markMet: (number) => markMet({ needs: number }),
  };
}
