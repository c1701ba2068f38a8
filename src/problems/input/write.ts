import { collect, LINE_FEED, SPACE } from "../../text/bytes.js";
import { printIntegers } from "../../text/print.js";
import type { Instance } from "../problem.js";

/** The exact layout of a test file. */
export function inputBytes({ params, values }: Instance): Uint8Array {
  return collect((sink) => {
    printIntegers(Float64Array.of(values.length, ...params), SPACE, sink);
    printIntegers(values, SPACE, sink);
  });
}

export function inputText(instance: Instance): string {
  return new TextDecoder().decode(inputBytes(instance));
}

export function answerBytes(answers: Float64Array): Uint8Array {
  return collect((sink) => printIntegers(answers, LINE_FEED, sink));
}
