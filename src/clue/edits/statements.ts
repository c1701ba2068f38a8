// A statement too many, one in the wrong place, or one that is not whole.

import { type Edit, replacing } from "./edit.js";
import { ancestryOf, isBlock, isCall, isLoop, isSame, type Node, type Syntax } from "./syntax.js";

const MAX_MOVED_LINES = 4;
export const PRINT = /^(print|printf|puts|(std::)?cout|System\.out\.\w+)\b/;

export function statementEdits(syntax: Syntax): Edit[] {
  return syntax.nodes.flatMap((node) => [
    ...removal(node, syntax),
    ...neighbours(node, syntax),
    ...lineEnd(node, syntax),
    ...unprinted(node, syntax),
    ...(syntax.dialect === "python" ? indentation(node, syntax) : branching(node, syntax)),
  ]);
}

function removal(node: Node, syntax: Syntax): Edit[] {
  const text = syntax.textOf(node);
  const isPython = syntax.dialect === "python";
  if (
    !/^(Expression|Break|Continue|Update|Assign)Statement$/.test(node.name) ||
    (!isPython && !/.;$/.test(text))
  )
    return [];
  // Java refuses a variable that may be left without a value.
  if (syntax.dialect === "java" && /^\w+\s*=[^=]/.test(text)) return [];
  return [
    replacing(
      node,
      isPython ? "pass" : ";",
      PRINT.test(text) ? 8 : node.name === "BreakStatement" ? 5 : 2,
    ),
  ];
}

/** Two stray prints in a row, or two statements in the wrong order. */
function neighbours(node: Node, syntax: Syntax): Edit[] {
  const { parent, nextSibling: next } = node;
  if (!parent || !next || ![node, next].every(({ name }) => /Statement$/.test(name))) return [];
  if (!isBlock(parent) && !/^(Body|Script)$/.test(parent.name)) return [];
  const [first, second] = [node, next].map((one) => syntax.textOf(one).trimEnd());
  const between = syntax.text.slice(node.from + first.length, next.from);
  const both = (text: string, likelihood: number): Edit =>
    replacing(parent, text, likelihood, {
      from: node.from,
      to: next.from + second.length,
      spansLines: (first + between + second).includes("\n"),
    });
  const isShort = (first + second).split("\n").length <= MAX_MOVED_LINES;
  return [
    ...(PRINT.test(first) && PRINT.test(second)
      ? [both(syntax.dialect === "python" ? "pass" : ";", 6)]
      : []),
    ...(isShort && ancestryOf(node).some(isLoop) ? [both(second + between + first, 1)] : []),
  ];
}

/** Answers that are printed with nothing between them. */
function lineEnd(node: Node, syntax: Syntax): Edit[] {
  const text = syntax.textOf(node);
  const isOpen =
    node.name === "ExpressionStatement" &&
    /^(std::)?cout\b.*(?<!endl|\\n["']|" "|' ');$/.test(text);
  return isOpen ? [replacing(node, ' << "\\n";', 7, { from: node.to - 1 })] : [];
}

/** An answer that a function of the student's returns, and that is then dropped. */
function unprinted(node: Node, syntax: Syntax): Edit[] {
  const call = node.name === "ExpressionStatement" ? node.firstChild : undefined;
  const name = call && isCall(call) && /^\w+(?=\()/.exec(syntax.textOf(call))?.[0];
  const definition = new RegExp(`\\b(def|int|long|ll|double|bool|[sS]tring) +${name} *\\(`);
  if (!call || !name || !definition.test(syntax.text)) return [];
  const text = syntax.textOf(call);
  const printed = {
    c: syntax.isPlainC ? `printf("%lld\\n", (long long)${text})` : `std::cout << ${text} << "\\n"`,
    java: `System.out.println(${text})`,
    python: `print(${text})`,
  };
  return [replacing(call, printed[syntax.dialect], 3)];
}

/** A `;` that ends a loop or an `if` too soon, and an `else` that is missing or is one too many. */
function branching(node: Node, syntax: Syntax): Edit[] {
  const { parent, nextSibling: next } = node;
  if (!parent || !/^(If|For|While)Statement$/.test(node.name)) return [];
  const edits: Edit[] = [];
  const together = (text: string, from: number, to: number, likelihood: number): void => {
    edits.push(replacing(parent, text, likelihood, { from, to }));
  };
  if (/\)\s*;$/.test(syntax.textOf(node)) && syntax.textOf(node.lastChild) === ";")
    together("", node.to - 1, node.to, 10);
  const hasElse = (statement: Node): boolean => {
    const branch = statement.getChild("else")?.nextSibling;
    return Boolean(branch && (branch.name !== "IfStatement" || hasElse(branch)));
  };
  if (
    node.name === "IfStatement" &&
    next &&
    /Statement$/.test(next.name) &&
    !hasElse(node) &&
    next.name !== "ReturnStatement"
  )
    together("else ", next.from, next.from, next.name === "IfStatement" ? 6 : 4);
  const word = node.prevSibling;
  if (word?.name === "else" && node.name === "IfStatement" && parent.parent)
    edits.push(replacing(parent.parent, "", 5, { from: word.from, to: node.from }));
  return edits;
}

/** The last line of a block that belongs after it, and the line after a block that belongs in it. */
function indentation(node: Node, syntax: Syntax): Edit[] {
  const { parent, prevSibling: previous } = node;
  const startOf = ({ from }: Node): number => syntax.text.lastIndexOf("\n", from - 1) + 1;
  const indentOf = (statement: Node): string =>
    /^[ \t]*/.exec(syntax.text.slice(startOf(statement), statement.from))?.[0] ?? "";
  const isOwnLine = syntax.text.slice(startOf(node), node.from).trim() === "";
  if (!parent || !/Statement$/.test(node.name) || !isOwnLine || node.getChild("Body")) return [];
  const levels: Node[] = [];
  const isLast = (inner: Node): boolean =>
    inner.parent?.name === "Body" && isSame(inner.parent.lastChild, inner);
  for (let inner = node; isLast(inner) && inner.parent?.parent; inner = inner.parent.parent)
    levels.push(inner.parent.parent);
  for (
    let inner = previous?.getChildren("Body").at(-1)?.lastChild;
    inner;
    inner = inner.getChildren("Body").at(-1)?.lastChild
  )
    levels.push(inner);
  return levels.map((level) =>
    replacing(node, indentOf(level), 6, { from: startOf(node), to: node.from }),
  );
}
