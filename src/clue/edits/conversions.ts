// What a sum, a product, a quotient, a comparison or a call lacks.

import { memoized } from "../../base/lazy.js";
import { isTested } from "./conditions.js";
import { type Mutate, type Mutation, replacing } from "./edit.js";
import { MODULI } from "./literals.js";
import {
  ancestryOf,
  isCall,
  isElement,
  isLoop,
  isNumber,
  isSame,
  type Node,
  type Syntax,
} from "./syntax.js";

const MODULUS = new RegExp(
  `\\b(mod|modulo|modulus)\\b(?!\\s*\\()|\\b(${MODULI.join("|")})\\b`,
  "i",
);
const ASSIGNMENT = /^([\w.]+(?:\[[^=]*\])?)\s*([+*]?)=\s*(.+)$/;
const OVERFLOW = { explains: { kind: "overflow", about: "" } };
const RETYPED = { changesType: true };

/** A difference without `abs`, or an answer that must not be below 0. */
export const notNegative: Mutate = (node, { syntax }) => {
  const [text, math] = [syntax.textOf(node), syntax.dialect === "java" ? "Math." : ""];
  const isDifference = syntax.operatorOf(node) === "-" && syntax.operatorOf(node.parent) !== "-";
  return [
    ...(isDifference ? [replacing(node, `${math}abs(${text})`, { form: "abs" })] : []),
    ...(isPrinted(node, syntax) ? [replacing(node, `${math}max(0, ${text})`, RETYPED)] : []),
  ];
};

