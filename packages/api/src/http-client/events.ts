import { createParser } from "eventsource-parser";
import type { FeedItem } from "../shapes/event";

export async function* parseEvents(
  stream: AsyncIterable<string>,
  parseItem: (data: string) => FeedItem,
): AsyncIterable<FeedItem> {
  const parsedItems: FeedItem[] = [];
  const parser = createParser({ onEvent: (event) => parsedItems.push(parseItem(event.data)) });
  for await (const chunk of stream) {
    parser.feed(chunk);
    yield* parsedItems.splice(0);
  }
}
