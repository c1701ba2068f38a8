// What the search among edits lets latih say.

import { groupBy } from "../base/group-by.js";
import type { Phrase } from "../base/phrase.js";
import { type Clue, MAX_LINES } from "./context.js";
import { applied, type Edit, lineOf, linesOf } from "./edits/edit.js";
import type { Repair } from "./fix.js";
import { words } from "./words.js";

/** Another line is named if its passing edits have this share of the likelihood. */
const MIN_RIVAL_SHARE = 0.25;

export function clueOfFix(repair: Repair, text: string): Clue | undefined {
  const { fix, first } = repair;
  if (!fix) return undefined;
  const { edit, passed, shortfall } = fix;
  const base = first ? applied(text, first) : text;
  const changed = [...new Set([...(first ? linesOf(text, first) : []), ...linesOf(base, edit)])];
  const [line] = linesOf(base, edit);
  const change = changeOf(changed, edit, first);
  const clue = (kind: string, outcome: Phrase): Clue => ({
    kind,
    lines: changed,
    confidence: rivalLines(repair, text).length > 0 ? "likely" : "sure",
    edit: (first ?? edit).name,
    says: [...(edit.isInsertion ? [words.lacksStatement(line)] : []), outcome],
  });
  if (shortfall === "too slow") return clue("edit-too-slow", words.fixesButSlow(change));
  if (shortfall) return clue("edit-so-far", words.fixesSoFar(change, passed));
  const passes = words.fixes(change, passed);
  if (first || changed.length > 1) return clue("edits", passes);
  if (edit.spansLines) return clue("edit-two-statements", passes);
  return { ...clue("edit", passes), mended: lineOf(text, edit).to };
}

function changeOf(lines: number[], edit: Edit, first: Edit | undefined): Phrase {
  if (lines.length > MAX_LINES) return words.changeToMany(lines.slice(0, MAX_LINES));
  if (lines.length > 1) return words.changeTo(lines);
  if (first) return words.changeTwiceTo(lines[0]);
  return edit.spansLines ? words.changeToTwo(lines[0]) : words.changeTo(lines);
}

/** For an input whose test cases are each right alone: the variable that is not set back, if an edit shows it. */
export function clueOfLeftover({ fix, first, partial }: Repair, text: string): Clue {
  const mends = partial?.effects.filter(
    ({ left, spoilt }) => spoilt === 0 && left.length < partial.sample.failing.length,
  );
  const edits = [first ?? fix?.edit, ...(mends ?? []).map(({ edit }) => edit)];
  const reset = edits.find((edit) => edit?.declaredAt !== undefined);
  const lines = reset ? linesOf(text, { ...reset, from: reset.declaredAt ?? 0 }) : [];
  return {
    ...{ kind: "right-alone", lines, confidence: fix || !reset ? "sure" : "likely" },
    ...(reset && { edit: reset.name }),
    says: [words.rightAlone, ...lines.map(words.keepsValue)],
  };
}

export function clueOfRivals(repair: Repair, text: string): Clue | undefined {
  const lines = rivalLines(repair, text).slice(0, 1);
  if (lines.length === 0) return undefined;
  return { kind: "edit", lines, confidence: "likely", says: [words.orElsewhere(lines)] };
}

function rivalLines({ fix, rivals = [] }: Repair, text: string): number[] {
  // A variable may be set back at any of several places.
  if (!fix || fix.edit.declaredAt !== undefined) return [];
  const own = linesOf(text, fix.edit);
  // One that changes this line along with others is no rival to it.
  const isApart = (edit: Edit): boolean =>
    !edit.spansLines || !linesOf(text, edit).some((line) => own.includes(line));
  const apart = rivals.filter(isApart);
  const total = (edits: Edit[]): number => edits.reduce((sum, one) => sum + one.likelihood, 0);
  return [...groupBy(apart, (edit) => linesOf(text, edit)[0])]
    .filter(
      ([line, edits]) => total(edits) >= MIN_RIVAL_SHARE * total(apart) && !own.includes(line),
    )
    .sort(([, a], [, b]) => total(b) - total(a))
    .map(([line]) => line);
}
