import type { Batch } from "../../judge/batch/batch.js";
import { inParallel } from "../../system/in-parallel.js";
import type { Stored } from "../../system/workspace.js";
import type { ClueSearch } from "../context.js";
import type { Edit } from "../edits/edit.js";

/** Many edited programs that were built at once, and can each be run at little cost. */
export interface Variants {
  /** Those of the edits asked for that compile. */
  edits: Edit[];
  /** Whether a variant's answers are sure to be those of the edited program, built as usual. */
  isFaithful: boolean;
  /** How long to give a variant, where the judged program took this long with its start. */
  secondsFor(judgedSeconds: number): number;
  /** A trial without an edit is the unedited program. */
  run(trials: VariantRun[]): Promise<VariantReply[]>;
}

export interface VariantReply {
  /** Nothing where it crashed, or ran far longer than the unedited program. */
  output?: Buffer;
  timeMs: number;
}

export interface VariantRun {
  edit: Edit | undefined;
  input: Stored;
  maxOutputBytes: number;
  seconds: number;
}

/** Fewer trials than this are not worth the start of another process. */
const MIN_SHARE = 100;

export function runnerOfVariants(
  batch: Batch,
  edits: Edit[],
  { concurrency, isLate }: ClueSearch,
): Variants["run"] {
  const numbers = new Map(edits.map((edit, i) => [edit, i + 1]));
  return async (trials) => {
    const replies = trials.map((): VariantReply => ({ timeMs: 0 }));
    const least = (await batch.isQuick()) ? MIN_SHARE : 1;
    const share = Math.max(least, Math.ceil(trials.length / concurrency));
    const starts = Array.from({ length: Math.ceil(trials.length / share) }, (_, i) => i * share);
    await inParallel(starts, concurrency, async (start) => {
      const requests = trials
        .slice(start, start + share)
        .map((trial) => ({ ...trial, variant: trial.edit && numbers.get(trial.edit) }));
      for (const [i, reply] of (await batch.run(requests, isLate)).entries())
        replies[start + i] = reply.exitCode === 0 ? reply : { timeMs: reply.timeMs };
    });
    return replies;
  };
}
