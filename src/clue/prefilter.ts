// Throws out most edits cheaply, by running them as variants of one build on a few short cases.

import { lazy } from "../base/lazy.js";
import { inParallel } from "../system/in-parallel.js";
import type { ClueSearch } from "./context.js";
import type { Edit } from "./edits/edit.js";
import type { Validation, ValidationCase } from "./validation.js";
import type { VariantReply, Variants } from "./variants/variants.js";

/** How many cases each round runs on the edits that are left. */
const ROUNDS = [2, 6, 24];
const PART = { cpuMs: 2000, leastEdits: 10 };
const LONG_SECONDS = 0.5;
/** What the screening cases may take for one edit, if each ran to its limit. */
const SCREENING_SECONDS = 6;
const SPARE_OUTPUT_BYTES = 1024;
/** The most output on a case that has no answer to go by. */
const MAX_UNANSWERED_BYTES = 2 ** 25;

type TrialVerdict = "right" | "wrong" | "unfinished";

interface Trial extends VariantReply {
  verdict: TrialVerdict;
}

export class Prefilter {
  /** What each edit does on a short counterexample. */
  readonly onCounterexample: (Trial & { edit: Edit })[] = [];
  /** The edits that leave it wrong, but bring its output's form closer, the closest first. */
  readonly closerInForm: Edit[] = [];
  private readonly untried: Edit[];

  constructor(
    readonly variants: Variants,
    private readonly validation: Validation,
    private readonly search: ClueSearch,
  ) {
    this.untried = [...variants.edits];
  }

  /** The program as it is, on the counterexample; nothing for a long one that is sure to fail. */
  private readonly unedited = lazy(async (): Promise<Trial | undefined> => {
    const [failing] = this.validation.refuting;
    const isSureToFail =
      this.variants.isFaithful && this.search.counterexample.outcome.verdict === "WA";
    // It is timed on a second run, as the first pays for loading it.
    const runs = !isSureToFail ? 1 : failing.isShort ? 2 : 0;
    return (await this.trials([undefined], Array(runs).fill(failing)))[0].at(-1);
  });

  /** Whether `survivors` has edits left to try. */
  get hasUntried(): boolean {
    return this.untried.length > 0;
  }

  /**
   * Of the next edits, those that pass the counterexample and some more; nothing if the unedited
   * program does too. A slow program's come a part at a time, so that the likeliest are seen through.
   */
  async survivors(): Promise<Edit[] | undefined> {
    const [failing] = this.validation.refuting;
    const own = await this.unedited();
    if (own?.verdict === "right") return undefined;
    const isTimed = failing.isShort && own?.output;
    const count = isTimed ? Math.max(PART.leastEdits, PART.cpuMs / own.timeMs) : Infinity;
    let edits = this.untried.splice(0, count);
    // The last cases are the longest, and tell the most.
    const rest = (await this.validation.lightCases()).toReversed();
    const rounds = ROUNDS.map((count) => rest.splice(0, count));
    // A long counterexample waits until few edits are left.
    const order = failing.isShort ? rounds : [rounds[0].slice(0, 1), rounds[1], [failing]];
    if (failing.isShort) edits = await this.passingCounterexample(edits, own?.output);
    for (const cases of order) edits = await this.passing(edits, cases);
    return edits;
  }

  private async passingCounterexample(edits: Edit[], printed: Buffer | undefined): Promise<Edit[]> {
    const [failing] = this.validation.refuting;
    const trials = await this.trials(edits, [failing]);
    const wanted = formOf(failing.answer?.read());
    const gapOf = (output?: Buffer): number => Math.abs(formOf(output).length - wanted.length);
    const ownGap = printed ? gapOf(printed) : 0;
    const results = edits.map((edit, i) => ({
      edit,
      ...trials[i][0],
      gap: gapOf(trials[i][0].output),
    }));
    this.onCounterexample.push(...results);
    this.closerInForm.push(
      ...results
        .filter(({ verdict, gap }) => verdict === "wrong" && gap < ownGap)
        .sort((a, b) => a.gap - b.gap)
        .map(({ edit }) => edit),
    );
    return results.flatMap(({ edit, verdict }) => (verdict === "right" ? edit : []));
  }

