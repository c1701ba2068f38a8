// What a program with probes writes to standard error: lines of \1 and a JSON array.
//
//   ["counts", steps, [line, count, last step]…]    Now and then, so that a kill loses little.
//   ["beat", steps]                   Every 4096 steps, to tell about how long the run was.
//   ["at", line, step]                The line starts.
//   ["step", line, result, bytes printed so far, name, value…]    The line has run.
//
// The last two come for the first LATIH_FIRST steps, and from step LATIH_FROM on. A result is 1 or 0
// for a condition, 2 for a call, and otherwise -1.

export const CALL = 2;

/** A scalar's text; or a kind, a length and the first items; or null for what cannot be shown. */
export type RawValue = string | null | Compound;
interface Compound extends Array<RawValue | number> {
  0: string;
  1: number;
}
export type LineCount = [line: number, count: number, lastStep: number];

export type ProbeRecord =
  | ["beat", number]
  | ["counts", number, ...LineCount[]]
  | ["at", line: number, step: number]
  | ["step", line: number, result: number, printed: number, ...RawValue[]];

export function recordsIn(errors: string): ProbeRecord[] {
  return errors
    .split("\x01")
    .slice(1)
    .flatMap((part) => {
      try {
        const record = JSON.parse(part.split("\n", 1)[0]);
        return Array.isArray(record) && Number.isInteger(record[1]) ? [record as ProbeRecord] : [];
      } catch {
        // The program was ended in the middle of it, or wrote this itself.
        return [];
      }
    });
}

const BRACKETS: Record<string, string> = { tuple: "()", set: "{}", map: "{}", record: "{}" };

/** As a student would write it. `?` has no value yet, and `…` stands for what is left out. */
export function textOfValue(value: RawValue): string | undefined {
  if (!Array.isArray(value)) return value === null ? undefined : `${value}`;
  const [kind, length] = value;
  const items = value.slice(2) as RawValue[];
  if (kind === "real") return `${items[0]}`.replace(/^-?\d+$/, "$&.0");
  if (kind === "text" || kind === "char") {
    const text = `${items[0]}`;
    const inner = JSON.stringify(text).slice(1, -1).replaceAll("\\u0000", "\\0");
    return kind === "char" ? `'${inner}'` : `"${inner}${text.length < length ? "…" : ""}"`;
  }
  const textOf = (item: RawValue): string => textOfValue(item) ?? "…";
  let texts = items.map((item) =>
    kind === "map" && Array.isArray(item)
      ? (item.slice(2) as RawValue[]).map(textOf).join(": ")
      : textOf(item),
  );
  if (kind === "record")
    texts = texts.flatMap((name, i) => (i % 2 === 0 ? [`${name}: ${texts[i + 1]}`] : []));
  const isUnset = (text: string): boolean => /^(\?|\{(\w+: \?(, )?)+\})$/.test(text);
  if (items.length > 0 ? items.every((item) => item === null) : kind === "record") return undefined;
  if (texts.length > 0 && texts.every(isUnset)) return "?";
  if (items.length < length) {
    // The unused rest of a long array is all alike.
    while (texts.length > 1 && texts.at(-1) === texts.at(-2)) texts.pop();
    texts.push("…");
  }
  const [open, close] = BRACKETS[kind] ?? "[]";
  return open + texts.join(", ") + close;
}
