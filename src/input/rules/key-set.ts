import type { Integer } from "../integer.js";

/** Whole numbers below this take one bit each, so that a permutation is checked in N/8 bytes. */
const MAX_MARKED = 2 ** 25;
const MIN_SLOTS = 16;

/**
 * The integers, or pairs of them, seen in one run. A `Set` of large numbers is several times
 * slower than this table with linear probing, and holds only 2^24 of them.
 */
export class KeySet {
  private bits = new Int32Array(0);
  /** Two numbers for each slot; NaN in a free one. */
  private table = new Float64Array(0);
  private size = 0;
  private readonly others = new Set<string>();
  private readonly markedUpTo: number;

  /** @param rows how many keys are likely to come. */
  constructor(private readonly rows: number) {
    this.markedUpTo = Math.min(64 * rows, MAX_MARKED);
  }

  has(key: Integer | string, partner: Integer = 0): boolean {
    if (typeof key !== "number" || typeof partner !== "number")
      return this.others.has(`${key} ${partner}`);
    if (this.isMarkable(key, partner)) return (this.bits[key >> 5] & (1 << key)) !== 0;
    return this.size > 0 && this.table[this.slotOf(key, partner)] === key;
  }

  /** For a key that is not there yet. */
  add(key: Integer | string, partner: Integer = 0): void {
    if (typeof key !== "number" || typeof partner !== "number")
      this.others.add(`${key} ${partner}`);
    else if (this.isMarkable(key, partner)) this.marks()[key >> 5] |= 1 << key;
    else {
      if (3 * ++this.size > this.table.length) this.grow();
      this.put(key, partner);
    }
  }

  /** Adds the first keys, up to one that is outside low..high or is there already, and returns how many it added. */
  addNew(keys: Float64Array, low: Integer, high: Integer): number {
    if (low >= 0 && high < this.markedUpTo)
      return markNew(this.marks(), keys, Number(low), Number(high));
    let count = 0;
    for (; keys[count] >= low && keys[count] <= high && !this.has(keys[count]); count++)
      this.add(keys[count]);
    return count;
  }

  private isMarkable(key: number, partner: number): boolean {
    return partner === 0 && key >= 0 && key < this.markedUpTo;
  }

  private marks(): Int32Array {
    if (this.bits.length === 0) this.bits = new Int32Array((this.markedUpTo >> 5) + 1);
    return this.bits;
  }

  /** The slot that holds the pair, or the free one where it belongs. */
  private slotOf(key: number, partner: number): number {
    const { table } = this;
    const mask = table.length - 2;
    const hash = mixed(mixed(0, key), partner);
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask)
      if (Number.isNaN(table[slot]) || (table[slot] === key && table[slot + 1] === partner))
        return slot;
  }

  private put(key: number, partner: number): void {
    const slot = this.slotOf(key, partner);
    this.table[slot] = key;
    this.table[slot + 1] = partner;
  }

  private grow(): void {
    const old = this.table;
    const slots = Math.max(MIN_SLOTS, old.length, 1.5 * Math.min(this.rows, 2 ** 20));
    this.table = new Float64Array(2 << Math.ceil(Math.log2(slots))).fill(NaN);
    for (let slot = 0; slot < old.length; slot += 2)
      if (!Number.isNaN(old[slot])) this.put(old[slot], old[slot + 1]);
  }
}

function mixed(hash: number, integer: number): number {
  const product = Math.imul(hash ^ integer ^ Math.imul(integer / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
  return product ^ (product >>> 15);
}

function markNew(bits: Int32Array, keys: Float64Array, low: number, high: number): number {
  for (let i = 0; i < keys.length; i++) {
    if (keys[i] < low || keys[i] > high) return i;
    const key = keys[i] | 0;
    const word = bits[key >> 5];
    if (word & (1 << key)) return i;
    bits[key >> 5] = word | (1 << key);
  }
  return keys.length;
}
