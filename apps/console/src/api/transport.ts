import type { HttpTransport } from "@firefly/api/client";

/** The event stream has a heartbeat every 5 s, so a stream that is idle for this long is disconnected. */
const IDLE_TIMEOUT_MS = 15_000;
/** The service may have to run git or search the history before it starts a response. */
const FIRST_BYTE_TIMEOUT_MS = 60_000;

/**
 * Aborts `controller` if `operation` takes longer than `timeoutMs`. A connection that a tunnel has dropped reports no
 * error, and the resulting stall must not be mistaken for the end of a response.
 */
function withIdleTimeout<Result>(
  operation: Promise<Result>,
  timeoutMs: number,
  controller: AbortController,
): Promise<Result> {
  const watchdog = setTimeout(
    () => controller.abort(new Error(`no data received for ${timeoutMs / 1000} s`)),
    timeoutMs,
  );
  return operation.finally(() => clearTimeout(watchdog));
}

async function* readTextChunks(response: Response, controller: AbortController): AsyncIterable<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  while (reader) {
    const { done, value } = await withIdleTimeout(reader.read(), IDLE_TIMEOUT_MS, controller);
    if (done) return;
    yield value;
  }
}

export const fetchTransport: HttpTransport = async ({ url, ...request }) => {
  const controller = new AbortController();
  const signal = request.signal ? AbortSignal.any([request.signal, controller.signal]) : controller.signal;
  const pendingResponse = fetch(url, { ...request, signal, cache: "no-store", credentials: "same-origin" });
  // A write has no timeout, since aborting the request would not undo it.
  const response = await (request.method === "GET"
    ? withIdleTimeout(pendingResponse, FIRST_BYTE_TIMEOUT_MS, controller)
    : pendingResponse);
  const contentType = response.headers.get("content-type") ?? undefined;
  return { status: response.status, contentType, body: readTextChunks(response, controller) };
};
