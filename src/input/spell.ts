import type { Field } from "./format.js";
import { abs, type Integer } from "./integer.js";

/** A value as an input writes it. */
export function spell({ spelling }: Field, value: Integer): string {
  if (spelling.as === "letter") return String.fromCodePoint(Number(value));
  if (spelling.as === "label") return spelling.labels[Number(value)];
  if (spelling.as !== "number" || spelling.places === 0) return `${value}`;
  const digits = `${abs(value)}`.padStart(spelling.places + 1, "0");
  const point = digits.length - spelling.places;
  return `${value < 0 ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point)}`;
}

export function isWritten({ spelling }: Field): boolean {
  return spelling.as !== "length" && spelling.as !== "rows";
}
