import { expect, test } from "vitest";
import { fileWith, folderWith, judged } from "../support/latih.js";
import { needing } from "../support/needs.js";
import { marathonScript } from "../support/programs.js";

async function verdictOf(source, ...flags) {
  const args = [fileWith("a.js", source), "--input", "examples/marathon.in", ...flags];
  const { verdict, code } = await judged("marathon", args, { env: { PATH: folderWith() } });
  expect(code).toBe(verdict === "AC" ? 0 : 1);
  return verdict;
}

test.each([
  ["AC", marathonScript(), []],
  ["WA", marathonScript('console.log(ranks.map((rank) => rank - 1).join("\\n"));'), []],
  ["TLE", "while (true);", ["--time-limit", "0.3"]],
  ["RTE", 'throw new Error("broken");', []],
  ["OLE", 'while (true) require("fs").writeSync(1, "1\\n".repeat(1000));', []],
  ["CE", "const = ;", []],
])("%s, with only Node installed", async (verdict, source, flags) => {
  expect(await verdictOf(source, ...flags)).toBe(verdict);
});

needing("linux")("MLE, with only Node installed", async () => {
  const source = "const kept = []; while (true) kept.push(Buffer.alloc(1e6, 1));";
  expect(await verdictOf(source, "--memory-limit", "128")).toBe("MLE");
});
