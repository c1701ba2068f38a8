// AssemblyScript. ../scan.ts and ../print.ts drive these calls.

export {
  CHUNK_BYTES,
  INPUT,
  OUTPUT,
  PRINT_COUNT,
  SCANNED,
  SCANNED_LINES,
  TO_PRINT,
} from "./layout";
export { print } from "./print";
export { MAX_TOKEN_BYTES, scan, stoppedAt, stoppedOnLine } from "./scan";
