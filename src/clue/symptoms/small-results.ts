import { readInstance } from "../../input/read/read.js";
import { attempt } from "../../judge/attempt.js";
import { Batch, runnerBy } from "../../judge/batch/batch.js";
import type { SourceFile } from "../../judge/build/build.js";
import type { Finding } from "../../judge/checks/finding.js";
import { isFailure, type Runner } from "../../judge/outcome.js";
import { runnerOf } from "../../judge/runner.js";
import { isShort } from "../../judge/suite.js";
import { inParallel } from "../../system/in-parallel.js";
import { sourceOf } from "../../text/bytes.js";
import type { ClueContext } from "../context.js";
import { patternOf, type SmallResult } from "./patterns.js";

type Failed = Omit<ClueContext, "source"> & { source: SourceFile | undefined };

const MAX_CPU_MS = 5000;

/** Judging stops soon after a wrong answer, and a pattern takes all the small tests to show. */
export async function findPattern(context: Failed): Promise<Finding | undefined> {
  const { suite, concurrency } = context;
  const { format } = suite;
  const runner = await quickRunner(context);
  const results: SmallResult[] = [];
  let [spentMs, comparesTokens] = [0, true];
  // The last tests are the longest, and tell the most.
  const tests = suite.tests.filter(({ isLight }) => isLight).reverse();
  await inParallel(tests, concurrency, async (test, i) => {
    const opened = spentMs < MAX_CPU_MS ? await test.open() : undefined;
    const answer = opened && isShort(opened.input) ? await opened.answer() : undefined;
    if (!opened || !answer) return;
    const outcome = await attempt(runner, suite.check, opened.input, answer);
    spentMs += outcome.timeMs;
    comparesTokens &&= !isFailure(outcome) || "firstWrong" in (outcome.objection ?? {});
    results[i] = {
      expected: `${answer.read()}`,
      wrongOutput: isFailure(outcome) ? `${outcome.output}` : undefined,
      instance: format && readInstance(format, sourceOf(opened.input.read())),
    };
  });
  return patternOf(results.filter(Boolean), format, comparesTokens);
}

/** Where the program is slow to start, a batch: if that prints what the judged run did, each time. */
async function quickRunner(context: Failed): Promise<Runner> {
  const { source, program, suite, environment, counterexample } = context;
  const { failing, outcome } = counterexample;
  const { limits } = suite;
  const ordinary = runnerOf(program, limits, environment);
  const batch = new Batch({ source, program, megabytes: limits.megabytes, environment });
  if (!batch.isSlowToStart || !isShort(failing.input)) return ordinary;
  const request = { ...limits, input: failing.input, maxOutputBytes: outcome.output.length };
  const replies = await batch.run([request, request]);
  const isAlike = replies.every((one) => one.exitCode === 0 && one.output.equals(outcome.output));
  return isAlike ? runnerBy(batch, ordinary, limits) : ordinary;
}
