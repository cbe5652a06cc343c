import { runInNewContext } from "node:vm";

export function isTimeoutError(error: unknown): boolean {
  // The error is created in another VM context, so it is not an instance of this context's `Error`.
  return Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}

/**
 * Runs `work`, which must be safe to repeat, and throws once a single try has used about `budgetMs` of CPU time. Node
 * supports only wall-clock timeouts, so work delayed by a busy or sleeping machine is retried with a longer timeout.
 */
export function runWithCpuTimeout<Result>(budgetMs: number, work: () => Result): Result {
  for (let timeoutMs = budgetMs; ; timeoutMs *= 2) {
    const startUsage = process.threadCpuUsage();
    try {
      return runInNewContext("work()", { work }, { timeout: timeoutMs });
    } catch (error) {
      const { user, system } = process.threadCpuUsage(startUsage);
      if (!isTimeoutError(error) || (user + system) / 1000 > budgetMs / 2) throw error;
    }
  }
}
