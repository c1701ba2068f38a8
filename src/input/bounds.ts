// Solves each comparison for the name that it bounds.

import type { Comparison, Field, Format, Rule, Term } from "./format.js";
import { abs, type Integer } from "./integer.js";
import { asLinear, branchesOf, lastIn, minus, operation, plus } from "./term.js";

/** What one field must meet, in terms of what is read before it. */
export interface Bounds {
  lows: Term[];
  highs: Term[];
  /** Values that it may not take. */
  holes: { term: Term; text: string }[];
  /** The comparisons in which it cannot be set apart, as in `h*w <= 100` or `n % 2 = 0`. */
  tests: Comparison[];
  choices: { values: Integer[]; text: string } | undefined;
}

/** The field that a comparison bounds; none where only the end of the input can tell. */
export function subjectOf({ term, isFinal }: Comparison): Field | undefined {
  const last = lastIn(term);
  return last?.kind === "field" && !isFinal ? last : undefined;
}

export function boundsOf(field: Field, rules: Rule[]): Bounds {
  const bounds: Bounds = { lows: [], highs: [], holes: [], tests: [], choices: undefined };
  for (const rule of rules) {
    if (rule.kind === "one of" && rule.field === field) {
      const kept = new Set(rule.values);
      const values = bounds.choices?.values.filter((value) => kept.has(value)) ?? rule.values;
      bounds.choices = { values, text: rule.text };
    }
    if (rule.kind === "comparison" && subjectOf(rule) === field) solve(rule, field, bounds);
  }
  return bounds;
}

function solve(comparison: Comparison, field: Field, bounds: Bounds): void {
  const { relation, text } = comparison;
  for (const term of relation === "<=" ? branchesOf(comparison.term) : [comparison.term]) {
    const { slope = 0, rest = 0 } = asLinear(term, field) ?? {};
    if (slope === 0 || (relation === "!=" && abs(slope) !== 1))
      bounds.tests.push({ ...comparison, term });
    else if (relation === "!=")
      bounds.holes.push({ term: slope > 0 ? minus(0, rest) : rest, text });
    else if (slope > 0) bounds.highs.push(operation(minus(0, rest), "/", slope));
    else bounds.lows.push(operation(plus(rest, minus(-slope, 1)), "/", -slope));
  }
}

const solved = new WeakMap<Format, Map<Field, Bounds>>();

/** `boundsOf`, worked out once for all the inputs of a format. */
export function boundsIn(format: Format, field: Field): Bounds {
  const known = solved.get(format) ?? new Map<Field, Bounds>();
  const bounds = known.get(field) ?? boundsOf(field, format.rules);
  solved.set(format, known.set(field, bounds));
  return bounds;
}
