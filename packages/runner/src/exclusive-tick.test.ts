import { expect, test } from "vitest";
import { waitForExclusiveTick } from "./exclusive-tick";

test("lets other callbacks run between callers that start waiting in the same tick", async () => {
  const order = [];
  const first = waitForExclusiveTick().then(() => setImmediate(() => order.push("other")));
  const third = [waitForExclusiveTick(), waitForExclusiveTick()][1];

  await Promise.all([first, third.then(() => order.push("third"))]);

  expect(order).toEqual(["other", "third"]);
});