/** The one argument of a print, unless it is a text. */
function isPrinted(node: Node, syntax: Syntax): boolean {
  const call = node.parent?.parent;
  if (!call || !isCall(call) || node.to !== call.to - 1) return false;
  const head = syntax.text.slice(call.from, node.from);
  return /^[\w.]*print(ln)?\($/.test(head) && !/^\w?["']/.test(syntax.textOf(node));
}

/** `a + b / 2` for `(a + b) / 2`, or `a && b || c` for `a && (b || c)`. */
export const precedence: Mutate = (node, { syntax }) => {
  const { parent, firstChild: left, lastChild: right } = node;
  const operators = `${syntax.operatorOf(node)} ${syntax.operatorOf(parent)}`;
  const bindsFirst = /^([*/%]+ [+-]|(&&|and) (\|\||or)|\/+ \*|- [+-])$/.test(operators);
  if (!left || !right || !parent || !bindsFirst) return [];
  const isLast = isSame(parent.lastChild, node);
  const [from, to] = isLast ? [parent.from, left.to] : [right.from, parent.to];
  const form = isLast ? "precedence" : "rest";
  return [replacing(parent, `(${syntax.text.slice(from, to)})`, { from, to, form })];
};

/** `a / b - 1` for `(a - 1) / b`. */
export const intoDividend: Mutate = (node, { syntax }) => {
  const { firstChild: left, lastChild: right } = node;
  const [outer, inner] = [syntax.operatorOf(node), syntax.operatorOf(left)];
  if (!/^[+-] (\/+|%)$/.test(`${outer} ${inner}`) || syntax.textOf(right) !== "1") return [];
  const [a, b] = [left?.firstChild, left?.lastChild].map((one) => syntax.textOf(one));
  return [replacing(node, `(${a} ${outer} 1) ${inner} ${b}`, { form: "dividend" })];
};

/** `f(a) + b` for `f(a + b)`, and the other way round. */
export const closingBracket: Mutate = (node, { syntax }) => {
  const { parent, firstChild: left } = node;
  if (!parent || !left || !/^[-+*/%]+$/.test(syntax.operatorOf(node) ?? "")) return [];
  const rest = syntax.text.slice(left.to, node.to);
  const bracketed = /^Arg/.test(parent.name) ? parent.parent : parent;
  const isAlone = syntax.beside(node, -1) === "(" && node.to === parent.to - 1;
  return [
    ...(syntax.textOf(left).endsWith(")") && !syntax.textOf(left).endsWith("()")
      ? [replacing(node, `${rest})`, { form: "later", from: left.to - 1, ...RETYPED })]
      : []),
    ...(isAlone && bracketed && (isCall(bracketed) || /^Parenthesized/.test(bracketed.name))
      ? [replacing(bracketed, `)${rest}`, { form: "earlier", from: left.to, ...RETYPED })]
      : []),
  ];
};

/** `a / b` or `a / b + 1`, for the quotient rounded up. */
export const roundedUp: Mutate = (node, { syntax }) => {
  const { parent } = node;
  const operator = syntax.dialect === "python" ? "//" : "/";
  if (!parent || syntax.operatorOf(node) !== operator) return [];
  const [a, b] = [syntax.textOf(node.firstChild), syntax.textOf(node.lastChild)];
  const addsOne =
    syntax.operatorOf(parent) === "+" && /^1\s*\+|\+\s*1$/.test(syntax.textOf(parent));
  return (addsOne ? [node, parent] : [node]).map((one) =>
    replacing(one, `(${a} + ${b} - 1) ${operator} ${b}`),
  );
};

/** A sign or a `not` too many, or a condition with no comparison in it that lacks its `not`. */
export const negation: Mutate = (node, { syntax }) => {
  if (node.name === "UnaryExpression")
    return [replacing(node, syntax.textOf(node.lastChild), { form: "without" })];
  const isPlain =
    /^(Identifier|VariableName|MemberExpression)$/.test(node.name) ||
    isCall(node) ||
    isElement(node) ||
    /^(not )?in$/.test(syntax.operatorOf(node) ?? "");
  const isOperand = /^(&&|\|\||and|or)$/.test(syntax.operatorOf(node.parent) ?? "");
  if (!isPlain || !(isOperand || isTested(node, syntax))) return [];
  return [replacing(node, (syntax.dialect === "python" ? "not " : "!") + syntax.textOf(node))];
};

/** @param type is as C writes it. Python has no casts. */
function cast(node: Node, syntax: Syntax, type: string, more = {}): Mutation[] {
  const name = syntax.dialect === "java" ? type.replace("long long", "long") : type;
  const change = replacing(node, `(${name})${syntax.textOf(node)}`, RETYPED);
  return syntax.dialect === "python" ? [] : [{ ...change, ...more }];
}

export const realDivision: Mutate = (node, { syntax }) =>
  syntax.operatorOf(node) === "/" ? cast(node, syntax, "double") : [];

/** A `pow` or a `sqrt` that is used as an integer, or an answer that is printed as `2.0`. */
export const wholeNumber: Mutate = (node, { syntax }) => {
  const text = syntax.textOf(node);
  const isReal = isCall(node) && /^(Math\.)?(pow|ceil|floor|sqrt)\(/.test(text);
  const whole = `${syntax.dialect === "java" ? "(long)" : "int"}(${text})`;
  return [
    ...(isReal ? cast(node, syntax, "long long", { form: "power" }) : []),
    ...(isPrinted(node, syntax) ? [replacing(node, whole, RETYPED)] : []),
  ];
};

/** A cast of the first operand, which widens all that follows. */
export const wideArithmetic: Mutate = (node, { syntax }) => {
  const [left, operator] = [node.firstChild, syntax.operatorOf(node)];
  if (!left || /^[*+/-]$/.test(syntax.operatorOf(left) ?? "") || syntax.text[node.from] === '"')
    return [];
  const mayOverflow = operator === "*" || operator === "+" || (operator === "<<" && isNumber(left));
  return mayOverflow ? cast(node, syntax, "long long", { ...OVERFLOW, form: operator }) : [];
};

const modulusOf = memoized(({ text }: Syntax) => MODULUS.exec(text)?.[0]);

/** A sum, a product or an answer that is not taken modulo, or a remainder that may be negative. */
export const remainder: Mutate = (node, { syntax }) => {
  const modulus = modulusOf(syntax);
  if (modulus && isPrinted(node, syntax) && !syntax.textOf(node).endsWith(modulus)) {
    const text = syntax.textOf(node);
    return [
      replacing(node, `${syntax.operatorOf(node) ? `(${text})` : text} % ${modulus}`, {
        form: "printed",
      }),
    ];
  }
  const dividend = syntax.operatorOf(node) === "%" ? syntax.textOf(node.firstChild) : "";
  if (/^\(.*-.*\)$/.test(dividend) && syntax.dialect !== "python") {
    const by = syntax.textOf(node.lastChild);
    return [replacing(node, `${dividend.slice(0, -1)} + ${by}) % ${by}`, { form: "negative" })];
  }
  const isAssignment = /^(AssignmentExpression|AssignStatement|UpdateStatement)$/.test(node.name);
  const parts = isAssignment && ASSIGNMENT.exec(syntax.textOf(node));
  if (!modulus || !parts) return [];
  const [, target, operator, value] = parts;
  if (!operator && (!/[+*]/.test(value) || value.endsWith(modulus))) return [];
  const operand = /[^\w.[\]]/.test(value) ? `(${value})` : value;
  const whole = operator ? `${target} ${operator} ${operand}` : value;
  return [replacing(node, `${target} = (${whole}) % ${modulus}`, OVERFLOW)];
};

/** `best = x` for `best = max(best, x)`, in a loop. */
export const keptBest: Mutate = (node, { syntax, variables }) => {
  const parts =
    /^Assign(mentExpression|Statement)$/.test(node.name) && ASSIGNMENT.exec(syntax.textOf(node));
  // C has no `max`, and the linker would not tell which edit is to blame.
  if (!parts || parts[2] || syntax.isPlainC || !ancestryOf(node).some(isLoop)) return [];
  const [, target, , value] = parts;
  const isNumeric = /^(int|long|double|container)/.test(variables.useAt(node)?.variable.sort ?? "");
  if (!isNumeric || /["']|\b(min|max|input|new)\b|next/.test(value)) return [];
  const math = syntax.dialect === "java" ? "Math." : "";
  return ["min", "max"].map((end) =>
    replacing(node, `${target} = ${math}${end}(${target}, ${value})`, { form: end }),
  );
};

/** `x^2` for `x * x`. */
export const square: Mutate = (node, { syntax }) =>
  syntax.dialect !== "python" && syntax.operatorOf(node) === "^"
    ? [replacing(node, syntax.textOf(node).replace(/(\w+(?:\[\w+\])?) *\^ *2\b/g, "$1 * $1"))]
    : [];

export const address: Mutate = (node, { syntax }) =>
  /^(Identifier|SubscriptExpression)$/.test(node.name) &&
  node.parent?.name === "ArgumentList" &&
  /^scanf\b/.test(syntax.textOf(node.parent.parent))
    ? [replacing(node, `&${syntax.textOf(node)}`)]
    : [];

export const precision: Mutate = (node, { syntax }) =>
  syntax.textOf(node) === "cout"
    ? [replacing(node, "cout << std::fixed << std::setprecision(9)")]
    : [];

/** Java's `==` compares where two objects are, not what they hold. */
export const equals: Mutate = (node, { syntax, variables }) => {
  const operator = syntax.operatorOf(node);
  if (syntax.dialect !== "java" || (operator !== "==" && operator !== "!=")) return [];
  const [left, right] = [syntax.textOf(node.firstChild), syntax.textOf(node.lastChild)];
  const sort = variables.useAt(node)?.variable.sort ?? "";
  const isObject =
    /^"/.test(right) ||
    (/^[A-Z]/.test(sort) && !/charAt|length|size|^null|^[\d']/.test(`${right} ${left}`));
  return isObject
    ? [replacing(node, `${operator === "!=" ? "!" : ""}${left}.equals(${right})`)]
    : [];
};

/** Each row is a call as it is written, and as it was meant. */
function inPythonCalls(...rows: [RegExp, string][]): Mutate {
  return (node, { syntax }) =>
    (syntax.dialect === "python" && isCall(node) ? rows : []).map(([slip, fix]) =>
      replacing(node, syntax.textOf(node).replace(slip, fix), { form: fix }),
    );
}

export const inputPrompt = inPythonCalls([/^input\(.+\)$/, "input()"]);
export const readNumber = inPythonCalls(
  [/^input\(\)$/, "int(input())"],
  [/^input\(\)\.split\(\)$/, "list(map(int, $&))"],
);
export const bestForLast = inPythonCalls([/^m(?:in|ax)\((\w+(?:\[[^[\]]+\])*)\)$/, "$1[-1]"]);
export const printedList = inPythonCalls(
  [/^print\((?=[\w[]+[^,]*$)/, "print(*"],
  [/^print\(\*(\w+)/, "$&[1:]"],
  [/^print\(\*?([\w[\]]+)\)$/, 'print(*$1, sep="")'],
  [/^print\((\w+)\)$/, "print(len($1))"],
);

/** Java's `print` or `append` with nothing after its value. */
export const spaced: Mutate = (node, { syntax }) => {
  const isValue = node.parent?.name === "ArgumentList" && node.to === node.parent.to - 1;
  const head = syntax.text.slice(Math.max(0, node.from - 8), node.from);
  return syntax.dialect === "java" && isValue && /\.(print|append)\($/.test(head)
    ? [replacing(node, `${syntax.textOf(node)} + " "`, { form: "space", ...RETYPED })]
    : [];
};

/** In Python, an answer that lacks its zeros in front. */
export const zeroFilled: Mutate = (node, { syntax, hints: { mismatch } }) => {
  const { printed = "", expected = "" } = mismatch ?? {};
  const lacksZeros = printed !== expected && printed.padStart(expected.length, "0") === expected;
  return lacksZeros && syntax.dialect === "python" && isPrinted(node, syntax)
    ? [replacing(node, `str(${syntax.textOf(node)}).zfill(${expected.length})`)]
    : [];
};

/** A computed text that is printed in the wrong letters. */
export const printedCase: Mutate = (node, { syntax, hints: { mismatch } }) => {
  const { printed = "", expected = "" } = mismatch ?? {};
  if (printed === expected || !isPrinted(node, syntax)) return [];
  const text = syntax.textOf(node);
  const value = syntax.operatorOf(node) ? `(${text})` : text;
  const [python, java] =
    printed.toUpperCase() === expected ? ["upper", "toUpperCase"] : ["lower", "toLowerCase"];
  return printed.toLowerCase() === expected.toLowerCase()
    ? [
        replacing(node, `${value}.${syntax.dialect === "java" ? java : python}()`, {
          form: "answer",
        }),
      ]
    : [];
};
