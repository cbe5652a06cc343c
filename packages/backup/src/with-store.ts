import { rm } from "node:fs/promises";
import { openStore, type Store } from "@firefly/store";

/** Calls `callback` with a store opened on the database copy at `path`, then closes it and removes its lock file. */
export async function withStore<Result>(
  path: string,
  callback: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(path);
  try {
    return await callback(store);
  } finally {
    await store.close();
    await rm(`${path}.lock`);
  }
}
