// AssemblyScript. ../load-kernel.ts declares these exports.

export { clearTable, countsToRanks, countWindow, lookUpWindow } from "./counting";
export { distances } from "./distances";
export { MAX_BUCKETS, WINDOW, WINDOW_LENGTH } from "./layout";
export {
  chooseSplitters,
  makeRoomForBucket,
  rankBucket,
  rankWindow,
  runStarts,
  split,
  unsplit,
} from "./partition";
export { setRule } from "./rule";
export { beginSegments, segments } from "./segments";
export { survey } from "./survey";
