// Splits the values into buckets by sample sort, with the branchless search tree of Sanders and
// Winkel's "Super Scalar Sample Sort" (2004).
// It orders each window by bucket, and later undoes that. A run, which is one window's share of one
// bucket, keeps its values in input order, so replaying the bucket numbers finds each value's rank.

import { rankInPlace } from "./assign";
import { convertWindowToKeys } from "./keys";
import { BOUNDS, CURSORS, HEAP, reserve, TREE, WINDOW, WINDOW_LENGTH } from "./layout";
import { setScratch, sortedKeys, sortUnlessEqual } from "./radix-sort";

/** The window's elements in the order that they are leaving. */
const SPARE: usize = HEAP;
/** For each value, the number of its bucket. */
const BUCKET_OF: usize = SPARE + WINDOW_LENGTH * 8 + 64;
/** For each window, where each run starts, and then where the last one ends. */
export let runStarts: usize = 0;
/** The bucket being ranked. */
let bucket: usize = 0;
let bucketCount: u32 = 0;
let nextRank: f64 = 1;

/** Ranks an input that fits the window, as one bucket. */
export function rankWindow(count: u32): void {
  setScratch(HEAP);
  convertWindowToKeys(WINDOW, count);
  rankInPlace(WINDOW, count, 1);
}

/** The window holds a sample of the `length` values; `buckets` is a power of two. */
export function chooseSplitters(length: u32, sampleSize: u32, buckets: u32): void {
  bucketCount = buckets;
  nextRank = 1;
  runStarts = (BUCKET_OF + length + 64) & ~15;
  bucket = (rowOf(length + WINDOW_LENGTH) + 15) & ~15;
  reserve(bucket);
  setScratch(bucket);
  convertWindowToKeys(WINDOW, sampleSize);
  const sample = sortUnlessEqual(WINDOW, sampleSize) ? sortedKeys : WINDOW;
  let splitter = i64.MIN_VALUE;
  store<i64>(BOUNDS, splitter);
  store<i64>(buckets * 8, i64.MAX_VALUE, BOUNDS);
  for (let i: u32 = 1; i < buckets; i++) {
    // A frequent key is followed by the very next key, which gives it a bucket of its own.
    splitter = max(splitter + 1, load<i64>(sample + i * (sampleSize / buckets) * 8));
    store<i64>(((buckets + i) >> (ctz(i) + 1)) * 8, splitter, TREE);
    store<i64>(i * 8, splitter, BOUNDS);
  }
}

function rowOf(start: u32): usize {
  return runStarts + (start / WINDOW_LENGTH) * (bucketCount + 1) * 4;
}

function descend(node: u32, key: i64): u32 {
  return node * 2 + <u32>(key >= load<i64>(node * 8, TREE));
}

/**
 * Four searches run side by side, without branches, so that their loads overlap. Nearly sorted keys
 * seldom need them, as they mostly stay in the bucket of the last one.
 */
function classify(start: u32, count: u32): void {
  const buckets = bucketCount;
  let last: u32 = 0;
  for (let i: u32 = 0; i < count; i += 4) {
    const keyA = load<i64>(i * 8, SPARE);
    const keyB = load<i64>(i * 8, SPARE + 8);
    const keyC = load<i64>(i * 8, SPARE + 16);
    const keyD = load<i64>(i * 8, SPARE + 24);
    const low = load<i64>(last * 8, BOUNDS);
    const farthest = max<u64>(max<u64>(keyA - low, keyB - low), max<u64>(keyC - low, keyD - low));
    if (farthest < <u64>(load<i64>(last * 8, BOUNDS + 8) - low)) {
      store<u32>(start + i, last * 0x01010101, BUCKET_OF);
      continue;
    }
    let a: u32 = 1;
    let b: u32 = 1;
    let c: u32 = 1;
    let d: u32 = 1;
    do {
      a = descend(a, keyA);
      b = descend(b, keyB);
      c = descend(c, keyC);
      d = descend(d, keyD);
    } while (a < buckets);
    store<u32>(start + i, a + (b << 8) + (c << 16) + (d << 24) - buckets * 0x01010101, BUCKET_OF);
    last = d - buckets;
  }
}

/** Moves on the cursor of value `index`'s bucket by one element, and returns where it was. */
function advance(index: u32): u32 {
  const entry = <u32>load<u8>(index, BUCKET_OF) * 4;
  const at = load<u32>(entry, CURSORS);
  store<u32>(entry, at + 8, CURSORS);
  return at;
}

function rewindCursors(start: u32): void {
  for (let entry: u32 = 0; entry < bucketCount * 4; entry += 4) {
    store<u32>(entry, load<u32>(rowOf(start) + entry) * 8, CURSORS);
  }
}

/** Turns the window's values into keys, ordered by bucket. */
export function split(start: u32, count: u32): void {
  convertWindowToKeys(SPARE, count);
  classify(start, count);
  memory.fill(CURSORS, 0, bucketCount * 4);
  for (let index = start; index < start + count; index++) advance(index);
  const row = rowOf(start);
  store<u32>(row, 0);
  for (let entry: u32 = 0; entry < bucketCount * 4; entry += 4) {
    store<u32>(row + entry, load<u32>(row + entry) + load<u32>(entry, CURSORS) / 8, 4);
  }
  rewindCursors(start);
  for (let i: u32 = 0; i < count; i++)
    store<i64>(advance(start + i), load<i64>(i * 8, SPARE), WINDOW);
}

/** Where to put a bucket's keys. */
export function makeRoomForBucket(size: u32): usize {
  reserve(bucket + size * 8);
  return bucket;
}

/** Buckets must come in order. */
export function rankBucket(size: u32): void {
  setScratch(bucket + size * 8);
  nextRank = rankInPlace(bucket, size, nextRank);
}

/** Puts the window's ranks, ordered by bucket, back into input order. */
export function unsplit(start: u32, count: u32): void {
  memory.copy(SPARE, WINDOW, count * 8);
  rewindCursors(start);
  for (let i: u32 = 0; i < count; i++)
    store<i64>(i * 8, load<i64>(advance(start + i), SPARE), WINDOW);
}
