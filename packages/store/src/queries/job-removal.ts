import { eq, sql } from "drizzle-orm";
import { bindColumns, type Dialect, placeholder } from "../dialect";
import { matchChildrenAfter } from "./child-key";

/**
 * Deletes jobs with all their records. Their idempotency keys remain, so that a late retry of a request runs nothing.
 */
export type RemoveJobs = (numbers: readonly number[]) => Promise<void>;

export function createRemoveJobsQuery({ db, tables, prepareRun }: Dialect): RemoveJobs {
  const { jobs, messages, attempts, audit, attachments, dependencies, archiveMarks } = tables;
  const job = placeholder("job");
  const deletions = [
    db.delete(attachments).where(eq(attachments.job, job)),
    db.delete(dependencies).where(eq(dependencies.job, job)),
    db.delete(audit).where(eq(audit.job, job)),
    db.delete(attempts).where(matchChildrenAfter(attempts.key, job, sql`0`)),
    db.delete(messages).where(matchChildrenAfter(messages.key, job, sql`0`)),
    db.delete(jobs).where(eq(jobs.number, job)),
  ].map(prepareRun);
  const insertArchiveMark = prepareRun(db.insert(archiveMarks).values(bindColumns(archiveMarks)));

  return async (numbers) => {
    for (const number of numbers) {
      for (const runDeletion of deletions) await runDeletion({ job: number });
    }
    if (numbers.length > 0) await insertArchiveMark({ number: Math.max(...numbers) });
  };
}
