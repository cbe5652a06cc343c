/**
 * The number of jobs or messages in a test of faults under load. The smaller default hits the same faults in a third of
 * the time.
 */
export const LOAD: number = process.env.FIREFLY_FULL_LOAD ? 5000 : 1600;
