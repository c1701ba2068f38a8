import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { chartOf } from "./chart.js";
import { benchClues } from "./clues.js";
import { benchFormats } from "./formats.js";
import { benchGrade } from "./grade.js";
import { benchJudge } from "./judge.js";
import { benchRanks } from "./ranks.js";
import { markdownOf, meets, type Results } from "./results.js";
import { benchSolve } from "./solve.js";
import { benchStress } from "./stress.js";

// Processes come first: starting one is slower once this one has grown large.
const PARTS: Record<string, () => Results> = {
  solve: benchSolve,
  judge: benchJudge,
  stress: benchStress,
  clues: benchClues,
  grade: benchGrade,
  ranks: benchRanks,
  formats: benchFormats,
};

const { values: flags, positionals } = parseArgs({
  options: { write: { type: "boolean" } },
  allowPositionals: true,
});
if (
  positionals.some((name) => !Object.hasOwn(PARTS, name)) ||
  (flags.write && positionals.length > 0)
) {
  console.error(`Usage: npm run bench -- [--write | ${Object.keys(PARTS).join(" | ")} ...]`);
  process.exit(2);
}

const parts = (positionals.length > 0 ? positionals : Object.keys(PARTS)).map((name) =>
  PARTS[name](),
);
const results: Results = {
  targets: parts.flatMap(({ targets }) => targets),
  tables: parts.flatMap(({ tables }) => tables),
  bars: parts.flatMap(({ bars }) => bars),
};
const machine = `Measured on ${cpus()[0].model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.versions.node}.`;
const report = `${machine}\n\n${markdownOf(results)}`;
console.log(report);

if (flags.write) {
  const page = new URL("../docs/performance.md", import.meta.url);
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(
      /(?<=<!-- results -->\n)[\s\S]*(?=<!-- end of results -->)/,
      () => report,
    ),
  );
  writeFileSync(new URL("performance.svg", page), chartOf(results.bars));
}
if (results.targets.some((target) => target.must !== undefined && !meets(target, target.must)))
  process.exitCode = 1;
