const CONSTANT = /#\s*define\s+(\w+)\s+(.+)|\b(\w+)\s*=\s*([^,;]+)/g;
const ARRAY = /\b(\w+)((?:\s*\[[^[\]]+\])+)/g;
/** No array below this many elements can be what a compiler finds too large. */
const MIN_ELEMENTS = 10 ** 7;

/** The line that declares the C array with the most elements, where the sizes are plain enough to work out. */
export function largestArrayLine(code: string[], minElements = MIN_ELEMENTS): number | null {
  const constants = new Map<string, number>();
  const declared = new Set<string>();
  let largest = { line: null as number | null, elements: minElements };
  for (const [at, line] of code.entries()) {
    if (/\b(?:define|const|constexpr)\b/.test(line))
      for (const [, macro, body, name = macro, value = body] of line.matchAll(CONSTANT))
        constants.set(name, evaluate(value, constants));
    for (const [, name, sizes] of line.matchAll(ARRAY)) {
      // An array is declared before it is used.
      if (declared.has(name)) continue;
      declared.add(name);
      const elements = product(sizes.match(/(?<=\[)[^\]]+/g) ?? [], (size) =>
        evaluate(size, constants),
      );
      if (elements > largest.elements) largest = { line: at + 1, elements };
    }
  }
  return largest.line;
}

/** Roughly, as brackets are ignored. NaN for anything but sums, products and shifts. */
function evaluate(expression: string, constants: Map<string, number>): number {
  const factorOf = (text: string): number =>
    constants.get(text) ?? Number(text.replace(/(?<=\d)[ul]+$/i, ""));
  const sumOf = (text: string): number =>
    text.split("+").reduce((sum, term) => sum + product(term.split("*"), factorOf), 0);
  const plain = expression.replace(/\b(?:int|long|ll)\b|[()\s]/g, "");
  const [base, shift = "0"] = plain.split("<<");
  return sumOf(base) * 2 ** sumOf(shift);
}

function product(factors: string[], valueOfFactor: (factor: string) => number): number {
  return factors.reduce((all, factor) => all * valueOfFactor(factor), 1);
}
