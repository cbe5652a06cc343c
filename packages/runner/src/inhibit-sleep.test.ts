import { EventEmitter, once } from "node:events";
import { openQueue } from "@firefly/core";
import { ManualClock } from "@firefly/core/testing";
import { openTestStore } from "@firefly/store/testing";
import { expect, onTestFinished, test } from "vitest";
import { inhibitSleep } from "./inhibit-sleep";

const HOUR_MS = 3_600_000;

test("a job inhibits sleep only once it is due within a day, and keeps the service running throughout", async () => {
  const clock = new ManualClock();
  const store = await openTestStore();
  const queue = await openQueue({ database: store, clock });
  onTestFinished(() => queue.close());
  await queue.submit({ prompt: "later", runAt: new Date(clock.now() + 26 * HOUR_MS).toISOString() });
  const inhibitorEvents = new EventEmitter();
  let isInhibited = null;
  const set = (isNeeded) => {
    isInhibited = isNeeded;
    inhibitorEvents.emit("set");
  };
  onTestFinished(inhibitSleep({ store, queue, clock }, { setInhibited: set }));

  clock.advance(1000);
  await once(inhibitorEvents, "set");
  clock.advance(HOUR_MS);
  expect(isInhibited).toBe(false);
  expect(await queue.getWorkload()).toMatchObject({ runningOrDue: true });

  clock.advance(HOUR_MS);
  expect(isInhibited).toBe(true);
});
