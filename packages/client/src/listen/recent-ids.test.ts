import { expect, test } from "vitest";
import { RecentIds } from "./recent-ids";

test("keeps an id that is added repeatedly, and evicts an id that is not", () => {
  const ids = new RecentIds(10);
  ids.add("acknowledged");
  ids.add("unacknowledged");
  for (let number = 0; number < 100; number += 1) {
    expect(ids.add(String(number))).toBe(true);
    expect(ids.add("unacknowledged")).toBe(false);
  }
  expect(ids.add("acknowledged")).toBe(true);
});