  async passing(edits: Edit[], cases: ValidationCase[]): Promise<Edit[]> {
    const verdicts = await this.verdicts(edits, cases);
    return edits.filter((_, i) => verdicts[i].every((verdict) => verdict === "right"));
  }

  /**
   * The short cases that the edit's variant passes, which validation may then skip; nothing if it
   * fails one. The set is empty where a variant may behave otherwise than an ordinary build.
   */
  async knownToPass(edit: Edit): Promise<Set<ValidationCase> | undefined> {
    const passed = new Set<ValidationCase>();
    const { validation, variants } = this;
    const counted = variants.isFaithful ? [validation.lightCases, validation.shortCases] : [];
    for (const casesOf of [...counted, () => this.screeningCases()]) {
      const cases = (await casesOf()).filter((test) => !passed.has(test));
      const [verdicts] = await this.verdicts([edit], cases);
      const wrong = cases[verdicts.indexOf("wrong")];
      if (wrong) return void validation.refutedBy(wrong);
      if (!counted.includes(casesOf)) continue;
      for (const [i, test] of cases.entries()) if (verdicts[i] === "right") passed.add(test);
    }
    return passed;
  }

  /** Fewer, for a slow program. */
  async screeningCases(): Promise<ValidationCase[]> {
    const cases = await this.validation.screeningCases();
    return cases.filter((test, i) => i * this.secondsFor(test) < SCREENING_SECONDS);
  }

  async verdicts(edits: (Edit | undefined)[], cases: ValidationCase[]): Promise<TrialVerdict[][]> {
    return (await this.trials(edits, cases)).map((row) => row.map(({ verdict }) => verdict));
  }

  /** A row for each edit, where nothing stands for the unedited program. */
  async trials(edits: (Edit | undefined)[], cases: ValidationCase[]): Promise<Trial[][]> {
    const { suite, concurrency } = this.search;
    const trials = edits.flatMap((edit) =>
      cases.map((test) => ({
        ...test,
        edit,
        maxOutputBytes: test.answer
          ? 2 * test.answer.length + SPARE_OUTPUT_BYTES
          : MAX_UNANSWERED_BYTES,
        seconds: this.secondsFor(test),
      })),
    );
    const replies = await this.variants.run(trials);
    const results = replies.map((reply): Trial => ({ ...reply, verdict: "unfinished" }));
    await inParallel(trials, concurrency, async ({ input, answer }, i) => {
      const { output } = results[i];
      if ("converse" in suite.check || !output) return;
      results[i].verdict = answer && (await suite.check(input, answer, output)) ? "wrong" : "right";
    });
    return edits.map((_, e) => results.slice(e * cases.length, (e + 1) * cases.length));
  }

  /** An edit may loop or flood, so a variant gets only a few times what the program took. */
  private secondsFor({ isShort }: ValidationCase): number {
    const { suite, counterexample } = this.search;
    const { timeMs, verdict } = counterexample.outcome;
    const isAlike = verdict !== "TLE" && isShort === this.validation.refuting[0].isShort;
    const usual = this.variants.secondsFor(isAlike ? timeMs / 1000 : 0);
    return Math.min(suite.limits.seconds, usual + (isShort ? 0 : LONG_SECONDS));
  }
}

/** An output's tokens and decimal places, without their values: "Sum: -12.50" is "a: a.00". */
function formOf(output: Buffer | undefined): string {
  return `${output ?? ""}`
    .replace(/(?<=\.)(\d+)|-?[\p{L}\d]+/gu, (_, places) =>
      places ? "0".repeat(places.length) : "a",
    )
    .replace(/\s+/g, " ")
    .trim();
}
