// Formats from the notation, and inputs from text, for the tests that run in process.

import { InputFault } from "../../src/base/fault.js";
import type { Phrase } from "../../src/base/phrase.js";
import { draw } from "../../src/generate/draw.js";
import { cornerInputs, smallInputs } from "../../src/generate/recipes.js";
import type { Space } from "../../src/generate/space.js";
import { mixedStyle, stylesFor } from "../../src/generate/styles.js";
import type { Format, Instance } from "../../src/input/format.js";
import { readInstance } from "../../src/input/read/read.js";
import { inputText } from "../../src/input/write.js";
import type { Block } from "../../src/notation/lex.js";
import { type Notation, parseNotation } from "../../src/notation/notation.js";
import { sourceOf } from "../../src/text/bytes.js";

/** What the parser says of a block, with the line counted from 1. */
export class Refusal extends Error {
  constructor(
    readonly block: string,
    readonly line: number,
    readonly phrase: Phrase,
  ) {
    super(`${block}:${line}: ${phrase.en}`);
  }
}

export function blockOf(name: string, text: string): Block {
  return {
    text,
    refuse(line, cause) {
      throw new Refusal(name, line + 1, cause);
    },
  };
}

export function notationOf(input: string, where: string): Notation {
  return parseNotation(blockOf("input", input), blockOf("where", where));
}

export function formatOf(input: string, where: string): Format {
  return notationOf(input, where).format;
}

export function refusalOf(input: string, where: string): Refusal | undefined {
  try {
    notationOf(input, where);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function read(format: Format, text: string): Instance {
  return readInstance(format, sourceOf(new TextEncoder().encode(text)));
}

/** Why the reader refuses a text, if it does. */
export function faultIn(format: Format, text: string): Phrase | undefined {
  try {
    read(format, text);
    return undefined;
  } catch (error) {
    if (error instanceof InputFault) return error.phrase;
    throw error;
  }
}

/** The corners and some mixed inputs, as a judging draws them. */
export function smallDraws(space: Space, mixed: number, seed = "test"): Instance[] {
  const inputs = smallInputs(space, seed);
  return [
    ...cornerInputs(space, seed),
    ...Array.from({ length: mixed }, () => inputs.next().value),
  ].filter(Boolean);
}

/** One input in each style, and some mixed ones; nothing for a draw that found no room. */
export function styledDraws(space: Space, scale: number, mixed = 3): (Instance | undefined)[] {
  const styles = [...stylesFor(space), ...Array.from({ length: mixed }, () => mixedStyle(space))];
  return styles.map((style, i) => draw({ space, style, seed: `styled ${i}` }, scale));
}

/** An input as a program would see it: the words of each line. */
export function linesIn(format: Format, instance: Instance): string[][] {
  const lines = inputText(format, instance).split("\n").slice(0, -1);
  return lines.map((line) => (line === "" ? [] : line.split(" ")));
}

export function asNumbers(lines: string[][]): number[][] {
  return lines.map((line) => line.map(Number));
}
