// Throws out most edits cheaply, by running them as variants of one build on a few short questions.

import { inParallel } from "../system/in-parallel.js";
import type { Edit } from "./edits/edit.js";
import type { Exam, Question } from "./exam.js";
import type { Search } from "./inquiry.js";
import type { Variants } from "./variants/variants.js";

/** How many questions each round asks of the edits that are left. */
const ROUNDS = [2, 6, 24];
const LONG_SECONDS = 0.5;
const SPARE_OUTPUT_BYTES = 1024;
const MAX_UNCHECKED_BYTES = 2 ** 25;

export class Screen {
  constructor(
    readonly variants: Variants,
    private readonly exam: Exam,
    private readonly search: Search,
  ) {}

  /** The edits that pass the counterexample and some more; nothing if the unedited program does too. */
  async survivors(): Promise<Edit[] | undefined> {
    const [failing] = this.exam.hard;
    const isSureToFail =
      this.variants.isFaithful && this.search.counterexample.outcome.verdict === "WA";
    if (!isSureToFail && (await this.passing([undefined], [failing])).length > 0) return undefined;
    // The last questions are the longest, and tell the most.
    const rest = (await this.exam.lightQuestions()).toReversed();
    const rounds = ROUNDS.map((count) => rest.splice(0, count));
    // A long counterexample waits until few edits are left.
    const order = failing.isShort
      ? [[failing], ...rounds]
      : [rounds[0].slice(0, 1), rounds[1], [failing]];
    let { edits } = this.variants;
    for (const questions of order) edits = await this.passing(edits, questions);
    return edits;
  }

  async passing<Tried extends Edit | undefined>(
    edits: Tried[],
    questions: Question[],
  ): Promise<Tried[]> {
    const verdicts = await this.verdicts(edits, questions);
    return edits.filter((_, i) => verdicts[i].every((verdict) => verdict === "right"));
  }

  /**
   * The short questions that need not be asked again of the edited program; nothing if it gets one
   * wrong. Where variants are not faithful to it, there are none.
   */
  async knownToPass(edit: Edit): Promise<Set<Question> | undefined> {
    const passed = new Set<Question>();
    const { exam, variants } = this;
    for (const ask of variants.isFaithful ? [exam.lightQuestions, exam.shortQuestions] : []) {
      const questions = (await ask()).filter((question) => !passed.has(question));
      const [verdicts] = await this.verdicts([edit], questions);
      const wrong = questions[verdicts.indexOf("wrong")];
      if (wrong) return void exam.refutedBy(wrong);
      for (const [i, question] of questions.entries())
        if (verdicts[i] === "right") passed.add(question);
    }
    return passed;
  }

  private async verdicts(
    edits: (Edit | undefined)[],
    questions: Question[],
  ): Promise<("right" | "wrong" | "unfinished")[][]> {
    const { suite, width } = this.search;
    const trials = edits.flatMap((edit) =>
      questions.map((question) => ({
        ...question,
        edit,
        maxOutputBytes: question.answer
          ? 2 * question.answer.length + SPARE_OUTPUT_BYTES
          : MAX_UNCHECKED_BYTES,
        seconds: this.secondsFor(question),
      })),
    );
    const outputs = await this.variants.run(trials);
    const verdicts = edits.map(() =>
      questions.map((): "right" | "wrong" | "unfinished" => "unfinished"),
    );
    await inParallel(trials, width, async ({ input, answer }, i) => {
      if ("converse" in suite.check) return;
      const output = outputs[i];
      const isWrong = output && answer && (await suite.check(input, answer, output));
      if (output)
        verdicts[Math.floor(i / questions.length)][i % questions.length] = isWrong
          ? "wrong"
          : "right";
    });
    return verdicts;
  }

  /** An edit may loop or flood, so a variant gets only a few times what the program took. */
  private secondsFor({ isShort }: Question): number {
    const { suite, counterexample } = this.search;
    const { timeMs, verdict } = counterexample.outcome;
    const isAlike = verdict !== "TLE" && isShort === this.exam.hard[0].isShort;
    const usual = this.variants.secondsFor(isAlike ? timeMs / 1000 : 0);
    return Math.min(suite.limits.seconds, usual + (isShort ? 0 : LONG_SECONDS));
  }
}
