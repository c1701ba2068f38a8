import { type ByteSink, LINE_FEED } from "./bytes.js";
import { loadKernel } from "./load-kernel.js";

/** Prints integers of magnitude below 2^52 with `separator` between them and a line feed at the end. */
export function printIntegers(integers: Float64Array, separator: number, sink: ByteSink): void {
  const kernel = loadKernel();
  const { buffer } = kernel.memory;
  const toPrint = new Float64Array(buffer, kernel.TO_PRINT.value, kernel.PRINT_COUNT.value);
  const output = new Uint8Array(buffer, kernel.OUTPUT.value);
  for (let start = 0; start < integers.length; start += toPrint.length) {
    const part = integers.subarray(start, start + toPrint.length);
    toPrint.set(part);
    const length = kernel.print(part.length, separator);
    if (start + part.length === integers.length) output[length - 1] = LINE_FEED;
    sink(output.subarray(0, length));
  }
}
