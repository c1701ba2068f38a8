import type { OrderRule } from "../format.js";
import { type Integer, max, min } from "../integer.js";
import type { Place } from "../place.js";
import { words } from "../words.js";
import type { Watch, Watcher } from "./watch.js";

/** `sorted` and `constant`: each value is held against the one before it. */
export function watchOrder({ kind, members, text }: OrderRule, place: Place): Watcher {
  let previous: Integer | undefined;
  const isSorted = kind === "sorted";
  const watches = members.map(([field]): Watch => {
    const present = place.evaluator(field, field.loop);
    return {
      field,
      loop: field.loop,
      allows: (value) =>
        previous === undefined || (isSorted ? value >= previous : value === previous),
      narrow: (low, high) =>
        previous === undefined
          ? [low, high]
          : [max(low, previous), isSorted ? high : min(high, previous)],
      complaint: (value) =>
        isSorted ? words.notSorted(field, value, previous ?? 0) : words.breaks(field, value, text),
      commit() {
        previous = present();
      },
    };
  });
  return {
    watches,
    start() {
      previous = undefined;
    },
  };
}
