const MAX_RECURSION_DEPTH = 64;

type DeepMutable<Value> = Value extends (...args: never[]) => unknown
  ? Value
  : Value extends object
    ? { -readonly [Key in keyof Value]: DeepMutable<Value[Key]> }
    : Value;

/**
 * Returns a deep copy of a JSON value. The writer caches rows, so every value is copied as it enters or leaves the
 * queue. Unlike `structuredClone`, this shares strings, which can be many megabytes, and honors `toJSON`.
 */
export function copyJson<Value>(value: Value): DeepMutable<Value> {
  return copyAtDepth(value, 0) as DeepMutable<Value>;
}

function copyAtDepth(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  // `JSON.stringify` reports a cycle, and converts a Date to what the database stores.
  if (depth > MAX_RECURSION_DEPTH || "toJSON" in value) return JSON.parse(JSON.stringify(value) ?? "null");
  if (Array.isArray(value)) return value.map((item) => copyAtDepth(item, depth + 1));
  return copyNestedValues({ ...value }, depth);
}

/** Replaces each nested value of `target` with a copy. For a large new object, this is cheaper than `copyJson`. */
export function copyNestedValues<Target extends object>(target: Target, depth = 0): Target {
  for (const key in target) {
    const field = target[key];
    if (typeof field === "object" && field !== null)
      target[key] = copyAtDepth(field, depth + 1) as typeof field;
  }
  return target;
}
