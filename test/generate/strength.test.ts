// What the drawn inputs look like to a program that knows nothing of the model.

import { describe, expect, test } from "vitest";
import { MAX_VALUES, spaceOf } from "../../src/generate/space.js";
import { asNumbers, formatOf, linesIn, smallDraws, styledDraws } from "../support/formats.js";

type Lines = string[][];
type Sign = (lines: Lines) => boolean;
const numeric =
  (sign: (lines: number[][]) => boolean): Sign =>
  (lines) =>
    sign(asNumbers(lines));
const kinds = (items: unknown[]): number => new Set(items.map(String)).size;
const count = (text: string, letter: string): number => text.split(letter).length - 1;
const degrees = (edges: number[][]): number[] =>
  [...new Set(edges.flat())].map((v) => edges.flat().filter((end) => end === v).length);
const inRange = (values: number[], n: number): boolean => values.every((v) => v >= 1 && v <= n);

function isConnected(n: number, edges: number[][]): boolean {
  const reached = new Set([1]);
  for (const at of reached)
    for (const edge of edges) if (edge.includes(at)) for (const end of edge) reached.add(end);
  return reached.size === n;
}

function isAcyclic(edges: number[][]): boolean {
  const rest = edges.filter(([u]) => edges.some(([, v]) => v === u));
  return edges.length === 0 || (rest.length < edges.length && isAcyclic(rest));
}

const isSimple = (edges: number[][]): boolean =>
  edges.every(([u, v]) => u !== v) && kinds(edges.map((edge) => edge.toSorted())) === edges.length;
const GRAPH = ["n m; repeat m: u v", "1 <= n <= 40; 0 <= m <= 200"];

