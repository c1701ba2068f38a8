// The variants of a compiled program, from one build with every edit switched in.

import { basename } from "node:path";
import { Batch } from "../../judge/batch/batch.js";
import type { Program } from "../../judge/build/build.js";
import { originalOf, rebuild } from "../../judge/checks/rebuild.js";
import type { SwitchedVariants } from "../../judge/languages/language.js";
import { languageOf } from "../../judge/languages/languages.js";
import { builtOf, type ClueSearch } from "../context.js";
import type { Edit } from "../edits/edit.js";
import type { Syntax } from "../edits/syntax.js";
import { costOf, enclosureOf, switched } from "./switched.js";
import { runnerOfVariants, type Variants } from "./variants.js";

const SPARE_MEGABYTES = 24;
const MAX_BUILDS = 4;

export function fittingCount(edits: Edit[], syntax: Syntax, maxCost: number): number {
  let room = maxCost;
  const count = edits.findIndex((edit, i) => {
    const enclosure = enclosureOf(edit, syntax);
    room -= enclosure ? costOf(enclosure, syntax) : 0;
    return room < 0 && i > 0;
  });
  return count < 0 ? edits.length : count;
}

/** Edits that do not compile are left out, and the rest built again. Nothing, if that does not help. */
export async function compiledVariants(
  way: SwitchedVariants,
  syntax: Syntax,
  wanted: Edit[],
  search: ClueSearch,
): Promise<Variants | undefined> {
  const { source } = search;
  const built = builtOf(search);
  let edits = wanted;
  let { lighter } = way;
  for (let builds = 0; builds < MAX_BUILDS && edits.length > 0 && !search.isLate(); builds++) {
    const { text, owners } = switched(syntax, edits, way.number);
    const rewrite = way.rewrite({ ...originalOf(built), text: lighter?.of(text) ?? text });
    const program = await rebuild(built, rewrite);
    if ("argv" in program) return runnable(way, program, edits, search);
    const blamed = new Set(
      linesWithErrors(program.said, basename(source.path)).map((line) => owners[line - 1]),
    );
    const kept = edits.filter((edit) => !blamed.has(edit));
    // An error elsewhere comes from a missing header, a change to the flow or to a type, or too much code.
    if (lighter?.lacks.test(program.said) && blamed.has(undefined)) lighter = undefined;
    else if (kept.length < edits.length) edits = kept;
    else
      edits = edits.filter(
        (edit) =>
          enclosureOf(edit, syntax)?.isExpression ||
          (builds < 2 && isWithinExpression(edit, syntax)),
      );
  }
  return undefined;
}

function isWithinExpression({ node, changesType }: Edit, syntax: Syntax): boolean {
  // Java refuses a variable that is then left without a value.
  const isTarget = /^\s*=[^=]/.test(syntax.text.slice(node.to, node.to + 8));
  return (
    !changesType &&
    !isTarget &&
    !/Statement$|^(Block|break|continue|if|while|BooleanLiteral)$/.test(node.name)
  );
}

function linesWithErrors(said: string, file: string): number[] {
  return said
    .split("\n")
    .filter(
      (line) =>
        line.startsWith(`${file}:`) &&
        /error|required from here|requested here|in expansion of/.test(line),
    )
    .map((line) => Number.parseInt(line.slice(file.length + 1), 10));
}

async function runnable(
  { secondsFor }: SwitchedVariants,
  program: Program,
  edits: Edit[],
  search: ClueSearch,
): Promise<Variants | undefined> {
  const { source, suite, environment, counterexample } = search;
  const language = languageOf(source.path);
  const isHosted = language?.harness?.kind === "host";
  // Endless recursion is stopped the sooner, the less memory it may fill.
  const used = isHosted ? Infinity : (counterexample.outcome.memoryKb ?? Infinity) / 1024;
  const megabytes = Math.min(suite.limits.megabytes, Math.ceil(2 * used + SPARE_MEGABYTES));
  const batch = new Batch({ source, program, megabytes, environment });
  if (isHosted && !(await batch.isQuick())) return undefined;
  // Undefined behaviour may show differently without optimisation.
  const isFaithful = !language?.hasUndefinedBehaviour;
  return { edits, isFaithful, secondsFor, run: runnerOfVariants(batch, edits, search) };
}
