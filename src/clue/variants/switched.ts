// Mutant schemata: many edits in one source, each behind a test of one number, so that one
// compilation serves all.

import type { Edit } from "../edits/edit.js";
import {
  ancestryOf,
  isBlock,
  isDeclaration,
  isFunction,
  type Node,
  type Syntax,
} from "../edits/syntax.js";

export interface Switched {
  text: string;
  /** The edit that each line belongs to, from line 0; nothing for the student's own lines. */
  owners: (Edit | undefined)[];
}

/** The part of the source that is written again for each edit in it. */
interface Enclosure {
  node: Node;
  isExpression: boolean;
}

/** Nothing, for an edit that only a build of its own can try, such as one to a global array. */
export function enclosureOf(edit: Edit, syntax: Syntax): Enclosure | undefined {
  const ancestry = ancestryOf(edit.node);
  const body = ancestry.findLastIndex(
    (node) => isBlock(node) && node.parent && isFunction(node.parent),
  );
  if (body < 0) {
    const value = ancestry.find(
      (node) => isFirstValue(node, syntax) && node.from <= edit.from && edit.to <= node.to,
    );
    return value && !edit.changesType && !syntax.isPlainC
      ? { node: value, isExpression: true }
      : undefined;
  }
  for (const node of ancestry.slice(0, body + 1)) {
    if (node.from > edit.from || node.to < edit.to) continue;
    if (isCondition(node, syntax) || (!edit.changesType && isFirstValue(node, syntax)))
      return { node, isExpression: true };
    // Java's `continue` needs its label on the loop itself.
    if (syntax.dialect === "java" && node.parent?.name === "LabeledStatement") continue;
    // A loop macro's head looks like a statement without its semicolon, and a switch's cases cannot be repeated.
    const isWhole =
      /[;}]$/.test(syntax.textOf(node)) &&
      !/^(Switch|Case|Labeled)/.test(
        node.parent?.name === "SwitchStatement" ? "Switch" : node.name,
      );
    if ((isBlock(node) || /Statement$|^ForRangeLoop$/.test(node.name)) && isWhole)
      return { node, isExpression: false };
  }
  return undefined;
}

function isCondition(node: Node, syntax: Syntax): boolean {
  const { parent } = node;
  if (
    !parent ||
    isDeclaration(node) ||
    !/Expression$|Invocation$|^Identifier$|Access$/.test(node.name)
  )
    return false;
  if (/^For(Statement|Spec)$/.test(parent.name))
    return syntax.beside(node, -1) === ";" && syntax.beside(node, 1) === ";";
  return (
    parent.name === "ConditionClause" ||
    (parent.name === "ParenthesizedExpression" &&
      /^(If|While)Statement$/.test(parent.parent?.name ?? ""))
  );
}

/** What a variable starts as, or one element of a table, unless the compiler must know it. */
function isFirstValue(node: Node, syntax: Syntax): boolean {
  const isElement = /^(InitializerList|ArrayInitializer)$/.test(node.parent?.name ?? "");
  const declarator = ancestryOf(node).find(
    (one, i) => i > 0 && !/^(InitializerList|ArrayInitializer)$/.test(one.name),
  );
  const declaration = declarator?.parent;
  if (!declaration || !isDeclaration(declaration) || /^[{}"]/.test(syntax.textOf(node)))
    return false;
  if (!isElement && syntax.beside(node, -1) !== "=") return false;
  const head = syntax.text.slice(declaration.from, declarator.from);
  const name = /\w+/.exec(syntax.textOf(declarator))?.[0];
  const isSize =
    /\bconst\b/.test(head) &&
    new RegExp(`[[<][^\\]>;()]*\\b${name}\\b[^\\]>;()]*[\\]>]|case ${name}\\b`).test(syntax.text);
  const mustBeConstant = /\bconstexpr\b/.test(head) || (syntax.isPlainC && /\bstatic\b/.test(head));
  return !isSize && !mustBeConstant && !/\b(auto|var|char|byte|short)\b/.test(head);
}

/** Whether it is the body of a Java method that has a result. */
function returnsValue(node: Node, { dialect }: Syntax): boolean {
  const method = dialect === "java" && isBlock(node) ? node.parent : undefined;
  return method?.name === "MethodDeclaration" && !method.getChild("void");
}

/** About how much an edit adds to the work of compiling. A lambda makes the library's code again. */
export function costOf({ node }: Enclosure, syntax: Syntax): number {
  const text = syntax.textOf(node);
  return 20 + text.length + (syntax.dialect === "c" && /\]\s*\(/.test(text) ? 3000 : 0);
}

/**
 * @param edits each have an enclosure; the first is number 1, and 0 is the unedited program.
 * @param number is the expression that gives the number.
 */
export function switched(syntax: Syntax, edits: Edit[], number: string): Switched {
  const groups = new Map<string, Enclosure & { edits: Edit[] }>();
  for (const edit of edits) {
    const enclosure = enclosureOf(edit, syntax) as Enclosure;
    const key = `${enclosure.node.from} ${enclosure.node.to}`;
    if (!groups.get(key)?.edits.push(edit)) groups.set(key, { ...enclosure, edits: [edit] });
  }
  for (const node of syntax.nodes.filter((one) => returnsValue(one, syntax))) {
    const key = `${node.from} ${node.to}`;
    groups.set(key, { node, isExpression: false, edits: groups.get(key)?.edits ?? [] });
  }
  const enclosures = [...groups.values()].sort(
    (a, b) => a.node.from - b.node.from || b.node.to - a.node.to,
  );
  const numbers = new Map(edits.map((edit, i) => [edit, i + 1]));
  const result: Switched = { text: "", owners: [undefined] };
  const write = (text: string, owner?: Edit): void => {
    result.text += text;
    for (let lines = text.split("\n").length; lines > 1; lines--) result.owners.push(owner);
  };
  let next = 0;
  const copy = (from: number, to: number): void => {
    let at = from;
    while (next < enclosures.length && enclosures[next].node.from < to) {
      const { node, isExpression, edits: own } = enclosures[next++];
      write(syntax.text.slice(at, node.from) + (isExpression ? "(" : "{"));
      for (const edit of own) {
        const text =
          syntax.text.slice(node.from, edit.from) + edit.text + syntax.text.slice(edit.to, node.to);
        const test = `${number} == ${numbers.get(edit)}`;
        write(`\n${isExpression ? `${test} ? (${text}) :` : `if (${test}) {${text}} else`}`, edit);
      }
      // An edit may let a method end with no value, and javac would not tell which edit does.
      const [open, close] = returnsValue(node, syntax)
        ? ["if (true) {", "} throw new java.lang.Error(); }"]
        : ["{", "}}"];
      write(`\n${isExpression ? "(" : open}`);
      copy(node.from, node.to);
      write(isExpression ? "))" : close);
      at = node.to;
    }
    write(syntax.text.slice(at, to));
  };
  copy(0, syntax.text.length);
  return result;
}
