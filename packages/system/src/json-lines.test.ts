import * as fc from "fast-check";
import { expect, test } from "vitest";
import { JsonLines } from "./json-lines";

function parseChunks(chunks, limit) {
  const received = [];
  const collectItem = (item) => received.push(item);
  const lines = new JsonLines({ onRecord: collectItem, onTruncated: collectItem }, limit);
  for (const chunk of chunks) lines.push(Buffer.from(chunk));
  lines.endLine();
  return received;
}

function splitBytes(bytes, points) {
  const starts = [0, ...points.map((point) => point % (bytes.length + 1))].sort((a, b) => a - b);
  return starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
}

test("reads each line whole or reports it as truncated, in order, for any chunk boundaries", async () => {
  const limit = 40;
  const records = fc.array(fc.string({ unit: "binary" }).map((text) => ({ text })));

  const splitProperty = fc.property(
    records,
    fc.array(fc.nat(), { maxLength: 40, size: "max" }),
    (sentRecords, points) => {
      const lines = sentRecords.map((record) => JSON.stringify(record));
      const expected = lines.map((line, index) => {
        const bytes = Buffer.byteLength(line);
        return bytes > limit ? { type: "cut", bytes } : sentRecords[index];
      });
      expect(parseChunks(splitBytes(Buffer.from(lines.join("\n")), points), limit)).toMatchObject(expected);
    },
  );
  await fc.assert(splitProperty, { seed: 20_300_101, numRuns: 300 });
});

test("skips lines that are not JSON objects, and accepts CRLF line endings", () => {
  expect(parseChunks(['warning: hello\n\n{"a":1}\r\n{"broken\nnull\n42\n{"b":"\u2028"}\n'])).toEqual([
    { a: 1 },
    { b: "\u2028" },
  ]);
});

test("parses a line as long as the limit, and reports the prefix of a longer line", () => {
  expect(parseChunks(['{"a":12}\n{"a":123}\n'], 8)).toEqual([
    { a: 12 },
    { type: "cut", bytes: 9, start: '{"a":123' },
  ]);
});
