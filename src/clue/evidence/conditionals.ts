// As much of C's preprocessor as tells which lines are compiled.

const DIRECTIVE = /^\s*#\s*(\w+)(.*)/;
const SIMPLE_CONDITION = /^(!?)(?:defined)?\(?(\w+)\)?$/;

interface Conditional {
  isActive: boolean;
  /** No later branch can be known to be compiled. */
  isSettled: boolean;
}

/** Blanks each line that is not compiled, or that hangs on a condition too hard to work out. */
export function compiledLines(lines: string[], defines: string[]): string[] {
  const defined = new Set(defines.map((define) => define.split("=")[0]));
  const open: Conditional[] = [];
  const branch = (holds: boolean | undefined): void => {
    open.push({ isActive: holds === true, isSettled: holds !== false });
  };
  return lines.map((line) => {
    const [, directive, rest = ""] = DIRECTIVE.exec(line) ?? [];
    if (directive === "if" || directive === "ifdef") branch(evaluate(rest, defined));
    else if (directive === "ifndef") branch(evaluate(`!${rest}`, defined));
    else if (directive === "endif") open.pop();
    else if (directive === "else" || directive === "elif") {
      if (open.pop()?.isSettled) branch(undefined);
      else branch(directive === "else" || evaluate(rest, defined));
    }
    if (!open.every(({ isActive }) => isActive)) return "";
    const name = /\w+/.exec(rest)?.[0] ?? "";
    if (directive === "define") defined.add(name);
    if (directive === "undef") defined.delete(name);
    return directive && directive !== "define" ? "" : line;
  });
}

function evaluate(condition: string, defined: Set<string>): boolean | undefined {
  const [, not, name] = SIMPLE_CONDITION.exec(condition.replace(/\s/g, "")) ?? [];
  // Names such as __linux__ are the compiler's own to define.
  if (!name || (name.startsWith("__") && !defined.has(name))) return undefined;
  const holds = /^\d+$/.test(name) ? Number(name) !== 0 : defined.has(name);
  return not ? !holds : holds;
}

/** The macros that the source asks about. */
export function testedMacros(lines: string[]): string[] {
  const tested = lines.flatMap(
    (line) => /^\s*#\s*(?:el)?if(?:n?def)?\b(.*)/.exec(line)?.[1].match(/[A-Za-z_]\w*/g) ?? [],
  );
  return [...new Set(tested)].filter((name) => name !== "defined");
}
