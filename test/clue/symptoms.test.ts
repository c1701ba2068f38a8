import { expect, test } from "vitest";
import { symptomOf } from "../../src/clue/symptoms/symptoms.js";
import { describeFailure } from "../../src/judge/describe-failure.js";
import { diagnose } from "../../src/judge/diagnose.js";

const BY_TOKENS = { verdict: "WA", objection: { firstWrong: 0 } };
const BY_CHECKER = { verdict: "WA", objection: { reason: "" } };
const kindOf = (actual, expected, outcome = BY_TOKENS, mistake = undefined) =>
  symptomOf({ actual, expected, outcome }, mistake)?.kind;

test.each([
  [" \n", "1\n", "no-output"],
  ["1\n", "1\n2\n", "too-few-answers"],
  ["4 4 4", "1 2", "too-many-answers"],
  ["YES NO", "YES", "too-many-answers"],
  ["odd\nnot odd\n", "odd\n", "too-many-answers"],
  ["11", "1 1", "glued-answers"],
  ["yes\n", "YES\n", "letter-case"],
  ["3.14", "3.141593", "too-few-decimals"],
  ["1.23457e+06", "1234567.25", "too-few-decimals"],
  ["[1, 2]\n", "1\n2\n", "printed-list"],
  ["('a', 2)", "a 2", "printed-list"],
  ["2", "3", undefined],
  ["2", "2.75", undefined],
  ["3.15", "3.141593", undefined],
  ["prime", "not prime", undefined],
  ["-1", "2\n1 2", undefined],
  ["NO", "YES\n1 2", undefined],
  ["[1, 2]\n1\n2\n", "1\n2\n", "too-many-answers"],
])("%j for %j is %s", (actual, expected, kind) => {
  expect(kindOf(actual, expected)).toBe(kind);
});

test("a checker may accept any number of answers", () => {
  expect(kindOf("1", "1 2", BY_CHECKER)).toBeUndefined();
  expect(kindOf("", "1 2", BY_CHECKER)).toBe("no-output");
});

test("a crash has no symptom, and extra text is not too many answers", () => {
  expect(kindOf("", "1", { verdict: "RTE" })).toBeUndefined();
  expect(kindOf("N?\n1\n", "1\n", BY_TOKENS, "extra-text")).toBeUndefined();
  expect(kindOf("[1]", "1", BY_TOKENS, "extra-text")).toBe("printed-list");
});

test.each([
  ["YES NO", "YES", undefined],
  ["kiri kanan", "kiri", undefined],
  ["Answer: YES", "YES", "extra-text"],
])("the mistake behind %j for %j is %s", async (printed, expected, id) => {
  const resultOf = (verdict, output, answer) => ({
    outcome: { verdict, output: Buffer.from(output) },
    answer: async () => ({ length: answer.length, read: () => Buffer.from(answer) }),
  });
  const failed = resultOf("WA", printed, expected);
  const mistake = await diagnose({ kind: "ready" }, [resultOf("AC", "", "kanan"), failed], failed);
  expect(mistake?.id).toBe(id);
});

test("an abort for want of memory is not damaged memory", () => {
  const errorEnd = "terminate called after throwing an instance of 'std::bad_alloc'";
  const [first] = describeFailure({ verdict: "RTE", signal: "SIGABRT", errorEnd }, {});
  expect(first.en).toContain("too much memory");
});
