import { expect, test } from "vitest";
import { openTestStore } from "../../test/database";

test("a late duplicate removal does not delete the next notification", async () => {
  const store = await openTestStore();
  const insertNotification = (createdAt) =>
    store.write((tx) => tx.notifications.insert({ target: "hook", createdAt, payload: {} }));
  const findOldest = () => store.read.notifications.findOldest({ target: "hook" });
  await insertNotification(1);
  const deliveredNotification = await findOldest();
  await store.write((tx) => tx.notifications.remove(deliveredNotification));
  await insertNotification(2);

  await store.write((tx) => tx.notifications.remove(deliveredNotification));

  expect(await findOldest()).toMatchObject({ createdAt: 2 });
});
