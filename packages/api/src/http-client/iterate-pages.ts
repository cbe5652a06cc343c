/** Yields every page of a paginated route, fetching each page on demand. */
export async function* iteratePages<Page extends { next: string | null }>(
  fetchPage: (cursor: string | undefined) => Promise<Page>,
  startCursor?: string,
): AsyncIterable<Page> {
  let cursor = startCursor;
  do {
    const page = await fetchPage(cursor);
    yield page;
    cursor = page.next ?? undefined;
  } while (cursor !== undefined);
}
