// Where no edit passes every test: what each edit does to some inputs that fail and some that pass.

import type { Edit } from "./edits/edit.js";
import type { Prefilter } from "./prefilter.js";
import type { Validation, ValidationCase } from "./validation.js";

/** Short cases, by how the unedited program does on them. */
export interface CaseSample {
  failing: ValidationCase[];
  passing: ValidationCase[];
}

/** Of an edit that changes the output for some failing case. */
export interface Effect {
  edit: Edit;
  /** The sample's failing cases that still fail. */
  left: ValidationCase[];
  /** How many of the sample's passing cases fail with it. */
  spoilt: number;
}

export interface PartialMends {
  sample: CaseSample;
  /** Every edit that was tried, whatever its effect. */
  tried: Edit[];
  effects: Effect[];
}

const MAX_CASES = { light: 120, failing: 8, passing: 12 };
/** What the edits may take on the sample, going by their times on the counterexample. */
const MAX_CPU_MS = 5000;

export async function sampleOf(prefilter: Prefilter, validation: Validation): Promise<CaseSample> {
  const refuting = validation.refuting.filter(({ isShort }) => isShort);
  const light = (await validation.lightCases()).toReversed().slice(0, MAX_CASES.light);
  const all = [...refuting, ...inTurn(light, await prefilter.screeningCases())];
  const cases = [...new Map(all.map((test) => [`${test.input.read()}`, test])).values()];
  const sample: CaseSample = { failing: [], passing: [] };
  const isFull = (side: keyof CaseSample): boolean => sample[side].length === MAX_CASES[side];
  for (let count = 2 * MAX_CASES.passing; cases.length > 0; count *= 4) {
    const some = cases.splice(0, count);
    const [verdicts] = await prefilter.verdicts([undefined], some);
    for (const [i, test] of some.entries()) {
      const side = verdicts[i] === "right" ? "passing" : "failing";
      if (!isFull(side)) sample[side].push(test);
    }
    if (isFull("failing") && isFull("passing")) break;
  }
  return sample;
}

function inTurn<Item>(some: Item[], others: Item[]): Item[] {
  const paired = some.flatMap((one, i) => [one, ...others.slice(i, i + 1)]);
  return [...paired, ...others.slice(some.length)];
}

export async function partialMends(
  prefilters: Prefilter[],
  sample: CaseSample,
): Promise<PartialMends> {
  const { failing, passing } = sample;
  const effects: Effect[] = [];
  let leftMs = MAX_CPU_MS;
  for (const prefilter of prefilters) {
    const edits = prefilter.onCounterexample
      .filter(({ verdict }) => verdict !== "unfinished")
      .toSorted((a, b) => Number(b.verdict === "right") - Number(a.verdict === "right"))
      .filter(({ timeMs }) => {
        leftMs -= timeMs * (failing.length + passing.length);
        return leftMs > 0;
      })
      .map(({ edit }) => edit);
    const [own, ...rows] = await prefilter.trials([undefined, ...edits], failing);
    const changing = edits
      .map((edit, e) => ({ edit, row: rows[e] }))
      .filter(({ row }) => row.some(({ output }, i) => output && !own[i].output?.equals(output)));
    const onPassing = await prefilter.verdicts(
      changing.map(({ edit }) => edit),
      passing,
    );
    for (const [e, { edit, row }] of changing.entries()) {
      const left = failing.filter((_, i) => row[i].verdict !== "right");
      const spoilt = onPassing[e].filter((verdict) => verdict !== "right").length;
      effects.push({ edit, left, spoilt });
    }
  }
  return { sample, tried: prefilters.flatMap(({ variants }) => variants.edits), effects };
}
