import type { WireMessage } from "@firefly/api/wire";
import { expect, test, vi } from "vitest";
import { MessageDispatcher } from "./message-dispatcher";

const createMessage = (id: number) => ({ id: String(id) }) as WireMessage;

test("`isFull` is true while many messages are in flight, and duplicates do not count", async () => {
  let finish = () => {};
  const work = new Promise<void>((resolve) => (finish = resolve));
  const dispatcher = new MessageDispatcher(() => work, vi.fn());

  for (let count = 0; count < 500; count += 1) dispatcher.dispatch(createMessage(0));
  expect(dispatcher.isFull).toBe(false);
  for (let id = 1; id < 500; id += 1) dispatcher.dispatch(createMessage(id));
  expect(dispatcher.isFull).toBe(true);

  finish();
  await dispatcher.waitUntilIdle();
  expect(dispatcher.isFull).toBe(false);
});
