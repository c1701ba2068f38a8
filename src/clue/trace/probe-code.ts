// How a probe is written in C, C++ and Java. templates/trace has what it calls.

import { readTemplate } from "../../system/files.js";
import type { Syntax } from "../edits/syntax.js";
import { declaredBy, type TracedVariable } from "./declared.js";
import type { Outline } from "./outline.js";

export interface ProbeCode {
  /** A statement that counts the line. */
  at(line: number): string;
  /** A statement that tells the variables; the result is 1 as a loop goes round. */
  step(line: number, variables: TracedVariable[], result?: number): string;
  /** What goes before and after a condition. */
  test(line: number, variables: TracedVariable[]): [string, string];
  /** A statement that marks a variable as having no value. */
  unset(variable: TracedVariable): string;
  /** A member by which a struct shows its fields. */
  fields(variables: TracedVariable[]): string;
  whole(text: string): string;
}

/** Where a C or C++ program starts, after the probes' own code, whose lines are numbered apart. */
export const OWN_START = "#line 1\n";

export function probeCodeFor({ syntax, lineCount }: Outline): ProbeCode {
  return syntax.dialect === "java" ? javaCode(lineCount + 1) : cCode(syntax, lineCount + 1);
}

function javaCode(lines: number): ProbeCode {
  const step = (line: number, variables: TracedVariable[], result: number | string): string =>
    `LatihProbes.step(${[line, result, ...variables.map(({ name }) => `"${name}",${name}`)]})`;
  return {
    at: (line) => `LatihProbes.at(${line});`,
    step: (line, variables, result = -1) =>
      `{if(LatihProbes.shows)${step(line, variables, result)};}`,
    test: (line, variables) => [
      `LatihProbes.keep(LatihProbes.at(${line})&&(`,
      `))&&${step(line, variables, "LatihProbes.kept?1:0")}||LatihProbes.kept`,
    ],
    unset: () => "",
    fields: () => "",
    whole: (text) =>
      text + readTemplate("trace", "Probes.java").replaceAll("LATIH_LINES", `${lines}`),
  };
}

const FLUSH = `

static void latih_flush(void) {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
  std::cout.flush();
#endif
}
`;

function cCode(syntax: Syntax, lines: number): ProbeCode {
  const structs = syntax.isPlainC ? structsOf(syntax) : new Map<string, TracedVariable[]>();
  const show = (value: string, { dimensions, type }: TracedVariable, depth = 0): string => {
    const index = `latih_${depth}`;
    if (dimensions > 0) {
      const item = { dimensions: dimensions - 1, type } as TracedVariable;
      return `LATIH_ARRAY(${value},${index},${show(`${value}[${index}]`, item, depth + 1)})`;
    }
    const fields = depth < 4 && structs.get(type);
    if (!fields) return `LATIH_SHOW(${value})`;
    const each = fields.map(
      (field) => `latih_name("${field.name}");${show(`${value}.${field.name}`, field, depth + 1)}`,
    );
    return `latih_open("record",0);${each.join("")}latih_close();`;
  };
  const step = (line: number, variables: TracedVariable[], result: number | string): string => {
    const each = variables.map((one) => `latih_variable("${one.name}");${show(one.name, one)}`);
    return `latih_step(${line},${result});${each.join("")}latih_end();`;
  };
  return {
    at: (line) => `latih_at(${line});`,
    step: (line, variables, result = -1) => `{if(latih_shows){${step(line, variables, result)}}}`,
    test: (line, variables) => [
      `(latih_at(${line}),latih_keep((`,
      `)?1:0))&&({${step(line, variables, "latih_kept")}0;})||latih_kept`,
    ],
    unset: ({ name, dimensions }) => `{LATIH_DECLARED(${name},${dimensions})}`,
    fields: (variables) =>
      syntax.isPlainC
        ? ""
        : `public:void latih_fields()const{${variables.map(({ name }) => `latih_name("${name}");LATIH_SHOW(${name})`).join("")}}`,
    whole: (text) =>
      `#define LATIH_LINES ${lines}\n#line 1000000\n${readTemplate("trace", "probes.h")}${OWN_START}${text}${FLUSH}`,
  };
}

/** The fields of each struct, by its offset, its tag and its typedef. */
function structsOf(syntax: Syntax): Map<string, TracedVariable[]> {
  const structs = new Map<string, TracedVariable[]>();
  for (const node of syntax.nodes) {
    const list = node.name === "StructSpecifier" && node.getChild("FieldDeclarationList");
    if (!list) continue;
    const fields = list
      .getChildren("FieldDeclaration")
      .flatMap((field) => declaredBy(field, syntax))
      .filter(({ isHidden }) => !isHidden);
    structs.set(`${node.from}`, fields);
    const alias = node.parent?.name === "TypeDefinition" ? node.parent : undefined;
    for (const name of [node, alias].map((owner) => owner?.getChild("TypeIdentifier")))
      if (name) structs.set(syntax.textOf(name), fields);
  }
  return structs;
}
