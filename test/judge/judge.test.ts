import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { verbatim } from "../../src/base/phrase.js";
import { notCompiled } from "../../src/judge/judge.js";
import { BUILT_IN_PROBLEMS } from "../../src/problems/built-in.js";
import { crash, judgedOn, onNumbers, problemOf, suiteOf, TOO_SLOW } from "../support/in-memory.js";

const total = (a) => a.reduce((sum, x) => sum + x, 0);
const reference = onNumbers(([, ...a]) => total(a));
const sums = (subtasks) =>
  suiteOf(problemOf("n; a[n]", "1 <= n <= 2000; -99 <= a <= 99", subtasks), { reference });

/** Right, except where `fault` gives something. */
const sumBut = (fault) => onNumbers(([n, ...a]) => fault(n, a) || total(a));
const verdictsOf = (list) => list.map(({ verdict }) => verdict);
const runIn = ({ tests }) => tests.filter(({ outcome }) => outcome);

const suite = await sums([[20, "n <= 200"], [30, "a >= 0"], [50]]);

describe("scoring", () => {
  test.each([
    ["nothing", () => false, "AC", 100, ["AC", "AC", "AC"]],
    ["large inputs", (n) => n > 200 && "?", "WA", 20, ["AC", "WA", "WA"]],
    ["negative values", (_, a) => a.some((x) => x < 0) && "?", "WA", 30, ["WA", "AC", "WA"]],
    ["time", (n) => n > 200 && TOO_SLOW, "TLE", 20, ["AC", "TLE", "TLE"]],
    ["endless output", (n) => n === 1 && "1".repeat(1e5), "OLE", 0, ["OLE", "OLE", "OLE"]],
  ])("a program that fails on %s", async (_name, fault, verdict, score, subtasks) => {
    const result = await judgedOn(suite, sumBut(fault), { explains: false });
    expect(result).toMatchObject({ verdict, score, maxScore: 100, counterexample: null });
    expect(verdictsOf(result.subtasks)).toEqual(subtasks);
  });

  test("points with decimals add up without binary rounding", async () => {
    const result = await judgedOn(await sums([[0.1, "n <= 3"], [0.2]]), reference);
    expect(result).toMatchObject({ score: 0.3, maxScore: 0.3 });
  });

  test("a source that does not compile earns nothing, and runs nothing", async () => {
    const result = await notCompiled(suite, verbatim("oops"));
    expect(result).toMatchObject({ verdict: "CE", score: 0, compilerOutput: { en: "oops" } });
    expect(verdictsOf(result.subtasks)).toEqual(["CE", "CE", "CE"]);
    expect(runIn(result)).toEqual([]);
  });

  test("other spacing is accepted, with a note", async () => {
    const result = await judgedOn(suite, (text) => ` ${reference(text)}`);
    expect(result).toMatchObject({
      verdict: "AC",
      notes: [{ en: expect.stringMatching(/spaces/) }],
    });
    expect((await judgedOn(suite, reference)).notes).toEqual([]);
  });
});

describe("the deciding failure", () => {
  test.each([
    ["a small wrong answer before a crash", "WA", (n) => (n === 2 ? "?" : n === 5 && crash())],
    ["a crash before a wrong answer", "RTE", (n) => (n === 1 ? crash() : n > 4 && "?")],
    ["a large wrong answer before a crash", "RTE", (n) => (n > 500 ? crash() : n > 50 && "?")],
    ["a large wrong answer before a time-out", "WA", (n) => (n > 500 ? TOO_SLOW : n > 50 && "?")],
  ])("%s is %s, and so is the counterexample", async (_name, verdict, fault) => {
    expect(await judgedOn(await sums(), sumBut(fault))).toMatchObject({
      verdict,
      counterexample: { outcome: { verdict } },
    });
  });
});

describe("skipping", () => {
  const largestRun = (result) => Math.max(...runIn(result).map(({ size }) => size.longest));

  test.each([
    ["wrong answer", () => "?"],
    ["crash", crash],
  ])("a %s skips the large tests only if its input is tiny", async (_what, fail) => {
    const tiny = await judgedOn(
      suite,
      sumBut((n) => n === 1 && fail()),
    );
    expect(largestRun(tiny)).toBeLessThanOrEqual(10);
    expect(tiny.tests.at(-1)).toEqual({ name: suite.tests.at(-1).name });
    expect(
      largestRun(
        await judgedOn(
          suite,
          sumBut((n) => n > 10 && fail()),
        ),
      ),
    ).toBe(2000);
  });

  test("the small tests go on only while a known mistake fits the wrong answers", async () => {
    const ages = await suiteOf(BUILT_IN_PROBLEMS.find(({ id }) => id === "age-difference"));
    const onlyOldest = onNumbers(([, ...a]) => a.map((x) => Math.max(...a) - x));
    const judgement = await judgedOn(ages, onlyOldest);
    expect(runIn(judgement).length).toBeGreaterThan(50);
    expect(judgement.mistake.id).toBe("only-oldest");
    expect(runIn(await judgedOn(ages, () => "")).length).toBeLessThan(20);
  });

  test("where nothing is shrunk, only inputs shorter than every failing one go on", async () => {
    const generator = (seed) => `${"1 ".repeat(seed === 90 ? 1 : 1 + seed)}\n`;
    const unformatted = await suiteOf(problemOf(), { reference: () => "1\n", generator });
    const result = await judgedOn(unformatted, () => "");
    expect(
      runIn(result)
        .map(({ name }) => name)
        .slice(8),
    ).toEqual(["generator-9", "generator-90"]);
    expect(result.counterexample.input.trim()).toBe("1");
  });

  test("after a time-out, only the subtasks that are still open run", async () => {
    const result = await judgedOn(
      suite,
      sumBut((_, a) => a.some((x) => x < 0) && TOO_SLOW),
    );
    expect(runIn(result).filter(({ outcome }) => outcome.verdict === "TLE").length).toBe(1);
    expect(result.score).toBe(30);
    expect(largestRun(result)).toBe(2000);
  });

  test("tests that end out of order give the results of running them one by one", async () => {
    const program = sumBut((n, a) => (n === 3 && a[0] < 0 ? TOO_SLOW : n === 4 && "?"));
    const uneven = async (text) => {
      for (let turn = 0; turn < text.length % 5; turn++) await setImmediate();
      return program(text);
    };
    const listed = async (concurrency) =>
      (await judgedOn(suite, uneven, { concurrency })).tests.map((one) => [
        one.name,
        one.outcome?.verdict,
      ]);
    expect(await listed(8)).toEqual(await listed(1));
  });
});
