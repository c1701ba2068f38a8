import type { Phrase } from "../../base/phrase.js";
import { CARRIAGE_RETURN, LINE_FEED, SPACE } from "../../text/bytes.js";
import { layoutWords, words } from "./words.js";

/** Where a file first departs from the exact bytes that latih would write for the same values. */
export function departure(actual: Uint8Array, exact: Uint8Array): Phrase | undefined {
  let at = 0;
  while (at < exact.length && actual[at] === exact[at]) at++;
  if (at === exact.length && at === actual.length) return undefined;
  const line = exact.subarray(0, at).reduce((count, byte) => count + Number(byte === LINE_FEED), 1);
  const column = at - exact.subarray(0, at).lastIndexOf(LINE_FEED);
  return words.layout(line, column, nameOfByte(actual[at]), nameOfByte(exact[at]));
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
