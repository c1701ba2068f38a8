import type { Phrase } from "../../base/phrase.js";
import { Breach } from "../breach.js";
import type { GraphRule } from "../format.js";
import { type Integer, max, min, subtract } from "../integer.js";
import type { Place } from "../place.js";
import { words } from "../words.js";
import { Arcs } from "./arcs.js";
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
  let seen = new KeySet(0);
  let components = new Components(0);
  let arcs: Arcs | undefined;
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
        arcs?.add(subtract(u, first), subtract(v, first));
      },
    };
  });
  return {
    watches,
    start() {
      first = findFirst();
      const vertices = indexOf(findLast()) + 1;
      if (isConnected && run.count < vertices - 1) throw new Breach(words.broken(rule.text));
      tracksRepeats = isSimple && !(isConnected && run.count === vertices - 1);
      seen = new KeySet(run.count);
      if (isAcyclic) arcs = new Arcs(vertices, run.count);
      if (isConnected) components = new Components(Math.max(0, vertices));
    },
    finish() {
      if (arcs?.hasCycle()) throw new Breach(words.cycle(rule.text));
    },
  };
}
