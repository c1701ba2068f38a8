import { InputFault } from "../base/fault.js";
import type { Phrase } from "../base/phrase.js";
import { printable, shorten } from "../base/printable.js";
import { type ByteSource, LINE_FEED } from "./bytes.js";
import { loadKernel } from "./load-kernel.js";
import { words } from "./words.js";

/** Takes a run of integers and the line of each. Both arrays are valid only during the call. */
export type IntegerSink = (integers: Float64Array, lines: Uint32Array) => void;

/** The kernel refuses anything larger. */
export const MAX_MAGNITUDE = 1e15;
/** The longest white space that may be cut by a chunk's end. */
const MAX_SPACE_BYTES = 3;

/**
 * Reads integers of magnitude up to 10^15 that white space separates, in constant memory. A byte
 * order mark and a no-break space are white space.
 * @throws {InputFault} at the first thing that is no such integer.
 */
export function scanIntegers(source: ByteSource, sink: IntegerSink): void {
  const kernel = loadKernel();
  const { buffer } = kernel.memory;
  const input = new Uint8Array(buffer, kernel.INPUT.value, kernel.CHUNK_BYTES.value);
  const integers = new Float64Array(buffer, kernel.SCANNED.value, input.length / 2);
  const lines = new Uint32Array(buffer, kernel.SCANNED_LINES.value, integers.length);
  const maxToken = kernel.MAX_TOKEN_BYTES.value;
  for (let carried = 0, line = 1, ended = false; !ended; ) {
    let length = carried + source(input.subarray(carried));
    ended = length === carried;
    if (ended) input[length++] = LINE_FEED;
    const count = kernel.scan(length, line);
    if (count > 0) sink(integers.subarray(0, count), lines.subarray(0, count));
    line = kernel.stoppedOnLine.value;
    // What the kernel left is either cut short by the chunk's end, or wrong.
    const rest = input.subarray(kernel.stoppedAt.value, length);
    if (rest.length > maxToken + MAX_SPACE_BYTES || rest.includes(LINE_FEED)) {
      const token = rest.subarray(0, maxToken + MAX_SPACE_BYTES);
      throw new InputFault(words.onLine(line, describeBadToken(token, maxToken)));
    }
    input.copyWithin(0, kernel.stoppedAt.value, length);
    carried = rest.length;
  }
}

function describeBadToken(bytes: Uint8Array, maxToken: number): Phrase {
  const [token] = new TextDecoder().decode(bytes, { stream: true }).split(/\s/);
  if (token.includes("\0") || token.includes("\ufffd")) return words.notText;
  const shown = printable(shorten(token, 24));
  if (/^[+-]?\d+$/.test(token)) {
    return Math.abs(Number(token)) > MAX_MAGNITUDE
      ? words.tooLarge(shown)
      : words.tooLong(shown, maxToken);
  }
  if (/^[-+\d]*,[-+\d,]*$/.test(token)) return words.commas(shown);
  if (/^[-+\d]*;[-+\d;]*$/.test(token)) return words.semicolons(shown);
  if (/^[+-]?\d+(\.\d+)+$/.test(token)) return words.decimalPoint(shown);
  return words.notInteger(shown);
}
