const NUMBER = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([-+]?\d{1,3}))?$/;
const MAX_NUMBER_LENGTH = 2000;

/** Whether two tokens are numbers that differ by at most the tolerance, absolutely or relatively. */
export function isWithin(tolerance: number, expected: string, actual: string): boolean {
  const isNumber = (token: string): boolean =>
    token.length <= MAX_NUMBER_LENGTH && NUMBER.test(token);
  if (!isNumber(expected) || !isNumber(actual)) return false;
  const scale = Math.max(1, Math.abs(Number(expected)));
  const room = tolerance * scale - Math.abs(Number(actual) - Number(expected));
  // Doubles decide unless the two are so near the edge that rounding could.
  if (Math.abs(room) > 1e-14 * scale * (1 + tolerance) && Number.isFinite(room)) return room > 0;
  const [allowed, wanted, found] = [`${tolerance}`, expected, actual].map(exactly);
  const places = Math.max(allowed.places, wanted.places, found.places, 0);
  const one = 10n ** BigInt(places);
  const [t, e, a] = [allowed, wanted, found].map(
    (n) => n.digits * 10n ** BigInt(places - n.places),
  );
  const size = (n: bigint): bigint => (n < 0n ? -n : n);
  return size(a - e) * one <= t * (size(e) > one ? size(e) : one);
}

/** `digits / 10^places`. */
function exactly(token: string): { digits: bigint; places: number } {
  const [, sign, whole, decimals = "", exponent = "0"] = NUMBER.exec(token) ?? [];
  return { digits: BigInt(sign + whole + decimals), places: decimals.length - Number(exponent) };
}
