import pc from "picocolors";
import { printable, shorten } from "../../base/printable.js";
import type { Judgement } from "../../judge/judge.js";
import { wereRun } from "../../judge/run-tests.js";
import type { SubtaskScore } from "../../judge/score.js";
import type { Suite } from "../../judge/suite.js";
import type { Verdict } from "../../judge/verdict.js";
import { VERDICT_NAMES } from "../../judge/words.js";
import type { Terminal } from "../terminal.js";
import { counterexampleLines } from "./counterexample.js";
import { words } from "./words.js";

const COMPILER_LINES = 18;

/** What is known at once: the subtasks, the score and the counterexample. */
export function textReport(
  judgement: Judgement,
  suite: Suite,
  program: string,
  terminal: Terminal,
): string[] {
  const { verdict, score, maxScore, compilerOutput, unchecked } = judgement;
  const isSingleInput = suite.origin.kind === "one input";
  const colours = pc.createColors(terminal.hasColour);
  const paint = (text: string, as: Verdict): string =>
    (as === "AC" ? colours.green : as === "SKIPPED" ? colours.yellow : colours.red)(text);
  const subtaskLine = ({
    id,
    points,
    verdict,
    timeMs,
    memoryKb,
    failedTest,
  }: SubtaskScore): string => {
    const earned = `${verdict === "AC" ? points : 0}/${points}`.padStart(7);
    const time = timeMs === null ? "" : `${timeMs} ms`;
    const memory =
      memoryKb === null
        ? timeMs === null
          ? ""
          : terminal.say(words.notMeasured)
        : `${(memoryKb / 1024).toFixed(1)} MB`;
    const cells = [paint(verdict.padEnd(3), verdict), time.padStart(7), memory.padStart(8)];
    if (isSingleInput) return cells.join("  ");
    const failure = failedTest ? terminal.say(words.failedOn(printable(failedTest))) : "";
    return [terminal.say(words.subtask(id)), cells[0], earned, ...cells.slice(1), failure]
      .join("  ")
      .trimEnd();
  };

  const heading = printable(
    `${suite.id} · ${program} · ${suite.limits.seconds} s, ${suite.limits.megabytes} MB`,
  );
  const outcome = colours.bold(
    paint(`${terminal.say(VERDICT_NAMES[verdict])} (${verdict})`, verdict),
  );
  const remarks = [
    isSingleInput ? words.singleInput : words.score(score, maxScore),
    ...(verdict === "AC" && !isSingleInput
      ? [words.testsRun(wereRun(judgement.tests).length)]
      : []),
    ...(unchecked > 0 ? [words.unchecked(unchecked)] : []),
  ];
  const parts = [
    [
      colours.dim(heading),
      ...(compilerOutput ? [] : judgement.subtasks.map(subtaskLine)),
      [outcome, ...remarks.map((remark) => terminal.say(remark))].join(" · "),
    ],
    compilerOutput ? firstLines(terminal.say(compilerOutput)) : [],
    counterexampleLines(judgement, suite, terminal, colours.red),
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines, i) => (i > 0 ? "\n" : "") + lines.join("\n"));
}

/** A compiler's first error is the one to mend. */
function firstLines(text: string): string[] {
  const lines = printable(text.trimEnd())
    .split("\n")
    .map((line) => shorten(line, 200));
  return lines.length > COMPILER_LINES ? [...lines.slice(0, COMPILER_LINES), "…"] : lines;
}
