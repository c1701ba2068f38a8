import { Breach } from "../breach.js";
import { type Field, isWord, type OrderRule, runStart } from "../format.js";
import type { Place } from "../place.js";
import { words } from "../words.js";
import { KeySet } from "./key-set.js";
import type { Watch, Watcher } from "./watch.js";

/** No two values, tuples or words of a run are the same. */
export function watchDistinct({ scope, members, text }: OrderRule, place: Place): Watcher {
  const run = place.cursors[scope.id];
  let seen = new KeySet(0);

  const watchValues = (fields: Field[]): Watch => {
    const field = fields[fields.length - 1];
    const [present, ...others] = fields.toReversed().map((one) => place.evaluator(one, field.loop));
    const rest =
      others.length === 1 ? others[0] : (): string => others.map((other) => other()).join();
    const watch: Watch = {
      field,
      loop: field.loop,
      allows: (value) => (others.length > 0 ? !seen.has(rest(), value) : !seen.has(value)),
      commit: () => (others.length > 0 ? seen.add(rest(), present()) : seen.add(present())),
      complaint: () => words.broken(text),
    };
    if (others.length > 0 || field.loop !== scope) return watch;
    return {
      ...watch,
      admitAll: (values, { low, high }) => seen.addNew(values, low, high),
      complaint(value) {
        const start = run.row - run.position + 1;
        const first = place.instance[field.id].indexOf(value as number, start) - start + 1;
        return words.repeated(field, value, first, run.position);
      },
    };
  };

  /** Only a word's last letter can make it a repeat. */
  const watchWords = (field: Field): Watch => {
    const { instance, cursors } = place;
    const letters = cursors[field.loop.id];
    const loop = field.loop.parent ?? scope;
    const keyOf = (): string => {
      const start = runStart(instance, field.loop, cursors[loop.id].row);
      return instance[field.id].slice(start, start + letters.count).join();
    };
    return {
      field,
      loop,
      allows(value) {
        if (letters.position < letters.count) return true;
        place.set(field, value);
        return !seen.has(keyOf());
      },
      commit() {
        // An empty word has no letter to be refused at.
        if (letters.count === 0 && seen.has("")) throw new Breach(words.broken(text));
        seen.add(keyOf());
      },
      complaint: () => words.broken(text),
    };
  };

  return {
    start() {
      seen = new KeySet(run.count);
    },
    watches: members.map((fields) =>
      isWord(fields[0].loop) && fields[0].loop !== scope
        ? watchWords(fields[0])
        : watchValues(fields),
    ),
  };
}
