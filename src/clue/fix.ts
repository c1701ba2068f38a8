// Looks for one small edit with which a failing program passes every test. This is program repair
// by "generate and validate": a prefilter throws most edits out, and the rest are built and run.
// Failing that, it looks for a second edit on top of one that mends a part.

import { groupBy } from "../base/group-by.js";
import type { Finding } from "../judge/checks/finding.js";
import { MAX_ROWS_OF_ANY_ARRAY, MAX_SMALL_ROWS, rowsOf } from "../judge/suite.js";
import type { ClueSearch } from "./context.js";
import { applied, type Edit, type Hints, isForcing, lineOf } from "./edits/edit.js";
import { LONG_SHOT } from "./edits/likelihood.js";
import { editsOf } from "./edits/mutators.js";
import { Syntax } from "./edits/syntax.js";
import { isWrapped } from "./hints.js";
import { type Effect, type PartialMends, partialMends, sampleOf } from "./partial-mends.js";
import { Prefilter } from "./prefilter.js";
import { caseOf, type Fix, MIN_PASSED, Validation } from "./validation.js";
import { variantBuilder } from "./variants/builder.js";

/** In each tier, and on top of another edit. */
const MAX_EDITS = { first: 1200, second: 250 };
const MAX_FIRST_OF_TWO = 2;
/** How much likelier an edit is where a checked run bears it out, or only names its line. */
const EVIDENCE_FACTORS = { supported: 8, onLine: 2 };
/** An edit that skips the prefilter costs a build, so few are tried without evidence for them. */
const MAX_BLIND_BUILDS = 2;
/** With numbers up to this, even a factorial fits in an int. */
const MAX_TINY_MAGNITUDE = 12;

export interface Repair {
  fix?: Fix | undefined;
  /** The edit on top of which the fix passes, where one is not enough. */
  first?: Edit;
  /** With a fix, the edits that passed as much of the prefilter as it did; none if a checked run names its line. */
  rivals?: Edit[];
  /** Without a fix, what the edits showed. */
  partial?: PartialMends | undefined;
}

/** @param evidence makes the edits that bear on it likelier; it is still being sought when this starts. */
export async function findRepair(
  search: ClueSearch,
  evidence: Promise<Finding | undefined>,
  hints: Hints,
): Promise<Repair> {
  const syntax = await Syntax.of(search.source);
  if (!syntax) return {};
  const { failing, outcome } = search.counterexample;
  const validation = new Validation(search, await caseOf(failing, true));
  const fixSearch = new FixSearch(search, validation);
  const edits = editsOf(syntax, hints);
  // Every trial on such an input would take the whole time limit.
  if (outcome.verdict === "TLE" && (rowsOf(failing) > MAX_SMALL_ROWS || !fixSearch.isShort))
    return {
      fix: await fixSearch.blindly(edits.filter(({ explains }) => explains?.kind === "too-slow")),
    };
  // Needed whether or not an edit passes, and drawn while the variants are built and run.
  validation.screeningCases().catch(() => {});
  const wider = isWrapped(hints) && (await fixSearch.blindly(wideningOutput(edits, syntax)));
  if (wider) return { fix: wider };
  // Long shots go last. Where only a long input fails, edits of sizes and types go first, since
  // most others pass the short tests too, and each then costs a long run.
  const isCalledFor = (edit: Edit): boolean =>
    hints.isRightAlone ? edit.declaredAt !== undefined : !fixSearch.isShort && isAboutSize(edit);
  const tierOf = (edit: Edit): number =>
    isCalledFor(edit) ? 0 : edit.likelihood > LONG_SHOT || isForcing(edit) ? 1 : 2;
  let partial: Repair["partial"];
  for (const tier of [0, 1, 2]) {
    // This shows a line more often than the long shots do, and they may use up the time.
    if (tier === 2) partial = await fixSearch.partly();
    const some = edits.filter((edit) => tierOf(edit) === tier);
    const fix =
      some.length > 0 && !search.isLate() && (await fixSearch.among(some, syntax, evidence));
    if (fix) return { fix, rivals: fixSearch.rivals };
  }
  const firsts = partial ? fixSearch.firstsOfTwo(partial) : [];
  return (await secondEdit(search, firsts, hints)) ?? { partial };
}

