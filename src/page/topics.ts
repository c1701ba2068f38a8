// What a class's failures have in common: a named mistake, else the subject of the clue, else the verdict.

import type { Phrase } from "../base/phrase.js";
import type { Standing } from "../grade/graded.js";
import { VERDICT_NAMES } from "../judge/verdict.js";
import { words } from "./words.js";

export interface Topic {
  /** Failures with the same key are counted together. */
  key: string;
  title: Phrase;
  /** The names under which the manual lists this failure's mistake or clue. */
  id: string | undefined;
  /** Whether it tells what to teach. */
  isExplained: boolean;
}

/** `of` lists kinds of clue, and names of edits. */
const SUBJECTS: (Phrase & { of: string })[] = [
  {
    en: "off by one, and the ends of a range",
    id: "meleset satu, dan batas rentang",
    of: "off-by-one number-off-by-one comparison-boundary loop-range",
  },
  {
    en: "indices and sizes of arrays",
    id: "indeks dan ukuran array",
    of: "index short-array empty iterator missing-key index-or-element",
  },
  {
    en: "numbers too large for their type",
    id: "bilangan yang tidak muat di tipenya",
    of: "overflow narrow-type narrow-arithmetic missing-remainder",
  },
  {
    en: "division, rounding and decimals",
    id: "pembagian, pembulatan, dan desimal",
    of: "integer-division rounding real-for-integer too-few-decimals tolerance division-by-zero",
  },
  {
    en: "first values, and setting them back",
    id: "nilai awal, dan mengembalikannya",
    of: "uninitialised no-first-value starting-value missing-reset right-alone",
  },
  {
    en: "conditions and comparisons",
    id: "kondisi dan perbandingan",
    of: "wrong-comparison incomplete-condition and-or negation else assign-or-compare min-max object-equality comparison",
  },
  {
    en: "which statements run, and in what order",
    id: "perintah mana yang dijalankan, dan urutannya",
    of: "wrong-jump statement-order closing-brace indentation if-while missing-exit stray-semicolon extra-statement missing-return",
  },
  {
    en: "formulas and constants",
    id: "rumus dan konstanta",
    of: "wrong-arithmetic extra-term brackets caret-power wrong-number negative-value assign-or-update",
  },
  {
    en: "one name or type in place of another",
    id: "nama atau tipe yang tertukar",
    of: "wrong-variable swapped-variables number-or-variable library-name unknown-name wrong-type set-for-multiset",
  },
  {
    en: "reading the input, and formats",
    id: "membaca masukan, dan format",
    of: "format wrong-format scanf-address scanf-text end-of-input bad-input value-count text-for-number uses-files",
  },
  {
    en: "printing just what is asked for",
    id: "mencetak persis yang diminta",
    of: `stray-text stray-print prompt wrong-text letter-case separator padding printed-list unprinted-answer
      no-output too-few-answers too-many-answers glued-answers`,
  },
  {
    en: "loops that are too slow or never end",
    id: "perulangan yang terlalu lambat atau tidak berhenti",
    of: "endless-loop slow-loop passed-by-value",
  },
  {
    en: "memory, pointers and recursion",
    id: "memori, pointer, dan rekursi",
    of: "null bad-pointer recursion too-much-memory",
  },
  {
    en: "a special case that is overlooked",
    id: "kasus khusus yang terlewat",
    of: "fails-only-when",
  },
];

/** These tell of the search, and not of the program. */
const NO_CLUES = ["cut-short", "edits-withheld"];

export function topicOf({ verdict, mistake, clue }: Standing): Topic {
  if (mistake) return { key: mistake.id, title: mistake.title, id: mistake.id, isExplained: true };
  const id = clue && !NO_CLUES.includes(clue.kind) ? (clue.edit ?? clue.kind) : undefined;
  const subject = verdict !== "CE" && SUBJECTS.find(({ of }) => id && of.split(/\s+/).includes(id));
  if (subject) return { key: subject.en, title: subject, id, isExplained: true };
  const isExplained = verdict === "CE" || id !== undefined;
  const title = isExplained ? VERDICT_NAMES[verdict] : words.noClue(VERDICT_NAMES[verdict]);
  return { key: title.en, title, id, isExplained };
}
