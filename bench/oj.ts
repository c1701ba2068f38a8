import { join } from "node:path";
import { BUILT_IN_PROBLEMS } from "../src/problems/built-in.js";
import { interleave, ratioOf, type Spread } from "./measure.js";
import { compile, LATIH, runForReport, runProcess, workspace } from "./processes.js";
import { type Results, withSpread, worstOf } from "./results.js";

const ROUNDS = 5;

function speedUp(id: string): Spread {
  const pack = workspace.newPath("pack");
  const model = compile(`solutions/${id}/solution.cpp`);
  runProcess([...LATIH, "export", id, "--format", "oj", "--out", pack], "/dev/null");
  const times = interleave(ROUNDS, {
    oj: () => runProcess(["oj", "test", "-d", join(pack, "test"), "-c", model], "/dev/null").ms,
    latih() {
      const { ms, report } = runForReport<{ verdict: string }>("judge", pack, "--", model);
      if (report.verdict !== "AC")
        throw new Error(`the model solution of ${id} got ${report.verdict}`);
      return ms;
    },
  });
  return ratioOf(times.oj, times.latih);
}

export function benchOj(): Results {
  console.error("oj");
  const cases = BUILT_IN_PROBLEMS.map(({ id }): [string, Spread] => [id, speedUp(id)]);
  return {
    targets: [
      {
        measure: "`judge` of a right program on ready tests, times faster than `oj test`",
        ...worstOf("at least", cases),
        unit: "×",
        must: 2,
        aim: 3,
      },
    ],
    tables: [
      {
        title: "Times faster than `oj test`",
        headings: cases.map(([id]) => id),
        rows: [cases.map(([, ratio]) => withSpread(ratio))],
      },
    ],
    bars: [],
  };
}
