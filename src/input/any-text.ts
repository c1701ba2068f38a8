import { type Format, FormatBuilder, LINE_END } from "./format.js";

/** The format of an input that nobody has described: any lines. It is neither drawn nor shrunk. */
export const ANY_TEXT: Format = anyLines();

function anyLines(): Format {
  const builder = new FormatBuilder();
  const { root } = builder;
  const lines = builder.loop(root, "lines", builder.field(root, "i", { as: "rows" }));
  const line = builder.loop(lines, "phrase", builder.field(lines, "|line|", { as: "length" }));
  builder.field(line, "line", { as: "letter" });
  lines.parts.push(LINE_END);
  return builder.finish([], false);
}
