// The kernel's memory: the window, the buckets' tables, then a heap that each job lays out anew.

export const WINDOW_LENGTH: u32 = 65536;
/** A bucket's number fits a byte. */
export const MAX_BUCKETS: u32 = 256;
export const MAX_CELL_BITS: u32 = 17;

/** Values come in and answers go out here. Loops may run a few elements past either end. */
export const WINDOW: usize = 64;
/** The splitters as a binary search tree: node i has children 2i and 2i + 1. */
export const TREE: usize = WINDOW + WINDOW_LENGTH * 8 + 64;
/** The same in order: each bucket's least key, and then a key above all. */
export const BOUNDS: usize = TREE + MAX_BUCKETS * 8;
/** For each bucket, the offset of its next element in the window. */
export const CURSORS: usize = BOUNDS + MAX_BUCKETS * 8 + 64;
/** The sort's table. */
export const CELLS: usize = CURSORS + MAX_BUCKETS * 4;
export const HEAP: usize = CELLS + (4 << MAX_CELL_BITS) + 64;

/** Adding this to a small whole number leaves that integer in the sum's low bits. */
export const INTEGER_SHIFTER: f64 = 4503599627370496;

export function reserve(end: usize): void {
  const missingPages = <i32>(end >> 16) + 1 - memory.size();
  if (missingPages > 0) memory.grow(missingPages);
}

reserve(HEAP);
