// Builds and runs a program with probes in it, under the same rules as an edited one.

import { basename } from "node:path";
import { type Program, startedWith } from "../../judge/build/build.js";
import { confined } from "../../judge/build/confine.js";
import { type Built, rebuild } from "../../judge/checks/rebuild.js";
import { withLightHeaders } from "../../judge/languages/c/light-headers.js";
import type { Outcome } from "../../judge/outcome.js";
import { runProgram } from "../../judge/runner.js";
import { MEGABYTE, readTemplate } from "../../system/files.js";
import type { Stored } from "../../system/workspace.js";
import { Syntax } from "../edits/syntax.js";
import { instrumented, type Refusals } from "./instrument.js";
import { Outline } from "./outline.js";
import { OWN_START } from "./probe-code.js";
import { type ProbeRecord, recordsIn } from "./records.js";

export interface Probed extends Built {
  outline: Outline;
}

export type Unprobed = "language" | "unsafe" | "unbuilt";

/** `"time"` is for a long run, and so is optimised. */
export type Purpose = "time" | "values";

export interface ProbeRun {
  outcome: Outcome;
  records: ProbeRecord[];
}

export type ProbeSettings = Partial<Record<"FIRST" | "FROM" | "ZEROES" | "SAMPLES", number>>;

const BAD_VARIABLE =
  /variable (\w+) (?:might not|cannot be)|(\w+)\W (?:was not declared|undeclared \(|is not captured)|undeclared identifier \W(\w+)/;
const MAX_BUILDS = 5;
const MAX_SOURCE_LENGTH = 100_000;
const SPARE_MEGABYTES = 64;

export async function withProbes(original: Built, purpose: Purpose): Promise<Probed | Unprobed> {
  if (original.source.text.length > MAX_SOURCE_LENGTH) return "unbuilt";
  const syntax = await Syntax.of(original.source);
  if (!syntax) return "language";
  const environment = confined(original.source, original.environment);
  if (!environment) return "unsafe";
  const built = { ...original, environment, outline: new Outline(syntax) };
  const program =
    syntax.dialect === "python"
      ? startedWith(built.program, ["-c", readTemplate("trace", "probes.py")], [])
      : await compiled(built, purpose);
  return program ? { ...built, program } : "unbuilt";
}

/** A probe that does not compile is left out, and the rest built again. */
async function compiled(built: Probed, purpose: Purpose): Promise<Program | undefined> {
  const { outline, source } = built;
  const isJava = outline.syntax.dialect === "java";
  const flags = isJava
    ? ["-nowarn", "-Xmaxerrs", "5000", "-XDshould-stop.ifError=FLOW"]
    : [purpose === "time" ? "-O1" : "-O0", "-w"];
  const refusals: Refusals = new Map();
  let isLight = !isJava;
  for (let builds = 0; builds < MAX_BUILDS; builds++) {
    const whole = instrumented(outline, purpose === "values", refusals);
    const text: string = isLight ? lightened(whole) : whole;
    const program = await rebuild(built, { text, flags });
    if ("argv" in program) return program;
    if (text !== whole) isLight = false;
    else if (!refuse(refusals, program.said, basename(source.path))) return undefined;
  }
  return undefined;
}

function lightened(text: string): string {
  const start = text.indexOf(OWN_START) + OWN_START.length;
  return text.slice(0, start) + withLightHeaders(text.slice(start));
}

/** Whether the compiler's errors have told of anything more to leave out. */
function refuse(refusals: Refusals, said: string, file: string): boolean {
  const before = new Map(refusals);
  for (const message of said.split("\n")) {
    const isBlame = /error|required from here|requested here|in expansion of/.test(message);
    if (!message.startsWith(`${file}:`) || !isBlame) continue;
    const line = Number.parseInt(message.slice(file.length + 1), 10);
    const name = BAD_VARIABLE.exec(message)?.slice(1).find(Boolean);
    const [earlier, now] = [before.get(line), refusals.get(line)];
    const isNew = name && earlier !== "all" && now !== "all" && !earlier?.has(name);
    refusals.set(line, isNew ? new Set([...(now ?? []), name]) : "all");
  }
  return [...refusals].some(([line, refused]) => before.get(line) !== refused);
}

export async function runProbed(
  { program, limits, environment }: Probed,
  input: Stored,
  seconds: number,
  settings: ProbeSettings = {},
  maxOutputBytes = 16 * MEGABYTE,
): Promise<ProbeRun> {
  const variables = Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [`LATIH_${name}`, `${value}`]),
  );
  const options = {
    limits: { seconds, megabytes: limits.megabytes + SPARE_MEGABYTES },
    inputPath: input.path,
    maxOutputBytes,
    keptErrorBytes: 64 * MEGABYTE,
  };
  const outcome = await runProgram({ ...program, variables }, options, environment);
  return { outcome, records: recordsIn(outcome.errorStart) };
}
