// One more or less, another variable, or a term too many.

import { memoized } from "../../base/lazy.js";
import { type Mutate, replacing } from "./edit.js";
import { ancestryOf, isCall, isElement, isSame, type Node, type Syntax } from "./syntax.js";
import { holdsNumbers, nearest, type SourceVariable } from "./variables.js";

/** Operators that bind no tighter than `+`. */
const LOOSE = /^(\+|-|[<>]=?|[=!]=|<<|and|or|&&|\|\|)$/;
const LENGTH = /^len\(|^strlen\(|\.(size|length)(\(\))?$/;
/** Calls that give a number, as far as their names tell. */
const COUNTING =
  /^(Math\.)?(min|max|sum|int|abs|bisect\w*)\(|\.(index|indexOf|find|count|nextInt)\([^()]*\)$/;
const MAX_OTHER_NAMES = 6;

/** Whether the node is given a value rather than asked for one. */
function isAssigned(node: Node, syntax: Syntax): boolean {
  const { parent } = node;
  if (
    !parent ||
    /^(UpdateExpression|PointerExpression|ParamList|ScopeStatement)$/.test(parent.name)
  )
    return true;
  if (syntax.operatorOf(parent) === ">>" && /^(std::)?cin\b/.test(syntax.textOf(parent)))
    return true;
  const isAssignment = /^(AssignmentExpression|UpdateStatement)$/.test(parent.name);
  if (isAssignment) return isSame(parent.firstChild, node);
  const mark =
    parent.name === "AssignStatement"
      ? parent.getChildren("AssignOp").at(-1)
      : parent.getChild("for") && parent.getChild("in");
  return Boolean(mark && node.from < mark.from && node.from > (parent.getChild("for")?.from ?? -1));
}

export const plusOrMinusOne: Mutate = (node, { syntax, variables }) => {
  const text = syntax.textOf(node);
  const sort = variables.useAt(node)?.variable.sort ?? "";
  const isInteger =
    (!node.firstChild && /^(integer|long)$/.test(sort)) ||
    (isElement(node) &&
      !/bool|[sS]tring|pair/.test(sort) &&
      !/[[.]/.test(syntax.beside(node, 1))) ||
    ((isCall(node) || node.name === "FieldAccess") && LENGTH.test(text)) ||
    (isCall(node) && COUNTING.test(text)) ||
    /^(\*|\/+|%)$/.test(syntax.operatorOf(node) ?? "");
  if (!isInteger || isAssigned(node, syntax)) return [];
  const { parent } = node;
  const operator = syntax.operatorOf(parent);
  const isSum = (one: Node | null = null): boolean => /^[+-]$/.test(syntax.operatorOf(one) ?? "");
  // One edit is enough for a sum, so only its last term gets the 1.
  if (isSum(parent) && (isSame(parent?.firstChild, node) || isSum(parent?.parent))) return [];
  const isBare = operator === undefined ? parent?.name !== "UnaryExpression" : LOOSE.test(operator);
  const kind = isCall(node)
    ? "call"
    : isElement(node)
      ? "element"
      : node.firstChild
        ? "term"
        : "name";
  return ["+", "-"].map((sign) =>
    replacing(node, isBare ? `${text} ${sign} 1` : `(${text} ${sign} 1)`, {
      form: `${kind} ${sign}${isBare ? "" : " bracketed"}`,
    }),
  );
};

export const withoutOne: Mutate = (node, { syntax }) =>
  /^[+-]$/.test(syntax.operatorOf(node) ?? "") && syntax.textOf(node.lastChild) === "1"
    ? [replacing(node, syntax.textOf(node.firstChild), { form: "without" })]
    : [];

/** Leaves out one side of an operator, or a call round a value. */
export const withoutTerm: Mutate = (node, { syntax }) => {
  const [left, right] = [syntax.textOf(node.firstChild), syntax.textOf(node.lastChild)];
  if (isCall(node) && /^(abs|int|set|sorted|round|Math\.abs)\(/.test(syntax.textOf(node)))
    return [replacing(node, right, { form: "call" })];
  const operator = syntax.operatorOf(node) ?? "";
  if (!/^([-+*/%]+|and|or|&&|\|\|)$/.test(operator)) return [];
  const sides = /^([-/%]+|\*\*)$/.test(operator) ? [left] : [left, right];
  return sides.map((side) =>
    replacing(node, side, { form: `${operator} ${side === left ? "right" : "left"}` }),
  );
};

/** Leaves out one of the values that a list spells out. */
export const withoutItem: Mutate = (node, { syntax }) => {
  const { parent, nextSibling: comma } = node;
  const isList = /^((Array|Set|Tuple)Expression|ArrayInitializer)$/.test(parent?.name ?? "");
  if (!parent || !isList || node.firstChild || syntax.textOf(comma) !== ",") return [];
  return [replacing(parent, "", { form: "item", from: node.from, to: comma?.nextSibling?.from })];
};

export const otherVariable: Mutate = (node, { syntax, variables }) => {
  const variable = !node.firstChild && variables.useAt(node)?.variable;
  if (!variable) return [];
  const distance = (name: string): number =>
    Math.min(
      ...(variables.usesOf.get(name) ?? []).map((use) => Math.abs(use.node.from - node.from)),
    );
  // Any two things that have the method that is called here are alike enough.
  const method = /^\.\w+\(/.exec(syntax.text.slice(node.to, node.to + 30))?.[0];
  const isAlike = ({ sort, name }: SourceVariable): boolean =>
    sort === variable.sort || (method !== undefined && syntax.text.includes(name + method));
  const visible = variables.visibleAt(node);
  const alike = [...new Set(visible.filter(isAlike).map(({ name }) => name))]
    .filter((name) => name !== variable.name)
    .map((name) => ({ name, likeness: likenessOf(name, variable.name) }))
    .sort((a, b) => b.likeness - a.likeness || distance(a.name) - distance(b.name))
    .slice(0, 2 * MAX_OTHER_NAMES)
    .map(({ name, likeness }, i) =>
      replacing(node, name, {
        form: i < MAX_OTHER_NAMES ? `${LIKENESSES[likeness]}${i < 2 ? " first" : ""}` : "far",
      }),
    );
  // Anything can be printed, and Python's sorts are only guessed.
  const takesAnySort =
    syntax.dialect === "python" ||
    /print(ln)?\($/.test(syntax.text.slice(Math.max(0, node.from - 8), node.from));
  const unlike = takesAnySort ? visible.filter((other) => !isAlike(other)) : [];
  return alike.concat(
    nearest(unlike, node, syntax)
      .slice(0, MAX_OTHER_NAMES / 2)
      .map((name) => replacing(node, name, { changesType: true, form: "other sort" })),
  );
};

/** `p.x` for `p.y`: another field that the program takes from something. */
export const otherField: Mutate = (node, { syntax }) => {
  if (!isField(node, syntax)) return [];
  const name = syntax.textOf(node);
  return fieldNamesOf(syntax)
    .filter((other) => other !== name)
    .sort((a, b) => likenessOf(b, name) - likenessOf(a, name))
    .slice(0, MAX_OTHER_NAMES / 2)
    .map((other) => replacing(node, other, { form: "field" }));
};

function isField(node: Node, syntax: Syntax): boolean {
  const isName = /^(Identifier|FieldIdentifier|PropertyName)$/.test(node.name);
  const isTaken = isName && syntax.beside(node, -1) === "." && !/[(.]/.test(syntax.beside(node, 1));
  return isTaken && !/^(length|in|out|err|std\w+|[A-Z].*)$/.test(syntax.textOf(node));
}

const fieldNamesOf = memoized((syntax: Syntax) => [
  ...new Set(
    syntax.nodes.filter((node) => isField(node, syntax)).map((node) => syntax.textOf(node)),
  ),
]);

const LIKENESSES = ["unlike", "alike", "next letter"];

/** Names that get mixed up differ in one letter, and most often by the next one: i and j, n and m, a1 and a2. */
function likenessOf(a: string, b: string): number {
  const differing =
    a.length === b.length ? [...a].flatMap((letter, i) => (letter === b[i] ? [] : i)) : [];
  if (differing.length !== 1) return 0;
  const pair = [a[differing[0]], b[differing[0]]].sort().join("").toLowerCase();
  return pair.charCodeAt(1) - pair.charCodeAt(0) === 1 || ["hw", "lr", "kn", "cr"].includes(pair)
    ? 2
    : 1;
}

/** `a[j][i]` for `a[i][j]`, or `cin >> m >> n` for `cin >> n >> m`. */
export const swappedVariables: Mutate = (node, { syntax, variables }) => {
  const use = !node.firstChild && variables.useAt(node);
  const next = use && variables.uses[variables.uses.indexOf(use) + 1];
  if (!use || !next || next.variable.sort !== use.variable.sort) return [];
  const holder = ancestryOf(node).find(({ to }) => to >= next.node.to);
  const between = syntax.text.slice(node.to, next.node.from);
  if (!holder || /[;{}\n]/.test(between)) return [];
  const form = /^(\]\[|\s*(,|>>|-|\/+|%)\s*&?)$/.test(between) ? "neighbours" : "apart";
  const text = next.variable.name + between + use.variable.name;
  return [replacing(holder, text, { form, from: node.from, to: next.node.to })];
};

export const numberForName: Mutate = (node, { syntax, variables }) =>
  !node.firstChild &&
  variables.useAt(node)?.variable.sort === "integer" &&
  !isAssigned(node, syntax)
    ? ["1", "0"].map((number) => replacing(node, number, { form: `name ${number}` }))
    : [];

/** A place in an array where its element is meant, or the other way round. */
export const indexOrElement: Mutate = (node, { syntax, variables }) => {
  if (isAssigned(node, syntax)) return [];
  const text = syntax.textOf(node);
  const index = isElement(node) && /^\w+\[([^[\]:]+)\]$/.exec(text)?.[1];
  if (index)
    return [
      replacing(node, /\W/.test(index) ? `(${index})` : index, { form: "index" }),
      replacing(node, `(${index} + 1)`, { form: "position" }),
    ];
  if (node.firstChild || variables.useAt(node)?.variable.sort !== "integer") return [];
  const arrays = variables
    .visibleAt(node)
    .filter(({ name, sort }) => holdsNumbers(sort) && syntax.text.includes(`${name}[${text}]`));
  return nearest(arrays, node, syntax)
    .slice(0, 1)
    .map((name) => replacing(node, `${name}[${text}]`, { form: "element" }));
};

/** `a[i - 1]` for `a[i] - 1`. */
export const closingSubscript: Mutate = (node, { syntax, variables }) => {
  const parts = isElement(node) && /^(\w+\[[^[\]:]+?)( *[-+] *\w+)\]$/.exec(syntax.textOf(node));
  const isNumeric = holdsNumbers(variables.useAt(node)?.variable.sort ?? "");
  if (!parts || !isNumeric || isAssigned(node, syntax)) return [];
  const text = `${parts[1]}]${parts[2]}`;
  const isOperand = !LOOSE.test(syntax.operatorOf(node.parent) ?? "+");
  return [replacing(node, isOperand ? `(${text})` : text, { form: "subscript" })];
};

/** A loop that counts from 0 where it should from 1, or the other way round. */
export const loopRange: Mutate = (node, { syntax }) => {
  const isRange = syntax.dialect === "python" && isCall(node);
  if (!isRange && node.name !== "ForStatement") return [];
  const head = syntax.text.slice(node.from, isRange ? node.to : node.lastChild?.from);
  return RANGES.filter(([slip]) => slip.test(head)).map(([slip, fix, form]) =>
    replacing(node, head.replace(slip, fix), { form, to: node.from + head.length }),
  );
};

const RANGES: [slip: RegExp, fix: string, form: string][] = [
  [/^range\(([^,]+)\)$/, "range(1, $1)", "from 1"],
  [/^range\(([^,]+)\)$/, "range(1, $1 + 1)", "later"],
  [/^range\(1, *([^,]+?) *\+ *1\)$/, "range($1)", "earlier"],
  [/^range\(.*/, "reversed($&)", "backwards"],
  [/^(for\s*\([^;]*= *)0( *;[^;<]*)<(?![<=])/, "$11$2<=", "later"],
  [/^(for\s*\([^;]*= *)1( *;[^;<]*)<=/, "$10$2<", "earlier"],
  [/^(for\s*\([^;]*= *)0 *; *(\w+) *<(?!=) *([^;]+);.*\)/, "$1$3 - 1; $2 >= 0; $2--)", "backwards"],
  [/^(for\s*\([^;]*= *)([^;]+); *(\w+) *>= *(\w+) *;.*\)/, "$1$4; $3 <= $2; $3++)", "backwards"],
];
