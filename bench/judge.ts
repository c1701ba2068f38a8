import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Phase } from "../src/judge/stopwatch.js";
import { interleave, type Spread, spreadOf } from "./measure.js";
import { LATIH, ROOT, runProcess, workspace } from "./processes.js";
import { figure, type Results, worstOf } from "./results.js";

const PHASES: Phase[] = ["compiling", "generating", "running", "shrinking"];
const PROGRAMS = [
  {
    verdict: "AC",
    kind: "right",
    must: 3,
    paths: ["marathon/solution.cpp", "tinggi/solution.cpp", "age-difference/solution.cpp"],
  },
  {
    verdict: "WA",
    kind: "wrong",
    must: 5,
    paths: ["age-difference/wrong/only-oldest.cpp", "tinggi/wrong/int32-overflow.cpp"],
  },
  {
    verdict: "TLE",
    kind: "too-slow",
    must: 20,
    paths: ["age-difference/wrong/too-slow.cpp", "tinggi/wrong/too-slow.cpp"],
  },
];

type Timing = Record<Phase | "whole", number>;

function timeJudge(path: string, verdict: string): Timing {
  const output = join(workspace.path, "report");
  const { ms } = runProcess(
    [...LATIH, "judge", path.split("/")[0], join(ROOT, "solutions", path), "--json", "--no-clue"],
    output,
  );
  const report = JSON.parse(readFileSync(output, "utf8"));
  if (report.verdict !== verdict) throw new Error(`${path} got ${report.verdict}, not ${verdict}`);
  return { ...report.phasesMs, whole: ms };
}

export function benchJudge(): Results {
  console.error("judge");
  const contenders = PROGRAMS.flatMap(({ verdict, paths }) =>
    paths.map((path) => [path, () => timeJudge(path, verdict)]),
  );
  const timings = interleave<Timing>(3, Object.fromEntries(contenders));
  const seconds = (path: string, part: (timing: Timing) => number): Spread =>
    spreadOf(timings[path].map((timing) => part(timing) / 1000));
  return {
    targets: PROGRAMS.map(({ kind, must, paths }) => ({
      measure: `\`judge\` of a ${kind} C++ program, compilation aside`,
      ...worstOf(
        "at most",
        paths.map((path) => [
          path.split("/")[0],
          seconds(path, ({ whole, compiling }) => whole - compiling),
        ]),
      ),
      unit: " s",
      must,
    })),
    tables: [
      {
        title: "`judge`, in seconds",
        headings: ["Program", "whole", ...PHASES],
        rows: Object.keys(timings).map((path) => [
          path,
          ...(["whole", ...PHASES] as const).map((phase) =>
            figure(seconds(path, (timing) => timing[phase]).median),
          ),
        ]),
      },
    ],
    bars: [],
  };
}
