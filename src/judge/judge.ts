// Judging proper. It starts no process and opens no file itself, so tests can run it on functions.

import { unlessFault } from "../base/fault.js";
import type { Phrase } from "../base/phrase.js";
import { MAX_UNCHECKED_BYTES } from "./attempt.js";
import type { Finding, Inspect } from "./checks/finding.js";
import { type Counterexample, counterexampleOf } from "./counterexample.js";
import { type Diagnosis, diagnose } from "./diagnose.js";
import {
  type Doubt,
  doubtAboutFailure,
  doubtOf,
  doubtsAbout,
  unknownAnswers,
  unreadLines,
} from "./doubts.js";
import { Hunt, type HuntOptions, type HuntResult } from "./hunt/hunt.js";
import { isFailure, type Runner } from "./outcome.js";
import { varies } from "./rerun.js";
import { failuresIn, type Listed, type TestResult, wereRun } from "./results.js";
import { type Running, runSuite } from "./run-suite.js";
import {
  isUnanswered,
  type SubtaskScore,
  scoreSubtasks,
  sumOfPoints,
  weighedFailure,
} from "./score.js";
import { Screening } from "./screening.js";
import { smallestFailure } from "./shrink-failure.js";
import { Stopwatch } from "./stopwatch.js";
import { type Suite, titleOf } from "./suite.js";
import { findSuspect } from "./suspect.js";
import type { Verdict } from "./verdict.js";
import { words } from "./words.js";

export interface Judgement {
  verdict: Verdict;
  /** Null where the verdict is in doubt, or where latih cannot follow the suite's scoring. */
  score: number | null;
  maxScore: number;
  subtasks: SubtaskScore[];
  tests: Listed[];
  /** How many tests ended well, but have no known answer. */
  unchecked: number;
  /** How many further inputs the hunt ran. Only those that failed are among the tests. */
  hunted: number;
  /** Only for `UNCHECKED` and `SUSPECT`. */
  doubts: Doubt[];
  /** What makes the program `SUSPECT`. */
  finding: Finding | null;
  compilerOutput: Phrase | null;
  counterexample: Counterexample | null;
  mistake: Diagnosis | null;
  notes: Phrase[];
}

export interface JudgeOptions extends Omit<Running, "stopwatch"> {
  /** Otherwise there is no counterexample and no mistake, which take more runs. */
  explains: boolean;

  /** Gives the program's checks, which it should pass on the tests that it answered rightly. */
  inspector?: ((ran: TestResult[]) => Inspect) | undefined;
  /** Without it there is no hunt, and each step of shrinking is an ordinary run. */
  hunt?: HuntOptions | undefined;
  stopwatch?: Stopwatch;
  onStage?(stage: "hunting" | "inspecting" | "shrinking"): void;
}

export async function judge(
  runner: Runner,
  suite: Suite,
  options: JudgeOptions,
): Promise<Judgement> {
  const { stopwatch = new Stopwatch(), inspector, concurrency, hunt, onStage } = options;
  const screening = new Screening(runner, suite, hunt?.isSlowToStart ? hunt.batch : undefined);
  // The hunt or the shrinking will want it, and it starts while the tests run.
  if (suite.generation?.hunt && hunt?.seconds !== 0) hunt?.batch.isQuick().catch(() => {});
  const planned = await stopwatch.time("running", () =>
    runSuite(screening, suite, { ...options, stopwatch }),
  );
  const onStart = (): void => onStage?.("hunting");
  const hunted =
    hunt &&
    (await stopwatch.time("running", () =>
      new Hunt(runner, suite, wereRun(planned), { ...hunt, concurrency, onStart }).run(),
    ));
  const listed = await stopwatch.time("running", () =>
    screening.confirmed([...planned, ...(hunted?.failures ?? [])], concurrency),
  );
  const judgement = await scored(suite, listed, hunted);
  if (judgement.verdict !== "UNCHECKED" || !inspector)
    return explained(judgement, suite, runner, options, stopwatch);

  const ran = wereRun(listed);
  const inspect = inspector(ran);
  onStage?.("inspecting");
  const suspect = await stopwatch.time("shrinking", () =>
    findSuspect(ran.filter(isUnanswered), suite, runner, { inspect, concurrency }),
  );
  if (!suspect) return judgement;
  const { result, finding } = suspect;
  if (isFailure(result.outcome)) {
    const tests = [...listed, { ...result, name: `${result.name}-shrunk` }];
    return explained(await scored(suite, tests, hunted), suite, runner, options, stopwatch);
  }
  // The output of an unchecked run is not kept.
  const { output } = await runner(result.input, MAX_UNCHECKED_BYTES);
  return {
    ...judgement,
    verdict: "SUSPECT",
    doubts: [doubtOf(finding), unreadLines(suite) ?? [], judgement.doubts].flat(),
    finding,
    counterexample: await counterexampleOf(
      { ...result, outcome: { ...result.outcome, output } },
      suite,
    ),
  };
}

type Explained = Pick<Judgement, "counterexample" | "mistake">;

