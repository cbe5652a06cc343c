import { expect } from "vitest";
import { getPage } from "./page";

/**
 * Asserts that `documented` and `actual` have the same names. The failure message says what to change at `location`.
 */
export function expectSameNames(
  location: string,
  documented: readonly string[],
  actual: readonly string[],
): void {
  const missing = actual.filter((name) => !documented.includes(name));
  const stale = documented.filter((name) => !actual.includes(name));
  const advice = [
    ...missing.map((name) => `Add to ${location}: ${name}`),
    ...stale.map((name) => `Correct or remove in ${location}, since the code has no such thing: ${name}`),
  ];
  expect.soft(advice, advice.join("\n")).toEqual([]);
}

/**
 * Calls `expectSameNames` with the code spans in one table `column`. `location` is a page path with an optional anchor.
 */
export function expectColumn(location: string, column: string, actual: readonly string[]): void {
  const [path = "", section] = location.split("#");
  expectSameNames(location, getPage(path).listCodeSpans(column, section), actual);
}
