import { formatCount, LIMITS, Refusal } from "@firefly/api";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/**
 * Throws TOO_LARGE if `json` exceeds `LIMITS.bodyDepth` or `LIMITS.bodyValues`. Scans the raw bytes, since parsing is
 * the expensive step to prevent.
 */
export function assertJsonWithinLimits(json: Uint8Array): void {
  let depth = 0;
  let valueCount = 1;
  for (let index = 0; index < json.length; index++) {
    const byte = json[index];
    if (byte === QUOTE) index = findStringEnd(json, index);
    else if (byte === COMMA) valueCount += 1;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      depth += 1;
      valueCount += 1;
    }
    if (depth > LIMITS.bodyDepth)
      throw createLimitError(`is nested more than the maximum of ${LIMITS.bodyDepth} levels deep`);
    if (valueCount > LIMITS.bodyValues)
      throw createLimitError(`contains more than the maximum of ${formatCount(LIMITS.bodyValues)} values`);
  }
}

function findStringEnd(json: Uint8Array, start: number): number {
  let index = start + 1;
  while (index < json.length && json[index] !== QUOTE) index += json[index] === BACKSLASH ? 2 : 1;
  return index;
}

function createLimitError(problem: string): Refusal {
  return new Refusal("TOO_LARGE", `The request's body ${problem}.`);
}
