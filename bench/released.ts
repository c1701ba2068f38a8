// What a student or a coach waits for, over what they waited for in the last release.

import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { interleave, ratioOf, spreadOf } from "./measure.js";
import { LATIH, ROOT, runProcess, workspace } from "./processes.js";
import type { Results, Target } from "./results.js";

const RELEASE = "639f7ca";
const BEGINNERS = join(ROOT, "bench/beginners");
const WRONG_PROGRAMS = 7;
const RIGHT_ROUNDS = { cpp: 9, python: 3 };
const STUDENTS = 8;

function buildRelease(): string[] {
  const folder = workspace.newFolder("release");
  const archive = workspace.newPath("archive");
  runProcess(["git", "-C", ROOT, "archive", RELEASE], archive);
  runProcess(["tar", "-xf", archive, "-C", folder], "/dev/null");
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  runProcess(["npm", "--prefix", folder, "run", "build"], "/dev/null");
  return [process.execPath, join(folder, "dist/latih.cjs")];
}

/** A problem whose reference is one of the programs that add up an array. */
function sumProblem(file: string): { folder: string; source: string } {
  const folder = join(workspace.newFolder("problem"), "sum");
  const source = join(folder, file);
  cpSync(join(ROOT, "bench/peers", file), source);
  const keys = `input: n; a[n]\nwhere: 1 <= n <= 10^5; 1 <= a <= 10^9\nsolution: ${file}\n`;
  writeFileSync(join(folder, "latih.yaml"), keys);
  return { folder, source };
}

export function benchReleased(): Results {
  const commands = { now: LATIH, before: buildRelease() };
  /** Each has a cache of its own, which starts empty. */
  const timed = (rounds: number, argsOf: () => string[]): Record<string, number[]> => {
    const contenders = Object.entries(commands).map(([name, latih]) => [
      name,
      () => {
        const cache = `LATIH_CACHE=${workspace.newPath("cache")}`;
        return runProcess(["env", cache, ...latih, ...argsOf()], "/dev/null").ms;
      },
    ]);
    return interleave<number>(rounds, Object.fromEntries(contenders));
  };
  const ratio = (measure: string, { now, before }: Record<string, number[]>): Target => ({
    measure: `${measure}, time over the last release's`,
    value: ratioOf(now, before),
    unit: "×",
    direction: "at most",
    must: 1.5,
    aim: 1,
  });

  /** @param names are like `PROBLEM/wrong/a.py`. */
  const waitFor = (whose: string, folder: string, names: string[]): Target => {
    const times = names.map((name) => {
      console.error(`released ${name}`);
      return timed(1, () => ["judge", join(folder, name.split("/")[0]), join(folder, name)]);
    });
    const median = (which: string): number[] => [spreadOf(times.flatMap((ms) => ms[which])).median];
    const measure = `From the command to the clue, median of ${names.length} ${whose} wrong Python programs`;
    return {
      ...ratio(measure, { now: median("now"), before: median("before") }),
      must: 0.6,
      aim: 0.3,
    };
  };
  const written = Object.keys(JSON.parse(readFileSync(join(BEGINNERS, "bugs.json"), "utf8")))
    .filter((name) => name.endsWith(".py"))
    .filter((_, i) => i % 2 === 0)
    .slice(0, WRONG_PROGRAMS);
  const waits = [waitFor("model-written", BEGINNERS, written)];
  const real = process.env.REAL_PROGRAMS;
  if (real) {
    const names = readdirSync(real, { recursive: true, encoding: "utf8" });
    waits.push(waitFor("real", real, names.filter((name) => /\/wrong\/.*\.py$/.test(name)).sort()));
  }

  const [cpp, python] = ["sum.cpp", "sum.py"].map(sumProblem);
  const inCpp = timed(RIGHT_ROUNDS.cpp, () => ["judge", cpp.folder, cpp.source]);
  const inPython = timed(RIGHT_ROUNDS.python, () => ["judge", python.folder, python.source]);
  const students = workspace.newFolder("class");
  for (let i = 0; i < STUDENTS; i++) {
    const [{ source }, extension, comment] = i % 2 ? [python, "py", "#"] : [cpp, "cpp", "//"];
    const text = `${comment} ${i}\n${readFileSync(source)}`;
    writeFileSync(join(students, `student ${i}_sum.${extension}`), text);
  }
  const graded = timed(1, () => [
    ...["grade", students, "--problem", cpp.folder, "--no-clue"],
    ...["--out", workspace.newPath("scores")],
  ]);
  return {
    targets: [
      ...waits,
      ratio("`judge` of a right C++ program on an own problem", inCpp),
      ratio("`judge` of a right Python program on an own problem", inPython),
      ratio("`grade --no-clue` of right programs on an own problem", graded),
    ],
    tables: [],
    bars: [],
  };
}
