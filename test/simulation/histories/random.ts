/** A deterministic pseudorandom generator: the same seed yields the same sequence. */
export class Random {
  private serial = 0;

  constructor(private state: number) {}

  /** Returns a serial number that is unique within this history. */
  nextSerial(): number {
    return ++this.serial;
  }

  /** Returns an integer from 0 to `limit` - 1. It hashes a Weyl sequence, so that adjacent seeds are uncorrelated. */
  nextInt(limit: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit);
  }

  nextBoolean(percent: number): boolean {
    return this.nextInt(100) < percent;
  }

  pickOptional<Item>(percent: number, item: Item): Item | undefined {
    return this.nextBoolean(percent) ? item : undefined;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.nextInt(items.length)];
  }

  pickArgument<const Item>(first: Item, ...others: Item[]): Item {
    return [first, ...others][this.nextInt(others.length + 1)] as Item;
  }

  /**
   * Usually picks an item that matches `predicate`, so that histories make progress, and sometimes any item, so that
   * refusals are covered too.
   */
  pickBiased<Item>(items: Iterable<Item>, predicate: (item: Item) => unknown): Item | undefined {
    return this.pick(this.nextBoolean(88) ? [...items].filter(predicate) : [...items]);
  }
}
