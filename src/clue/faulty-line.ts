// Fault localisation: gathers the evidence about where the fault is, and ranks it.

import { unlessFault } from "../base/fault.js";
import { confined } from "../judge/build/confine.js";
import type { Finding } from "../judge/checks/finding.js";
import {
  builtOf,
  type Clue,
  type ClueContext,
  type ClueSearch,
  clueOf,
  merged,
} from "./context.js";
import type { Hints } from "./edits/edit.js";
import { Syntax } from "./edits/syntax.js";
import { findEvidence } from "./evidence/evidence.js";
import { findRepair, type Repair } from "./fix.js";
import { hintsOf, isWrapped } from "./hints.js";
import { likelyLine } from "./likely-line.js";
import { clueOfFix, clueOfLeftover, clueOfRivals } from "./repair-clues.js";
import { strayFormat, strayText } from "./symptoms/stray-text.js";
import { slowLoop } from "./trace/slow-loop.js";
import { words } from "./words.js";

/**
 * No new build or run of variants starts after this. The budget is CPU time, which two cores spend
 * in about 6 s, so that a busy machine finds the same clue; the clock is a backstop.
 */
const BUDGET_CPU_MS = 11_000;
/** By the clock. No large test starts after `overdueMs`, and nothing at all after `lateMs`. */
const WAITS = {
  usual: { overdueMs: 10_000, lateMs: 30_000 },
  patient: { overdueMs: 90_000, lateMs: 90_000 },
};

/** Findings that are the whole cause of a failure, so that no edit is offered beside them. */
export const WHOLE_CAUSES = ["uses-files", "missing-library", "exit-code"];

export interface Located {
  clue: Clue | undefined;
  /** Time ran out with edits untried, and none had passed. */
  isCutShort: boolean;
}

export async function faultyLine(context: ClueContext): Promise<Located> {
  const { source, environment, isPatient } = context;
  const { overdueMs, lateMs } = WAITS[isPatient ? "patient" : "usual"];
  const start = performance.now();
  const elapsedMs = (): number => performance.now() - start;
  let spentMs = 0;
  let isSettled = false;
  const charge = (milliseconds: number): void => {
    spentMs += milliseconds;
  };
  const search: ClueSearch = {
    ...context,
    environment: { ...environment, charge },
    isLate: () => isSettled || spentMs > BUDGET_CPU_MS || elapsedMs() > lateMs,
    isOverdue: () => elapsedMs() > overdueMs,
  };
  const evidence = findEvidence(search).then((finding) => {
    isSettled = WHOLE_CAUSES.includes(finding?.kind ?? "");
    return finding;
  });
  const safe = seeksEdits(context) && confined(source, search.environment);
  // The verdict is out, and a checker or generator that breaks on an edit's output cannot change it.
  const hints = await hintsOf(context);
  const repairing =
    safe && unlessFault(findRepair({ ...search, environment: safe }, evidence, hints));
  const [finding, found] = await Promise.all([evidence, repairing]);
  if (isSettled) return { clue: clueOf(finding), isCutShort: false };
  const repair = found || {};
  const isCutShort = Boolean(safe) && !repair.fix && search.isLate();
  const wrapped = isWrapped(hints) && finding?.kind !== "overflow";
  const overflow: Finding = { kind: "overflow", line: null, says: words.wrapped };
  const clue = await ranked(search, hints, repair, finding ?? (wrapped ? overflow : undefined));
  return { clue, isCutShort };
}

/** The one order of evidence. The weaker kinds are sought only while no line is known. */
async function ranked(
  search: ClueSearch,
  hints: Hints,
  repair: Repair,
  finding: Finding | undefined,
): Promise<Clue | undefined> {
  const { text } = search.source;
  const alone = hints.isRightAlone ? clueOfLeftover(repair, text) : undefined;
  const fixed = clueOfFix(repair, text);
  const seen = clueOf(finding);
  const strong = fixed ?? (finding?.line ? undefined : await loopClue(search));
  const stray = fixed
    ? undefined
    : merged([strayFormat(search), await unlessFault(strayText(search))]);
  const isElsewhere = finding?.line && (strong ?? stray) && finding.line !== strong?.lines[0];
  const placed =
    seen && isElsewhere ? { ...seen, says: [words.onLine(seen.lines[0], seen.says[0])] } : seen;
  const known = merged([alone, strong, placed, stray, clueOfRivals(repair, text)]);
  if (known?.lines.length || !repair.partial) return known;
  return merged([known, likelyLine(repair.partial, text)]);
}

async function loopClue(context: ClueContext): Promise<Clue | undefined> {
  const { outcome, failing } = context.counterexample;
  if (outcome.verdict !== "TLE") return undefined;
  const built = builtOf(context);
  const shown = await slowLoop(built, failing.input);
  // A shrunk input only just runs out of time, and may not on another run.
  const test = context.results.find(
    (one) => one.outcome.verdict === "TLE" && one.input !== failing.input,
  );
  const loop = shown ?? (test && (await slowLoop(built, test.input)));
  if (!loop) return undefined;
  const { line, busiestLine } = loop;
  return shown?.isEndless
    ? { kind: "endless-loop", lines: [line], confidence: "sure", says: [words.endless(line)] }
    : {
        kind: "slow-loop",
        lines: [line, busiestLine],
        confidence: "likely",
        says: [words.slowLoop(line), ...(busiestLine === line ? [] : [words.busiest(busiestLine)])],
      };
}

/** Whether edits would be tried, if only the source were safe to run edited here. */
export async function withholdsEdits(context: ClueContext): Promise<boolean> {
  const { source, environment } = context;
  return seeksEdits(context) && !confined(source, environment) && !!(await Syntax.of(source));
}

/** "Passes the tests" means nothing of a few inputs, or of a program that passes by chance. */
function seeksEdits({ suite, counterexample }: ClueContext): boolean {
  const hasAnswers = suite.problem?.reference.kind !== "none";
  return hasAnswers && !suite.isOneInput && !counterexample.varies;
}
