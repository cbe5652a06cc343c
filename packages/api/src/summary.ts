/** Collapses `text` into a single line of at most `maxChars`, for display in a list. */
export function summarize(text: string, maxChars = 200): string {
  const line = text
    .slice(0, 4 * maxChars)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > maxChars ? `${line.slice(0, maxChars - 1).toWellFormed()}…` : line;
}
