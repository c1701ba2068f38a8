import { kernelBytes } from "./kernel.generated.js";

type Exported = "WINDOW" | "WINDOW_LENGTH" | "MAX_BUCKETS" | "runStarts";

/** The exports of `kernel/index.ts`. `start` is the window's place in the input; `count` is its length. */
interface Exports extends Record<Exported, { readonly value: number }> {
  memory: WebAssembly.Memory;
  survey(start: number, count: number): void;
  distances(count: number, low: number, high: number): void;
  beginSegments(popsEqual: boolean, sharesTies: boolean): void;
  segments(start: number, count: number, isLast: boolean): number;
  setRule(descending: boolean, spread: number, step: number, dense: boolean): void;
  clearTable(low: number, high: number): void;
  countWindow(count: number): void;
  countsToRanks(): void;
  lookUpWindow(count: number): void;
  rankWindow(count: number): void;
  chooseSplitters(length: number, sampleSize: number, buckets: number): void;
  split(start: number, count: number): void;
  makeRoomForBucket(size: number): number;
  rankBucket(size: number): void;
  unsplit(start: number, count: number): void;
}

/** The imports of `kernel/host.ts`, which reach elements that have left the window. */
interface Host {
  earlierValue(position: number): number;
  answerEarlier(position: number, leftReach: number, rightReach: number): void;
}

/** Fresh memory costs a page fault for every 4 KB, so this much is kept for the next call. */
const MAX_KEPT_BYTES = 64 * 2 ** 20;

let compiled: WebAssembly.Module | undefined;
let kept: Kernel | undefined;

/**
 * Values pass through a window that stays in the cache. That also makes the calls short, and V8
 * swaps in a function's optimised code only between calls.
 */
export class Kernel {
  readonly exports: Exports;
  readonly windowLength: number;
  host: Host | undefined;
  private view = new Float64Array(0);

  constructor() {
    compiled ??= new WebAssembly.Module(kernelBytes());
    const host = {
      earlierValue: (position) => this.host?.earlierValue(position) ?? NaN,
      answerEarlier: (position, left, right) => this.host?.answerEarlier(position, left, right),
    } satisfies Host;
    this.exports = new WebAssembly.Instance(compiled, { host }).exports as unknown as Exports;
    this.windowLength = this.exports.WINDOW_LENGTH.value;
  }

  get window(): Float64Array {
    // A view is emptied when the kernel's memory grows.
    if (this.view.length === 0) {
      this.view = new Float64Array(
        this.exports.memory.buffer,
        this.exports.WINDOW.value,
        this.windowLength,
      );
    }
    return this.view;
  }

  /**
   * Copies each window's worth of `from` in and runs `work` on it; then, given `to`, copies the
   * window out to the same place there.
   */
  pass(
    from: Float64Array,
    to: Float64Array | null,
    work: (start: number, count: number) => void,
  ): void {
    const { length } = from;
    for (let start = 0; start < length; start += this.windowLength) {
      const count = Math.min(this.windowLength, length - start);
      this.window.set(count === length ? from : from.subarray(start, start + count));
      work(start, count);
      to?.set(this.window.subarray(0, count), start);
    }
  }
}

/** Lends out the shared kernel, and lets go of it afterwards if it has grown large. */
export function withKernel(work: (kernel: Kernel) => void): void {
  const kernel = kept ?? new Kernel();
  kept = undefined;
  work(kernel);
  kernel.host = undefined;
  if (kernel.window.buffer.byteLength <= MAX_KEPT_BYTES) kept = kernel;
}
