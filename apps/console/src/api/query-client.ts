import { isRefusal } from "@firefly/api/client";
import { QueryClient } from "@tanstack/react-query";

/**
 * Retries when the service is unavailable, since no later event may arrive to refresh data that a lost response left
 * stale.
 */
const shouldRetry = (failureCount: number, error: Error) =>
  failureCount < 2 && isRefusal(error, "UNAVAILABLE");

// The event stream signals when data is stale. The service is usually local, so the browser's offline state is
// irrelevant.
export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: shouldRetry, retryDelay: 500, networkMode: "always", refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
});
