// The model's fast parts, each against a naive twin.

import fc from "fast-check";
import { expect, test } from "vitest";
import { spaceOf } from "../../src/generate/space.js";
import { fieldsOf } from "../../src/input/format.js";
import {
  add,
  divide,
  exact,
  multiply,
  power,
  remainder,
  subtract,
} from "../../src/input/integer.js";
import { KeySet } from "../../src/input/rules/key-set.js";
import { breachIn } from "../../src/input/walk.js";
import { inputText } from "../../src/input/write.js";
import { faultIn, formatOf, read } from "../support/formats.js";

const bigints = fc.oneof(
  fc.bigInt(-9n, 9n),
  fc.bigInt(-(2n ** 64n), 2n ** 64n),
  fc
    .tuple(fc.constantFrom(2n ** 53n, -(2n ** 53n), 94906266n), fc.bigInt(-3n, 3n))
    .map(([a, b]) => a + b),
);

test("integers agree with BigInt, and each has one form", () => {
  const property = fc.property(bigints, bigints, (a, b) => {
    const rest = b === 0n ? a : ((a % b) + b) % b;
    const expected = [a + b, a - b, a * b, rest, b === 0n ? 0n : (a - rest) / b, a ** 2n];
    const results = [add, subtract, multiply, remainder, divide].map((f) => f(exact(a), exact(b)));
    expect([...results, power(exact(a), 2)]).toEqual(expected.map(exact));
  });
  fc.assert(property, { numRuns: 2000 });
});

test("KeySet agrees with Set", () => {
  const keys = fc.array(fc.tuple(bigints.map(exact), fc.nat(2)), { maxLength: 200, size: "max" });
  const property = fc.property(fc.nat(50), keys, (rows, pairs) => {
    const [fast, naive] = [new KeySet(rows), new Set<string>()];
    for (const [key, partner] of [...pairs, ...pairs]) {
      const isThere = naive.has(`${key} ${partner}`);
      if (fast.has(key, partner) !== isThere) return false;
      if (!isThere) fast.add(key, partner);
      naive.add(`${key} ${partner}`);
    }
    return true;
  });
  fc.assert(property, { numRuns: 50 });
});

test("a 64-bit integer is read and written as by BigInt", () => {
  const format = formatOf("x", "-9223372036854775807 <= x <= 9223372036854775807");
  const nearBillions = fc
    .tuple(fc.bigInt(-9_223_372_036n, 9_223_372_036n), fc.bigInt(-2n, 2n))
    .map(([billions, rest]) => billions * 10n ** 9n + rest);
  const property = fc.property(fc.oneof(bigints, nearBillions), (x) => {
    fc.pre(-(2n ** 63n) < x && x < 2n ** 63n);
    const instance = read(format, `${x}`);
    expect(instance[fieldsOf(format)[0].id][0]).toBe(exact(x));
    expect(inputText(format, instance)).toBe(`${x}\n`);
  });
  fc.assert(property, { numRuns: 1000 });
});

test.each([0n, 10n ** 18n])(
  "a cycle is found where a vertex from %s on reaches itself",
  (least) => {
    const format = formatOf("m; repeat m: u v", `0 <= m <= 9; u v is acyclic on 0..${least + 5n}`);
    const property = fc.property(
      fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { maxLength: 7 }),
      (edges) => {
        const walksOn = (from: number, steps: number): boolean =>
          steps === 0 || edges.some(([u, v]) => u === from && walksOn(v, steps - 1));
        const text = [edges.length, ...edges.flat().map((end) => least + BigInt(end))].join(" ");
        expect(Boolean(faultIn(format, text))).toBe(edges.some(([u]) => walksOn(u, 6)));
      },
    );
    fc.assert(property);
  },
);

/** Every list of up to `length` values from 0 to 3. */
function listsUpTo(length: number): number[][] {
  return length === 0
    ? [[]]
    : [
        [],
        ...listsUpTo(length - 1).flatMap((rest) => [0, 1, 2, 3].map((first) => [first, ...rest])),
      ];
}

test.each([
  ["n m; repeat m: l r", "0 <= n <= 3; 0 <= m <= 1; 1 <= l < r <= n"],
  ["n m; repeat m: u v", "1 <= n <= 3; 0 <= m <= 1; u v is simple connected on n"],
  ["n; a[n]", "0 <= n <= 3; 1 <= a < n + 1; a is sorted distinct"],
  ["t; repeat t: n", "0 <= t, n <= 3; 2 <= sum n <= 4"],
  ["a b c", "0 <= a, b, c <= 3; (a-2)*(b-1) <= c - 2; a^2 % 3 != b / 2"],
])("leaving room excludes no valid input of %s where %s", (input, where) => {
  const format = formatOf(input, where);
  const space = spaceOf(format);
  const texts = listsUpTo(4).map((list) => list.join(" "));
  const valid = texts.filter((text) => !faultIn(format, text));
  expect(valid.length).toBeGreaterThan(1);
  for (const text of valid) {
    const instance = read(format, text);
    expect(breachIn(space.format, instance)?.message, text).toBeUndefined();
    for (const field of fieldsOf(format)) {
      const [low, high] = space.ranges.of(field);
      for (const value of instance[field.id])
        expect(low <= value && value <= high, text).toBe(true);
    }
  }
});
