import fc from "fast-check";
import { expect, test } from "vitest";
import { firstDifferingToken } from "../../src/judge/compare.js";

test.each([false, true])("agrees with splitting into tokens (ignoring case: %s)", (ignoreCase) => {
  const text = fc.string({ unit: fc.constantFrom("1", "a", "A", " ", "\r\n"), maxLength: 6 });
  const tokens = (whole) => (ignoreCase ? whole.toLowerCase() : whole).match(/\S+/g) ?? [];
  fc.assert(
    fc.property(text, text, text, (shared, one, other) => {
      const [expected, actual] = [shared + one, shared + other];
      const [a, b] = [tokens(expected), tokens(actual)];
      const first = (a.length > b.length ? a : b).findIndex((_, i) => a[i] !== b[i]);
      expect(firstDifferingToken(Buffer.from(expected), Buffer.from(actual), { ignoreCase })).toBe(
        first,
      );
    }),
    { numRuns: 3000 },
  );
});
