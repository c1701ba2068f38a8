// A condition that lacks a part, or that is not needed.

import { type Mutate, replacing } from "./edit.js";
import { ancestryOf, isElement, isWithin, type Node, type Syntax } from "./syntax.js";
import { holdsNumbers, nearest } from "./variables.js";

const MAX_OPERANDS = 3;
const MAX_OTHERS = 3;
const LOGIC = /^([<>]=?|[=!]=|and|or|&&|\|\||(not )?in)$/;

/** How an operand may be tested: against a number, or against another variable. */
const TESTS = {
  and: { alone: [">= 0", "> 0", "> 1", "!= 0", "== 0"], paired: ["!=", "==", "<", "<=", ">="] },
  or: { alone: ["< 0", "== 0", "== 1"], paired: ["==", ">", "<"] },
};

export const extended: Mutate = (node, program) => {
  const { syntax } = program;
  if (!isTested(node, syntax)) return [];
  const [and, or] = syntax.dialect === "python" ? ["and", "or"] : ["&&", "||"];
  const text = syntax.textOf(node);
  const whole = /^(\|\||or)$/.test(syntax.operatorOf(node) ?? "") ? `(${text})` : text;
  // A bound is tested before what it guards.
  const joined = (test: string): string =>
    /[=!]=/.test(test) ? `${whole} ${and} ${test}` : `${test} ${and} ${whole}`;
  const formOf = (test: string): string => / ([<>=!]+ \d)$/.exec(test)?.[1] ?? "pair";
  return [
    ...testsAt("and", node, program).map((test) =>
      replacing(node, joined(test), { form: `and ${formOf(test)}` }),
    ),
    ...testsAt("or", node, program).map((test) =>
      replacing(node, `${test} ${or} ${text}`, { form: `or ${formOf(test)}` }),
    ),
  ];
};

/** Not of a loop, which would never end. */
export const forced: Mutate = (node, { syntax }) => {
  const isDecision = isTested(node, syntax)
    ? !/while\s*\(?\s*$/.test(syntax.text.slice(Math.max(0, node.from - 12), node.from))
    : LOGIC.test(syntax.operatorOf(node) ?? "") &&
      /^(Assign|Update|Return|\w+Declarator)/.test(node.parent?.name ?? "");
  const values =
    syntax.dialect === "python"
      ? ["True", "False"]
      : syntax.isPlainC
        ? ["1", "0"]
        : ["true", "false"];
  return isDecision
    ? values.map((value, i) => replacing(node, value, { form: i ? "never" : "always" }))
    : [];
};

/** The whole condition of an `if`, a `while` or a conditional expression. */
export function isTested(node: Node, syntax: Syntax): boolean {
  const { parent, prevSibling: before } = node;
  if (syntax.dialect === "python") return /^(if|elif|while)$/.test(before?.name ?? "");
  if (/^(Conditional|Ternary)Expression$/.test(parent?.name ?? "")) return !before;
  return before?.name === "(" && /^(If|While)Statement$/.test(parent?.parent?.name ?? "");
}

/** Tests of the values that the node's statement names or, failing those, of the latest ones. */
function testsAt(
  kind: keyof typeof TESTS,
  ...[place, { syntax, variables }]: Parameters<Mutate>
): string[] {
  const { alone, paired } = TESTS[kind];
  const statement = ancestryOf(place).find(({ name }) => /Statement$/.test(name)) ?? place;
  const visible = variables.visibleAt(place);
  const integers = nearest(
    visible.filter(({ sort }) => /^(integer|long)$/.test(sort)),
    place,
    syntax,
  );
  const named = variables.uses
    .filter(({ node, variable }) => isWithin(node, statement) && visible.includes(variable))
    .flatMap(({ node, variable }) => {
      if (integers.includes(variable.name)) return variable.name;
      return holdsNumbers(variable.sort) && node.parent && isElement(node.parent)
        ? syntax.textOf(node.parent)
        : [];
    });
  const operands = [...new Set(named.length > 0 ? named : integers)].slice(0, MAX_OPERANDS);
  const sizes = integers.filter((name) => /^n$/i.test(name)).slice(0, 1);
  const others = [...new Set([...integers.slice(0, MAX_OTHERS), ...sizes])];
  return operands.flatMap((x) => [
    ...alone.map((test) => `${x} ${test}`),
    ...others.flatMap((y) => (x === y ? [] : paired.map((relation) => `${x} ${relation} ${y}`))),
  ]);
}
