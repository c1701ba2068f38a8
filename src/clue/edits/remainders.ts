// A sum or a product that is not taken modulo the program's modulus.

import { type Edit, replacing } from "./edit.js";
import { MODULI } from "./literals.js";
import type { Syntax } from "./syntax.js";

const MODULUS = new RegExp(
  `\\b(mod|modulo|modulus)\\b(?!\\s*\\()|\\b(${MODULI.join("|")})\\b`,
  "i",
);
const ASSIGNMENTS = /^(AssignmentExpression|AssignStatement|UpdateStatement)$/;
const PARTS = /^([\w.]+(?:\[[^=]*\])?)\s*([+*]?)=\s*(.+)$/;

export function remainderEdits(syntax: Syntax): Edit[] {
  const modulus = MODULUS.exec(syntax.text)?.[0];
  if (!modulus) return [];
  return syntax.nodes.flatMap((node) => {
    const parts = ASSIGNMENTS.test(node.name) && PARTS.exec(syntax.textOf(node));
    if (!parts) return [];
    const [, target, operator, value] = parts;
    if (!operator && (!/[+*]/.test(value) || value.endsWith(modulus))) return [];
    const operand = /[^\w.[\]]/.test(value) ? `(${value})` : value;
    const whole = operator ? `${target} ${operator} ${operand}` : value;
    return replacing(node, `${target} = (${whole}) % ${modulus}`, 6, {
      answers: { kind: "overflow", about: "" },
    });
  });
}
