import fc from "fast-check";
import { expect, test } from "vitest";
import { firstDifferingToken } from "../../src/judge/compare.js";

const passes = (tolerance, expected, actual) =>
  firstDifferingToken(Buffer.from(expected), Buffer.from(actual), { tolerance }) < 0;

test.each([
  [1e-6, "89.6", "89.599998", true],
  [1e-6, "0.5", "0.500001", true],
  [1e-6, "0.5", "0.499999", true],
  [1e-6, "0.5", "0.50000100000000000001", false],
  [0.1, "0.7", "0.8", true],
  [1e-6, "1000000", "1000001", true],
  [1e-6, "-1000000", "-1000001.000000000001", false],
  [0.5, "100", "50", true],
  [0.5, "50", "100", false],
  [1e-6, "0", "-0.0", true],
  [1e-6, "1500", "+1.5E3", true],
  [1e-6, "0.5", ".5", true],
  [0, "1000000002000000001", "1000000002000000000", false],
  [1e-6, "1e400", "1.0000001e400", true],
  [1e-6, "1e400", "2e400", false],
  [1e-6, "16", "0x10", false],
  [1e-6, "0", ".", false],
  [1e-6, "0", "", false],
  [1e-6, "area 2.0", "area 2.0000001", true],
  [1e-6, "area 2.0", "Area 2.0", false],
])("within %d of %s, %j is %s", (tolerance, expected, actual, verdict) => {
  expect(passes(tolerance, expected, actual)).toBe(verdict);
});

test.each(["nan", "NaN", "-nan", "inf", "-inf", "Infinity", "1e999"])(
  "%s is near no number",
  (token) => {
    for (const expected of ["0", "1.5", "1e308"]) expect(passes(1e9, expected, token)).toBe(false);
  },
);

test("agrees with exact arithmetic, at the edge and next to it", () => {
  const PLACES = 30;
  const ONE = 10n ** BigInt(PLACES);
  const abs = (n) => (n < 0n ? -n : n);
  const written = (n) =>
    `${n < 0n ? "-" : ""}${abs(n) / ONE}.${`${abs(n) % ONE}`.padStart(PLACES, "0")}`;
  const scaled = (limit, least, most) =>
    fc
      .tuple(fc.bigInt(-limit, limit), fc.bigInt(least, most))
      .map(([digits, zeros]) => digits * 10n ** zeros);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 12 }),
      scaled(10n ** 9n, 12n, 40n),
      fc.constantFrom(-1n, 1n),
      scaled(2n, 0n, 30n),
      (decimals, expected, side, past) => {
        const room = (abs(expected) > ONE ? abs(expected) : ONE) / 10n ** BigInt(decimals);
        const actual = expected + side * room + past;
        expect(passes(Number(`1e-${decimals}`), written(expected), written(actual))).toBe(
          abs(actual - expected) <= room,
        );
      },
    ),
    { numRuns: 3000 },
  );
});
