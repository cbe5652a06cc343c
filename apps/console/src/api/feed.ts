import type { FeedEvent, LiveText } from "@firefly/api";
import { v4 as uuid } from "uuid";
import { SharedValue } from "../shared-value";
import { getContactRefreshMs } from "./queries";
import { queryClient } from "./query-client";
import { getApiClient } from "./session";

const RECONNECT_DELAY_MS = 1000;
const RENEW_INTERVAL_MS = 2000;
/** A burst of events within this interval causes a single refresh. */
const DEBOUNCE_MS = 150;

/** False from when the stream fails until it is open again. */
export const isLive: SharedValue<boolean> = new SharedValue(true);

/** The block of text that each running job is writing. */
export const liveTexts: SharedValue<Readonly<Record<string, LiveText | undefined>>> = new SharedValue({});

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Invalidates the queries under `prefix`, after waiting for any initial load or next-page fetch. Otherwise an initial
 * load would be treated as fresh, and a next page would be dropped.
 */
async function refreshQueries(prefix: string[]): Promise<void> {
  const queries = queryClient.getQueryCache().findAll({ queryKey: prefix });
  await Promise.all(
    queries.map(async ({ queryKey, state, promise }) => {
      const isAdding = state.data === undefined || state.fetchMeta?.fetchMore !== undefined;
      if (state.fetchStatus === "fetching" && isAdding) await promise?.catch(() => {});
      await queryClient.invalidateQueries({ queryKey, exact: true });
    }),
  );
}

const staleKeys = new Set<string>();
let isRefreshing = false;

async function refreshStaleQueries(): Promise<void> {
  if (isRefreshing) return;
  isRefreshing = true;
  while (staleKeys.size > 0) {
    await sleep(DEBOUNCE_MS);
    const keys = [...staleKeys].map((key) => key.split(" "));
    staleKeys.clear();
    await Promise.all(keys.map(refreshQueries));
  }
  isRefreshing = false;
}

function getStaleKeys(event: FeedEvent): string[] {
  if ("agentId" in event) return ["agents", "messages"];
  if ("runId" in event) return ["runs"];
  if (event.type === "job.activity") return [`job ${event.jobId}`, `jobs one ${event.jobId}`];
  // A change to one job can alter why another job is waiting.
  return ["jobs", "runs", "status", ...("jobId" in event ? [`job ${event.jobId}`] : [])];
}

function handleLiveText(delta: LiveText): void {
  const textsByJobId = liveTexts.get();
  const previous = textsByJobId[delta.jobId];
  const isContinuation =
    previous?.attempt === delta.attempt &&
    previous.block === delta.block &&
    previous.text.length === delta.offset;
  // After a gap in the deltas, the remaining text arrives with the complete block.
  if (delta.offset === 0 || isContinuation)
    liveTexts.set({
      ...textsByJobId,
      [delta.jobId]: { ...delta, text: (isContinuation ? previous.text : "") + delta.text },
    });
}

function handleEvent(event: FeedEvent): void {
  if ("state" in event && liveTexts.get()[event.jobId]) {
    const { [event.jobId]: _removed, ...others } = liveTexts.get();
    liveTexts.set(others);
  }
  for (const key of getStaleKeys(event)) staleKeys.add(key);
  void refreshStaleQueries();
}

/** Each connection refetches all queries, so it needs no cursor, and no cursor can expire. */
async function followEvents(signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      const items = await getApiClient().events({ text: true, signal });
      isLive.set(true);
      void refreshQueries([]);
      for await (const item of items) item.type === "text" ? handleLiveText(item) : handleEvent(item);
    } catch {
      // Every error is handled by reconnecting.
    }
    if (signal.aborted) return;
    isLive.set(false);
    await sleep(RECONNECT_DELAY_MS);
  }
}

async function refreshContact(signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await sleep(getContactRefreshMs(queryClient.getQueryData(["agents"])));
    if (!signal.aborted) await queryClient.refetchQueries({ queryKey: ["agents"] });
  }
}

/** Keeps the page's data current and prevents the service from idling out. Returns a function that disconnects. */
export function maintainConnection(): () => void {
  const hostId = uuid();
  const renewLease = () =>
    getApiClient()
      .host(hostId, "renew", {})
      .catch(() => {});
  const leaseTimer = setInterval(renewLease, RENEW_INTERVAL_MS);
  void renewLease();

  // A browser allows only six connections per host, so a hidden tab keeps none open.
  let visibilityController = new AbortController();
  function onVisibilityChange(): void {
    visibilityController.abort();
    visibilityController = new AbortController();
    if (!document.hidden)
      for (const runLoop of [followEvents, refreshContact]) void runLoop(visibilityController.signal);
  }
  onVisibilityChange();
  document.addEventListener("visibilitychange", onVisibilityChange);

  return () => {
    clearInterval(leaseTimer);
    visibilityController.abort();
    document.removeEventListener("visibilitychange", onVisibilityChange);
  };
}
