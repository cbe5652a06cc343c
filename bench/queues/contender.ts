/** A queue with a worker whose handler does nothing but call `onStart`. */
export interface OpenQueue {
  /** Resolves once the job is on disk. */
  submit(payload: string): Promise<unknown>;
  /** Resolves once every completion is on disk. Call only after every job has started. */
  waitUntilDrained(): Promise<unknown>;
  /** Returns the number of completed jobs in the queue's store. */
  countCompleted(): Promise<number>;
  close(): Promise<void>;
}

export interface Contender {
  name: string;
  open(directory: string, onStart: () => void): Promise<OpenQueue>;
}

/** How many jobs a worker may run at once. */
export const CONCURRENCY = 64;

export async function pollUntil(isDone: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await isDone())) await new Promise(setImmediate);
}