async function secondEdit(
  search: ClueSearch,
  effects: Effect[],
  hints: Hints,
): Promise<Repair | undefined> {
  const lineCount = (text: string): number => text.split("\n").length;
  const { source } = search;
  const firsts = effects
    .map((effect) => ({ ...effect, text: applied(source.text, effect.edit) }))
    .filter(({ text }) => lineCount(text) === lineCount(source.text));
  for (const { edit: first, left, text } of firsts.slice(0, MAX_FIRST_OF_TWO)) {
    if (search.isLate()) break;
    const edited = { ...search, source: { ...source, text } };
    const syntax = (await Syntax.of(edited.source)) as Syntax;
    const edits = editsOf(syntax, hints).filter(({ likelihood }) => likelihood > LONG_SHOT);
    const fix = await new FixSearch(edited, new Validation(edited, left[0])).amongVariants(
      edits.slice(0, MAX_EDITS.second),
      syntax,
    );
    if (fix) return { fix, first };
  }
  return undefined;
}

/** The edits that widen the declaration of something that is printed. */
function wideningOutput(edits: Edit[], { text }: Syntax): Edit[] {
  const printed =
    text
      .match(/\b(cout|print\w*)\b[^;]*/g)
      ?.join(" ")
      .split(/\W+/) ?? [];
  return edits.filter(
    ({ name, form, explains }) =>
      name === "narrow-type" &&
      form === "long" &&
      explains?.about.split(" ").some((one) => one && printed.includes(one)),
  );
}

function isAboutSize({ explains }: Edit): boolean {
  return explains?.kind === "index" || explains?.kind === "overflow";
}

class FixSearch {
  rivals: Edit[] = [];
  private finding: Finding | undefined;
  private readonly prefilters = new Set<Prefilter>();

  constructor(
    private readonly search: ClueSearch,
    private readonly validation: Validation,
  ) {}

  /** Whether the counterexample is short. */
  get isShort(): boolean {
    return this.validation.refuting[0].isShort;
  }

  /** Tries the edits in batches, each as one build of variants. */
  async among(
    edits: Edit[],
    syntax: Syntax,
    evidence: Promise<Finding | undefined>,
  ): Promise<Fix | undefined> {
    const { search } = this;
    const builder = variantBuilder(syntax, search);
    const bySwitching = groupBy(edits, builder.takes);
    const waiting = (bySwitching.get(true) ?? []).slice(0, MAX_EDITS.first);
    let unfiltered = bySwitching.get(false) ?? [];
    let [batch, prefilter]: [Edit[], Prefilter?] = [[]];
    do {
      if (!prefilter?.hasUntried) {
        batch = waiting.splice(0, builder.roomFor(waiting));
        const variants = await builder.build(batch);
        prefilter = variants && new Prefilter(variants, this.validation, search);
      }
      const survivors: Edit[] | undefined = await prefilter?.survivors();
      if (prefilter && survivors) this.prefilters.add(prefilter);
      else {
        // The variants did not build, or even the unedited one passes, as it may with unset memory.
        unfiltered.push(...batch, ...waiting.splice(0));
        prefilter = undefined;
      }
      this.finding = await evidence;
      const supported = unfiltered.filter((edit) => this.isSupported(edit));
      unfiltered = unfiltered.filter((edit) => !supported.includes(edit));
      const fix = await this.firstThatPasses([...(survivors ?? []), ...supported], prefilter);
      if (fix) return fix;
    } while ((waiting.length > 0 || prefilter?.hasUntried) && !search.isLate());
    // A short input of small numbers outgrows no array and no type.
    const { size } = search.counterexample.failing;
    const isTiny =
      size && size.longest <= MAX_ROWS_OF_ANY_ARRAY && size.magnitude <= MAX_TINY_MAGNITUDE;
    return this.blindly(
      unfiltered.filter((edit) => edit.likelihood > LONG_SHOT && !(isTiny && isAboutSize(edit))),
    );
  }

  /** Tries as many as one build of variants takes. */
  async amongVariants(edits: Edit[], syntax: Syntax): Promise<Fix | undefined> {
    const builder = variantBuilder(syntax, this.search);
    const taken = edits.filter(builder.takes);
    const variants = await builder.build(taken.slice(0, builder.roomFor(taken)));
    const prefilter = variants && new Prefilter(variants, this.validation, this.search);
    return this.firstThatPasses((await prefilter?.survivors()) ?? [], prefilter);
  }

