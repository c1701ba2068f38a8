import type { ByteSink } from "./bytes.js";
import { loadKernel } from "./load-kernel.js";

/** Prints integers of magnitude below 2^52, each followed by `separator`. */
export function printIntegers(integers: Float64Array, separator: number, sink: ByteSink): void {
  const kernel = loadKernel();
  const { buffer } = kernel.memory;
  const toPrint = new Float64Array(buffer, kernel.TO_PRINT.value, kernel.PRINT_COUNT.value);
  const output = new Uint8Array(buffer, kernel.OUTPUT.value);
  for (let start = 0; start < integers.length; start += toPrint.length) {
    const part = integers.subarray(start, start + toPrint.length);
    toPrint.set(part);
    sink(output.subarray(0, kernel.print(part.length, separator)));
  }
}
