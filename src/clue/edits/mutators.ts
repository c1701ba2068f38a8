// Mutation testing, turned round: each mutator undoes one slip that people make, and a mutant that
// passes the tests shows where the slip is. This is the list of mutators.

import * as conditions from "./conditions.js";
import * as conversions from "./conversions.js";
import * as declarations from "./declarations.js";
import type { Edit, Hints, Mutate, Mutator } from "./edit.js";
import * as expressions from "./expressions.js";
import { idleParts } from "./idle-parts.js";
import { likelihoodOf } from "./likelihood.js";
import * as literals from "./literals.js";
import { repeatedEdits } from "./repeated.js";
import * as statements from "./statements.js";
import { isWithin, type Syntax } from "./syntax.js";
import * as tokens from "./tokens.js";
import { Variables } from "./variables.js";

/** A longer source is mostly a library, and would take the whole search to go through. */
const MAX_NODES = 30_000;

/** For a slip that takes several forms. */
function anyOf(...forms: Mutate[]): Mutate {
  return (node, program) => forms.flatMap((mutate) => mutate(node, program));
}

/** An edit that several mutators make is named after the first. */
export const MUTATORS: Mutator[] = [
  { name: "comparison-boundary", mutate: tokens.boundary },
  { name: "wrong-comparison", mutate: tokens.comparison },
  { name: "wrong-arithmetic", mutate: tokens.arithmetic },
  { name: "and-or", mutate: tokens.andOr },
  { name: "min-max", mutate: tokens.minMax },
  { name: "wrong-jump", mutate: tokens.jump },
  { name: "if-while", mutate: tokens.ifWhile },
  { name: "library-name", mutate: tokens.libraryName },
  { name: "assign-or-update", mutate: anyOf(tokens.update, tokens.bareUpdate) },
  { name: "assign-or-compare", mutate: tokens.assignOrCompare },
  { name: "letter-case", mutate: anyOf(literals.letterCase, conversions.printedCase) },
  { name: "wrong-text", mutate: literals.otherText },
  { name: "prompt", mutate: anyOf(literals.prompt, conversions.inputPrompt) },
  { name: "wrong-format", mutate: literals.format },
  { name: "scanf-text", mutate: literals.readText },
  { name: "padding", mutate: anyOf(literals.padding, conversions.zeroFilled) },
  { name: "too-few-decimals", mutate: anyOf(literals.decimals, conversions.precision) },
  {
    name: "separator",
    mutate: anyOf(tokens.println, literals.separator, statements.lineEnd, conversions.spaced),
  },
  { name: "wrong-variable", mutate: anyOf(expressions.otherVariable, expressions.otherField) },
  { name: "swapped-variables", mutate: expressions.swappedVariables },
  { name: "integer-division", mutate: anyOf(tokens.division, conversions.realDivision) },
  { name: "rounding", mutate: anyOf(tokens.rounding, conversions.roundedUp) },
  { name: "negation", mutate: anyOf(tokens.trueFalse, conversions.negation) },
  { name: "negative-value", mutate: conversions.notNegative },
  {
    name: "brackets",
    mutate: anyOf(
      conversions.precedence,
      conversions.closingBracket,
      conversions.intoDividend,
      expressions.closingSubscript,
    ),
  },
  { name: "caret-power", mutate: anyOf(tokens.caret, conversions.square) },
  { name: "narrow-arithmetic", mutate: conversions.wideArithmetic },
  { name: "real-for-integer", mutate: conversions.wholeNumber },
  { name: "text-for-number", mutate: anyOf(conversions.readNumber, literals.quotedDigit) },
  { name: "printed-list", mutate: conversions.printedList },
  { name: "scanf-address", mutate: conversions.address },
  { name: "object-equality", mutate: conversions.equals },
  { name: "number-off-by-one", mutate: literals.nextNumber },
  { name: "wrong-number", mutate: literals.otherNumber },
  { name: "number-or-variable", mutate: anyOf(expressions.numberForName, literals.nameForNumber) },
  { name: "starting-value", mutate: literals.startingValue },
  { name: "missing-remainder", mutate: conversions.remainder },
  { name: "incomplete-condition", mutate: conditions.extended },
  { name: "needless-condition", mutate: conditions.forced },
  { name: "off-by-one", mutate: anyOf(expressions.plusOrMinusOne, expressions.withoutOne) },
  { name: "loop-range", mutate: expressions.loopRange },
  { name: "index-or-element", mutate: expressions.indexOrElement },
  {
    name: "extra-term",
    mutate: anyOf(expressions.withoutTerm, expressions.withoutItem, conversions.bestForLast),
  },
  { name: "overwritten-best", mutate: conversions.keptBest },
  { name: "stray-print", mutate: statements.withoutPrint },
  { name: "extra-statement", mutate: statements.withoutStatement },
  { name: "statement-order", mutate: statements.swapped },
  { name: "unprinted-answer", mutate: statements.printed },
  { name: "stray-semicolon", mutate: statements.withoutSemicolon },
  { name: "else", mutate: anyOf(tokens.elif, statements.otherElse) },
  { name: "indentation", mutate: anyOf(statements.indentation, statements.outOfBranch) },
  { name: "closing-brace", mutate: statements.closingBrace },
  { name: "missing-reset", mutate: statements.reset },
  { name: "missing-exit", mutate: statements.exit },
  { name: "narrow-type", mutate: declarations.widerType },
  { name: "set-for-multiset", mutate: declarations.multiset },
  { name: "passed-by-value", mutate: declarations.byReference },
  { name: "no-first-value", mutate: declarations.firstValue },
  { name: "short-array", mutate: anyOf(declarations.longerArray, declarations.largerConstant) },
];

/** All the edits of a program, the likeliest first. */
export function editsOf(syntax: Syntax, hints: Hints): Edit[] {
  const { nodes, text } = syntax;
  if (nodes.length > MAX_NODES) return [];
  const program = { syntax, variables: new Variables(syntax), hints };
  const idle = idleParts(syntax);
  const live = nodes.filter((node) => !idle.some((part) => isWithin(node, part)));
  const singles = MUTATORS.flatMap(({ name, mutate }) =>
    live.flatMap((node) => mutate(node, program)).map((change) => ({ ...change, name })),
  ).filter((edit) => text.slice(edit.from, edit.to) !== edit.text);
  const seen = new Set<string>();
  return [...singles, ...repeatedEdits(singles, syntax)]
    .filter((edit) => {
      const key = `${edit.from} ${edit.to} ${edit.text}`;
      const isIdle = idle.some(({ from, to }) => from <= edit.from && edit.from < to);
      const staysOnLine = !(text.slice(edit.from, edit.to) + edit.text).includes("\n");
      return (edit.spansLines || staysOnLine) && !isIdle && !seen.has(key) && seen.add(key);
    })
    .map((edit) => ({ ...edit, likelihood: likelihoodOf(edit, syntax) }))
    .sort((a, b) => b.likelihood - a.likelihood);
}
