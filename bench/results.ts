import type { Spread } from "./measure.js";

export interface Target {
  measure: string;
  /** Which case gave the figure, where it is the worst of several. */
  worst?: string;
  value: Spread;
  unit: "×" | " MB" | " s";
  direction: "at least" | "at most";
  must?: number;
  aim?: number;
}

export interface Table {
  title: string;
  headings: string[];
  rows: string[][];
  isInManual?: boolean;
}

export interface Bar {
  group: string;
  label: string;
  timesFaster: Spread;
}

export interface Results {
  targets: Target[];
  tables: Table[];
  bars: Bar[];
}

/** The case that does worst against the target. */
export function worstOf(
  direction: Target["direction"],
  cases: [name: string, value: Spread][],
): Pick<Target, "direction" | "worst" | "value"> {
  const sorted = cases.toSorted(([, a], [, b]) => a.median - b.median);
  const [worst, value] = sorted[direction === "at least" ? 0 : sorted.length - 1];
  return { direction, worst, value };
}

export function figure(value: number): string {
  return value >= 99.5 ? value.toFixed(0) : value.toPrecision(value >= 10 || value < 1 ? 2 : 3);
}

export function withSpread({ median, low, high }: Spread, unit = "×"): string {
  return (
    figure(median) +
    unit +
    (figure(low) === figure(high) ? "" : ` (${figure(low)}–${figure(high)})`)
  );
}

export function sizeName(n: number): string {
  return n >= 100 && Number.isInteger(Math.log10(n))
    ? `10^${Math.log10(n)}`
    : n.toLocaleString("en");
}

export function meets({ value, direction }: Target, bound: number): boolean {
  return direction === "at least" ? value.median >= bound : value.median <= bound;
}

const MEASURED = ["Measure", "Measured", "Worst case"];

function measured({ measure, value, unit, worst = "" }: Target): string[] {
  return [measure, withSpread(value, unit), worst];
}

function markdownOf({ headings, rows }: Omit<Table, "title">): string {
  const lines = [headings, headings.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

/** The manual gives what was measured; the targets and the details are for whoever runs this. */
export function forManual({ targets, tables }: Results): string {
  const figures = { headings: MEASURED, rows: targets.map(measured) };
  return [figures, ...tables.filter(({ isInManual }) => isInManual)].map(markdownOf).join("\n");
}

export function forTerminal({ targets, tables }: Results): string {
  const verdict = (target: Target, bound: number | undefined): string =>
    bound === undefined
      ? ""
      : `${target.direction} ${bound}${target.unit}: ${meets(target, bound) ? "met" : "MISSED"}`;
  const targetTable: Table = {
    title: "Targets",
    headings: [...MEASURED, "Must reach", "Aim"],
    rows: targets.map((target) => [
      ...measured(target),
      verdict(target, target.must),
      verdict(target, target.aim),
    ]),
  };
  return [targetTable, ...tables]
    .map((table) => `### ${table.title}\n\n${markdownOf(table)}`)
    .join("\n");
}
