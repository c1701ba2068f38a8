import { hash } from "node:crypto";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Each label has a stream of its own, so a test does not depend on which others are made. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(label: string) {
    this.generator = xoroshiro128plus(hash("sha256", label, "buffer").readInt32LE());
  }

  /** At least 0 and below 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  /** An integer at least 0 and below `count`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** 0..count−1 in a random order. */
  permutation(count: number): Int32Array {
    const order = new Int32Array(count);
    for (let i = 0; i < count; i++) {
      const j = this.below(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }
}
