// The edges of a graph: a tree or forest of some shape, then more edges, then a relabelling.

import type { GraphRule } from "../input/format.js";
import { KeySet } from "../input/rules/key-set.js";
import type { Random } from "./random.js";

/** The parent of a vertex above 0, among the `size` vertices of one tree. */
type Parent = (vertex: number, size: number, random: Random) => number;

export const TREES = {
  random: (vertex, _size, random) => random.below(vertex),
  path: (vertex) => vertex - 1,
  star: () => 0,
  caterpillar: (vertex, size, random) =>
    2 * vertex <= size ? vertex - 1 : random.below(Math.ceil(size / 2)),
  binary: (vertex) => (vertex - 1) >> 1,
  deep: (vertex, _size, random) => Math.max(0, vertex - 1 - random.below(3)),
} satisfies Record<string, Parent>;

export interface GraphShape {
  /** Nothing, for edges that are all at random, where the graph need not be connected. */
  tree: Parent | undefined;
  /** How many pieces it falls into, where it need not be connected. */
  pieces: number;
  /** Whether labels, directions and the order of the edges are at random. */
  isShuffled: boolean;
}

/** `count` edges among the vertices 0..n−1, as the two ends of each in turn. */
export function edgesOf(
  rule: GraphRule,
  shape: GraphShape,
  n: number,
  count: number,
  random: Random,
): Int32Array {
  const graph = new Edges(rule, count, rule.isConnected && count < n);
  const size = Math.ceil(n / (rule.isConnected ? 1 : shape.pieces));
  const parent = shape.tree ?? (rule.isConnected ? TREES.random : undefined);
  for (let vertex = 1; vertex < n && parent && !graph.isFull; vertex++) {
    const base = vertex - (vertex % size);
    if (vertex > base) graph.add(base + parent(vertex - base, size, random), vertex);
  }
  const pairs = (size * (size - 1)) / 2;
  // Random tries fill half of the pairs quickly; the last free ones are better found in turn.
  for (let tries = Math.min(3 * count, 3 * pairs) + 8; tries > 0 && !graph.isFull; tries--) {
    const u = random.below(n);
    const base = u - (u % size);
    graph.add(u, random.chance(0.02) ? u : base + random.below(Math.min(size, n - base)));
  }
  const order = random.permutation(graph.isFull ? 0 : n);
  for (let before = -1; !graph.isFull && graph.length > before; ) {
    before = graph.length;
    for (let i = 0; i < n * n && !graph.isFull; i++)
      graph.add(order[Math.floor(i / n)], order[i % n]);
  }
  return shape.isShuffled ? shuffled(graph.ends, n, rule, random) : graph.ends;
}

class Edges {
  readonly ends: Int32Array;
  length = 0;
  private readonly seen: KeySet | undefined;

  /** @param isTree where each vertex gets one parent and no more, so that no edge can come twice. */
  constructor(
    private readonly rule: GraphRule,
    count: number,
    isTree: boolean,
  ) {
    this.ends = new Int32Array(2 * count);
    this.seen = rule.isSimple && !isTree ? new KeySet(count) : undefined;
  }

  get isFull(): boolean {
    return this.length === this.ends.length;
  }

  /** Does nothing for an edge that the rule forbids. Edges point upwards in an acyclic graph. */
  add(u: number, v: number): void {
    const { isSimple, isAcyclic, isDirected } = this.rule;
    if (u === v && (isSimple || isAcyclic)) return;
    const turns = u > v && (isAcyclic || !isDirected);
    const tail = turns ? v : u;
    const head = turns ? u : v;
    if (this.seen?.has(tail, head)) return;
    this.seen?.add(tail, head);
    this.ends[this.length++] = tail;
    this.ends[this.length++] = head;
  }
}

function shuffled(ends: Int32Array, n: number, rule: GraphRule, random: Random): Int32Array {
  const labels = random.permutation(n);
  const result = new Int32Array(ends.length);
  random.permutation(ends.length / 2).forEach((edge, i) => {
    const turn = rule.isDirected ? 0 : random.below(2);
    result[2 * i] = labels[ends[2 * edge + turn]];
    result[2 * i + 1] = labels[ends[2 * edge + 1 - turn]];
  });
  return result;
}
