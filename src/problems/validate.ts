import { InputFault } from "../base/fault.js";
import type { Instance } from "../input/format.js";
import { departure } from "../input/read/layout.js";
import { MAX_INPUT_MEGABYTES } from "../input/read/read.js";
import { valuesOf } from "../input/sequence.js";
import { breachIn } from "../input/walk.js";
import { inputBytes } from "../input/write.js";
import { type ByteSource, collect } from "../text/bytes.js";
import type { Problem } from "./problem.js";
import { readInput } from "./read.js";
import { words } from "./words.js";

/** The numbers of the subtasks that a valid input belongs to. */
export function subtasksOf({ format, subtasks }: Problem, instance: Instance): number[] {
  return subtasks.flatMap(({ rules, only }, i) => {
    const isMember = only
      ? only.some((given) => isSameInput(given.instance, instance))
      : rules.length === 0 || !breachIn({ ...format, rules }, instance);
    return isMember ? [i + 1] : [];
  });
}

function isSameInput(a: Instance, b: Instance): boolean {
  return a.every(
    (column, id) =>
      column.length === b[id].length && column.every((value, row) => value === b[id][row]),
  );
}

/** Reads an input that a contest could use as a test: within the bounds and in some subtask. */
export function readContestInput(problem: Problem, source: ByteSource): Instance {
  const instance = readInput(problem, source);
  if (subtasksOf(problem, instance).length === 0) throw new InputFault(words.inNoSubtask);
  return instance;
}

/** The contest's strict check: the file must be, byte for byte, what latih would write for it. */
export function readExactInput(problem: Problem, source: ByteSource): Instance {
  let room = 2 * MAX_INPUT_MEGABYTES * 2 ** 20;
  let instance!: Instance;
  const actual = collect((keep) => {
    instance = readContestInput(problem, (buffer) => {
      const length = source(buffer);
      if (room > 0) keep(buffer.subarray(0, length));
      room -= length;
      return length;
    });
  });
  const complaint = departure(actual, inputBytes(problem.format, instance));
  if (!complaint) return instance;
  const first = Number.parseInt(new TextDecoder().decode(actual.subarray(0, 32)), 10);
  const lacksCount = problem.countIsOptional && first > 0 && first !== valuesOf(instance).length;
  throw new InputFault(lacksCount ? words.noCountLine : complaint);
}
