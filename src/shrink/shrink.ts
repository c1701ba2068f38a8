// Test-case reduction: from a failing input to the simplest one found that fails in the same way.
// As in Hypothesis, a list of passes proposes changes, and each that is simpler and fails is kept.

import { draw, type Provenance } from "../generate/draw.js";
import { smallInputs } from "../generate/recipes.js";
import type { Space } from "../generate/space.js";
import type { Instance } from "../input/format.js";
import type { Integer } from "../input/integer.js";
import { sizeOf } from "../input/size.js";
import { removePairs, removeRows } from "./fewer-rows.js";
import { bisect, type Fails, ShrinkSearch } from "./search.js";
import { simplifyAtOnce, simplifyOneByOne } from "./smaller-values.js";

export interface ShrinkOptions {
  /** How this and other failing inputs were drawn, so that their shapes can be drawn again smaller. */
  origins?: Provenance[];
  /** Each failure takes the whole time limit, so a readable size is enough. */
  isTimeOut?: boolean;
  /** A backstop; the budget in runs is what normally ends a search. */
  isLate?(): boolean;
}

/** Up to this scale, removing parts takes no more runs than drawing the shape again. */
const MAX_SCALE_WITHOUT_REDRAW = 16;
const MAX_REDRAWN_SHAPES = 4;
const TIME_OUT_COST = 300;
const FRESH = { maxLength: 200, draws: 1200, runs: 150, runsOfOneLength: 30 };

interface Pass {
  run(search: ShrinkSearch, origins: Provenance[]): Promise<void>;
  /** It gains enough from few runs to be worth it where each takes the whole time limit. */
  suitsTimeOut?: true;
}

/** In order. Length comes before values, since the budget may run out. */
const PASSES: Pass[] = [
  { run: redrawSmaller, suitsTimeOut: true },
  { run: removeRows, suitsTimeOut: true },
  { run: simplifyAtOnce, suitsTimeOut: true },
  { run: shortenAndRestart },
  { run: simplifyAndShorten },
];

/** The simplest valid input found on which `fails` holds, starting from one. */
export async function shrink(
  space: Space,
  start: Instance,
  fails: Fails,
  { origins = [], isTimeOut = false, isLate }: ShrinkOptions = {},
): Promise<Instance> {
  const failsInTime: Fails = (instance) => {
    if (isLate?.()) search.stop();
    return fails(instance);
  };
  const search = new ShrinkSearch(space, start, failsInTime, isTimeOut ? TIME_OUT_COST : 0);
  for (const { run, suitsTimeOut } of PASSES)
    if (suitsTimeOut || !isTimeOut) await run(search, origins.slice(0, MAX_REDRAWN_SHAPES));
  return search.best;
}

/**
 * Draws each failing test's shape again, and bisects for the least scale at which it still fails.
 * A shape after the first is dropped unless it fails just below the best scale so far.
 */
async function redrawSmaller(search: ShrinkSearch, origins: Provenance[]): Promise<void> {
  let least = origins[0]?.scale ?? 0;
  for (const [i, { recipe }] of origins.entries()) {
    const failsAt = async (scale: Integer): Promise<boolean> => {
      const isAccepted = !search.isOver && (await search.accepts(draw(recipe, Number(scale))));
      if (isAccepted) least = Number(scale);
      return isAccepted;
    };
    if (least > MAX_SCALE_WITHOUT_REDRAW && (i === 0 || (await failsAt(least - 1))))
      await bisect(1, least, failsAt);
  }
}

async function shortenAndRestart(search: ShrinkSearch): Promise<void> {
  do await cutRows(search);
  while (await tryFreshInputs(search));
}

/** Smaller values may let more rows go, so the two take turns until neither gains. */
async function simplifyAndShorten(search: ShrinkSearch): Promise<void> {
  for (let before: Instance | undefined; before !== search.best; ) {
    before = search.best;
    await simplifyOneByOne(search);
    if (before !== search.best) await cutRows(search);
  }
}

async function cutRows(search: ShrinkSearch): Promise<void> {
  for (let length = Infinity; search.lengthOf() < length; ) {
    length = search.lengthOf();
    if (length <= FRESH.maxLength) await removeRows(search);
    await removePairs(search);
    if (search.lengthOf() < length) await simplifyAtOnce(search);
  }
}

/** A random restart: removal can stop at a local minimum, so shorter inputs are drawn afresh. */
async function tryFreshInputs(search: ShrinkSearch): Promise<boolean> {
  const { space, best } = search;
  const length = search.lengthOf();
  if (search.isOver || length > FRESH.maxLength) return false;
  const inputs = smallInputs(space, `shorter than ${length}`, sizeOf(space.format, best).longest);
  const byLength = new Map<number, Map<string, Instance>>();
  for (let i = 0, lastUseful = 0; i < FRESH.draws && i - lastUseful < FRESH.runs; i++) {
    const instance = inputs.next().value;
    if (!instance) continue;
    const drawnLength = search.lengthOf(instance);
    if (drawnLength >= length) continue;
    const peers = byLength.get(drawnLength) ?? new Map<string, Instance>();
    const key = instance.join(";");
    if (peers.has(key) || peers.size === 2 * FRESH.runsOfOneLength) continue;
    byLength.set(drawnLength, peers.set(key, instance));
    lastUseful = i;
  }
  // A longer input is likelier to fail, and is shortened afterwards.
  const groups = [...byLength].sort(([a], [b]) => b - a).map(([, peers]) => [...peers.values()]);
  const candidates = groups.flatMap((group, i) =>
    group.slice(0, FRESH.runsOfOneLength * (i === 0 ? 2 : 1)),
  );
  for (const candidate of candidates.slice(0, FRESH.runs))
    if (await search.accepts(candidate)) return true;
  return false;
}
