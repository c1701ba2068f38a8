import type { Stored } from "../system/workspace.js";
import type { Run } from "./run/run.js";
import type { Verdict } from "./verdict.js";

/** A run with its verdict, which is `SKIPPED` for one that ended well and is not checked (yet). */
export interface Outcome extends Run {
  verdict: Verdict;
  /** An accepted output differs from the expected one in its spaces or line ends alone. */
  isInexact?: boolean;
  /** What is wrong with a wrong answer. */
  objection?: Objection | undefined;
}

/** The index of the first wrong token, or what a checker said. */
export type Objection = { firstWrong: number } | { reason: string };

/** Runs the program that is being judged. Tests give the judge a plain function here. */
export type Runner = (input: Stored, maxOutputBytes: number) => Promise<Outcome>;

/** Nothing, for an output that is right. */
export type Check = (
  input: Stored,
  expected: Stored,
  output: Buffer,
) => Promise<Objection | undefined>;

export function isFailure({ verdict }: Outcome): boolean {
  return verdict !== "AC" && verdict !== "SKIPPED";
}