/** `isValid` holds for every input, and each of `shapes` for some. */
const FORMATS: { input: string; where: string; isValid: Sign; shapes?: Record<string, Sign> }[] = [
  {
    input: "n k; a[n]",
    where: "1 <= n <= 40; 1 <= k <= 10^9; |a| <= 10^9",
    isValid: numeric(
      ([[n, k], a]) => a.length === n && k >= 1 && a.every((x) => Math.abs(x) <= 1e9),
    ),
    shapes: {
      "the least n, the greatest k": numeric(([[n, k]]) => n === 1 && k === 1e9),
      "the greatest n and a, the least k": numeric(
        ([[n, k], a]) => n === 40 && k === 1 && a.every((x) => x === 1e9),
      ),
      "the greatest n and k, the least a": numeric(
        ([[n, k], a]) => n === 40 && k === 1e9 && a.every((x) => x === -1e9),
      ),
      "a zero among others": numeric(([, a]) => a.includes(0) && kinds(a) > 2),
      "a tie among others": numeric(([, a]) => kinds(a) > 2 && kinds(a) < a.length),
      "a large k among the values": numeric(
        ([[, k], a]) => k > 100 && k < 1e9 && a.some((x) => Math.abs(x - k) <= 1),
      ),
      "a consecutive run": numeric(([, a]) =>
        a.some((x, i) => a[i + 1] === x + 1 && a[i + 2] === x + 2),
      ),
      "a large power of two": numeric(([, a]) => a.some((x) => x > 1000 && Math.log2(x) % 1 === 0)),
    },
  },
  {
    input: "n; p[n]",
    where: "1 <= n <= 40; p is permutation",
    isValid: numeric(([[n], p]) => p.length === n && kinds(p) === n && inRange(p, n)),
  },
  {
    input: "n; a[n]",
    where: "1 <= n <= 40; 1 <= a <= 40; a is sorted distinct",
    isValid: numeric(([, a]) => inRange(a, 40) && a.every((x, i) => i === 0 || a[i - 1] < x)),
  },
  {
    input: "n; repeat n: x y",
    where: "1 <= n <= 9; 1 <= x, y <= 3; y x is distinct",
    isValid: numeric(([[n], ...rows]) => kinds(rows) === n && inRange(rows.flat(), 3)),
  },
  {
    input: "n k; a[n]",
    where: "1 <= n, k, a <= 40; sum a = k",
    isValid: numeric(([[, k], a]) => a.reduce((x, y) => x + y) === k),
  },
  {
    input: "s",
    where: 's in "a-z"; 1 <= |s| <= 40',
    isValid: ([[s]]) => /^[a-z]{1,40}$/.test(s),
    shapes: {
      "one letter": ([[s]]) => /^(.)\1{39}$/.test(s),
      "two letters": ([[s]]) => s.length === 40 && kinds([...s]) === 2,
      "a period": ([[s]]) => kinds([...s]) > 1 && /^(.{2,4})\1{8}/.test(s),
      "a palindrome": ([[s]]) => kinds([...s]) > 5 && s === [...s].reverse().join(""),
    },
  },
  {
    input: "h w; repeat h: row[w]",
    where: '1 <= h, w <= 40; row in ".#SG"; row has one "S"; row has one "G"',
    isValid: ([[h, w], ...rows]) =>
      +h * +w > 1 &&
      rows.length === +h &&
      [..."SG"].every((letter) => count(rows.join(), letter) === 1),
    shapes: {
      open: ([, ...rows]) => count(rows.join(), ".") === 1598,
      walled: ([, ...rows]) =>
        rows.some(([row], i) => count(row, "#") === 39 && rows[i + 1]?.[0] === ".".repeat(40)),
      flat: ([size]) => `${size}` === "1,40",
      tall: ([size]) => `${size}` === "40,1",
    },
  },
  {
    input: "n; repeat n-1: u v",
    where: "1 <= n <= 40; u v is tree on n",
    isValid: numeric(
      ([[n], ...edges]) =>
        edges.length === n - 1 && inRange(edges.flat(), n) && isConnected(n, edges),
    ),
    shapes: {
      "a shuffled path": numeric(
        ([[n], ...edges]) =>
          n === 40 && Math.max(...degrees(edges)) === 2 && edges.some(([u, v]) => u - v > 1),
      ),
      "a star": numeric(([, ...edges]) => degrees(edges).includes(39)),
      "a binary tree": numeric(
        ([, ...edges]) => degrees(edges).filter((degree) => degree === 3).length === 18,
      ),
    },
  },
  {
    input: GRAPH[0],
    where: `${GRAPH[1]}; u v is simple connected on n`,
    isValid: numeric(
      ([[n], ...edges]) => inRange(edges.flat(), n) && isSimple(edges) && isConnected(n, edges),
    ),
    shapes: {
      "a lone vertex": ([size]) => `${size}` === "1,0",
      sparse: ([size]) => `${size}` === "40,39",
      complete: numeric(([[n, m]]) => n > 3 && m === (n * (n - 1)) / 2),
    },
  },
  {
    input: GRAPH[0],
    where: `${GRAPH[1]}; u v is directed on n`,
    isValid: numeric(([[n], ...edges]) => inRange(edges.flat(), n)),
    shapes: {
      "a loop": numeric(([[n], ...edges]) => n > 2 && edges.some(([u, v]) => u === v)),
      "pieces, with edges enough to join them": numeric(
        ([[n, m], ...edges]) => m >= n && !isConnected(n, edges),
      ),
    },
  },
  {
    input: GRAPH[0],
    where: `${GRAPH[1]}; u v is acyclic on n`,
    isValid: numeric(([, ...edges]) => isAcyclic(edges)),
  },
  {
    input: "t; repeat t: (n; a[n])",
    where: "1 <= t <= 40; 1 <= n; sum n <= 40; 0 <= a <= 9",
    isValid: ([, ...lines]) => lines.filter((_, i) => i % 2 === 1).flat().length <= 40,
    shapes: {
      "many and tiny": ([[t]]) => t === "40",
      "one and huge": ([[t], [n]]) => t === "1" && n === "40",
      "large before small": ([[t], [n], , next]) => +t > 1 && +n > 20 && +next[0] < 5,
    },
  },
];

describe.each(FORMATS)("$input where $where", ({ input, where, isValid, shapes = {} }) => {
  test("every input is valid by a naive check, and every shape occurs", () => {
    const format = formatOf(input, where);
    const space = spaceOf(format);
    const drawn = [...smallDraws(space, 100), ...styledDraws(space, space.largestScale)];
    const inputs = drawn.flatMap((instance) => (instance ? [linesIn(format, instance)] : []));
    expect(inputs.length).toBeGreaterThan(90);
    expect(inputs.find((lines) => !isValid(lines))).toBeUndefined();
    expect(Object.keys(shapes).filter((name) => !inputs.some(shapes[name]))).toEqual([]);
  });
});

test("tests stop at 10^7 values, and only where the bounds allow more", () => {
  const spaceFor = (most: string) =>
    spaceOf(formatOf("n; a[n]; b[n]", `1 <= n <= ${most}; 1 <= a, b <= 9`));
  expect(spaceFor("5*10^6")).toMatchObject({ cap: undefined, largestScale: 5e6 });
  expect(spaceFor("10^9").largestScale).toBe(MAX_VALUES / 2 - 1);
});
