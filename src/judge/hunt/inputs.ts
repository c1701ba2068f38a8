// The hunt's inputs, with their answers, a round at a time. Each round is steered by the answers to
// those before it, and nothing that the judged program does has a part in it.

import { unlessFault } from "../../base/fault.js";
import { lazy } from "../../base/lazy.js";
import { MAX_DRAFT_VALUES } from "../../generate/draft.js";
import { draw } from "../../generate/draw.js";
import { InputMutator } from "../../generate/mutate.js";
import { notablesIn } from "../../generate/notables.js";
import { Random } from "../../generate/random.js";
import { smallInputs } from "../../generate/recipes.js";
import type { Space } from "../../generate/space.js";
import { mixedStyle, stylesFor } from "../../generate/styles.js";
import type { Instance } from "../../input/format.js";
import { sizeOf } from "../../input/size.js";
import { heedSignals } from "../../system/cleanup.js";
import { deferred, type Stored } from "../../system/workspace.js";
import { VALID_EXIT_CODES } from "../jury/kept-runs.js";
import type { HuntedInput, HuntSource } from "../suite.js";
import type { Candidate, Cases } from "../tests/cases.js";
import type { Allowance } from "./allowance.js";
import { Corpus } from "./corpus.js";

/** What a suite's hunts are drawn from. */
export interface Grounds {
  cases: Cases;
  /** The one with the fewest rules comes first. */
  spaces: Space[];
  seed: number;
  /** The input of the problem's generator with this number, from 1, past those that were planned. */
  generated: ((number: number) => Promise<Instance>) | undefined;
}

/** In units of work. The first are short, so that a common fault is found at once. */
const ROUNDS = [16, 32, 64, 128, 256];
const WORK_OF_A_PART = 64;
const BYTES_PER_WORK = 400;
const SHARES = { fresh: 0.3, longer: 0.18, givenParent: 0.2, ofWholeSpace: 0.5 };
const LONGER_SCALES = [4, 5, 6, 7, 8, 9, 10, 12, 16, 24];
const MAX_PARENT_VALUES = MAX_DRAFT_VALUES / 8;
/** Beside a format, a generator gives this many inputs of each round, as each takes a process. */
const GENERATED_PER_ROUND = 4;
const MISSES_BEFORE_GIVING_UP = { drawn: 600, generated: 30 };
const MAX_ANSWER_BYTES = 2 ** 16;
const VALIDATOR_SECONDS = 2;

interface Drawn extends Candidate {
  instance: Instance;
  input: Stored;
}

interface Answered {
  one: Drawn;
  answer: Stored | undefined;
}

export class HuntInputs implements HuntSource {
  work = 0;
  private rounds = 0;
  private readonly misses = { drawn: 0, generated: 0 };
  private generatedCount = 0;
  private readonly seen: Set<string | undefined>;
  private readonly random: Random;
  private readonly corpus: Corpus;
  private readonly given: Instance[];
  private readonly drawers: (() => Instance | undefined)[];

  /** @param known are the digests of inputs not to draw again. @param sources lend their numbers and words. */
  constructor(
    private readonly grounds: Grounds,
    known: (string | undefined)[],
    sources: string[],
  ) {
    const { cases, spaces, seed } = grounds;
    const { problem, jury } = cases;
    this.seen = new Set(known);
    this.random = new Random(`${seed} hunt`);
    this.corpus = new Corpus(this.random);
    this.given = [...problem.samples, ...problem.tests]
      .map(({ instance }) => instance)
      .filter((instance) => sizeOf(problem.format, instance).values <= MAX_DRAFT_VALUES / 2);
    const notables = notablesIn([...sources, jury.reference?.text ?? ""]);
    this.drawers = spaces.map((space, i) =>
      this.drawerOf(space, new InputMutator(space, notables, this.random), `${seed} hunt ${i}`),
    );
  }

  async isQuick(): Promise<boolean> {
    const { reference, validator } = this.grounds.cases.jury;
    const quick = await Promise.all([reference?.batch.isQuick(), validator?.isQuick()]);
    return this.drawers.length > 0 && !quick.includes(false);
  }

  async next(allowance: Allowance): Promise<HuntedInput[] | undefined> {
    const end = this.work + ROUNDS[Math.min(this.rounds++, ROUNDS.length - 1)];
    let answering = Promise.resolve<Answered[]>([]);
    let count = 0;
    // The reference answers one part while the next is drawn.
    do {
      await heedSignals();
      const drawn = allowance.isOver ? [] : await this.drawPart(end, count === 0);
      if (drawn.length === 0) break;
      count += drawn.length;
      answering = answering.then(async (earlier) => [
        ...earlier,
        ...(await this.answered(drawn, allowance)),
      ]);
      // A fault is thrown below.
      answering.catch(() => {});
    } while (this.work < end);
    if (count === 0) return undefined;
    const { cases } = this.grounds;
    return (await answering).map(({ one, answer }): HuntedInput => {
      const { instance, input, ...candidate } = one;
      const { size, subtasks } = candidate;
      const isAnswered = answer || cases.problem.reference.kind === "none";
      if (isAnswered && size.values <= MAX_PARENT_VALUES) this.corpus.add(instance, answer);
      return { input, answer, size, subtasks, open: lazy(() => cases.open(candidate, "hunted")) };
    });
  }

