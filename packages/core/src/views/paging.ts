import { LIMITS, type PageQuery } from "@firefly/api";

/** Parses the page query of an oldest-first list. `cursor` is the number of the last item already returned. */
export function parseAscendingQuery({ cursor, limit = LIMITS.defaultPageItems }: PageQuery): {
  after: number;
  limit: number;
} {
  return { after: Number(cursor ?? 0), limit };
}

export function parseDescendingQuery({ cursor, limit = LIMITS.defaultPageItems }: PageQuery): {
  before: number;
  limit: number;
} {
  return { before: Number(cursor ?? Number.MAX_SAFE_INTEGER), limit };
}

export function getNextCursor(items: readonly { number: number }[], hasMore: boolean): string | null {
  return hasMore ? String(items.at(-1)?.number) : null;
}

/** Reads one page of numbered rows, newest first. Reads `limit + 1` rows to detect whether another page exists. */
export async function readPageNewestFirst<Row extends { number: number }>(
  query: PageQuery,
  read: (before: number, limit: number) => Promise<Row[]>,
): Promise<{ rows: Row[]; next: string | null }> {
  const { before, limit } = parseDescendingQuery(query);
  const found = await read(before, limit + 1);
  const rows = found.slice(0, limit);
  return { rows, next: getNextCursor(rows, found.length > limit) };
}
