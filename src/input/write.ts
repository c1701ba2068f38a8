import { type ByteSink, collect, SPACE } from "../text/bytes.js";
import { printIntegers } from "../text/print.js";
import {
  type Column,
  type Field,
  type Format,
  type Instance,
  isWord,
  type Loop,
  runStart,
} from "./format.js";
import { isWritten, spell } from "./spell.js";

const CHUNK_LENGTH = 16384;
/** From this length, an array is printed by the kernel. */
const MIN_BULK = 64;

/** The exact layout of a test file. */
export function inputBytes(format: Format, instance: Instance): Uint8Array {
  return collect((sink) => {
    const writer = new Writer(format, instance, sink);
    writer.run(format.root, 0);
    writer.flush();
  });
}

export function inputText(format: Format, instance: Instance): string {
  return new TextDecoder().decode(inputBytes(format, instance));
}

class Writer {
  private readonly encoder = new TextEncoder();
  private text = "";
  private startsLine = true;

  constructor(
    private readonly format: Format,
    private readonly instance: Instance,
    private readonly sink: ByteSink,
  ) {}

  run(loop: Loop, parentRow: number): void {
    const { instance } = this;
    const start = runStart(instance, loop, parentRow);
    const end = runStart(instance, loop, parentRow + 1);
    const first = (): Column => instance[(loop.parts[0] as Field).id];
    if (start === end) return;
    if (isWord(loop)) this.piece(wordOf(first(), start, end));
    else if (loop.style === "array" && end - start >= MIN_BULK && this.format.fitsScanner)
      this.integers((first() as Float64Array).subarray(start, end));
    else for (let row = start; row < end; row++) this.row(loop, row);
  }

  flush(): void {
    this.sink(this.encoder.encode(this.text));
    this.text = "";
  }

  private row({ parts }: Loop, row: number): void {
    for (const part of parts) {
      if (part.kind === "loop") this.run(part, row);
      else if (part.kind === "line end") {
        this.text += "\n";
        this.startsLine = true;
      } else if (isWritten(part)) this.piece(spell(part, this.instance[part.id][row]));
    }
    if (this.text.length > CHUNK_LENGTH) this.flush();
  }

  private piece(text: string): void {
    this.text += this.startsLine ? text : ` ${text}`;
    this.startsLine = false;
  }

  /** The last value is an ordinary piece, as the line may go on after it. */
  private integers(values: Float64Array): void {
    this.piece("");
    this.flush();
    printIntegers(values.subarray(0, -1), SPACE, this.sink);
    this.text = `${values[values.length - 1]}`;
  }
}

function wordOf(letters: Column, start: number, end: number): string {
  let word = "";
  for (let row = start; row < end; row++) word += String.fromCharCode(letters[row] as number);
  return word;
}
