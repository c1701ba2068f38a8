import { ranks } from "../../algorithms/ranks/ranks.js";
import type { Phrase } from "../../base/phrase.js";
import { Breach } from "../breach.js";
import type { GraphRule } from "../format.js";
import { type Integer, max, min, subtract } from "../integer.js";
import type { Place } from "../place.js";
import { words } from "../words.js";
import { Components } from "./components.js";
import { KeySet } from "./key-set.js";
import type { Watch, Watcher } from "./watch.js";

/** Rows that are a graph's edges. Its vertices' bounds and its number of edges are comparisons. */
export function watchGraph(rule: GraphRule, place: Place): Watcher {
  const { scope, members, isSimple, isConnected, isDirected, isAcyclic } = rule;
  const run = place.cursors[scope.id];
  const [findFirst, findLast] = [rule.first, rule.last].map((end) => place.evaluator(end, scope));
  // A tree has no edge to spare, so a loop or a repeated edge shows as a missing connection.
  let tracksRepeats = false;
  let first: Integer = 0;
  let vertices = 0;
  let seen = new KeySet(0);
  let components = new Components(0);
  let ends: number[] = [];
  const indexOf = (vertex: Integer): number => Number(subtract(vertex, first));
  const isKnown = (u: Integer, v: Integer): boolean =>
    isDirected || u < v ? seen.has(u, v) : seen.has(v, u);

  const watches = members.map(([from, to]): Watch => {
    const field = from.id > to.id ? from : to;
    const [tail, head] = [from, to].map((end) => place.evaluator(end, field.loop));
    const objection = (value: Integer): ((u: Integer, v: Integer) => Phrase) | undefined => {
      const u = field === to ? tail() : value;
      const v = field === to ? value : head();
      if (u === v && (isSimple || isAcyclic)) return words.selfLoop;
      if (tracksRepeats && isKnown(u, v)) return words.repeatedEdge;
      const mustJoin = isConnected && run.count - run.position < components.count - 1;
      const isWasted = mustJoin && components.find(indexOf(u)) === components.find(indexOf(v));
      return isWasted ? words.wastedEdge : undefined;
    };
    return {
      field,
      loop: field.loop,
      allows: (value) => !objection(value),
      complaint(value) {
        place.set(field, value);
        return (objection(value) ?? words.wastedEdge)(tail(), head());
      },
      commit() {
        const u = tail();
        const v = head();
        if (tracksRepeats) seen.add(isDirected ? u : min(u, v), isDirected ? v : max(u, v));
        if (isConnected) components.join(indexOf(u), indexOf(v));
        if (isAcyclic) ends.push(indexOf(u), indexOf(v));
      },
    };
  });
  return {
    watches,
    start() {
      first = findFirst();
      vertices = indexOf(findLast()) + 1;
      if (isConnected && run.count < vertices - 1) throw new Breach(words.broken(rule.text));
      tracksRepeats = isSimple && !(isConnected && run.count === vertices - 1);
      seen = new KeySet(run.count);
      ends = [];
      if (isConnected) components = new Components(Math.max(0, vertices));
    },
    finish() {
      if (ends.length > 0 && hasCycle(ends, vertices)) throw new Breach(words.cycle(rule.text));
    },
  };
}

/** Kahn's method: take vertices that nothing points to until none is left, or only cycles are. */
function hasCycle(ends: number[], vertexCount: number): boolean {
  // Where most vertices have no edge, the others are numbered afresh.
  const isSparse = vertexCount > ends.length;
  const vertices = new Int32Array(isSparse ? ranks(ends, { ties: "dense" }) : ends);
  const size = Math.min(vertexCount, ends.length) + 1;
  const waiting = new Int32Array(size);
  // The heads of the edges out of a vertex lie from its start up to the next vertex's.
  const starts = new Int32Array(size + 1);
  const heads = new Int32Array(ends.length / 2);
  for (let i = 0; i < ends.length; i += 2) {
    starts[vertices[i]]++;
    waiting[vertices[i + 1]]++;
  }
  for (let vertex = 0; vertex < size; vertex++) starts[vertex + 1] += starts[vertex];
  for (let i = 0; i < ends.length; i += 2) heads[--starts[vertices[i]]] = vertices[i + 1];
  const free: number[] = [];
  for (let vertex = 0; vertex < size; vertex++) if (waiting[vertex] === 0) free.push(vertex);
  for (const vertex of free)
    for (let edge = starts[vertex]; edge < starts[vertex + 1]; edge++)
      if (--waiting[heads[edge]] === 0) free.push(heads[edge]);
  return free.length < size;
}
