// latih.yaml version 1: N, parameters, then N integers.

import { hasInput } from "../generate/recipes.js";
import { withRules } from "../input/format.js";
import { type Ends, type Kind, type SequenceBounds, sequenceOf } from "../input/sequence.js";
import type { Described } from "./described.js";
import type { Settings1, Subtask1 } from "./schema.js";
import type { KeyPath, SettingsFile } from "./settings-file.js";
import { EXPECTED, words } from "./words.js";

const VALUE = { en: "value", id: "nilai" };

export function describedByVersion1(file: SettingsFile, settings: Settings1): Described {
  file.refuseDottedThousands();
  const bounds = generalBounds(file, settings);
  const { kind } = settings;
  const { format, constraints, narrowedTo } = sequenceOf(bounds, kind, {
    value: VALUE,
    element: VALUE,
  });
  const subtasks = settings.subtasks.map((subtask, i) => ({
    points: subtask.points,
    ...narrowedTo(narrowed(file, kind, bounds, subtask, ["subtasks", i])),
  }));
  if (!hasInput(format)) file.refuse(["n"], words.impossible);
  const impossible = subtasks.findIndex(({ rules }) => !hasInput(withRules(format, rules)));
  if (impossible >= 0) file.refuse(["subtasks", impossible], words.impossible);
  return { format, constraints, subtasks };
}

function generalBounds(file: SettingsFile, settings: Settings1): SequenceBounds {
  const { n, params, values, kind } = settings;
  checkOrder(file, ["n"], n);
  for (const [name, interval] of Object.entries(params))
    checkOrder(file, ["params", name], interval);
  if (kind === "permutation")
    return { n, params, values: permutationValues(file, ["values"], values, n[1]) };
  if (!values) file.refuse(["values"], words.missing(EXPECTED.values));
  checkOrder(file, ["values"], values);
  return { n, params, values };
}

function narrowed(
  file: SettingsFile,
  kind: Kind,
  general: SequenceBounds,
  subtask: Subtask1,
  keys: KeyPath,
): SequenceBounds {
  const narrow = <Own extends Ends>(key: KeyPath, own: Own | null | undefined, wide: Own): Own => {
    if (!own) return wide;
    checkOrder(file, [...keys, ...key], own);
    const widens = isBelow(own[0], wide[0]) || isBelow(wide[1], own[1]);
    if (widens) file.refuse([...keys, ...key], words.widens(wide));
    return own;
  };
  const n = narrow(["n"], subtask.n, general.n);
  const params = { ...general.params };
  for (const [name, interval] of Object.entries(subtask.params ?? {})) {
    if (!Object.hasOwn(params, name)) file.refuse([...keys, "params", name], words.unknownParam);
    params[name] = narrow(["params", name], interval, params[name]);
  }
  const values =
    kind === "permutation"
      ? permutationValues(file, [...keys, "values"], subtask.values, n[1])
      : narrow(["values"], subtask.values, general.values);
  return { n, params, values };
}

function checkOrder(file: SettingsFile, keys: KeyPath, [low, high]: Ends): void {
  if (isBelow(high, low)) file.refuse(keys, words.backwards);
}

function permutationValues(
  file: SettingsFile,
  keys: KeyPath,
  given: Ends | null | undefined,
  largestN: number,
): Ends {
  const [low, high] = (given ?? [1, "n"]).map((end) => (end === "n" ? largestN : Number(end)));
  if (low > 1 || high < largestN) file.refuse(keys, words.permutationValues);
  return [1, "n"];
}

/** Nothing is known of an end that is n; a test must then meet both intervals. */
function isBelow(a: Ends[number], b: Ends[number]): boolean {
  return a !== "n" && b !== "n" && a < b;
}
