import parse from "parse-duration";

// The parsing library accepts almost any text, and reads a bare "10" as milliseconds, so this pattern requires units.
const DURATION_PATTERN = /^(\d{1,9}(\.\d+)? ?(ms|s|m|h|d|w) ?){1,4}$/i;

export const DURATION_HINT = "must be a duration such as 90s, 10m, 2h or 7d";

/** Returns milliseconds, or null if `text` is not a positive duration of at most 100 years. */
export function parseDuration(text: string): number | null {
  const durationMs = DURATION_PATTERN.test(text) ? Math.ceil(parse(text) ?? 0) : 0;
  return durationMs > 0 && durationMs <= 100 * parse.unit.y ? durationMs : null;
}
