import { PermutationCheck } from "../../algorithms/permutation-check.js";
import { InputFault } from "../../base/fault.js";
import type { ByteSource } from "../../text/bytes.js";
import { scanIntegers } from "../../text/scan.js";
import { words as formatWords } from "../../text/words.js";
import { MAX_COUNT } from "../bounds.js";
import type { Problem } from "../problem.js";
import { InstanceBuilder, type Reading, type Strictness } from "./builder.js";
import { words } from "./words.js";

/**
 * Reads one input, laid out in any way.
 * @throws {InputFault} with the line, the offending text and what was expected.
 */
export function readInstance(
  problem: Problem,
  source: ByteSource,
  strictness: Strictness,
): Reading {
  const builder = new InstanceBuilder(problem, strictness);
  // Whether the first line starts with N is known only once it has ended.
  let held = problem.countIsOptional ? new FirstLine() : undefined;
  scanIntegers(source, (integers, lines) => {
    if (held?.holds(integers, lines)) return;
    held?.passTo(builder);
    held = undefined;
    builder.take(integers, (index) => lines[index]);
  });
  return held ? held.finishAlone(builder) : builder.finish();
}

class FirstLine {
  private integers = new Float64Array(1024);
  private count = 0;
  private line = 0;

  /** Keeps the integers, unless they reach a second line. */
  holds(integers: Float64Array, lines: Uint32Array): boolean {
    this.line ||= lines[0];
    if (lines[lines.length - 1] !== this.line) return false;
    const needed = this.count + integers.length;
    const first = this.count > 0 ? this.integers[0] : integers[0];
    if (first > MAX_COUNT) return false;
    if (needed > MAX_COUNT + 1) {
      throw new InputFault(formatWords.onLine(this.line, words.lineTooLong(MAX_COUNT)));
    }
    if (needed > this.integers.length) {
      // Pages that are never written cost no memory, so few large steps beat doubling.
      const larger = new Float64Array(Math.min(needed * 32, MAX_COUNT + 1));
      larger.set(this.integers.subarray(0, this.count));
      this.integers = larger;
    }
    this.integers.set(integers, this.count);
    this.count = needed;
    return true;
  }

  passTo(builder: InstanceBuilder): void {
    if (this.count > 0) builder.take(this.integers.subarray(0, this.count), () => this.line);
  }

  finishAlone(builder: InstanceBuilder): Reading {
    const { count } = this;
    if (count === 0) return builder.finish();
    const integers = this.integers.subarray(0, count);
    if (new PermutationCheck(count).firstUnfit(integers) < 0) {
      builder.adopt(integers, this.line);
      return builder.finish();
    }
    try {
      this.passTo(builder);
      return builder.finish();
    } catch (error) {
      throw error instanceof InputFault
        ? new InputFault(words.takenAsCount(error.phrase, count))
        : error;
    }
  }
}
