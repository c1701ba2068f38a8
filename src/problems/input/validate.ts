import { InputFault } from "../../base/fault.js";
import type { Phrase } from "../../base/phrase.js";
import { type ByteSource, CARRIAGE_RETURN, collect, LINE_FEED, SPACE } from "../../text/bytes.js";
import { subtasksOf } from "../bounds.js";
import type { Instance, Problem } from "../problem.js";
import { readInstance } from "./read.js";
import { layoutWords, words } from "./words.js";
import { inputBytes } from "./write.js";

/** A sign, 16 digits and a separator. */
const MAX_INTEGER_BYTES = 18;

/** Reads an input that a contest could use as a test: within the bounds and in some subtask. */
export function readContestInput(problem: Problem, source: ByteSource): Instance {
  const { instance } = readInstance(problem, source, "contest");
  if (subtasksOf(problem, instance).length === 0) throw new InputFault(words.inNoSubtask);
  return instance;
}

/**
 * The contest's strict check: the file must be, byte for byte, what latih would write for the
 * same numbers. Returns the subtasks that it meets.
 */
export function validate(problem: Problem, source: ByteSource): number[] {
  // A longer file departs from the layout before this point.
  let room =
    (problem.bounds.n[1] + Object.keys(problem.bounds.params).length + 2) * MAX_INTEGER_BYTES;
  let instance!: Instance;
  const actual = collect((keep) => {
    instance = readContestInput(problem, (buffer) => {
      const length = source(buffer);
      if (room > 0) keep(buffer.subarray(0, length));
      room -= length;
      return length;
    });
  });
  checkLayout(actual, inputBytes(instance), instance.values.length);
  return subtasksOf(problem, instance);
}

function checkLayout(actual: Uint8Array, exact: Uint8Array, n: number): void {
  let at = 0;
  while (at < exact.length && actual[at] === exact[at]) at++;
  if (at === exact.length && at === actual.length) return;
  const line = exact.subarray(0, at).reduce((count, byte) => count + Number(byte === LINE_FEED), 1);
  const column = at - exact.subarray(0, at).lastIndexOf(LINE_FEED);
  const found = nameOfByte(actual[at]);
  const wanted = nameOfByte(exact[at]);
  const firstNumber = Number.parseInt(new TextDecoder().decode(actual.subarray(0, 32)), 10);
  const lacksCount = line === 1 && firstNumber !== n && !Number.isNaN(firstNumber);
  throw new InputFault(lacksCount ? words.noCountLine : words.layout(line, column, found, wanted));
}

function nameOfByte(byte: number | undefined): Phrase {
  if (byte === undefined) return layoutWords.end;
  if (byte === SPACE) return layoutWords.space;
  if (byte === LINE_FEED) return layoutWords.lineFeed;
  if (byte === CARRIAGE_RETURN) return layoutWords.carriageReturn;
  if (byte < SPACE) return layoutWords.tab;
  if (byte === 0xef) return layoutWords.byteOrderMark;
  return byte > 0x7f ? layoutWords.noBreakSpace : layoutWords.character(String.fromCharCode(byte));
}