  private drawerOf(space: Space, mutator: InputMutator, seed: string): () => Instance | undefined {
    const { random } = this;
    const small = smallInputs(space, seed);
    const named = stylesFor(space);
    const styles = [[named[0]], [named[0]], [mixedStyle(space)], named];
    const parentOf = (): Instance | undefined =>
      (random.chance(SHARES.givenParent) ? undefined : this.corpus.pick()) ??
      random.pick(this.given);
    const sweep = mutator.sweep(() => (random.chance(0.5) && parentOf()) || small.next().value);
    let count = 0;
    return () => {
      const swept = count++ % 2 === 0 ? sweep.next() : undefined;
      if (swept && !swept.done) return swept.value;
      if (random.chance(SHARES.longer)) {
        const style = random.pick(random.pick(styles));
        return draw({ space, style, seed: `${seed} longer ${count}` }, random.pick(LONGER_SCALES));
      }
      const parent = random.chance(SHARES.fresh) ? undefined : parentOf();
      return parent ? mutator.mutate(parent) : small.next().value;
    };
  }

  private async drawPart(roundEnd: number, isFirst: boolean): Promise<Drawn[]> {
    const { random, drawers, misses } = this;
    const { cases, generated } = this.grounds;
    const end = Math.min(roundEnd, this.work + WORK_OF_A_PART);
    const drawn: Drawn[] = [];
    const add = (instance: Instance | undefined, from: keyof typeof misses): void => {
      const candidate = instance && cases.candidateOf(instance);
      misses[from]++;
      if (!candidate || candidate.subtasks.length === 0 || this.seen.has(candidate.digest)) return;
      misses[from] = 0;
      this.seen.add(candidate.digest);
      this.work += 1 + Math.floor(candidate.bytes.length / BYTES_PER_WORK);
      drawn.push(
        Object.assign(candidate, { instance, input: deferred(candidate.bytes, cases.jury.store) }),
      );
    };
    const goesOn = (from: keyof typeof misses): boolean =>
      this.work < end && misses[from] < MISSES_BEFORE_GIVING_UP[from];
    const mostGenerated = drawers.length > 0 ? GENERATED_PER_ROUND : ROUNDS[0];
    while (generated && isFirst && drawn.length < mostGenerated && goesOn("generated"))
      add(await generated(++this.generatedCount), "generated");
    while (drawers.length > 0 && goesOn("drawn"))
      add((random.chance(SHARES.ofWholeSpace) ? drawers[0] : random.pick(drawers))(), "drawn");
    return drawn;
  }

  private async answered(drawn: Drawn[], allowance: Allowance): Promise<Answered[]> {
    const valid = await this.valid(drawn.filter((one) => allowance.admits(one)));
    const answers = await this.answers(valid, allowance);
    return valid
      .filter((one) => answers.has(one))
      .map((one) => ({ one, answer: answers.get(one) }));
  }

  private async valid(drawn: Drawn[]): Promise<Drawn[]> {
    const { validator } = this.grounds.cases.jury;
    if (!validator) return drawn;
    const limits = { seconds: VALIDATOR_SECONDS, maxOutputBytes: MAX_ANSWER_BYTES };
    const replies = await validator.run(drawn.map(({ input }) => ({ input, ...limits })));
    return drawn.filter((_, i) => VALID_EXIT_CODES.includes(replies[i].exitCode ?? -1));
  }

  /** Leaves out those that there was no time for, and those on which the reference crashes. */
  private async answers(
    drawn: Drawn[],
    allowance: Allowance,
  ): Promise<Map<Drawn, Stored | undefined>> {
    const { cases } = this.grounds;
    const { reference, answer, store } = cases.jury;
    const answers = new Map<Drawn, Stored | undefined>();
    if (!reference) {
      for (const one of drawn) answers.set(one, await unlessFault(answer(one.input, one.size)));
      return answers;
    }
    const limits = { seconds: reference.huntSeconds(), maxOutputBytes: MAX_ANSWER_BYTES };
    const replies = await allowance.run(reference.batch, drawn, ({ input }) => ({
      input,
      ...limits,
    }));
    for (const [one, { exitCode, output }] of replies) {
      if (exitCode) await cases.noteCrash(one.input, one.size);
      else answers.set(one, exitCode === 0 ? deferred(output, store) : undefined);
    }
    return answers;
  }
}
