// A natural slip for each kind of format, as the inputs on which it shows.

import { expect, test } from "vitest";
import { spaceOf } from "../../src/generate/space.js";
import type { Instance } from "../../src/input/format.js";
import { shrink } from "../../src/shrink/shrink.js";
import { asNumbers, formatOf, linesIn, styledDraws } from "../support/formats.js";

type Slip = [
  name: string,
  input: string,
  where: string,
  leastTokens: number,
  shows: (numbers: number[][], words: string[][]) => boolean,
];

const degreeOf = (vertex: number, edges: number[][]): number =>
  edges.filter(([u, v]) => u === vertex || v === vertex).length;
const hasDescent = (a: number[]): boolean => a.some((x, i) => x > a[i + 1]);

// biome-ignore format: a table
const SLIPS: Slip[] = [
  ["a sum overflows", "n; a[n]", "1 <= n <= 99; 1 <= a <= 10^9", 4, ([, a]) => a.reduce((x, y) => x + y) >= 2 ** 31],
  ["a cycle is taken for a swap", "n; p[n]", "1 <= n <= 99; p is permutation", 4, ([, p]) => p.some((x, i) => p[x - 1] !== i + 1)],
  ["a window is taken for sorted", "n k; a[n]", "1 <= k <= n <= 99; 1 <= a <= 10^9", 4, ([[, k], a]) => k > 1 && hasDescent(a)],
  ["a repeated word is missed", "n; repeat n: s", '1 <= n <= 99; |s| <= 99; s in "ab"', 3, ([[n]], [, ...words]) => new Set(words.flat()).size < n],
  ["a wall is passed downwards", "h w; repeat h: row[w]", '1 <= h, w <= 99; row in ".#"', 4, (_, [, ...rows]) => rows.some(([row], i) => row.includes(".") && rows[i + 1]?.[0][row.indexOf(".")] === "#")],
  ["an update is lost", "n q; a[n]; repeat q: 1 p x | 2 l r", "1 <= n, q, a, x <= 99; 1 <= p <= n; 1 <= l <= r <= n", 9, ([, , ...rows]) => rows.some(([kind, p], i) => kind === 1 && rows.slice(i).some(([next, l, r]) => next === 2 && l <= p && p <= r))],
  ["a tree is taken for a path", "n; repeat n-1: u v", "1 <= n <= 99; u v is tree on n", 7, ([, ...edges]) => edges.flat().some((v) => degreeOf(v, edges) > 2)],
  ["a graph is taken for a tree", "n m; repeat m: u v w", "1 <= n, m, w <= 99; u v is simple connected on n", 11, ([[n, m]]) => m >= n],
  ["an array is not cleared between cases", "t; repeat t: (n; a[n])", "1 <= t, n, a <= 99", 6, ([, ...lines]) => lines.some((line, i) => i % 2 === 1 && line.length > lines[i + 2]?.length)],
  ["only the first row is read", "repeat: a b", "1 <= a <= b <= 99", 4, (rows) => rows.length > 1],
];

test.each(SLIPS)("%s", async (_name, input, where, leastTokens, shows) => {
  const format = formatOf(input, where);
  const space = spaceOf(format);
  const fails = (instance: Instance): boolean => {
    const words = linesIn(format, instance);
    return shows(asNumbers(words), words);
  };
  const starts = styledDraws(space, 12, 12)
    .filter((start) => start !== undefined)
    .filter(fails);
  expect(starts.length).toBeGreaterThanOrEqual(4);
  for (const start of [starts[0], ...starts.slice(-2)]) {
    const shrunk = await shrink(space, start, async (instance) => fails(instance));
    expect(fails(shrunk)).toBe(true);
    expect(linesIn(format, shrunk).flat().length).toBeLessThanOrEqual(1.5 * leastTokens);
  }
});
