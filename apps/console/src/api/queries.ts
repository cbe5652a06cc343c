import type { AgentList, AuditQuery, AuditRecord, Job, Status } from "@firefly/api";
import {
  type InfiniteData,
  keepPreviousData,
  type QueryKey,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import { syncClock } from "../time/clock";
import { getApiClient } from "./session";

/** Fetching a message and renewing a stream emit no events, so the views that show them poll at this interval. */
export const CONTACT_REFRESH_MS = 2000;
/** The time allowed for a listener to renew its stream, which it does as the previous stream ends. */
const RENEWAL_MARGIN_MS = 100;

export type Paged<Item> = UseInfiniteQueryResult<Item[]>;

export function usePages<Page extends { next: string | null }, Item>(
  queryKey: QueryKey,
  fetchPage: (cursor: string | undefined) => Promise<Page>,
  getItems: (page: Page) => Item[],
  refetchInterval?: number,
): Paged<Item> {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }: Page) => next,
    select: ({ pages }: InfiniteData<Page>) => pages.flatMap(getItems),
    placeholderData: keepPreviousData,
    refetchInterval,
  });
}

export function useStatus(refetchInterval?: number): UseQueryResult<Status> {
  return useQuery({ queryKey: ["status"], queryFn: () => getApiClient().status(), refetchInterval });
}

/** The single agents query that all contact labels share. */
export function useAgents(): UseQueryResult<AgentList> {
  return useQuery({
    queryKey: ["agents"],
    async queryFn() {
      const list = await getApiClient().agents();
      syncClock(list.serverTime);
      return list;
    },
    staleTime: CONTACT_REFRESH_MS,
  });
}

/**
 * Returns the delay until the agents are refetched, which is short enough that a renewed lease never appears expired.
 */
export function getContactRefreshMs(list: AgentList | undefined): number {
  const now = Date.parse(list?.serverTime ?? "");
  const leasesMs = list?.agents.map(({ contact }) => Date.parse(contact.listeningUntil ?? "") - now) ?? [];
  return Math.min(CONTACT_REFRESH_MS, ...leasesMs.filter((ms) => ms > 0).map((ms) => ms + RENEWAL_MARGIN_MS));
}

/** Returns the job's audit records, newest first. */
export function useAudit(jobId: string, query: Pick<AuditQuery, "kind" | "limit">): Paged<AuditRecord> {
  return usePages(
    ["job", jobId, "audit", query],
    (cursor) => getApiClient().audit(jobId, { ...query, order: "desc", cursor }),
    ({ audit }) => audit,
  );
}

export function useJob(reference: string): UseQueryResult<Job> {
  return useQuery({ queryKey: ["jobs", "one", reference], queryFn: () => getApiClient().get(reference) });
}
