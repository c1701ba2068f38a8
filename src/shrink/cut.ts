// The one move that shortens every shape: take some items out of all that one size counts, and
// renumber the values that the size bounds, such as a query's positions or an edge's ends.

import type { Space } from "../generate/space.js";
import { boundsIn } from "../input/bounds.js";
import {
  type Field,
  fieldsOf,
  type GraphRule,
  groupRulesOf,
  type Instance,
  loopsOf,
  runStart,
} from "../input/format.js";
import { subtract } from "../input/integer.js";
import { Components } from "../input/rules/components.js";
import { asLinear, isSameTerm, mentions } from "../input/term.js";
import type { Edit, OldRow } from "./edit.js";

/** One value of a size field, such as the n of the third test case. */
export interface Count {
  field: Field;
  row: number;
}

/** The edits to try for taking out the items at which `isCut` holds, counted from 0. */
export function cutsOf(
  space: Space,
  instance: Instance,
  size: Count,
  isCut: (item: number) => boolean,
): Edit[] {
  const { field, row } = size;
  const items = Number(instance[field.id][row]);
  // Each item's new number; an item that is cut gets that of the one before it.
  const numbers = new Int32Array(items);
  let left = 0;
  for (let item = 0; item < items; item++)
    numbers[item] = isCut(item) ? Math.max(0, left - 1) : left++;

  const bounded = fieldsBoundedBy(space, field);
  const base = Math.min(1, ...bounded.map((one) => Math.max(0, Number(space.ranges.of(one)[0]))));
  const isHere = (oldRow: OldRow): boolean => oldRow(field.loop) === row;
  const cut = (renumbered: Int32Array): Required<Edit> => ({
    value(other, old, oldRow) {
      if (!isHere(oldRow)) return old;
      if (other === field) return left;
      const item = bounded.includes(other) ? Number(old) - base : -1;
      return item >= 0 && item < items ? renumbered[item] + base : old;
    },
    drops(loop, count, oldRow) {
      if (!mentions(loop.count, field) || !isHere(oldRow)) return undefined;
      // `p[n-1]` has nothing for the first item.
      return count === items - 1 ? (position) => isCut(position + 1) : isCut;
    },
  });

  const graph = groupRulesOf(space.format)
    .filter((rule) => rule.kind === "graph")
    .find(
      ({ last, scope, members }) =>
        mentions(last, field) &&
        scope.parent === field.loop &&
        members.length === 1 &&
        members[0][0].loop.style !== "option",
    );
  if (graph) {
    return (graph.isConnected ? [true] : [false, true]).map((merges) => {
      const { renumbered, isDropped } = withoutVertices(graph, instance, row, {
        isCut,
        numbers,
        base,
        merges,
      });
      return withoutEdges(cut(renumbered), graph, size, isDropped);
    });
  }
  const plain = cut(numbers);
  // A neighbour such as a window's width may have to fall with the size.
  const together: Edit = {
    drops: plain.drops,
    value: (other, old, oldRow) =>
      other.loop === field.loop && other.spelling.as === "number" && isHere(oldRow)
        ? subtract(old, items - left)
        : plain.value(other, old, oldRow),
  };
  const hasNeighbour = field.loop.parts.some(
    (part) => part !== field && part.kind === "field" && part.spelling.as === "number",
  );
  return hasNeighbour ? [plain, together] : [plain];
}

/** The values that are at most the size, or at most a position in what it counts. */
function fieldsBoundedBy({ format, roles }: Space, size: Field): Field[] {
  const limits = [size, ...loopsOf(format).filter(({ count }) => mentions(count, size))];
  return fieldsOf(format).filter(
    (field) =>
      roles.get(field) === "value" &&
      boundsIn(format, field).highs.some((high) =>
        limits.some((limit) => asLinear(high, limit)?.slope === 1),
      ),
  );
}

interface VertexCut {
  isCut(vertex: number): boolean;
  numbers: Int32Array;
  base: number;
  /** Whether a cut vertex melts into a neighbour, which keeps a graph connected. */
  merges: boolean;
}

function withoutVertices(
  { members: [[from, to]], isSimple }: GraphRule,
  instance: Instance,
  run: number,
  { isCut, numbers, base, merges }: VertexCut,
): { renumbered: Int32Array; isDropped: boolean[] } {
  const [start, end] = [run, run + 1].map((row) => runStart(instance, from.loop, row));
  const edges = Array.from({ length: end - start }, (_, i) =>
    [from, to].map(({ id }) =>
      Math.min(Number(instance[id][start + i]) - base, numbers.length - 1),
    ),
  );
  const groups = new Components(numbers.length);
  const survivors = Array.from(numbers, (_, vertex) => (isCut(vertex) ? -1 : vertex));
  const survivorOf = (vertex: number): number => survivors[groups.find(vertex)];
  for (const [u, v] of merges ? edges : []) {
    const [a, b] = [survivorOf(u), survivorOf(v)];
    if (a >= 0 && b >= 0) continue;
    groups.join(u, v);
    survivors[groups.find(u)] = Math.max(a, b);
  }
  const seen = new Set<string>();
  const isDropped = edges.map(([u, v]) => {
    const [a, b] = [survivorOf(u), survivorOf(v)];
    if (a < 0 || b < 0 || (a === b && u !== v)) return true;
    const key = isCut(u) || isCut(v) || a < b ? `${Math.min(a, b)} ${Math.max(a, b)}` : `${a} ${b}`;
    return isSimple && (seen.has(key) || !seen.add(key));
  });
  const renumbered = numbers.map((own, vertex) => numbers[survivorOf(vertex)] ?? own);
  return { renumbered, isDropped };
}

function withoutEdges(
  cut: Required<Edit>,
  { scope, members }: GraphRule,
  { field, row }: Count,
  isDropped: boolean[],
): Edit {
  const isEdgeLoop = (loop: typeof scope): boolean =>
    members[0].some((end) => end.loop === loop) ||
    (loop.parent === scope.parent && isSameTerm(loop.count, scope.count) && loop.count !== field);
  const edgesLeft = isDropped.filter((dropped) => !dropped).length;
  return {
    value: (other, old, oldRow) =>
      other === scope.count && other !== field && oldRow(field.loop) === row
        ? edgesLeft
        : cut.value(other, old, oldRow),
    drops: (loop, count, oldRow) =>
      isEdgeLoop(loop) && oldRow(field.loop) === row
        ? (position) => isDropped[position]
        : cut.drops(loop, count, oldRow),
  };
}
