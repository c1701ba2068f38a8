// Which tests are still worth running, given the failures so far. Once a failure has settled a
// subtask's score, more tests can only sharpen what is said about it.

import type { Model } from "../problems/mistake.js";
import { modelsThatPrint } from "./diagnose.js";
import { doubtAboutFailure } from "./doubts.js";
import type { TestResult } from "./results.js";
import { type Case, MAX_ROWS_OF_ANY_ARRAY, rowsOf, type Suite, type Test } from "./suite.js";
import type { RunVerdict } from "./verdict.js";

/** Each of these uses up a limit, so its subtask runs nothing more. */
const COSTLY: RunVerdict[] = ["TLE", "MLE", "OLE"];
/** Enough to tell a prompt from a wrong answer. */
const TESTS_AFTER_WRONG = 8;

export class StopPolicy {
  private readonly costly = new Set<number>();
  /** For a subtask with a wrong answer or a crash on a tiny input, how many of its tests have run since. */
  private readonly wrong = new Map<number, number>();
  /** Of the known mistakes, those that fit every wrong output that has been read. */
  private models: Model[];
  private readonly unread: TestResult[] = [];
  private shortestWrong = Infinity;

  constructor(private readonly suite: Suite) {
    this.models = suite.problem?.mistakes.flatMap((mistake) => mistake.models) ?? [];
  }

  add(result: TestResult): void {
    const { verdict, objection } = result.outcome;
    const settles = verdict === "WA" || (verdict === "RTE" && Boolean(this.suite.shrinking));
    // A sure failure would outrank this one, and may be still to come.
    if (settles && doubtAboutFailure(this.suite, result)) return;
    for (const subtask of result.subtasks) {
      if (objection?.credit || this.suite.scoring?.byTest.includes(subtask)) continue;
      const since = this.wrong.get(subtask);
      if (since !== undefined) this.wrong.set(subtask, since + 1);
      else if (settles && rowsOf(result) <= MAX_ROWS_OF_ANY_ARRAY) this.wrong.set(subtask, 0);
      if (COSTLY.includes(verdict)) this.costly.add(subtask);
    }
    if (verdict !== "WA") return;
    this.unread.push(result);
    this.shortestWrong = Math.min(this.shortestWrong, result.input.length);
  }

  /** Nothing is skipped after a failure on a long input: larger tests show if size is the cause. */
  skips({ isLight }: Test, opened?: Case): boolean {
    const subtasks = opened?.subtasks ?? this.suite.points.map((_, i) => i + 1);
    const afterWrong = !isLight ? 0 : this.mayTellMore(opened) ? Infinity : TESTS_AFTER_WRONG;
    const isSettled = (subtask: number): boolean =>
      this.costly.has(subtask) || (this.wrong.get(subtask) ?? -1) >= afterWrong;
    return subtasks.length > 0 && subtasks.every(isSettled);
  }

  private mayTellMore(opened: Case | undefined): boolean {
    const { shrinking } = this.suite;
    // Where nothing is shrunk, the shortest failing test is the counterexample.
    if (!shrinking) return !opened || opened.input.length < this.shortestWrong;
    // Known mistakes are told apart by many tests.
    for (const { input, outcome } of this.unread.splice(0))
      this.models = modelsThatPrint(this.models, shrinking.format, input, outcome.output);
    return this.shortestWrong < Infinity && this.models.length > 0;
  }
}
