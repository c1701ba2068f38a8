// A student's source as a syntax tree, by Lezer. The three grammars name most nodes alike.

import type { Parser, SyntaxNode } from "@lezer/common";
import type { SourceFile } from "../../judge/build/build.js";
import type { Dialect } from "../../judge/languages/language.js";
import { languageOf } from "../../judge/languages/languages.js";
import { parsable } from "./parsable.js";

export type Node = SyntaxNode;

export class Syntax {
  /** Every node, parents first. */
  readonly nodes: Node[] = [];

  private constructor(
    readonly dialect: Dialect,
    readonly text: string,
    /** In C, a global's first value must be a constant. */
    readonly isPlainC: boolean,
    private readonly parser: Parser,
  ) {
    parser
      .parse(isPlainC ? text : parsable(text, dialect))
      .iterate({ enter: ({ node }) => void this.nodes.push(node) });
  }

  /** Nothing, for a language that has no grammar here. */
  static async of({ path, text }: SourceFile): Promise<Syntax | undefined> {
    const { name, dialect } = languageOf(path) ?? {};
    if (!dialect) return undefined;
    const { parser } = await {
      c: () => import("@lezer/cpp"),
      python: () => import("@lezer/python"),
      async java() {
        const { parser } = await import("@lezer/java");
        // Since Java 25, a source may be the inside of a class alone.
        return {
          parser: parser.configure({
            top: /^void main\(/m.test(text) ? "ClassContent" : "Program",
          }),
        };
      },
    }[dialect]();
    return new Syntax(dialect, text, name === "c", parser);
  }

  /** Another text in the same language, such as a macro's body, which the grammar leaves unread. */
  parse(text: string): Syntax {
    return new Syntax(this.dialect, text, this.isPlainC, this.parser);
  }

  textOf(node: Node | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  /** Counted from 1. */
  lineAt(offset: number): number {
    return this.text.slice(0, offset).split("\n").length;
  }

  /** The nearest character that is not white space, before the node (-1) or after it (1). */
  beside(node: Node, side: 1 | -1): string {
    let at = side > 0 ? node.to : node.from - 1;
    while (/\s/.test(this.text[at] ?? "")) at += side;
    return this.text[at] ?? "";
  }

  /** The operator of a binary expression; nothing for any other node. */
  operatorOf(node: Node | null): string | undefined {
    if (node?.name !== "BinaryExpression" || !node.firstChild || !node.lastChild) return undefined;
    return this.text.slice(node.firstChild.to, node.lastChild.from).trim();
  }
}

/** The node and those around it, the innermost first. */
export function ancestryOf(node: Node): Node[] {
  const ancestry: Node[] = [];
  for (let at: Node | null = node; at; at = at.parent) ancestry.push(at);
  return ancestry;
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function isSame(a: Node | null | undefined, b: Node | null | undefined): boolean {
  return Boolean(a && b && a.from === b.from && a.to === b.to && a.name === b.name);
}

export function isWithin(inner: Node, outer: Node): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

export const isBlock = ({ name }: Node): boolean =>
  name === "CompoundStatement" || name === "Block";
export const isCall = ({ name }: Node): boolean =>
  name === "CallExpression" || name === "MethodInvocation";
export const isNumber = ({ name }: Node): boolean =>
  /^(Number|IntegerLiteral|FloatingPointLiteral)$/.test(name);
export const isDeclaration = ({ name }: Node): boolean =>
  /^(|LocalVariable|Field)Declaration$/.test(name);
export const isFunction = ({ name }: Node): boolean =>
  /^(FunctionDefinition|MethodDeclaration|ConstructorDeclaration)$/.test(name);
export const isIndexing = ({ name }: Node): boolean =>
  /^(SubscriptExpression|ArrayAccess|Subscript|Slice)$/.test(name);
export const isElement = ({ name, lastChild }: Node): boolean =>
  /^(SubscriptExpression|ArrayAccess)$/.test(name) ||
  (name === "MemberExpression" && lastChild?.name === "Subscript");
export const isLoop = ({ name }: Node): boolean =>
  /^(For|EnhancedFor|While|Do)Statement$|^ForRangeLoop$/.test(name);
