// Another operator, keyword or library name.

import { type Edit, replacing } from "./edit.js";
import type { Dialect, Node, Syntax } from "./syntax.js";

/** Each row is two spellings that get mixed up, in both directions, and how likely that is. */
type Swaps = [string, string, number][];

const OPERATORS: Swaps = [
  ["<", "<=", 10],
  [">", ">=", 10],
  ["<", ">", 6],
  ["<=", ">=", 5],
  ["==", "!=", 5],
  ["==", "<=", 4],
  ["==", ">=", 4],
  ["!=", "<", 2],
  ["!=", ">", 2],
  ["<", ">=", 2],
  [">", "<=", 2],
  ["==", "<", 1],
  ["==", ">", 1],
  ["+", "-", 6],
  ["+", "*", 3],
  ["*", "/", 3],
  ["/", "%", 4],
  ["-", "%", 1],
  ["=", "+=", 6],
  ["+=", "-=", 5],
  ["+=", "*=", 2],
  ["=", "-=", 2],
  ["/=", "%=", 3],
  ["&", "|", 3],
  ["^", "|", 3],
  ["^", "&", 2],
];
const WORDS: Swaps = [
  ["min", "max", 7],
  ["break", "continue", 7],
  ["if", "while", 6],
  ["floor", "ceil", 5],
  ["round", "ceil", 3],
  ["round", "floor", 3],
];
const BRACED: Swaps = [
  ["&&", "||", 7],
  ["break", "return", 2],
  ["++", "--", 4],
  ["true", "false", 5],
];

const SWAPS: Record<Dialect, Swaps> = {
  c: [
    ...OPERATORS,
    ...WORDS,
    ...BRACED,
    ["lower_bound", "upper_bound", 7],
    ["front", "back", 5],
    ["first", "second", 5],
    ["INT_MAX", "INT_MIN", 4],
    ["min_element", "max_element", 6],
    ["greater", "less", 5],
    ["push_back", "push_front", 2],
  ],
  java: [
    ...OPERATORS,
    ...WORDS,
    ...BRACED,
    ["MAX_VALUE", "MIN_VALUE", 5],
    ["contains", "equals", 4],
    ["contains", "add", 2],
    ["ArrayDeque", "PriorityQueue", 3],
    ["LinkedList", "PriorityQueue", 3],
    ["HashSet", "TreeSet", 3],
    ["HashMap", "TreeMap", 3],
    ["print", "println", 6],
    ["next", "nextLine", 6],
    ["pollFirst", "pollLast", 5],
    ["first", "last", 4],
    ["higher", "ceiling", 4],
    ["lower", "floor", 4],
  ],
  python: [
    ...OPERATORS,
    ...WORDS,
    ["and", "or", 7],
    ["break", "exit()", 3],
    ["copy", "deepcopy", 5],
    ["True", "False", 5],
    ["/", "//", 9],
    ["/=", "//=", 9],
    ["//", "%", 4],
    ["*", "**", 2],
    ["^", "**", 4],
    ["if", "elif", 6],
    ["any", "all", 5],
    ["bisect_left", "bisect_right", 7],
    ["bisect", "bisect_left", 7],
    ["pop", "popleft", 5],
    ["append", "appendleft", 3],
    ["int", "float", 3],
    ["int", "round", 3],
    ["find", "rfind", 4],
    ["list", "sorted", 4],
    ["list", "set", 2],
    ["is", "==", 5],
    ["upper", "lower", 4],
    ["pass", "continue", 3],
  ],
};

export function tokenEdits(syntax: Syntax): Edit[] {
  const swaps = SWAPS[syntax.dialect];
  return syntax.nodes.flatMap((node) => {
    const text = syntax.textOf(node);
    if (node.firstChild || !isSwappable(node, syntax)) return [];
    return swaps.flatMap(([a, b, likelihood]) => {
      const other = text === a ? b : text === b ? a : undefined;
      return other ? [replacing(node, other, likelihood)] : [];
    });
  });
}

function isSwappable(node: Node, syntax: Syntax): boolean {
  const { parent } = node;
  // The brackets of `vector<int>`, and the `=` of a declaration or a keyword argument, are no operators.
  if (
    /^(TemplateArgumentList|TypeArguments|VariableDeclarator|ArgList|ParamList|DoStatement)$/.test(
      parent?.name ?? "",
    ) &&
    !/Name$/.test(node.name)
  )
    return false;
  return (
    !(node.name === "if" && (parent?.getChild("else") || parent?.name !== "IfStatement")) ||
    syntax.dialect === "python"
  );
}

/** `=` where `==` was meant, the other way round, and `=` for `+=` where the grammar has no node for it. */
export function assignmentEdits(syntax: Syntax): Edit[] {
  return syntax.nodes.flatMap((node) => {
    const [left, right] = [node.firstChild, node.lastChild];
    if (!left || !right || !/^(Assignment|Binary)Expression$/.test(node.name)) return [];
    const between = syntax.text.slice(left.to, right.from);
    const to = (operator: string, likelihood: number): Edit =>
      replacing(node, between.replace(/=+/, operator), likelihood, {
        from: left.to,
        to: right.from,
      });
    const isStatement = node.parent?.name === "ExpressionStatement";
    if (between.trim() === "==") return isStatement ? [to("=", 10)] : [];
    if (between.trim() !== "=") return [];
    return isStatement
      ? [to("+=", 6), to("-=", 2)]
      : node.parent?.name === "ForStatement"
        ? []
        : [to("==", 10)];
  });
}
