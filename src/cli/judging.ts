// What `judge` and `stress` share: from a suite and a program to a report and an exit code.

import { basename } from "node:path";
import type { Catalogue } from "../base/phrase.js";
import type { Instance } from "../input/format.js";
import { buildProgram, commandProgram, toolsFor } from "../judge/build/build.js";
import { judge, notCompiled } from "../judge/judge.js";
import { openJury } from "../judge/jury/open-jury.js";
import type { Patience } from "../judge/jury/patience.js";
import { parallelRuns } from "../judge/run/platform.js";
import { machineNotes, runnerOf } from "../judge/runner.js";
import { Stopwatch } from "../judge/stopwatch.js";
import type { Suite } from "../judge/suite.js";
import { generatedSuite, oneInputSuite } from "../judge/tests/plan.js";
import { type Limits, MAX_LIMITS, type Problem } from "../problems/problem.js";
import { readContestInput } from "../problems/validate.js";
import { checkFileSize } from "../system/files.js";
import { Workspace } from "../system/workspace.js";
import type { Arguments } from "./arguments.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { withInput } from "./input.js";
import { jsonReport } from "./report/json.js";
import { textReport } from "./report/text.js";
import { seedOf } from "./seed.js";
import type { Terminal } from "./terminal.js";

const judgingWords = {
  compiling: { en: "Compiling", id: "Mengompilasi" },
  preparing: { en: "Preparing tests", id: "Menyiapkan kasus uji" },
  testing: { en: "Testing", id: "Menguji" },
  shrinking: {
    en: "Looking for the smallest failing input",
    id: "Mencari masukan terkecil yang membuat programmu salah",
  },
} satisfies Catalogue;

export type OpenSuite = (workspace: Workspace) => Promise<Suite>;

export function givenLimits(args: Arguments): Partial<Limits> {
  return {
    seconds: args.decimal("time-limit", 0.01, MAX_LIMITS.seconds),
    megabytes: args.integer("memory-limit", 1, MAX_LIMITS.megabytes),
  };
}

/** @throws {Fault} at once for a source that is missing or that nothing here can build. */
export function requireSource(path: string): void {
  checkFileSize(path);
  toolsFor(path);
}

export function suiteOfProblem(
  problem: Problem,
  patience: Patience,
  args: Arguments,
  terminal: Terminal,
): OpenSuite {
  const { seconds = problem.limits.seconds, megabytes = problem.limits.megabytes } =
    givenLimits(args);
  const seed = seedOf(args);
  const file = args.text("input");
  // Read first: once a workspace exists, Ctrl-C waits for a blocked read to end.
  const input: Instance | undefined =
    file === undefined
      ? undefined
      : withInput(file, terminal, (source) => readContestInput(problem, source));
  return async (workspace) => {
    const jury = await openJury(problem, workspace, patience);
    const suite = await (input
      ? oneInputSuite(problem, jury, input)
      : generatedSuite(problem, jury, seed));
    return { ...suite, limits: { seconds, megabytes } };
  };
}

/** @param source is absent where the program is a command after `--`. */
export async function judgeAndReport(
  source: string | undefined,
  openSuite: OpenSuite,
  { args, terminal, extraSeconds }: { args: Arguments; terminal: Terminal; extraSeconds?: number },
): Promise<ExitCode> {
  const command = source === undefined ? commandProgram(args.program) : undefined;
  const site = { workspace: new Workspace() };
  const stopwatch = new Stopwatch();
  terminal.progress(judgingWords.preparing);
  const suite = await stopwatch.time("generating", () => openSuite(site.workspace));
  terminal.progress(judgingWords.compiling);
  const program =
    command ??
    (await stopwatch.time("compiling", () =>
      buildProgram(source ?? "", suite.limits.megabytes, site),
    ));
  const judgement =
    "complaint" in program
      ? notCompiled(suite, program.complaint)
      : await judge(runnerOf(program, suite.limits, site), suite, {
          width: parallelRuns(suite.limits),
          detail: "growth",
          extraSeconds,
          stopwatch,
          onTest: (done, total) => terminal.progress(judgingWords.testing, done, total),
          onShrink: () => terminal.progress(judgingWords.shrinking),
        });

  terminal.print(
    args.has("json")
      ? [jsonReport(judgement, suite, stopwatch, terminal.language)]
      : textReport(judgement, suite, basename(source ?? args.program[0]), terminal),
  );
  for (const note of [...machineNotes(), ...judgement.notes]) terminal.note(note);
  return judgement.verdict === "AC" ? EXIT.done : EXIT.rejected;
}