  /** What the edits tried so far do to a sample of the cases. */
  async partly(): Promise<PartialMends | undefined> {
    const [prefilters, search] = [[...this.prefilters], this.search];
    if (prefilters.length === 0 || !this.isShort || search.isLate()) return undefined;
    const sample = await sampleOf(prefilters[0], this.validation);
    const isFew = sample.failing.length + sample.passing.length < MIN_PASSED.usual;
    if (sample.failing.length === 0 || isFew) return undefined;
    const mends = await partialMends(prefilters, sample);
    // A trial that was not run looks like one that failed.
    return search.isLate() ? undefined : mends;
  }

  /** The harmless edits that mend a part, the most first; then those that improve the output's form. */
  firstsOfTwo({ sample, effects }: PartialMends): Effect[] {
    const harmless = effects.filter(
      ({ edit, left, spoilt }) => spoilt === 0 && left.length > 0 && !isForcing(edit),
    );
    const closer = [...this.prefilters].flatMap((prefilter) => prefilter.closerInForm);
    return [
      ...harmless
        .filter(({ left }) => left.length < sample.failing.length)
        .sort((a, b) => a.left.length - b.left.length),
      ...closer.flatMap((one) => harmless.filter(({ edit }) => edit === one)),
    ];
  }

  /** Tries the likeliest few, with no prefilter. */
  blindly(edits: Edit[]): Promise<Fix | undefined> {
    return this.firstThatPasses(this.ranked(edits).slice(0, MAX_BLIND_BUILDS));
  }

  private async firstThatPasses(edits: Edit[], prefilter?: Prefilter): Promise<Fix | undefined> {
    const { validation } = this;
    const isVariant = (edit: Edit): boolean => Boolean(prefilter?.variants.edits.includes(edit));
    for (let left = this.ranked(edits); left.length > 0 && !this.search.isLate(); ) {
      const [edit, ...others] = left;
      const known = validation.refuting.length;
      const passes =
        prefilter && isVariant(edit)
          ? prefilter.knownToPass(edit)
          : Promise.resolve(new Set<never>());
      const fix = await validation.validate(edit, passes);
      const isBorneOut = lineOf(this.search.source.text, edit).line === this.finding?.line;
      this.rivals = isBorneOut ? [] : left.filter((other) => other === edit || isVariant(other));
      if (fix) return fix;
      // The case that refuted this edit is the likeliest to refute the others.
      const still = await prefilter?.passing(
        others.filter(isVariant),
        validation.refuting.slice(known, known + 1),
      );
      left = others.filter((other) => !isVariant(other) || still?.includes(other));
    }
    return undefined;
  }

  /** Whether the edit would explain what the checked run found. */
  private isSupported(edit: Edit): boolean {
    const { finding } = this;
    if (!finding?.line || edit.explains?.kind !== finding.kind) return false;
    const { text } = this.search.source;
    const names = new Set(text.split("\n")[finding.line - 1]?.match(/\w+/g));
    return (
      lineOf(text, edit).line === finding.line ||
      edit.explains.about.split(" ").some((name) => names.has(name))
    );
  }

  /** First the line on which the edits together are likeliest, and there the likeliest edit. */
  private ranked(edits: Edit[]): Edit[] {
    const { text } = this.search.source;
    const weighed = edits.map((edit) => {
      const { line } = lineOf(text, edit);
      const { supported, onLine } = EVIDENCE_FACTORS;
      const factor =
        (this.isSupported(edit) ? supported : 1) * (line === this.finding?.line ? onLine : 1);
      return { edit, line, weight: edit.likelihood * factor };
    });
    const byLine = groupBy(weighed, ({ line }) => line);
    const weightOf = (line: number): number =>
      (byLine.get(line) ?? []).reduce((sum, { weight }) => sum + weight, 0);
    const ranked = weighed
      .sort((a, b) => weightOf(b.line) - weightOf(a.line) || b.weight - a.weight)
      .map(({ edit }) => edit);
    // Where one place of a repeated edit is enough, the others are no slips.
    const partsOf = ({ name, places = [] }: Edit): Edit[] =>
      ranked.filter((one) => !one.places && one.name === name && places.includes(one.from));
    return [...new Set(ranked.flatMap((edit) => [...(edit.places ? partsOf(edit) : []), edit]))];
  }
}
