// The grammars misread some everyday code. They are given a stand-in of the same width.

import type { Dialect } from "../../judge/languages/language.js";

type StandIn = [misread: RegExp, standIn: (found: string) => string];

const SIGNS: Record<string, string> = { and: "&&", or: "||", not: "!", not_eq: "!=", xor: "^" };
const CONTAINER = "\\b(?:vector|pair|tuple|array|deque|\\w*(?:set|map|queue))";

/** Blanks the `<Integer>` of `List<List<Integer>>`, whose `>>` would be taken for a shift. */
function unnested(type: string): StandIn[] {
  const inner = new RegExp(`<(?<=(?:[<,]|extends) *[\\w.:]*${type}<)[\\w ,.:?[\\]]*>`, "g");
  return Array<StandIn>(3).fill([inner, () => ""]);
}

const STAND_INS: Record<Dialect, StandIn[]> = {
  c: [
    [/\b(?<!define\s+)(?:and|or|not|not_eq|xor)\b/g, (word) => SIGNS[word]],
    ...unnested(CONTAINER),
    // Taken for a destructor.
    [/~(?<=[(=&|] *~)/g, () => "-"],
    [/\[\{[^{}\n]*\}\]/g, (key) => `[(${key.slice(2, -2)})]`],
  ],
  java: [
    ...unnested("\\b[A-Z]\\w*"),
    [/\bjava\.util\.(?=\w+<)/g, () => "Java_util_"],
    // These are keywords only where a module is declared.
    [
      /\b(?:to|with|opens?|module|requires|exports|uses|provides)\b/g,
      (word) => `_${word.slice(1)}`,
    ],
  ],
  python: [],
};

export function parsable(text: string, dialect: Dialect): string {
  return STAND_INS[dialect].reduce(
    (sofar, [misread, standIn]) =>
      sofar.replace(misread, (found) => standIn(found).padEnd(found.length)),
    text,
  );
}
