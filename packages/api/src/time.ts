/** Caches the last formatted second, because formatting is slow and a busy queue formats the same second repeatedly. */
let cachedSecond = { second: Number.NaN, text: "" };

/** Times are stored as integer milliseconds and shown as ISO 8601. */
export function toIsoTime(timeMs: number): string;
export function toIsoTime(timeMs: number | null): string | null;
export function toIsoTime(timeMs: number | null): string | null {
  if (timeMs === null) return null;
  const second = Math.floor(timeMs / 1000);
  if (second !== cachedSecond.second)
    cachedSecond = { second, text: new Date(second * 1000).toISOString().slice(0, -"000Z".length) };
  return `${cachedSecond.text}${String(Math.floor(timeMs - second * 1000)).padStart(3, "0")}Z`;
}
