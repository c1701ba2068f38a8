import { expect, test } from "vitest";
import { Prefilter } from "../../src/clue/prefilter.js";

const RIGHT = Buffer.from("1");
const caseOf = () => ({ answer: { length: 1, read: () => RIGHT }, isShort: true });

/** Of 100 edits, every tenth is right. */
function prefilterOf(timeMs) {
  const variants = {
    edits: Array.from({ length: 100 }, (_, number) => ({ number })),
    isFaithful: true,
    secondsFor: () => 1,
    run: async (trials) =>
      trials.map(({ edit }) => ({
        output: edit?.number % 10 === 0 ? RIGHT : Buffer.from("2"),
        timeMs,
      })),
  };
  const validation = { refuting: [caseOf()], lightCases: async () => [caseOf(), caseOf()] };
  const check = async (_input, answer, output) => (answer.read().equals(output) ? undefined : {});
  return new Prefilter(variants, validation, {
    suite: { check, limits: { seconds: 2 } },
    counterexample: { outcome: { verdict: "WA", timeMs } },
    concurrency: 2,
  });
}

test.each([
  [1, [[0, 10, 20, 30, 40, 50, 60, 70, 80, 90]]],
  [
    50,
    [
      [0, 10, 20, 30],
      [40, 50, 60, 70],
      [80, 90],
    ],
  ],
])("the edits of a program that takes %d ms are tried in parts of 2 s", async (timeMs, parts) => {
  const prefilter = prefilterOf(timeMs);
  const found = [];
  while (prefilter.hasUntried)
    found.push((await prefilter.survivors()).map(({ number }) => number));
  expect(found).toEqual(parts);
});
