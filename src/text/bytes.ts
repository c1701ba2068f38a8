/** Fills the start of `buffer` and returns how many bytes it wrote; 0 ends the input. */
export type ByteSource = (buffer: Uint8Array) => number;

/** Takes a chunk of output, which is valid only during the call. */
export type ByteSink = (chunk: Uint8Array) => void;

export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
export const SPACE = 32;
export const ZERO = 48;

export function isAsciiSpace(byte: number): boolean {
  return byte === SPACE || (byte >= 9 && byte <= CARRIAGE_RETURN);
}

export function sourceOf(bytes: Uint8Array): ByteSource {
  let offset = 0;
  return (buffer) => {
    const chunk = bytes.subarray(offset, offset + buffer.length);
    buffer.set(chunk);
    offset += chunk.length;
    return chunk.length;
  };
}

/** Everything that `write` puts into its sink. */
export function collect(write: (sink: ByteSink) => void): Uint8Array {
  const chunks: Uint8Array[] = [];
  write((chunk) => chunks.push(chunk.slice()));
  if (chunks.length === 1) return chunks[0];
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** Everything that the source has; nothing if that is more than `maxBytes`. */
export function readAll(source: ByteSource, maxBytes: number): Uint8Array | undefined {
  const buffer = new Uint8Array(65536);
  let room = maxBytes;
  const whole = collect((sink) => {
    for (let length = source(buffer); length > 0; length = source(buffer)) {
      room -= length;
      if (room < 0) break;
      sink(buffer.subarray(0, length));
    }
  });
  return room < 0 ? undefined : whole;
}
