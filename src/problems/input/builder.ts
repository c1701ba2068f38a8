import { PermutationCheck } from "../../algorithms/permutation-check.js";
import { InputFault } from "../../base/fault.js";
import type { Phrase } from "../../base/phrase.js";
import { words as formatWords } from "../../text/words.js";
import { contains, firstOutside, firstRepeat, MAX_COUNT, rangeAt } from "../bounds.js";
import type { Instance, Problem } from "../problem.js";
import { words } from "./words.js";

/** `"contest"` refuses what is past the problem's bounds; `"rules"` only notes it. */
export type Strictness = "rules" | "contest";

export interface Reading {
  instance: Instance;
  /** The first bound that the input passes. */
  pastBound?: Phrase | undefined;
}

/** Turns a stream of integers into an instance, and refuses at the first that breaks a rule. */
export class InstanceBuilder {
  private hasCount = false;
  private readonly params: number[] = [];
  private values: Float64Array = new Float64Array(0);
  private filled = 0;
  private permutation: PermutationCheck | undefined;
  private pastBound: Phrase | undefined;
  private line = 1;

  constructor(
    private readonly problem: Problem,
    private readonly strictness: Strictness,
  ) {}

  take(integers: Float64Array, lineOf: (index: number) => number): void {
    const paramCount = Object.keys(this.problem.bounds.params).length;
    let start = 0;
    for (
      ;
      start < integers.length && (!this.hasCount || this.params.length < paramCount);
      start++
    ) {
      this.line = lineOf(start);
      if (this.hasCount) this.takeParam(integers[start]);
      else this.takeCount(integers[start]);
    }
    const end = Math.min(integers.length, start + this.values.length - this.filled);
    this.takeValues(integers.subarray(start, end), (index) => lineOf(start + index));
    if (end < integers.length) this.refuse(words.tooMany(this.filled, integers[end]), lineOf(end));
    this.line = lineOf(end - 1);
  }

  /** For a permutation that is already checked and came with no N. Uses the array as it is. */
  adopt(permutation: Float64Array, line: number): void {
    this.line = line;
    this.takeCount(permutation.length);
    this.values = permutation;
    this.filled = permutation.length;
  }

  finish(): Reading {
    const { params, values, filled, problem } = this;
    if (!this.hasCount) throw new InputFault(words.empty);
    const missingParam = Object.keys(problem.bounds.params)[params.length];
    if (missingParam) this.refuse(words.missingParam(missingParam));
    if (filled < values.length) this.refuse(words.tooFew(values.length, filled));
    const repeat = problem.kind === "distinct" ? firstRepeat(values) : -1;
    if (repeat >= 0) throw new InputFault(this.describeRepeat(repeat));
    return { instance: { params, values }, pastBound: this.pastBound };
  }

  private takeCount(n: number): void {
    const { bounds, nouns, kind, lesson } = this.problem;
    if (n > MAX_COUNT) this.refuse(words.countTooLarge(n, MAX_COUNT));
    if (n < bounds.n[0]) this.refuse(words.countTooSmall(n, bounds.n[0], nouns.element));
    if (n > bounds.n[1]) this.passBound(words.countPastBound(n, bounds.n[1], lesson?.boundsNote));
    this.hasCount = true;
    this.values = new Float64Array(n);
    if (kind === "permutation") this.permutation = new PermutationCheck(n);
  }

  private takeParam(value: number): void {
    const [name, interval] = Object.entries(this.problem.bounds.params)[this.params.length];
    const range = rangeAt(interval, this.values.length);
    if (!contains(range, value)) this.refuse(words.paramOutside(name, value, range));
    this.params.push(value);
  }

  private takeValues(part: Float64Array, lineOf: (index: number) => number): void {
    const { values, filled } = this;
    const { kind, bounds, nouns } = this.problem;
    values.set(part, filled);
    this.filled += part.length;
    const range = rangeAt(bounds.values, values.length);
    if (this.permutation) {
      const bad = this.permutation.firstUnfit(part);
      if (bad < 0) return;
      const cause = contains(range, part[bad])
        ? this.describeRepeat(filled + bad)
        : words.outside(nouns.value, part[bad], range);
      this.refuse(cause, lineOf(bad));
    }
    const fall =
      kind === "sorted" ? part.findIndex((value, i) => value < values[filled + i - 1]) : -1;
    if (fall >= 0)
      this.refuse(words.notSorted(part[fall], values[filled + fall - 1]), lineOf(fall));
    const outside = this.pastBound ? -1 : firstOutside(part, range);
    if (outside >= 0)
      this.passBound(words.outside(nouns.value, part[outside], range), lineOf(outside));
  }

  private describeRepeat(index: number): Phrase {
    const value = this.values[index];
    return words.repeated(
      this.problem.nouns.value,
      value,
      this.values.indexOf(value) + 1,
      index + 1,
    );
  }

  private passBound(cause: Phrase, line = this.line): void {
    if (this.strictness === "contest") this.refuse(cause, line);
    this.pastBound = cause;
  }

  private refuse(cause: Phrase, line = this.line): never {
    throw new InputFault(formatWords.onLine(line, cause));
  }
}
