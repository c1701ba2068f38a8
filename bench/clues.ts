import { readFileSync } from "node:fs";
import { join } from "node:path";
import { spreadOf } from "./measure.js";
import { ROOT, runForReport, runProcess, workspace } from "./processes.js";
import type { Results } from "./results.js";

/** Model-written programs with one bug each, and the lines that a teacher would point at. */
const BEGINNERS = join(ROOT, "bench/beginners");
const OUTCOMES = [
  "the bug's line",
  "another line",
  "a symptom or a mistake",
  "nothing",
  "not caught",
] as const;

interface Report {
  verdict: string;
  mistake: string | null;
  clue: { line: number | null } | null;
  phasesMs: { clue: number };
}

function outcomeOf({ verdict, clue, mistake }: Report, lines: number[]): (typeof OUTCOMES)[number] {
  if (verdict === "AC") return "not caught";
  if (clue?.line) return lines.includes(clue.line) ? "the bug's line" : "another line";
  return clue || mistake ? "a symptom or a mistake" : "nothing";
}

export function benchClues(): Results {
  const bugs: Record<string, { lines: number[] }> = JSON.parse(
    readFileSync(join(BEGINNERS, "bugs.json"), "utf8"),
  );
  const outcomes: string[] = [];
  const overCompiling: number[] = [];
  for (const [name, { lines }] of Object.entries(bugs)) {
    const source = join(BEGINNERS, name);
    const { report } = runForReport<Report>("judge", join(BEGINNERS, name.split("/")[0]), source);
    outcomes.push(outcomeOf(report, lines));
    console.error(`clues ${name}: ${outcomes.at(-1)}, ${report.phasesMs.clue} ms`);
    if (!name.endsWith(".cpp")) continue;
    const { ms } = runProcess(
      ["g++", "-std=c++17", "-O2", "-w", "-o", workspace.newPath("program"), source],
      "/dev/null",
    );
    overCompiling.push(report.phasesMs.clue / ms);
  }
  return {
    targets: [
      {
        measure: "The search for a clue in a wrong C++ program, over `g++ -O2` compiling it",
        value: spreadOf(overCompiling),
        unit: "×",
        direction: "at most",
        must: 4,
        aim: 2,
      },
    ],
    tables: [
      {
        title: `What ${outcomes.length} beginners' programs are told`,
        headings: [...OUTCOMES],
        isInManual: true,
        rows: [OUTCOMES.map((outcome) => `${outcomes.filter((one) => one === outcome).length}`)],
      },
    ],
    bars: [],
  };
}
