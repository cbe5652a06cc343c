const SHORT_ID_LENGTH = 12;

/** Regular expression source that matches a short id. */
export const SHORT_ID_PATTERN: string = `[\\da-f]{${SHORT_ID_LENGTH}}`;

/** Returns the last group of a job's UUID, which uniquely identifies the job. */
export function shortId(id: string): string {
  return id.slice(-SHORT_ID_LENGTH);
}
