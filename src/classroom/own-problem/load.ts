import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { InputFault } from "../../base/fault.js";
import { verbatim } from "../../base/phrase.js";
import { sourceOf } from "../../text/bytes.js";
import { EXTENSIONS, languageOf } from "../../judge/build/languages.js";
import { overlapAt, possibleSizes } from "../../problems/bounds.js";
import { readContestInput } from "../../problems/input/validate.js";
import type { Bounds, Instance, Interval, Problem } from "../../problems/problem.js";
import { readText } from "../../system/files.js";
import { words as systemWords } from "../../system/words.js";
import type { SubtaskSettings } from "./schema.js";
import { type KeyPath, SettingsFile } from "./settings-file.js";
import { EXPECTED, words } from "./words.js";

const MAX_INPUT_MEGABYTES = 256;

/** @throws {Fault} with the line and key of the first mistake in this `latih.yaml`. */
export async function loadOwnProblem(settingsPath: string): Promise<Problem> {
  const folder = dirname(resolve(settingsPath));
  const file: SettingsFile = new SettingsFile(settingsPath, await readText(settingsPath));
  const { settings } = file;
  const existing = (keys: KeyPath, name: string): string => {
    const path = resolve(folder, name.replaceAll("\\", "/"));
    if (!statSync(path, { throwIfNoEntry: false })?.isFile())
      file.refuse(keys, words.noSuchFile(name));
    return path;
  };
  if (!languageOf(settings.solution))
    file.refuse(["solution"], words.unknownLanguage(settings.solution, EXTENSIONS));

  const bounds = generalBounds(file);
  const subtasks: SubtaskSettings[] =
    settings.subtasks.length > 0 ? settings.subtasks : [{ points: 100 }];
  const problem: Problem = {
    id: basename(folder),
    folder,
    title: verbatim(settings.title),
    statement: verbatim(
      settings.statement
        ? (await readText(existing(["statement"], settings.statement))).trim()
        : "",
    ),
    bounds,
    kind: settings.kind,
    subtasks: subtasks.map((subtask, i) => ({
      points: subtask.points,
      bounds: narrowed(file, bounds, subtask, ["subtasks", i]),
    })),
    limits: { seconds: settings.time_limit, megabytes: settings.memory_limit },
    nouns: { value: { en: "value", id: "nilai" }, element: { en: "value", id: "nilai" } },
    samples: [],
    extraTests: [],
    reference: existing(["solution"], settings.solution),
    mistakes: [],
  };
  checkPossible(file, problem);

  const readInput = async (keys: KeyPath, name: string): Promise<Instance> => {
    const bytes = Buffer.from(await readText(existing(keys, name), MAX_INPUT_MEGABYTES));
    try {
      return readContestInput(problem, sourceOf(bytes));
    } catch (error) {
      if (error instanceof InputFault) file.refuse(keys, systemWords.inFile(name, error.phrase));
      throw error;
    }
  };
  for (const [i, name] of settings.samples.entries())
    problem.samples.push(await readInput(["samples", i], name));
  for (const [i, name] of settings.tests.entries())
    problem.extraTests.push({ name, instance: await readInput(["tests", i], name) });
  return problem;
}

function generalBounds(file: SettingsFile): Bounds {
  const { n, params, values, kind } = file.settings;
  checkOrder(file, ["n"], n);
  for (const [name, interval] of Object.entries(params))
    checkOrder(file, ["params", name], interval);
  if (kind === "permutation")
    return { n, params, values: permutationValues(file, ["values"], values, n[1]) };
  if (!values) file.refuse(["values"], words.missing(EXPECTED.values));
  checkOrder(file, ["values"], values);
  return { n, params, values };
}

function narrowed(
  file: SettingsFile,
  general: Bounds,
  subtask: SubtaskSettings,
  keys: KeyPath,
): Bounds {
  const narrow = <Own extends Interval>(
    key: KeyPath,
    own: Own | null | undefined,
    wide: Own,
  ): Own => {
    if (!own) return wide;
    checkOrder(file, [...keys, ...key], own);
    // An end that is n compares as NaN and passes; a test must then meet both intervals.
    const widens = Number(own[0]) < Number(wide[0]) || Number(own[1]) > Number(wide[1]);
    if (widens) file.refuse([...keys, ...key], words.widens(wide));
    return own;
  };
  const n = narrow(["n"], subtask.n, general.n);
  const params = { ...general.params };
  for (const [name, interval] of Object.entries(subtask.params ?? {})) {
    if (!Object.hasOwn(params, name)) file.refuse([...keys, "params", name], words.unknownParam);
    params[name] = narrow(["params", name], interval, params[name]);
  }
  const values =
    file.settings.kind === "permutation"
      ? permutationValues(file, [...keys, "values"], subtask.values, n[1])
      : narrow(["values"], subtask.values, general.values);
  return { n, params, values };
}

function checkOrder(file: SettingsFile, keys: KeyPath, [low, high]: Interval): void {
  if (Number(low) > Number(high)) file.refuse(keys, words.backwards);
}

function permutationValues(
  file: SettingsFile,
  keys: KeyPath,
  given: Interval | null | undefined,
  largestN: number,
): Interval {
  const [low, high] = overlapAt([given ?? [1, "n"], [1, "n"]], largestN);
  if (low > 1 || high < largestN) file.refuse(keys, words.permutationValues);
  return [1, "n"];
}

function checkPossible(file: SettingsFile, problem: Problem): void {
  const isImpossible = (bounds: Bounds): boolean => {
    const [least, most] = possibleSizes(problem, bounds);
    return least > most;
  };
  if (isImpossible(problem.bounds)) file.refuse(["n"], words.impossible);
  const index = problem.subtasks.findIndex(({ bounds }) => isImpossible(bounds));
  if (index >= 0) file.refuse(["subtasks", index], words.impossible);
}
