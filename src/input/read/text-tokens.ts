import { InputFault } from "../../base/fault.js";
import type { Phrase } from "../../base/phrase.js";
import { isAsciiSpace, LINE_FEED, SPACE, ZERO } from "../../text/bytes.js";
import { describeNonInteger, shownToken } from "../../text/scan.js";
import { words as textWords } from "../../text/words.js";
import { abs, exact, type Integer, integerNear, MAX_INTEGER, WITHIN_64_BITS } from "../integer.js";
import type { Tokens } from "./tokens.js";
import { words } from "./words.js";

const MAX_NUMBER_LENGTH = 64;
/** Up to here, a number's digits add up exactly in a double. */
const MAX_PLAIN_DIGITS = 15;
const POINT = 46;
const NINE = 57;

/** Tokens from a whole text with LF line ends, for words, decimals and 64-bit integers. */
export class TextTokens implements Tokens {
  line = 1;
  private at = 0;
  private linesPassed = 0;
  /** The line ends that the format has had since the last piece. */
  private lineEndsDue = 0;

  constructor(private readonly text: string) {}

  word(): string | undefined {
    const start = this.skipSpace();
    return this.text.slice(start, this.skipToSpace(start)) || undefined;
  }

  number(places: number): Integer | undefined {
    const { text } = this;
    const start = this.skipSpace();
    if (start === text.length) return undefined;
    // What nearly all input is: digits, with a point where the decimals begin.
    let plain = 0;
    let lowBits = 0;
    let point = 0;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code >= ZERO && code <= NINE) {
        plain = plain * 10 + (code - ZERO);
        lowBits = (Math.imul(lowBits, 10) + (code - ZERO)) | 0;
      } else if (code === POINT && point === 0 && end > start) point = end;
      else break;
    }
    const isPlain =
      this.skipToSpace(end) === end &&
      end - start <= MAX_NUMBER_LENGTH &&
      (places === 0 ? point === 0 : point > 0 && end - point === places + 1);
    return isPlain && plain < WITHIN_64_BITS
      ? integerNear(plain, lowBits)
      : this.anyNumber(text.slice(start, this.at), places);
  }

  /** What is left of the format's present line, which may be nothing. */
  restOfLine(): string {
    const { text } = this;
    const startsLine = this.at === 0 || this.lineEndsDue > 0;
    this.passDueLineEnds();
    if (!startsLine && isSpace(text.charCodeAt(this.at)) && text[this.at] !== "\n") this.at++;
    const start = this.at;
    const end = text.indexOf("\n", start);
    this.at = end < 0 ? text.length : end;
    this.line = this.linesPassed + 1;
    return text.slice(start, this.at);
  }

  endLine(): void {
    this.lineEndsDue++;
  }

  /** Whether nothing is left but white space or, where blank lines count, nothing at all. */
  isOver(countsBlankLines: boolean): boolean {
    const { text } = this;
    let next = this.at;
    if (countsBlankLines) next += this.lineEndsDue;
    else while (isSpace(text.charCodeAt(next))) next++;
    return next >= text.length;
  }

  private passDueLineEnds(): void {
    const { text } = this;
    for (let next = this.at; this.lineEndsDue > 0 && isSpace(text.charCodeAt(next)); next++) {
      if (text.charCodeAt(next) !== LINE_FEED) continue;
      this.at = next + 1;
      this.linesPassed++;
      this.lineEndsDue--;
    }
    this.lineEndsDue = 0;
  }

  /** Moves to the next word or the text's end, and returns that place. */
  private skipSpace(): number {
    const { text } = this;
    let { at } = this;
    for (; at < text.length && isSpace(text.charCodeAt(at)); at++)
      if (text.charCodeAt(at) === LINE_FEED) this.linesPassed++;
    if (at < text.length) this.line = this.linesPassed + 1;
    this.at = at;
    this.lineEndsDue = 0;
    return at;
  }

  /** Moves to the end of the word that `from` is in, and returns that place. */
  private skipToSpace(from: number): number {
    const { text } = this;
    let at = from;
    while (at < text.length && !isSpace(text.charCodeAt(at))) at++;
    this.at = at;
    return at;
  }

  private anyNumber(token: string, places: number): Integer {
    if (token.length > MAX_NUMBER_LENGTH && /^[+-]?[\d.]+$/.test(token))
      this.refuse(textWords.tooLong(shownToken(token), MAX_NUMBER_LENGTH));
    let digits = token;
    if (places > 0) {
      const [, whole, decimals = ""] = /^([+-]?\d+)(?:\.(\d+))?$/.exec(token) ?? [];
      if (!whole || /[^0]/.test(decimals.slice(places)))
        this.refuse(words.notDecimal(shownToken(token), places));
      digits = whole + decimals.slice(0, places).padEnd(places, "0");
    } else if (!/^[+-]?\d+$/.test(token)) this.refuse(describeNonInteger(token));
    if (digits.length <= MAX_PLAIN_DIGITS) return Number(digits) + 0;
    const value = exact(BigInt(digits));
    if (abs(value) > MAX_INTEGER) this.refuse(textWords.tooLarge(shownToken(token), "2^63 − 1"));
    return value;
  }

  private refuse(cause: Phrase): never {
    throw new InputFault(textWords.onLine(this.line, cause));
  }
}

function isSpace(code: number): boolean {
  if (code <= SPACE) return isAsciiSpace(code);
  return code >= 0xa0 && /\s/.test(String.fromCharCode(code));
}
