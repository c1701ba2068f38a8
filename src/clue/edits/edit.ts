// An edit of a source (in mutation testing, a mutant), and the mutators that propose edits.

import type { EditName } from "../why.js";
import type { Node, Syntax } from "./syntax.js";
import type { Variables } from "./variables.js";

/** One small change, within one line unless it `spansLines`. */
export interface Mutation {
  /** The stretch of the source that `text` replaces. */
  from: number;
  to: number;
  text: string;
  /** The smallest node that holds the change. */
  node: Node;
  /** Tells apart the mutations of one mutator that people need more or less often. */
  form?: string;
  /** It changes a type, so it cannot share an expression with other edits. */
  changesType?: boolean;
  /** It changes two neighbouring statements, or one slip on several lines. */
  spansLines?: boolean;
  /** Where in the source each change is, for a slip that is made several times. */
  places?: number[];
  /** Where the variable that it sets back is declared. */
  declaredAt?: number;
  /** It adds a statement, where the line itself has no fault. */
  isInsertion?: boolean;
  /** A finding of this kind makes it likelier, if on its line or on one with a name in `about`. */
  explains?: { kind: string; about: string };
}

export interface Edit extends Mutation {
  /** Its mutator's name. */
  name: EditName;
  /** How many times likelier than the average edit it is to be the one that a person makes. */
  likelihood: number;
}

export type NamedMutation = Omit<Edit, "likelihood">;

/** The mutations that would undo a slip at this node. Every node is offered, and most get none. */
export type Mutate = (
  node: Node,
  program: { syntax: Syntax; variables: Variables; hints: Hints },
) => Mutation[];

/** One slip that people make. */
export interface Mutator {
  name: EditName;
  mutate: Mutate;
}

/** What the tests tell about the problem. */
export interface Hints {
  /** Words that the right outputs have. */
  answers: string[];
  /** Letters and short words that the failing input has. */
  given: string[];
  /** Where the failing output first parts from the right one: the two tokens. */
  mismatch?: { printed: string; expected: string } | undefined;
  /** The failing input has several test cases, and each is right when it runs alone. */
  isRightAlone?: boolean | undefined;
  /** The most rows that any test has. */
  longest: number;
}

/** Whether it makes a condition always or never hold. That seldom mends, but tells much of where the fault is. */
export function isForcing({ name }: Edit): boolean {
  return name === "needless-condition";
}

export function replacing(node: Node, text: string, more?: Partial<Mutation>): Mutation {
  return { from: node.from, to: node.to, text, node, ...more };
}

export function applied(source: string, { from, to, text }: Mutation): string {
  return source.slice(0, from) + text + source.slice(to);
}

/** The edit's first line, counted from 1, and the whole of its lines before and after it. */
export function lineOf(source: string, edit: Mutation): { line: number; from: string; to: string } {
  const start = edit.from === 0 ? 0 : source.lastIndexOf("\n", edit.from - 1) + 1;
  const end = `${source}\n`.indexOf("\n", edit.to);
  return {
    line: source.slice(0, edit.from).split("\n").length,
    from: source.slice(start, end),
    to: source.slice(start, edit.from) + edit.text + source.slice(edit.to, end),
  };
}

/** The lines that the edit is about, in the order of the source. */
export function linesOf(source: string, { from, places = [from] }: Mutation): number[] {
  return [...new Set(places.map((place) => source.slice(0, place).split("\n").length))];
}
