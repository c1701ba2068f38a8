import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planTests } from "../../src/judge/tests/plan.js";
import { possibleSizes } from "../../src/problems/bounds.js";
import { BUILT_IN_PROBLEMS } from "../../src/problems/built-in.js";
import { validate } from "../../src/problems/input/validate.js";
import { inputBytes } from "../../src/problems/input/write.js";
import { KINDS } from "../../src/problems/problem.js";
import { sourceOf } from "../../src/text/bytes.js";

function hashOf(tests) {
  const hash = createHash("sha256");
  for (const { name, instance } of tests) hash.update(name).update(inputBytes(instance()));
  return hash.digest("hex").slice(0, 16);
}

function expectAllValid(problem, tests) {
  for (const { name, instance, subtasks } of tests) {
    expect(validate(problem, sourceOf(inputBytes(instance()))), name).toEqual(subtasks);
  }
}

// A change here changes every exported pack, so it must be meant.
const PINNED = {
  marathon: "a8e238cfa6c95afb",
  tinggi: "48c56c54f4a6d3b0",
  "age-difference": "833d0b1f6d94489d",
};

describe.each(BUILT_IN_PROBLEMS)("$id", (problem) => {
  const tests = planTests(problem, 1);

  test("every test passes validate", () => expectAllValid(problem, tests));

  test("samples come first, then the rest from the smallest", () => {
    const sizes = tests.slice(problem.samples.length).map(({ size }) => size);
    expect(tests[0].name).toBe("sample-1");
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  });

  test("each subtask's smallest and largest size is tested", () => {
    const sizes = tests.map(({ size }) => size);
    expect(sizes).toEqual(
      expect.arrayContaining(problem.subtasks.flatMap(({ bounds }) => bounds.n)),
    );
    const largest = ["random", "hill", "valley", "sorted", "reversed", "zigzag"].map(
      (shape) => `${shape}-${problem.bounds.n[1]}`,
    );
    expect(tests.map(({ name }) => name)).toEqual(expect.arrayContaining(largest));
  });

  test("one seed gives one set of tests", () => {
    expect(hashOf(tests)).toBe(PINNED[problem.id]);
    expect(hashOf(planTests(problem, 2))).not.toBe(PINNED[problem.id]);
  });
});

test("tests are valid for any bounds and kind that have an input", () => {
  const end = fc.oneof(fc.integer({ min: -6, max: 40 }), fc.constantFrom("n", -1e15, 1e15));
  const interval = fc.tuple(end, end);
  const size = fc.integer({ min: 1, max: 35 });
  fc.assert(
    fc.property(
      fc.constantFrom(...KINDS),
      size,
      size,
      interval,
      interval,
      interval,
      (kind, a, b, values, k, narrowK) => {
        const bounds = {
          n: [Math.min(a, b), Math.max(a, b)],
          params: { k },
          values: kind === "permutation" ? [1, "n"] : values,
        };
        const subtask = { ...bounds, params: { k: narrowK } };
        const problem = {
          ...BUILT_IN_PROBLEMS[0],
          samples: [],
          kind,
          bounds,
          subtasks: [{ points: 1, bounds: subtask }],
        };
        const [least, most] = possibleSizes(problem, subtask);
        fc.pre(least <= most);
        const tests = planTests(problem, 1);
        expect(tests.map((planned) => planned.size)).toEqual(expect.arrayContaining([least, most]));
        expectAllValid(problem, tests);
      },
    ),
  );
});
