// A clause as a statement would give it.

import type { Language, Phrase } from "../base/phrase.js";
import { isOneLine } from "../input/format.js";
import type { Names } from "./names.js";
import type { Clause, Trait } from "./parse-where.js";

const SIGNS: Record<string, string> = { "<=": "≤", ">=": "≥", "!=": "≠", "==": "=", "*": "×" };

const TRAITS: Record<Trait, Phrase> = {
  distinct: { en: "all different", id: "semuanya berbeda" },
  sorted: { en: "in non-decreasing order", id: "terurut tidak menurun" },
  permutation: { en: "a permutation", id: "membentuk permutasi" },
  constant: { en: "all equal", id: "semuanya sama" },
  tree: { en: "a tree", id: "pohon" },
  simple: { en: "no loops or repeated edges", id: "tanpa loop atau sisi ganda" },
  connected: { en: "connected", id: "terhubung" },
  directed: { en: "directed", id: "berarah" },
  acyclic: { en: "directed, with no cycle", id: "berarah, tanpa siklus" },
};

export function stated(clause: Clause, names: Names): Phrase {
  const indexed = (name: string): string => {
    const loop = names.fields.get(name)?.[0].loop;
    const isIndexed = loop?.style === "array" || isOneLine(loop);
    return isIndexed && !name.includes("_") ? `${name}_i` : name;
  };
  if (clause.kind === "chain") return statedChain(clause.text, indexed);
  const subject = clause.subjects
    .map((group) => group.map(({ text }) => indexed(text)))
    .map((group) => (group.length > 1 ? `(${group.join(", ")})` : group[0]))
    .join(", ");
  const after = (word: string): string =>
    clause.text
      .split(new RegExp(`\\b${word}\\b`))
      .slice(1)
      .join(word)
      .trim();
  if (clause.kind === "traits") {
    const list = (language: Language): string =>
      clause.traits.map((trait) => TRAITS[trait][language]).join(", ");
    if (clause.vertices.length === 0)
      return { en: `The ${subject} are ${list("en")}`, id: `Nilai ${subject} ${list("id")}` };
    const vertices = (clause.vertices.length === 1 ? "1.." : "") + after("on");
    return {
      en: `The edges ${subject} form a graph on the vertices ${vertices}: ${list("en")}`,
      id: `Sisi ${subject} membentuk graf dengan simpul ${vertices}: ${list("id")}`,
    };
  }
  if (clause.kind === "decimals") {
    return {
      en: `${subject} is written with ${clause.places} digit${clause.places === 1 ? "" : "s"} after the decimal point`,
      id: `${subject} ditulis dengan ${clause.places} angka di belakang titik desimal`,
    };
  }
  if (clause.kind === "one") {
    const member = after("one");
    return {
      en: `Exactly one ${member} occurs in ${subject}`,
      id: `Ada tepat satu ${member} pada ${subject}`,
    };
  }
  const choices = after("in");
  return clause.kind === "set"
    ? { en: `${subject} is one of ${choices}`, id: `${subject} adalah salah satu dari ${choices}` }
    : {
        en: `${subject} consists of the characters ${choices}`,
        id: `${subject} terdiri dari karakter ${choices}`,
      };
}

/** A name that has no `[i]` after it and is not within one. */
const BARE_NAME = /(?<![\p{L}\d_[])\p{L}[\p{L}\d_]*(?![\p{L}\d_[])/gu;
const RELATION = / *(<=|>=|!=|==|[<>=≤≥≠]) */g;
const LONE_STAR = /(?<!\*)\*(?!\*)/g;
const SUM = /\bsum(?: of)? ?(?=[\p{L}|(])/gu;

function statedChain(typed: string, indexed: (name: string) => string): Phrase {
  const text = typed
    .replace(RELATION, (_, sign) => ` ${SIGNS[sign] ?? sign} `)
    .replace(LONE_STAR, SIGNS["*"])
    .replace(BARE_NAME, indexed);
  return { en: text.replace(SUM, "the sum of "), id: text.replace(SUM, "jumlah semua ") };
}
