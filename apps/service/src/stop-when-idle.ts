import type { Agents, Residents } from "@firefly/agents";
import type { Queue } from "@firefly/core";
import { type Clock, Countdown } from "@firefly/core/internal";
import type { Notifier } from "@firefly/notifications";
import type { Store } from "@firefly/store";
import type { HttpServer } from "@firefly/transport";

interface ServiceComponents {
  server: HttpServer;
  store: Store;
  queue: Queue;
  agents: Agents;
  notifier: Notifier;
  residents: Residents;
  clock: Clock;
}

/**
 * Calls `onIdle` after `timeoutMs` with no request, commit, work or expected agent. Returns a function that cancels the
 * monitoring.
 */
export function stopWhenIdle(
  { server, store, queue, agents, notifier, residents, clock }: ServiceComponents,
  timeoutMs: number,
  onIdle: () => void,
): () => void {
  let isCanceled = false;
  async function isNeeded(): Promise<boolean> {
    const workload = await queue.getWorkload();
    return (
      workload.runningOrDue ||
      workload.queued ||
      notifier.isBusy ||
      residents.hasPendingRetry ||
      (await agents.hasActiveDevices()) ||
      server.isBusy
    );
  }
  const countdown = new Countdown(clock, timeoutMs, async () => {
    if (await isNeeded().catch(() => true)) resetIdleTimer();
    else onIdle();
  });
  function resetIdleTimer(): void {
    if (!isCanceled) countdown.restart();
  }
  server.onRequestEnd = resetIdleTimer;
  store.afterCommit(resetIdleTimer);
  return () => {
    isCanceled = true;
    countdown.cancel();
  };
}
