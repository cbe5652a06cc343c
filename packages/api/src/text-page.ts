/** Returns one page of `fullText`, without splitting a surrogate pair. `cursor` is an offset. */
export function getTextPage(
  fullText: string,
  cursor: string | undefined,
  maxChars: number,
): { text: string; next: string | null } {
  const start = Number(cursor ?? 0);
  const limit = start + maxChars;
  const end = /[\ud800-\udbff]/.test(fullText.charAt(limit - 1)) ? limit + 1 : limit;
  return { text: fullText.slice(start, end), next: end < fullText.length ? String(end) : null };
}
