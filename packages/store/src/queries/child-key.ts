import { type AnyColumn, between, type Placeholder, type SQL, sql } from "drizzle-orm";
import { placeholder } from "../dialect";

// A job's messages and attempts are keyed by one integer, `job * KEYS_PER_JOB + number`. That clusters and orders them
// without a second index, which every commit would also have to write.
const KEYS_PER_JOB = sql.raw(String(2 ** 20));

type Operand = AnyColumn | Placeholder | SQL;

export function buildChildKey(
  job: Operand = placeholder("job"),
  number: Operand = placeholder("number"),
): SQL {
  return sql`(cast(${job} as bigint) * ${KEYS_PER_JOB} + cast(${number} as bigint))`;
}

/** A condition that matches the child rows of `job` whose number is greater than `after`. */
export function matchChildrenAfter(
  key: AnyColumn,
  job: Operand = placeholder("job"),
  after: Operand = placeholder("after"),
): SQL {
  return between(
    key,
    buildChildKey(job, sql`cast(${after} as bigint) + 1`),
    buildChildKey(job, sql`${KEYS_PER_JOB} - 1`),
  );
}
