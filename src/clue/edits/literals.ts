// Another number, or another text.

import { memoized } from "../../base/lazy.js";
import { type Mutate, type Mutation, replacing } from "./edit.js";
import { ancestryOf, isElement, isIndexing, isNumber, type Node, type Syntax } from "./syntax.js";
import { holdsNumbers, nearest } from "./variables.js";

export const MODULI = [1_000_000_007, 998_244_353];
/** Of 0, A and a, and the ones before the letters. */
const LETTER_CODES = [48, 64, 65, 96, 97];
const DIGITS = [2, 3, 4, 5, 6, 7, 8, 9];
/** From here on, a number is more likely a bound or a stand-in for infinity than a count. */
const LARGE = 100;
const MAX_OTHER_CONSTANTS = 3;
const MAX_NAMES_FOR_A_NUMBER = 4;
const MAX_OTHER_TEXTS = 5;

/** Writes another value in a literal's place, with the same suffix or quotes. */
type Respell<Value> = (other: Value, form: string, changesType?: boolean) => Mutation;

/** Makes a mutator of numbers, other than the sizes of arrays. */
function ofNumbers(
  mutate: (value: number, to: Respell<number | string>, ...at: Parameters<Mutate>) => Mutation[],
): Mutate {
  return (node, program) => {
    const { syntax } = program;
    const text = syntax.textOf(node);
    if (!isNumber(node) && !(node.name === "PreprocArg" && /^\s*[\d.e]+\s*$/.test(text))) return [];
    const [, space, digits, suffix] = /^(\s*)([\d.]+(?:e[-+]?\d+)?)([a-z]*)/i.exec(text) ?? [];
    const value = Number(digits);
    const isSize = ancestryOf(node).some(({ name }) => /^(ArrayDeclarator|Dimension)$/.test(name));
    if (!(value < Infinity) || /x/i.test(suffix) || (isSize && value > 2)) return [];
    const to: Respell<number | string> = (other, form, changesType) => {
      const typed = `${other}${typeof other === "number" ? suffix : ""}`;
      const isBare = !typed.startsWith("-") || /[=(,[]/.test(syntax.beside(node, -1));
      return replacing(node, space + (isBare ? typed : `(${typed})`), { form, changesType });
    };
    return mutate(value, to, node, program);
  };
}

export const nextNumber = ofNumbers((value, to, node, { syntax }) => {
  if (!Number.isSafeInteger(value) || MODULI.includes(value)) return [];
  // A loop from -1 can pass by reading before its array, and nobody means that.
  const before = syntax.text.slice(Math.max(0, node.from - 40), node.from);
  const steps = value === 0 && /\bfor\s*\([^;]*=\s*$/.test(before) ? [1] : [1, -1];
  return steps.map((step) => to(value + step, value <= 2 ? `${value} ${value + step}` : `${step}`));
});

const constantsOf = memoized((syntax: Syntax) => {
  const written = syntax.nodes.filter(isNumber).map((node) => Number(syntax.textOf(node)));
  return [...new Set(written.filter((value) => value > 2 && value < 1e9))];
});

export const otherNumber = ofNumbers((value, to, _, { syntax, hints: { mismatch } }) => [
  ...(mismatch?.printed === `${value}` && /^-?\d{1,9}$/.test(mismatch.expected)
    ? [to(mismatch.expected, "expected")]
    : []),
  ...(Number.isSafeInteger(value) ? mistakenFor(value) : []).map((other) => to(...other)),
  ...constantsOf(syntax)
    .slice(0, 3 * MAX_OTHER_CONSTANTS)
    .map((other, i) => to(other, i < MAX_OTHER_CONSTANTS ? "constant" : "later constant")),
]);

/** The numbers for which this one gets written, each with its form. */
function mistakenFor(value: number): [number, string][] {
  const others: Record<string, number[] | false> = MODULI.includes(value)
    ? { modulus: MODULI }
    : {
        sign: value === 1 && [-1],
        least: value > 1 && [0, 1],
        tenfold: value >= 10 && [value * 10, ...(value % 10 === 0 ? [value / 10] : [])],
        twice: value > 1 && [value * 2, ...(value > 3 && value % 2 === 0 ? [value / 2] : [])],
        digit: value > 1 && value < 10 && [...DIGITS, value * 10],
        letter: LETTER_CODES.includes(value) && LETTER_CODES,
        modulus: value > 1e8 && MODULI,
      };
  return Object.entries(others).flatMap(([form, numbers]) =>
    (numbers || []).map((other): [number, string] => [other, form]),
  );
}

/** A value from the sample, or the first row's index, that was left where a name belongs. */
export const nameForNumber = ofNumbers((value, to, node, { syntax, variables }) => {
  if (value >= LARGE || !isNumber(node)) return [];
  const integers = variables.visibleAt(node).filter(({ sort }) => sort === "integer");
  const changes = nearest(integers, node, syntax)
    .slice(0, MAX_NAMES_FOR_A_NUMBER)
    .flatMap((name, i) => [
      to(name, `${value <= 1 ? "small" : "large"}${i === 0 ? " nearest" : ""}`),
      to(`(${name} - 1)`, "less one"),
    ]);
  const element = ancestryOf(node).slice(1, 3).find(isElement);
  if (value > 1 || !element || syntax.beside(node, -1) !== "[") return changes;
  const array = syntax.textOf(element.firstChild);
  const last = { c: `${array}.size() - 1`, java: `${array}.length - 1`, python: "-1" };
  return [...changes, to(last[syntax.dialect], "last")];
});

/** A best so far that starts at 0, or at too small an infinity. */
export const startingValue = ofNumbers((value, to, node, { syntax, variables }) => {
  const huge = { c: "1e18", java: "1000000000000000000L", python: "10**18" }[syntax.dialect];
  const extremes = (sign: string, form: string): Mutation[] => [
    ...(syntax.dialect === "python" ? [] : [to(`${sign}2000000000`, form)]),
    to(sign + huge, form, true),
  ];
  if (value >= LARGE && !MODULI.includes(value)) return extremes("", "infinity");
  if (value >= 5 && syntax.operatorOf(node.parent) === "**" && syntax.beside(node, -1) === "*")
    return [to(value < 18 ? 18 : 30, "infinity")];
  if (value > 1 || !isInitialValue(node, syntax)) return [];
  const before = syntax.beside(node, -1);
  const arrays = variables.visibleAt(node).filter(({ sort }) => holdsNumbers(sort));
  return [
    ...(before === "=" ? arrays.map(({ name }) => to(`${name}[0]`, "first")) : []),
    ...extremes(before === "-" ? "" : "-", "low"),
    ...extremes("", "high"),
  ];
});

/** The whole of what a variable is set to, as in `best = 0` or `best = -1`, and not a loop's start. */
function isInitialValue(node: Node, syntax: Syntax): boolean {
  const value = node.parent?.name === "UnaryExpression" ? node.parent : node;
  const [, owner, ...around] = ancestryOf(value);
  const isInLoopHead =
    around.slice(0, 2).some(({ name }) => name === "ForSpec") ||
    (around[1]?.name === "ForStatement" && around[0].name === "Declaration");
  const isFill =
    /^(ArrayExpression|ArgumentList)$/.test(owner.name) && syntax.beside(value, -1) !== "(";
  return (
    (syntax.beside(value, -1) === "=" && owner.name !== "BinaryExpression" && !isInLoopHead) ||
    (isFill && !isIndexing(owner))
  );
}

const isText = (node: Node): boolean =>
  /^(String|StringLiteral|FormatString|Char(acter)?Literal)$/.test(node.name) &&
  node.parent?.name !== "PreprocDirective";
const textsOf = memoized(({ nodes }: Syntax) => nodes.filter(isText));

/** Makes a mutator of strings and characters. `word` is without the quotes and a last `\n` or space. */
function ofTexts(
  mutate: (word: string, to: Respell<string>, ...at: Parameters<Mutate>) => Mutation[],
): Mutate {
  return (node, program) => {
    const parts =
      isText(node) && /^(\w?["'])(.*?)((?:\\n| )?["'])$/.exec(program.syntax.textOf(node));
    if (!parts) return [];
    const [, open, word, close] = parts;
    const to: Respell<string> = (other, form) => replacing(node, open + other + close, { form });
    return mutate(word, to, node, program);
  };
}

export const letterCase = ofTexts((word, to, _, { hints }) => {
  const [upper, lower] = [word.toUpperCase(), word.toLowerCase()];
  const cases = /^[a-z]+$/i.test(word) ? [upper, lower, upper[0] + lower.slice(1)] : [];
  return [
    ...hints.answers
      .filter((other) => other.toLowerCase() === lower)
      .map((other) => to(other, "answer")),
    ...cases.map((other) => to(other, "other")),
  ];
});

/** A word of the right outputs, of a text nearby or of the input. */
export const otherText = ofTexts((word, to, node, { syntax, hints }) => {
  if (!/^[^%{\\]+$/.test(word)) return [];
  const fits = (other: string): boolean => other.length === word.length || !/^Char/.test(node.name);
  const neighbours = textsOf(syntax)
    .filter(({ name }) => name === node.name)
    .sort((a, b) => Math.abs(a.from - node.from) - Math.abs(b.from - node.from))
    .map((other) => /^\w?["']([^%\\]{1,12}?)(?:\\n)?["']$/.exec(syntax.textOf(other))?.[1] ?? word);
  const { mismatch } = hints;
  const isCompared =
    /^([=!]=|in)$/.test(syntax.operatorOf(node.parent) ?? "") ||
    /equals$/.test(syntax.textOf(node.parent?.prevSibling));
  return [
    ...(mismatch?.printed === word &&
    /^[^"'\\%{]+$/.test(mismatch.expected) &&
    fits(mismatch.expected)
      ? [to(mismatch.expected, "expected")]
      : []),
    ...hints.answers.filter(fits).map((other) => to(other, "answer")),
    ...[...new Set(neighbours)].slice(0, MAX_OTHER_TEXTS).map((other) => to(other, "neighbour")),
    ...hints.given.filter(fits).flatMap((other) => {
      if (isMisspelt(word, other)) return to(other, "misspelt");
      return isCompared || other.length > 2 ? to(other, "given") : [];
    }),
  ];
});

/** Whether the two differ only in a letter or two at one place. */
function isMisspelt(word: string, other: string): boolean {
  const shared = (a: string[], b: string[]): number => [...a, ""].findIndex((c, i) => c !== b[i]);
  const [a, b] = [[...word], [...other]];
  const same = shared(a, b) + shared(a.toReversed(), b.toReversed());
  return same >= 3 && same >= Math.max(a.length, b.length) - 2;
}

/** `0` where `'0'` is meant, in a comparison. */
export const quotedDigit = ofNumbers((value, to, node, { syntax }) =>
  DIGITS.concat(0, 1).includes(value) &&
  /^[=!]=$/.test(syntax.operatorOf(node.parent) ?? "") &&
  /[\])]$/.test(syntax.textOf(node.parent?.firstChild))
    ? [to(`'${value}'`, "digit")]
    : [],
);

/** The functions in whose arguments a text may stand. */
const [ANY, READS, WRITES] = [/^/, /scanf$/, /^(?!.*scanf$)/];
const CONVERSION = /%[\d.]*l*[a-z]|\{[^{}]*\}/g;

/** A question to the user, or a label round the answer. */
export const prompt = ofTexts((word, to, node, { syntax }) => {
  if (READS.test(syntax.textOf(node.parent?.prevSibling))) return [];
  const values = word.match(CONVERSION);
  if (!values) {
    const bare = word.replace(/^(\\?["'])+|(\\?["'.!])+$/g, "");
    return [
      ...(/[:=?]\s*$/.test(word) ? [replacing(node, '""', { form: "question" })] : []),
      ...(/^\w+$/.test(bare) ? [to(bare, "marks")] : []),
    ];
  }
  const inner = word.slice(word.indexOf(values[0]), word.lastIndexOf(values[values.length - 1]));
  return [to(inner + values[values.length - 1], "label"), to(values.join(" "), "labels")];
});

/** Each row is a slip inside a text, and what fixes it. */
function inFormats(calls: RegExp, ...rows: [RegExp, string][]): Mutate {
  return ofTexts((_word, _to, node, { syntax }) => {
    const typed = syntax.textOf(node);
    if (!calls.test(syntax.textOf(node.parent?.prevSibling))) return [];
    const explains = { kind: "format", about: typed };
    return rows.map(([slip, fix]) =>
      replacing(node, typed.replace(slip, fix), { explains, form: fix.trim() }),
    );
  });
}

export const format = inFormats(
  ANY,
  [/%d/g, "%lld"],
  [/%lld/g, "%d"],
  [/%f/g, "%lf"],
  [/%c/, " %c"],
);
/** Text in a format of `scanf`, which the input would have to hold. */
export const readText = inFormats(READS, [/(?<=%l*[a-z])[^%"]+(?=%)|(?<=^")[^%]+(?=%)/g, " "]);
export const padding = inFormats(WRITES, [/%2?d/g, "%02d"], [/%(\d)d/g, "%0$1d"], [/%0\dd/g, "%d"]);
export const separator = inFormats(
  WRITES,
  [/^(\w?["'])(?:\\n)?(["'])$/, "$1 $2"],
  [/%l*[dfs](?=["'])/, "$&\\n"],
  [/(%l*[dfs])(?=%)/g, "$1 "],
);

/** As many decimals as the right output has, or many. */
export const decimals: Mutate = (node, program) => {
  const places = /\.(\d+)/.exec(program.hints.mismatch?.expected ?? "")?.[1].length;
  if (!isText(node)) return [];
  return [...new Set([places ?? 9, 9])].flatMap((count) =>
    inFormats(
      WRITES,
      [/%\d*(?:\.\d*)?(l?f)/g, `%.${count}$1`],
      [/:\.\df/g, `:.${count}f`],
    )(node, program).map((mutation) => ({
      ...mutation,
      form: count === places ? "expected" : "many",
    })),
  );
};
