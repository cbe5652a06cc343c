import type { Store } from "@firefly/store";

/**
 * Runs `calls` in order so that their writes share one commit. Each call runs until it requests a write, however many
 * reads precede that. All deferred writes are then submitted to `store` together, and `onSubmitted` is called
 * immediately afterwards.
 */
export async function runInOneCommit(
  store: Store,
  calls: readonly (() => Promise<unknown>)[],
  onSubmitted: () => void,
): Promise<void> {
  const { write } = store;
  const deferredWrites: (() => void)[] = [];
  let onWrite = () => {};
  store.write = (command) =>
    new Promise((resolve) => {
      deferredWrites.push(() => resolve(store.write(command)));
      onWrite();
    });

  const pendingCalls = [];
  for (const call of calls) {
    const writeRequested = new Promise<void>((resolve) => (onWrite = resolve));
    pendingCalls.push(call());
    await Promise.race([writeRequested, pendingCalls.at(-1)]);
  }
  store.write = write;
  for (const submitWrite of deferredWrites) submitWrite();
  onSubmitted();
  await Promise.all(pendingCalls);
}
