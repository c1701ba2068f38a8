import { openJury } from "../judge/jury/open-jury.js";
import { mustAnswer } from "../judge/jury/patience.js";
import type { Site } from "../judge/run/site.js";
import type { Suite } from "../judge/suite.js";
import { generatedSuite } from "../judge/tests/plan.js";
import type { Problem } from "../problems/problem.js";
import { inParallel } from "../system/in-parallel.js";

/**
 * A problem's suite with every test made and answered, for a class or for another judge.
 * @throws {Fault} for a reference that is too slow for any of them.
 */
export async function answeredSuite(problem: Problem, seed: number, site: Site): Promise<Suite> {
  const jury = await openJury(problem, site, mustAnswer(Math.max(5, 3 * problem.limits.seconds)));
  const suite = await generatedSuite(problem, jury, seed);
  await inParallel(suite.tests, jury.width, async (test) => {
    await (await test.open())?.answer();
  });
  return suite;
}
