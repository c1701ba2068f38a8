import { isAsciiSpace } from "../text/bytes.js";

const lowerCase = (byte: number): number => (byte >= 65 && byte <= 90 ? byte + 32 : byte);

/** The index of the first token that differs, is missing or is extra; -1 if there is none. */
export function firstDifferingToken(
  expected: Uint8Array,
  actual: Uint8Array,
  ignoreCase = false,
): number {
  for (let token = 0, e = 0, a = 0; ; token++) {
    while (e < expected.length && isAsciiSpace(expected[e])) e++;
    while (a < actual.length && isAsciiSpace(actual[a])) a++;
    if (e === expected.length && a === actual.length) return -1;
    for (; e < expected.length && !isAsciiSpace(expected[e]); e++, a++) {
      if (a === actual.length) return token;
      if (
        expected[e] !== actual[a] &&
        !(ignoreCase && lowerCase(expected[e]) === lowerCase(actual[a]))
      )
        return token;
    }
    if (a < actual.length && !isAsciiSpace(actual[a])) return token;
  }
}

/** Up to `count` tokens, starting with the one at index `from`. */
export function tokensFrom(text: string, from: number, count: number): string[] {
  const tokens: string[] = [];
  let index = 0;
  for (const [token] of text.matchAll(/[^ \t-\r]+/g)) {
    if (tokens.length === count) break;
    if (index++ >= from) tokens.push(token);
  }
  return tokens;
}
