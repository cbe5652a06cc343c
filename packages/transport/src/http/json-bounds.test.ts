import { LIMITS } from "@firefly/api";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { assertJsonWithinLimits } from "./json-bounds";

test("counts nesting depth exactly, ignoring brackets, quotes and escapes inside strings", async () => {
  const texts = fc.string({ unit: fc.constantFrom(...'[]{}",\\é\n') });
  const createNestedObject = (text, depth) =>
    depth === 0 ? text : { [text]: text, in: createNestedObject(text, depth - 1) };
  const createCheck = (text, depth) => () =>
    assertJsonWithinLimits(Buffer.from(JSON.stringify(createNestedObject(text, depth))));

  await fc.assert(
    fc.property(texts, (text) => {
      expect(createCheck(text, LIMITS.bodyDepth)).not.toThrow();
      expect(createCheck(text, LIMITS.bodyDepth + 1)).toThrow("nested");
    }),
    { seed: 1 },
  );
});
