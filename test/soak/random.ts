import { hash } from "node:crypto";

/** A deterministic generator: the same `seed` gives the same values. A run still depends on the machine's timing. */
export class Random {
  private drawCount = 0;

  constructor(private readonly seed: string) {}

  nextInt(limit: number): number {
    return hash("sha256", `${this.seed} ${this.drawCount++}`, "buffer").readUInt32BE() % limit;
  }

  nextBoolean(percent: number): boolean {
    return this.nextInt(100) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.nextInt(items.length)] as Item;
  }
}
