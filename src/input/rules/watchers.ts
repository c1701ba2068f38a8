import type { GroupRule } from "../format.js";
import type { Place } from "../place.js";
import { watchDistinct } from "./distinct.js";
import { watchGraph } from "./graph.js";
import { watchOnce } from "./once.js";
import { watchOrder } from "./order.js";
import type { Watcher } from "./watch.js";

export function watchersOf(rule: GroupRule, place: Place): Watcher {
  if (rule.kind === "graph") return watchGraph(rule, place);
  if (rule.kind === "once") return watchOnce(rule, place);
  return rule.kind === "distinct" ? watchDistinct(rule, place) : watchOrder(rule, place);
}
