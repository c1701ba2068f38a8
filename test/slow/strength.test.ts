import { describe, expect, test } from "vitest";
import { judgedSource, sizeOf } from "../support/latih.js";
import { needing } from "../support/needs.js";
import { ageProgram, marathonC, marathonScript, tinggiProgram } from "../support/programs.js";

const withCompiler = needing("g++");

describe("faults that must be caught, shrunk, and left unnamed", () => {
  for (const [name, parts, input] of [
    ["a minimum that starts too low", { low: "999999999" }, "2\n1000000000 1000000000\n"],
    ["a maximum that starts too high", { high: "1" }, "2\n0 0\n"],
    ["a slip at the first element", { scan: "int i = 1; i < n" }, /^2\n(0 1|1 0)\n$/],
    ["a slip at the last element", { scan: "int i = 0; i < n - 1" }, /^2\n(0 1|1 0)\n$/],
    ["float arithmetic", { type: "float" }, /^2\n/],
    ["an arbitrary slip", { each: "if (a[i] % 7 == 3 && i == 2) answer++;" }, "3\n0 0 3\n"],
    ["a fault for exactly four", { each: "if (n == 4 && a[1] > a[2]) answer++;" }, "4\n0 1 0 0\n"],
    [
      "a rare value that only large tests hold",
      { each: "if (a[i] % 9973 == 4242) answer++;" },
      /^2\n/,
    ],
  ]) {
    withCompiler(name, async () => {
      const result = await judgedSource("age-difference", "a.cpp", ageProgram(parts));
      expect(result).toMatchObject({ verdict: "WA", mistake: null });
      expect(result.counterexample.input).toMatch(input);
    });
  }

  withCompiler("an array ten times too short", async () => {
    const result = await judgedSource("age-difference", "a.cpp", ageProgram({ size: 25_000 }));
    expect(result.score).toBe(55);
    expect(sizeOf(result.counterexample)).toBeGreaterThan(25_000);
    expect(sizeOf(result.counterexample)).toBeLessThan(30_000);
  });

  withCompiler("a fault at the very largest size only", async () => {
    const result = await judgedSource(
      "age-difference",
      "a.cpp",
      ageProgram({ scan: "int i = 0; i < n && i < 249999" }),
    );
    expect(result).toMatchObject({ verdict: "WA", score: 55, mistake: null });
  });

  withCompiler("float products", async () => {
    expect(
      await judgedSource("tinggi", "a.cpp", tinggiProgram("(float)left * right")),
    ).toMatchObject({ verdict: "WA", mistake: null });
  });

  withCompiler("a permutation stays one", async () => {
    const result = await judgedSource(
      "tinggi",
      "a.cpp",
      tinggiProgram("1LL * left * right + (n > 5 && h[i] == i + 2)"),
    );
    expect(result.counterexample.input.trim().split(/\s+/).slice(1).sort()).toEqual([
      "1",
      "2",
      "3",
      "4",
      "5",
      "6",
    ]);
  });
});

describe("mistakes are named from behaviour alone", () => {
  withCompiler("unsigned 32-bit products", async () => {
    const result = await judgedSource("tinggi", "a.cpp", tinggiProgram("(unsigned)left * right"));
    expect(result).toMatchObject({ verdict: "WA", mistake: "int32-overflow" });
    expect(sizeOf(result.counterexample)).toBe(131_071);
  });

  withCompiler("a sum with no 1 taken off", async () => {
    expect((await judgedSource("tinggi", "a.cpp", tinggiProgram("left + right"))).mistake).toBe(
      "sum-not-product",
    );
  });

  withCompiler(
    "a model that fits the failed tests but not the passed ones is not named",
    async () => {
      const source = ageProgram({ each: "if (n != 3) answer = up;" });
      expect(await judgedSource("age-difference", "a.cpp", source)).toMatchObject({
        verdict: "WA",
        mistake: null,
      });
    },
  );

  withCompiler("right numbers with leading zeros fit no model", async () => {
    const source = tinggiProgram("1LL * left * right").replace("%lld", "%02lld");
    expect(await judgedSource("tinggi", "a.cpp", source)).toMatchObject({
      verdict: "WA",
      mistake: null,
    });
  });

  for (const [name, before, verdict, mistake] of [
    ["a prompt", 'printf("Masukkan N:");', "WA", "extra-text"],
    [
      "debug lines with numbers",
      'for (int i = 0; i < n; i++) printf("a[%d]=%d\\n", i, a[i]);',
      "WA",
      "extra-text",
    ],
    ["a prompt and a wrong answer", 'printf("N? "); a[0] = 500;', "WA", null],
    ["one number too many", 'printf("0\\n");', "WA", null],
    ["no output", "return 0;", "WA", null],
    ["a crash on ties", "if (n > 1 && a[0] == a[1]) abort();", "RTE", null],
    ["a crash at one size in the middle", "if (n == 31) abort();", "RTE", null],
    ["a crash from some size on", "if (n > 50) abort();", "RTE", "crashes-when-large"],
    [
      "wrong answers, then crashes, as N grows",
      "if (n > 20) a[0] = 0; if (n > 50) abort();",
      "RTE",
      "crashes-when-large",
    ],
    ["an exit code", "if (n == 1) return 3;", "RTE", null],
  ]) {
    needing("gcc")(`${name}: ${verdict}, ${mistake}`, async () => {
      expect(await judgedSource("marathon", "a.c", marathonC(before))).toMatchObject({
        verdict,
        mistake,
      });
    });
  }

  test("a printed array is extra text", async () => {
    expect(
      (await judgedSource("marathon", "a.js", marathonScript("console.log(ranks);"))).mistake,
    ).toBe("extra-text");
  });

  test("Math.max(...a) crashes when large", async () => {
    const source = `const a = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number).slice(1);
      const low = Math.min(...a), high = Math.max(...a);
      console.log(a.map((x) => Math.max(x - low, high - x)).join("\\n"));`;
    expect(await judgedSource("age-difference", "a.js", source)).toMatchObject({
      verdict: "RTE",
      score: 55,
      mistake: "crashes-when-large",
    });
  });
});
