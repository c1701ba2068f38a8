import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN_PROBLEMS } from "../src/problems/built-in.js";
import { spreadOf } from "./measure.js";
import { LATIH, ROOT, runProcess, workspace } from "./processes.js";
import { figure, type Results } from "./results.js";

const STUDENTS = 30;

/** Half of the programs are right; the rest are the wrong and too-slow C++ solutions in turn. */
function writeClass(): string {
  const folder = workspace.newFolder("class");
  BUILT_IN_PROBLEMS.forEach(({ id }, p) => {
    const own = join(ROOT, "solutions", id);
    const wrong = readdirSync(join(own, "wrong")).filter((name) => name.endsWith(".cpp"));
    for (let student = 0; student < STUDENTS; student++) {
      const name =
        (student + p) % 2 === 0 ? "solution.cpp" : `wrong/${wrong[(student >> 1) % wrong.length]}`;
      // Students include the whole library, which is most of the time that compiling takes.
      writeFileSync(
        join(folder, `student ${student}_${id}.cpp`),
        `#include <bits/stdc++.h>\n${readFileSync(join(own, name))}`,
      );
    }
  });
  return folder;
}

export function benchGrade(): Results {
  const folder = writeClass();
  const grade = (flags: string[]): { seconds: number; verdicts: string } => {
    console.error(`grade ${flags.join(" ")}`);
    const [csv, html] = ["scores", "page"].map((name) => workspace.newPath(name));
    const { ms } = runProcess(
      [...LATIH, "grade", folder, "--out", csv, "--html", html, "--no-clue", ...flags],
      "/dev/null",
    );
    return {
      seconds: ms / 1000,
      verdicts: readFileSync(html, "utf8").replace(/^[\s\S]*<tbody>|<\/tbody>[\s\S]*$/g, ""),
    };
  };
  const [parallel, serial] = [grade(["--jobs", "2"]), grade(["--jobs", "1"])];
  if (parallel.verdicts !== serial.verdicts)
    throw new Error("running in parallel changed a verdict");
  return {
    targets: [
      {
        measure: "`grade --html`, 30 students × 3 problems, 2 jobs",
        value: spreadOf([parallel.seconds]),
        unit: " s",
        direction: "at most",
        must: 300,
      },
    ],
    tables: [
      {
        title: "`grade`, in seconds; every verdict was the same in both",
        headings: ["2 jobs", "1 job"],
        rows: [[parallel, serial].map(({ seconds }) => figure(seconds))],
      },
    ],
    bars: [],
  };
}
