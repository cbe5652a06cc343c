import { once } from "node:events";
import { extname, join } from "node:path";
import { Worker } from "node:worker_threads";
import type { ValidationRequest } from "./schema-worker";

const MAX_THREADS = 4;
const IDLE_TIMEOUT_MS = 10_000;

/** Each build emits the worker beside this module, with the same extension: `.js`, `.cjs`, or `.ts` when unbuilt. */
const getWorkerPath = () => join(import.meta.dirname, `schema-worker${extname(import.meta.filename)}`);

// Piscina and Tinypool load entry files of their own at run time, which the bundled command does not have.
const idleThreads: { thread: Worker; timer: NodeJS.Timeout }[] = [];
const waitingRequests: (() => void)[] = [];
let activeCount = 0;

/** Runs `request` on a worker thread, and returns the reason why it is invalid, if any. Threads start on demand. */
export async function validateInThread(request: ValidationRequest): Promise<string | undefined> {
  if (activeCount < MAX_THREADS) activeCount += 1;
  else await new Promise<void>((resolve) => waitingRequests.push(resolve));
  try {
    const thread = acquireThread();
    thread.postMessage(request);
    // This rejects if the thread crashes, as when it runs out of memory. That thread is not reused.
    const [reason] = await once(thread, "message");
    releaseThread(thread);
    return reason;
  } finally {
    const startNext = waitingRequests.shift();
    if (startNext) startNext();
    else activeCount -= 1;
  }
}

function acquireThread(): Worker {
  const idle = idleThreads.pop();
  // The process's own flags, such as `--input-type`, can be invalid for a worker.
  if (!idle) return new Worker(getWorkerPath(), { execArgv: [] });
  clearTimeout(idle.timer);
  idle.thread.ref();
  return idle.thread;
}

/** An idle thread does not keep the process alive. */
function releaseThread(thread: Worker): void {
  thread.unref();
  // The timers expire in the order of `idleThreads`.
  const timer = setTimeout(() => void idleThreads.shift()?.thread.terminate(), IDLE_TIMEOUT_MS).unref();
  idleThreads.push({ thread, timer });
}
