import type { Integer } from "../integer.js";

/** The pieces of an input, one at a time. Each method gives nothing at the input's end. */
export interface Tokens {
  /** The line of the last piece. */
  readonly line: number;
  /** Times 10^places. @throws {InputFault} with its line, for anything else. */
  number(places: number): Integer | undefined;
  word(): string | undefined;
  /** Lends the next integers; `take` returns how many it used. */
  offer?(take: (values: Float64Array) => number): void;
}
