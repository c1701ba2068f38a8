import type { Problem } from "../problems/problem.js";
import { type Reading, readLeniently } from "../problems/read.js";
import { isTerminal, sourceFrom, withFile } from "../system/descriptors.js";
import { HOST } from "../system/host.js";
import type { ByteSource } from "../text/bytes.js";
import type { Terminal } from "./terminal.js";
import { words } from "./words.js";

/** Reads the file, or standard input for none or `-`. */
export function withInput<Result>(
  file: string | undefined,
  terminal: Terminal,
  read: (source: ByteSource) => Result,
): Result {
  if (file !== undefined && file !== "-") return withFile(file, read);
  if (isTerminal(0)) terminal.tell(words.waiting(HOST.endOfInputKeys));
  return read(sourceFrom(0));
}

export function readLenientInput(
  problem: Problem,
  file: string | undefined,
  terminal: Terminal,
): Reading {
  const reading = withInput(file, terminal, (source) => readLeniently(problem, source));
  if (reading.pastBound) terminal.note(reading.pastBound);
  return reading;
}
