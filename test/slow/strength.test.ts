// What takes a real compiler, or long searches. The rest is in test/judge/strength.test.ts.

import { describe, expect, test } from "vitest";
import { judgedWithoutClue, sizeOf } from "../support/latih.js";
import { needing } from "../support/needs.js";
import { ageProgram, tinggiProgram } from "../support/programs.js";

const withCompiler = needing("g++");

describe("faults that must be caught, shrunk, and left unnamed", () => {
  withCompiler("an array ten times too short", async () => {
    const result = await judgedWithoutClue("age-difference", "a.cpp", ageProgram({ size: 25_000 }));
    expect(result.score).toBe(55);
    expect(sizeOf(result.counterexample)).toBeGreaterThan(25_000);
    expect(sizeOf(result.counterexample)).toBeLessThan(30_000);
  });

  withCompiler("a fault at the very largest size only", async () => {
    const result = await judgedWithoutClue(
      "age-difference",
      "a.cpp",
      ageProgram({ scan: "int i = 0; i < n && i < 249999" }),
    );
    expect(result).toMatchObject({ verdict: "WA", score: 55, mistake: null });
  });

  withCompiler("float products", async () => {
    expect(
      await judgedWithoutClue("tinggi", "a.cpp", tinggiProgram("(float)left * right")),
    ).toMatchObject({ verdict: "WA", mistake: null });
  });
});

describe("mistakes are named from behaviour alone", () => {
  withCompiler("unsigned 32-bit products", async () => {
    const result = await judgedWithoutClue(
      "tinggi",
      "a.cpp",
      tinggiProgram("(unsigned)left * right"),
    );
    expect(result).toMatchObject({ verdict: "WA", mistake: "int32-overflow" });
    expect(sizeOf(result.counterexample)).toBe(131_071);
  });

  test("Math.max(...a) crashes when large", async () => {
    const source = `const a = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number).slice(1);
      const low = Math.min(...a), high = Math.max(...a);
      console.log(a.map((x) => Math.max(x - low, high - x)).join("\\n"));`;
    expect(await judgedWithoutClue("age-difference", "a.js", source)).toMatchObject({
      verdict: "RTE",
      score: 55,
      mistake: "crashes-when-large",
    });
  });
});
