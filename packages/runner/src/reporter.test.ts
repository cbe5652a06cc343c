import { LIMITS } from "@firefly/api";
import { expect, test } from "vitest";
import { Reporter } from "./reporter";

test("sends a backlog of observations in order, in batches within the service's body limit", async () => {
  const batches = [];
  const reporter = new Reporter(async (_, batch) => void batches.push(batch), expect.unreachable);
  const lines = Array.from({ length: 30_000 }, (_, number) => `${number}\n`);

  for (const line of lines) reporter.delta(line);
  await reporter.waitUntilDrained();

  const countValues = (batch) => JSON.stringify(batch).match(/[,[{]/g).length;
  expect(Math.max(...batches.map(countValues))).toBeLessThan(LIMITS.bodyValues);
  expect(batches.flat().map(({ text }) => text)).toEqual(lines);
});
