// The format of the built-in problems and of latih.yaml version 1: N, parameters, then N integers.

import { grouped, inEachLanguage, type Phrase } from "../base/phrase.js";
import {
  type Constraints,
  type Field,
  type Format,
  FormatBuilder,
  type Instance,
  LINE_END,
  type Rule,
} from "./format.js";
import { between } from "./term.js";

/** A range whose ends may be the input's own N. */
export type Ends = readonly [low: number | "n", high: number | "n"];

export interface SequenceBounds {
  n: readonly [low: number, high: number];
  params: Record<string, Ends>;
  values: Ends;
}

export const KINDS = ["any", "distinct", "permutation", "sorted"] as const;
export type Kind = (typeof KINDS)[number];

/** What messages call the parts of a sequence. */
export interface Nouns {
  value: Phrase;
  element: Phrase;
}

const KIND_STATEMENTS: Record<Kind, Phrase[]> = {
  any: [],
  distinct: [{ en: "All Ai are different", id: "Semua Ai berbeda" }],
  permutation: [{ en: "A is a permutation of 1..N", id: "A adalah permutasi dari 1..N" }],
  sorted: [{ en: "A is in non-decreasing order", id: "A terurut tidak menurun" }],
};

export interface Sequence {
  format: Format;
  constraints: Phrase[];
  /** What a subtask with these bounds adds. */
  narrowedTo(bounds: SequenceBounds): Constraints;
}

/** @param note is said wherever the bound on N is. */
export function sequenceOf(
  bounds: SequenceBounds,
  kind: Kind,
  nouns: Nouns,
  note?: Phrase,
): Sequence {
  const builder = new FormatBuilder();
  const { root } = builder;
  const n = builder.field(root, "N");
  const params = Object.keys(bounds.params).map((name) => builder.field(root, name));
  root.parts.push(LINE_END);
  const array = builder.loop(root, "array", n);
  const values = builder.field(array, "A");
  root.parts.push(LINE_END);
  n.counts = { noun: nouns.element, note };
  values.noun = nouns.value;

  const within = (field: Field, ends: Ends): Constraints => {
    const statement = inequality(field === values ? "Ai" : field.name, ends);
    const [low, high] = ends.map((end) => (end === "n" ? n : end));
    const [lower, upper] = between(low, field, high, statement.en);
    lower.isSoft = field === values && kind !== "permutation";
    upper.isSoft = lower.isSoft || field === n;
    return { rules: [lower, upper], statement: [statement] };
  };
  const all = (given: SequenceBounds): Constraints[] => [
    within(n, given.n),
    ...params.map((param) => within(param, given.params[param.name])),
    within(values, given.values),
  ];
  const general = all(bounds);
  const order: Rule[] = KIND_STATEMENTS[kind].map(({ en }) => ({
    kind: kind === "sorted" ? "sorted" : "distinct",
    scope: array,
    members: [[values]],
    text: en,
  }));
  const { rules, statement } = joined(general);
  return {
    format: builder.finish([...rules, ...order], true),
    constraints: [...statement, ...KIND_STATEMENTS[kind], ...(note ? [note] : [])],
    narrowedTo: (given) =>
      joined(all(given).filter((one, i) => one.statement[0].en !== general[i].statement[0].en)),
  };
}

function joined(list: Constraints[]): Constraints {
  return {
    rules: list.flatMap(({ rules }) => rules),
    statement: list.flatMap(({ statement }) => statement),
  };
}

function inequality(name: string, ends: Ends): Phrase {
  return inEachLanguage((language) => {
    const [low, high] = ends.map((end) => (end === "n" ? "N" : grouped(end)[language]));
    return low === high ? `${name} = ${low}` : `${low} ≤ ${name} ≤ ${high}`;
  });
}

/** The instance of a sequence with no parameters. It holds a `Float64Array` itself, not a copy. */
export function instanceOf(values: number[] | Float64Array): Instance {
  const [root, count] = [Float64Array.of(1), Float64Array.of(values.length)];
  return [root, count, count, Array.isArray(values) ? Float64Array.from(values) : values];
}

export function valuesOf(sequence: Instance): Float64Array {
  return sequence[sequence.length - 1] as Float64Array;
}
