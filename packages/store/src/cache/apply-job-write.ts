import type { JobRow } from "../rows";
import { AMENDABLE_JOB_FIELDS, FIXED_JOB_FIELDS } from "../sqlite/tables";

const FIELDS_KEPT_BY_UPDATE = [...FIXED_JOB_FIELDS, ...AMENDABLE_JOB_FIELDS];

function copyFields(target: JobRow, source: JobRow, fields: readonly (keyof JobRow)[]): JobRow {
  if (fields.every((field) => target[field] === source[field])) return target;
  return { ...target, ...Object.fromEntries(fields.map((field) => [field, source[field]])) };
}

/** Returns the row that the database holds after `jobs.update(job)`, given the previous row `storedJob`. */
export function applyUpdate(storedJob: JobRow, job: JobRow): JobRow {
  return copyFields(job, storedJob, FIELDS_KEPT_BY_UPDATE);
}

/** Returns the row that the database holds after `jobs.amend(job)`, given the previous row `storedJob`. */
export function applyAmend(storedJob: JobRow, job: JobRow): JobRow {
  return copyFields(storedJob, job, AMENDABLE_JOB_FIELDS);
}
