import { type Format, fieldsOf, type Instance, loopsOf, runStart } from "./format.js";
import { isWritten } from "./spell.js";

export interface Size {
  /** Numbers, labels and letters together. */
  values: number;
  /** The most rows in one run of a loop: N, for N integers. */
  longest: number;
  /** The largest number, without its sign. A brute force may be slow on a single large one. */
  magnitude: number;
}

export function sizeOf(format: Format, instance: Instance): Size {
  const size = { values: 0, longest: 0, magnitude: 0 };
  for (const field of fieldsOf(format)) {
    const { id, spelling } = field;
    const column = instance[id];
    if (isWritten(field)) size.values += column.length;
    if (spelling.as !== "number") continue;
    let largest = 0;
    for (let row = 0; row < column.length; row++)
      largest = Math.max(largest, Math.abs(Number(column[row])));
    size.magnitude = Math.max(size.magnitude, largest / 10 ** spelling.places);
  }
  for (const loop of loopsOf(format).slice(1)) {
    for (let run = 0; run < instance[loop.id].length; run++) {
      const rows = runStart(instance, loop, run + 1) - runStart(instance, loop, run);
      size.longest = Math.max(size.longest, rows);
    }
  }
  return size;
}
