import { readFileSync } from "node:fs";
import { InputFault } from "../base/fault.js";
import type { Phrase } from "../base/phrase.js";
import { sourceOf } from "../text/bytes.js";
import { scanIntegers } from "../text/scan.js";
import { answerBytes } from "../problems/input/write.js";
import type { Mistake } from "../problems/mistake.js";
import { firstDifferingToken } from "./compare.js";
import type { Result } from "./run-tests.js";
import { decidingFailure, hasFailed, MAX_SIZE_OF_ANY_ARRAY, sizeOf } from "./score.js";
import type { Trial } from "./shrink/search.js";
import { MAX_SMALL_SIZE } from "./tests/suite.js";
import { advice } from "./words.js";

export interface Diagnosis {
  id: string;
  advice: Phrase;
}

/**
 * Names a mistake from what the program did on every test that ran and on the smallest failing
 * input. Where no mistake fits, or several do, it names none.
 */
export async function diagnose(
  mistakes: Mistake[],
  results: Result[],
  smallest: Trial | undefined,
): Promise<Diagnosis | null> {
  const ran = results.filter(({ outcome }) => outcome);
  const verdicts = ran.filter(hasFailed).map(({ outcome }) => outcome.verdict);
  const named = (id: keyof typeof advice): Diagnosis => ({ id, advice: advice[id] });
  if (verdicts.every((verdict) => verdict === "WA")) {
    const modelled = smallest ? await fittingMistakes(mistakes, ran, smallest) : [];
    const fitting = (await printsExtraText(ran)) ? [...modelled, named("extra-text")] : modelled;
    return fitting.length === 1 ? fitting[0] : null;
  }
  const size = smallest?.instance.values.length ?? 0;
  if (verdicts.every((verdict) => verdict === "TLE")) {
    const failsSmall = ran.some((result) => hasFailed(result) && result.test.isSmall);
    return !failsSmall && size > MAX_SMALL_SIZE ? named("too-slow") : null;
  }
  const largest = Math.max(...ran.map(sizeOf));
  const crashesWhenLarge =
    decidingFailure(ran)?.outcome.verdict === "RTE" &&
    size > MAX_SIZE_OF_ANY_ARRAY &&
    ran.some((result) => hasFailed(result) && sizeOf(result) === largest);
  return crashesWhenLarge ? named("crashes-when-large") : null;
}

async function expectedOf({ test }: Result): Promise<Buffer> {
  const files = await test.files();
  return files ? readFileSync(files.expectedPath) : Buffer.alloc(0);
}

async function fittingMistakes(
  mistakes: Mistake[],
  ran: Result[],
  smallest: Trial,
): Promise<Diagnosis[]> {
  let models = mistakes.flatMap((mistake) => mistake.models);
  const keepFitting = (values: Float64Array, output: Uint8Array): void => {
    const printed = integersIn(output);
    models = models.filter((fits) => printed && fits(values, printed));
  };
  for (const result of ran) {
    if (models.length === 0 || !result.test.plan) return [];
    keepFitting(
      result.test.plan.instance().values,
      hasFailed(result) ? result.outcome.output : await expectedOf(result),
    );
  }
  keepFitting(smallest.instance.values, smallest.outcome.output);
  return mistakes.filter((mistake) => mistake.models.some((model) => models.includes(model)));
}

/** Nothing, unless the output is plain integers: `07` is not the answer 7. */
function integersIn(output: Uint8Array): Float64Array | undefined {
  const integers = new Float64Array(Math.ceil(output.length / 2));
  let count = 0;
  try {
    scanIntegers(sourceOf(output), (part) => {
      integers.set(part, count);
      count += part.length;
    });
  } catch (error) {
    if (error instanceof InputFault) return undefined;
    throw error;
  }
  const printed = integers.subarray(0, count);
  return firstDifferingToken(answerBytes(printed), output) < 0 ? printed : undefined;
}

const NUMBER_OR_WORD = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|\p{L}+/gu;
/** What a slip past an array's end prints is no prompt or label. */
const NUMBER_LIKE = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|-?nan|undefined|-?inf(?:inity)?|\s/gi;

/** On every failed test, the right answers are all there in order, with text that is not a number around them. */
async function printsExtraText(ran: Result[]): Promise<boolean> {
  for (const result of ran.filter(hasFailed)) {
    const output = result.outcome.output.toString();
    const expected = (await expectedOf(result)).toString();
    const textLength = (text: string): number => text.replace(NUMBER_LIKE, "").length;
    if (textLength(output) <= textLength(expected)) return false;
    const answers = expected.match(NUMBER_OR_WORD) ?? [];
    let found = 0;
    for (const [piece] of output.matchAll(NUMBER_OR_WORD)) if (piece === answers[found]) found++;
    if (found < answers.length) return false;
  }
  return true;
}
