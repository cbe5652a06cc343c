import { addAbortListener } from "node:events";
import AsyncLock from "async-lock";

const locks = new AsyncLock({ maxPending: Number.POSITIVE_INFINITY });

/** Runs `action` while no other action holds `key`. An abort of `signal` rejects the call only while it waits. */
export function withLock<Result>(
  key: string,
  action: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const listener = signal && addAbortListener(signal, () => reject(signal.reason));
    const runAction = async () => {
      listener?.[Symbol.dispose]();
      signal?.throwIfAborted();
      return action();
    };
    locks.acquire(key, runAction).then(resolve, reject);
  });
}