/** Adds the counterexample and the mistake, once the reference is known not to be the one at fault. */
async function explained(
  judgement: Judgement,
  suite: Suite,
  runner: Runner,
  { explains, onStage, hunt, concurrency }: JudgeOptions,
  stopwatch: Stopwatch,
): Promise<Judgement> {
  const ran = wereRun(judgement.tests);
  const isSuspect = judgement.verdict === "SUSPECT";
  const verdict = isSuspect
    ? weighedFailure(suite, ran).failed?.outcome.verdict
    : judgement.verdict;
  const failures = failuresIn(ran).filter(
    (one) => one.outcome.verdict === verdict && (isSuspect || !doubtAboutFailure(suite, one)),
  );
  const auditing = (async (): Promise<void> => {
    for (const subtask of judgement.subtasks)
      if (subtask.verdict === "WA" && subtask.failedTest) await suite.audit?.(subtask.failedTest);
  })();
  if (failures.length === 0 || !explains) return auditing.then(() => judgement);
  onStage?.("shrinking");
  // Shrinking could break a constraint that latih did not understand, and so make a sure failure doubtful.
  const shrinking = !isSuspect && unreadLines(suite) ? undefined : suite.shrinking;
  const explainOn = async (way: Suite, failed: TestResult[]): Promise<Explained> => {
    const { smallest, growth } = await smallestFailure(failed, way, runner, hunt?.batch);
    // A second input that timed out has confirmed the first, and another run would take as long.
    const isConfirmed = verdict === "TLE" && (smallest !== failed[0] || failed.length > 1);
    const isVarying = await alongside(
      auditing.then(() => (judgement.verdict === "WA" ? way.audit?.(smallest) : undefined)),
      Promise.resolve(!isConfirmed && varies(smallest, way, runner, concurrency)),
    );
    return {
      counterexample: await counterexampleOf(smallest, way, { growth, varies: isVarying }),
      mistake: await diagnose(suite, ran, smallest),
    };
  };
  const explaining = stopwatch.time("shrinking", async () => {
    const small = await suite.smallInputs?.();
    const sized = failures.map((one) => ({ ...one, size: small?.sizes.get(one.name) }));
    // The pack's own test shows the failure, whatever goes wrong on inputs of our making.
    const shrunk = small && (await unlessFault(explainOn({ ...suite, ...small }, sized)));
    return { ...judgement, ...(shrunk ?? (await explainOn({ ...suite, shrinking }, failures))) };
  });
  return alongside(auditing, explaining);
}

/** An audit mostly waits for a compiler, so other work goes on. Its fault counts before the work's. */
async function alongside<Result>(audit: Promise<void>, work: Promise<Result>): Promise<Result> {
  await Promise.allSettled([audit, work]);
  await audit;
  return work;
}

/** The judgement of a source that did not compile. */
export async function notCompiled(suite: Suite, complaint: Phrase): Promise<Judgement> {
  const judgement = await scored(
    suite,
    suite.tests.map(({ name }) => ({ name })),
  );
  const subtasks = judgement.subtasks.map((subtask) => ({ ...subtask, verdict: "CE" as const }));
  return { ...judgement, verdict: "CE", subtasks, compilerOutput: complaint };
}

async function scored(suite: Suite, tests: Listed[], hunted?: HuntResult): Promise<Judgement> {
  const ran = wereRun(tests);
  const maxScore = sumOfPoints(suite.points);
  const totalOf = (subtasks: SubtaskScore[]): number =>
    sumOfPoints(subtasks.map(({ earned }) => earned));
  // A pack's sample may be in no subtask, and then fails a program only if it costs points.
  const counted = ran.filter((result) => result.subtasks.length > 0);
  const outside = failuresIn(ran).find((result) => result.subtasks.length === 0);
  const isExcused = suite.scoring && totalOf(scoreSubtasks(suite, ran)) >= maxScore;
  const { failed, doubt } = weighedFailure(suite, counted);
  const failure = failed ?? (isExcused ? undefined : outside);
  const doubts = doubt
    ? [doubt]
    : failure || ran.length === 0
      ? []
      : await doubtsAbout(suite, ran, hunted?.answers);
  const unfailed = doubts.length > 0 ? "UNCHECKED" : "AC";
  const verdict = doubt ? "SUSPECT" : (failure?.outcome.verdict ?? unfailed);
  const isInDoubt = !doubt && doubts.some(({ kind }) => kind !== "unknown-answer");
  const subtasks = scoreSubtasks(suite, ran, isInDoubt);
  const total = totalOf(subtasks);
  const forfeited = subtasks.find((one) => one.verdict === "AC" && one.earned < one.points);
  const isSlow = failure && suite.problem?.reference.kind !== "none";
  const unknown = isSlow && (await unknownAnswers(suite, ran.filter(isUnanswered)));
  const inexact = !failure && ran.find(({ outcome }) => outcome.isInexact);
  return {
    verdict,
    score: doubts.length > 0 || suite.isUnscored ? null : (suite.scoring?.round?.(total) ?? total),
    maxScore,
    subtasks,
    tests,
    unchecked: ran.filter(isUnanswered).length,
    hunted: hunted?.count ?? 0,
    doubts,
    finding: null,
    compilerOutput: null,
    counterexample: null,
    mistake: null,
    notes: [
      ...suite.notes(),
      ...(unknown ? [unknown.text] : []),
      ...(outside && !failure ? [words.uncounted(titleOf(outside), outside.outcome.verdict)] : []),
      ...(forfeited && failure ? [words.forfeited(forfeited.id)] : []),
      ...(inexact ? [words.inexact(titleOf(inexact))] : []),
    ],
  };
}
