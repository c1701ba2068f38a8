import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { grouped, type Phrase } from "../../base/phrase.js";
import { printable } from "../../base/printable.js";
import { valuesOf } from "../../input/sequence.js";
import type { Counterexample } from "../../judge/counterexample.js";
import { describeFailure } from "../../judge/describe-failure.js";
import { type Excerpt, excerptOf, summaryOf } from "../../judge/excerpt.js";
import type { Judgement } from "../../judge/judge.js";
import type { Suite } from "../../judge/suite.js";
import { counterexampleWords } from "../../judge/words.js";
import { columnWidth } from "../columns.js";
import type { Terminal } from "../terminal.js";
import { words } from "./words.js";

type Paint = (text: string) => string;

/** The failing input, what went wrong on it, and why the first wrong answer is wrong. */
export function counterexampleLines(
  { counterexample, mistake }: Judgement,
  suite: Suite,
  terminal: Terminal,
  paint: Paint,
): string[] {
  if (!counterexample) return [];
  const { outcome, instance, growth } = counterexample;
  const excerpt = excerptOf(counterexample);
  const { firstWrong } = excerpt;
  const wrapped = (phrases: Phrase[]): string[] =>
    phrases.flatMap((phrase) => terminal.wrap(terminal.say(phrase)));
  const input = inputLines(counterexample, excerpt, suite, terminal);
  if (outcome.verdict !== "WA") {
    const points = growth.map(({ n, timeMs }) => {
      const time = timeMs === null ? `> ${Math.round(suite.limits.seconds * 1000)}` : `${timeMs}`;
      return `  N = ${terminal.say(grouped(n)).padStart(9)}  ${time.padStart(6)} ms`;
    });
    return [
      ...input,
      ...wrapped(describeFailure(outcome, suite.limits)),
      ...(points.length > 0 ? [terminal.say(words.growth), ...points] : []),
    ];
  }
  if (outcome.objection && "reason" in outcome.objection) {
    const said = counterexampleWords.checkerSays(outcome.objection.reason);
    return [...input, ...comparison(excerpt, terminal, paint), ...wrapped([said])];
  }
  const lesson = suite.origin.kind === "ready" ? undefined : suite.origin.problem.lesson;
  const values = lesson && instance && valuesOf(instance);
  // Among prompts and labels, the first differing token is no answer at all.
  const isAnswer = values && firstWrong < values.length && mistake?.id !== "extra-text";
  const explanation = isAnswer ? lesson.explain(values, firstWrong).sentences : [];
  return [...input, ...comparison(excerpt, terminal, paint), ...wrapped(explanation)];
}

function inputLines(
  counterexample: Counterexample,
  { inputLines }: Excerpt,
  { origin }: Suite,
  terminal: Terminal,
): string[] {
  const testName = printable(counterexample.testName);
  const headings = {
    generated: words.smallestInput,
    "one input": words.yourInput,
    ready: words.failingTest(testName),
  };
  const heading = terminal.say(headings[origin.kind]);
  if (inputLines) return [`${heading}:`, ...inputLines.map((line) => `  ${line}`)];
  if (origin.kind === "one input") return [];
  const path = join(mkdtempSync(join(tmpdir(), "latih-input-")), "counterexample.in");
  writeFileSync(path, counterexample.input);
  const summary =
    origin.kind === "generated" &&
    counterexampleWords.largeInput(summaryOf(counterexample, origin.problem.format), testName);
  return [
    `${heading}:${summary ? ` ${terminal.say(summary)}` : ""}`,
    `  ${terminal.say(words.savedAs)} ${path}`,
  ];
}

function comparison(
  { expected, actual, marked, firstWrong }: Excerpt,
  terminal: Terminal,
  paint: Paint,
): string[] {
  const { oneRightAnswer, printed } = counterexampleWords;
  const labels = [marked < 0 ? oneRightAnswer : counterexampleWords.expected, printed].map(
    (label) => terminal.say(label),
  );
  const labelWidth = Math.max(...labels.map((label) => label.length)) + 2;
  const rows = [expected, actual].map((row) =>
    row.length > 0 ? row : [terminal.say(counterexampleWords.nothing)],
  );
  const line = (row: string[], r: number): string => {
    const cells = row.map((token, column) => {
      const cell = column < row.length - 1 ? token.padEnd(columnWidth(rows, column)) : token;
      return r === 1 && column === marked ? paint(cell) : cell;
    });
    return labels[r].padEnd(labelWidth) + cells.join(" ");
  };
  if (marked < 0) return rows.map(line);
  const indent = Array.from(
    { length: marked },
    (_, column) => columnWidth(rows, column) + 1,
  ).reduce((a, b) => a + b, labelWidth);
  const what =
    marked >= actual.length
      ? words.missingAnswer
      : marked >= expected.length
        ? words.extraAnswer
        : words.wrongAnswer;
  return [...rows.map(line), " ".repeat(indent) + paint(`^ ${terminal.say(what(firstWrong + 1))}`)];
}
