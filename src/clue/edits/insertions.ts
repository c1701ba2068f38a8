// A statement that is missing: a counter that is not set back, or a line that is not ended.

import { type Edit, replacing } from "./edit.js";
import { ancestryOf, isBlock, isFunction, type Node, type Syntax } from "./syntax.js";
import type { Variable, Variables } from "./variables.js";

const isLoop = ({ name }: Node): boolean =>
  /^(For|EnhancedFor|While|Do)Statement$|^ForRangeLoop$/.test(name);

export function insertionEdits(syntax: Syntax, variables: Variables): Edit[] {
  const bodies = syntax.nodes.filter(
    (node) => (isBlock(node) || node.name === "Body") && repeats(node, syntax),
  );
  return bodies.flatMap((body) => {
    const outer = variables
      .visibleAt(body)
      .filter((variable) => isChangedIn(body, variable, syntax));
    const resets = outer.flatMap((variable) => resetOf(variable, body, syntax));
    const hasInnerLoop = syntax.nodes.some(
      (node) => isLoop(node) && node.from > body.from && node.to <= body.to,
    );
    const newLine = { c: 'printf("\\n");', java: "System.out.println();", python: undefined }[
      syntax.dialect
    ];
    const prints = /cout/.test(syntax.textOf(body))
      ? 'cout << "\\n";'
      : /print/.test(syntax.textOf(body)) && newLine;
    return [
      ...resets.flatMap((statement) => atStart(body, statement, syntax)),
      ...(hasInnerLoop && prints
        ? [
            replacing(body, `${prints} `, 5, {
              from: body.to - 1,
              to: body.to - 1,
              isInsertion: true,
            }),
          ]
        : []),
    ];
  });
}

/** The body of a loop, of a branch within one, or of a function that a test case calls. */
function repeats(body: Node, syntax: Syntax): boolean {
  const [, owner] = ancestryOf(body);
  if (isFunction(owner)) return !/\bmain\s*\(/.test(syntax.text.slice(owner.from, body.from));
  return ancestryOf(body).some(
    (node) => isLoop(node) || (isFunction(node) && node.parent && isBlock(node.parent)),
  );
}

/** Changed there or, being a global, perhaps in a function that is called there. */
function isChangedIn(body: Node, { name, to }: Variable, syntax: Syntax): boolean {
  const change = new RegExp(
    `\\b${name}\\b(\\[.*\\])?\\s*([-+*|]?=[^=]|\\+\\+|--|\\.(push|add|append|insert|put|emplace))|\\+\\+${name}\\b`,
  );
  const text = syntax.textOf(body);
  const isGlobal = syntax.dialect !== "python" && to >= syntax.text.trimEnd().length;
  return (
    change.test(text) ||
    (isGlobal && new RegExp(`\\b${name}\\b`).test(text) && change.test(syntax.text))
  );
}

/** The statement that gives a variable its first value again. */
function resetOf({ name, sort, from }: Variable, body: Node, syntax: Syntax): string[] {
  const { dialect, text } = syntax;
  if (dialect === "python") {
    const first = new RegExp(`^\\s*(${name} *= *(?!.*(input|read))[^#\\n]+)`, "m").exec(
      text.slice(0, body.from),
    );
    return first ? [`${first[1].trim()};`] : [];
  }
  if (
    /^For/.test(syntax.nodes.find((node) => node.from === from)?.parent?.parent?.parent?.name ?? "")
  )
    return [];
  if (sort.endsWith("[]")) {
    const isPlain = /^(integer|bool|char)\[/.test(sort);
    if (dialect === "c")
      return [
        isPlain
          ? `__builtin_memset(${name}, 0, sizeof ${name});`
          : `for (auto &one : ${name}) one.clear();`,
      ];
    return /^(int|long)\[\]$/.test(sort) ? [`java.util.Arrays.fill(${name}, 0);`] : [];
  }
  const first = /^\w+\s*=\s*(-?[\w.]+|"")\s*[,;]/.exec(text.slice(from, from + 60))?.[1];
  if (first) return [`${name} = ${first};`];
  if (/</.test(sort) || sort === "string")
    return [dialect === "c" ? `${name} = {};` : `${name}.clear();`];
  return /^(integer|long|double)$/.test(sort) ? [`${name} = 0;`] : [];
}

function atStart(body: Node, statement: string, { dialect }: Syntax): Edit[] {
  const first = body.firstChild?.nextSibling;
  if (dialect === "python" && (!first || first.getChild("Body") || first.name === "Comment"))
    return [];
  const [at, text] =
    dialect === "python" ? [first?.from, `${statement} `] : [body.from + 1, ` ${statement}`];
  return [replacing(body, text, 4, { from: at, to: at, isInsertion: true })];
}
