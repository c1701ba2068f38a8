import { statementWords } from "../../problems/describe.js";
import { barFractions, type Highlight } from "../../problems/lesson.js";
import type { BuiltInProblem } from "../../problems/problem.js";
import { columnWidth } from "../../text/columns.js";
import type { Terminal } from "../terminal.js";

const BAR_WIDTH = 30;

/** A row for each element: its position, a bar, its value and its answer. */
export function barPicture(
  { nouns }: BuiltInProblem,
  values: Float64Array,
  answers: Float64Array,
  focus: { index: number; highlight: Highlight } | undefined,
  terminal: Terminal,
): string[] {
  const inkOf = (index: number): string =>
    !focus || index === focus.index ? "█" : focus.highlight.includes(index) ? "▒" : "·";
  const fractionOf = barFractions(values);
  const rows = [
    [
      terminal.say(nouns.element),
      "",
      terminal.say(nouns.value),
      terminal.say(statementWords.answer),
    ],
    ...Array.from(values, (value, i) => [
      `${i + 1}`,
      inkOf(i)
        .repeat(Math.max(1, Math.round(fractionOf(value) * BAR_WIDTH)))
        .padEnd(BAR_WIDTH),
      `${value}`,
      `${answers[i]}`,
    ]),
  ];
  const lines = rows.map((row) =>
    row.map((cell, column) => cell.padStart(columnWidth(rows, column))).join("  "),
  );
  return focus
    ? [
        ...lines,
        `█ ${terminal.say(nouns.element)} ${focus.index + 1}   ▒ ${terminal.say(focus.highlight.meaning)}`,
      ]
    : lines;
}
