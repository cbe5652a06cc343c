import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toIsoTime } from "./time";

test("formats a time like Date.toISOString, regardless of earlier calls", async () => {
  const times = fc.array(
    fc.oneof(fc.integer({ min: -3000, max: 3000 }), fc.integer({ min: -8.64e15, max: 8.64e15 })),
  );
  const property = fc.property(times, (timesMs) => {
    expect(timesMs.map((time) => toIsoTime(time))).toEqual(
      timesMs.map((time) => new Date(time).toISOString()),
    );
  });
  await fc.assert(property, { seed: 9 });
});
