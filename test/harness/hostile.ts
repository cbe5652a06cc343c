import type { RunOptions } from "./firefly";

export const LOW_MEMORY_OPTIONS: RunOptions = { env: { NODE_OPTIONS: "--max-old-space-size=192" } };

/** A `runAt` in the far future. A job scheduled for this time is stored, and starts no process. */
export const FAR_FUTURE = "2999-01-01T00:00:00Z";

const createNestedJson = (open: string, close: string, depth: number) =>
  `${open.repeat(depth)}0${close.repeat(depth)}`;

/** Invalid or extreme values as JSON text, since `JSON.stringify` cannot produce some of them. */
export const SMALL_VALUES: Record<string, string> = {
  null: "null",
  true: "true",
  negative: "-1",
  fraction: "0.5",
  "a huge number": "1e300",
  "an infinite number": "1e999",
  "an unsafe integer": "9007199254740993",
  "empty text": '""',
  "NUL and a lone surrogate": '"a\\u0000\\ud83d"',
  "a prototype's name": '"__proto__"',
  "a deep path": `"${"/a".repeat(16_000)}"`,
  "a list of null": "[null]",
  "a prototype": '{"__proto__":{"a":1},"constructor":"b","toString":1}',
  "deep lists": createNestedJson("[", "]", 20_000),
  "deep objects": createNestedJson('{"a":', "}", 150),
};

export const VALUES: Record<string, string> = {
  ...SMALL_VALUES,
  "long text": JSON.stringify("é".repeat(600_000)),
  "a long list": JSON.stringify(Array(50_000).fill("a")),
  "many keys": JSON.stringify(Object.fromEntries(Array.from({ length: 20_000 }, (_, key) => [key, key]))),
};

/** Invalid or extreme values for a path segment or a query parameter. */
export const URL_VALUES: string[] = [
  ...["", "-1", "1e999", "9".repeat(15), "9".repeat(400)],
  ...["%00", "%ff", "%", "__proto__", "x".repeat(7000)],
];

const PLACEHOLDER = "<value>";

/** Yields the path of each nested part of `value`, with a copy of `value` in which that part is `PLACEHOLDER`. */
function* generateTemplates(value: unknown, path: string): Iterable<[string, unknown]> {
  yield [path, PLACEHOLDER];
  if (!(value instanceof Object)) return;
  for (const [key, part] of Object.entries(value)) {
    for (const [partPath, copy] of generateTemplates(part, `${path}.${key}`))
      yield [partPath, Object.assign(structuredClone(value), { [key]: copy })];
  }
}

/** Yields a label and a JSON text for each replacement of one part of `validValue` with one of `SMALL_VALUES`. */
export function* generateMutations(validValue: unknown): Iterable<[string, string]> {
  for (const [path, copy] of generateTemplates(validValue, "body")) {
    for (const [label, value] of Object.entries(SMALL_VALUES))
      yield [`${path} as ${label}`, withValue(copy, value)];
  }
}

/**
 * Yields a label and a JSON text for each of `values` as the `field` of `validValue`, which need not have that field.
 */
export function* generateFieldMutations(
  validValue: object,
  field: string,
  values: Record<string, string>,
): Iterable<[string, string]> {
  for (const [label, value] of Object.entries(values))
    yield [`${field} as ${label}`, withValue({ ...validValue, [field]: PLACEHOLDER }, value)];
}

function withValue(copy: unknown, value: string): string {
  return JSON.stringify(copy).replace(`"${PLACEHOLDER}"`, () => value);
}
