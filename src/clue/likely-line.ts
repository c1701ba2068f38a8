// Fault localisation by mutation, as in MUSE and Metallaxis. The right edit may be none of those that
// were tried, but it is mostly on the line where they do the most good.

import { groupBy } from "../base/group-by.js";
import type { Clue } from "./context.js";
import { type Edit, isForcing, linesOf } from "./edits/edit.js";
import type { Effect, PartialMends } from "./partial-mends.js";
import { words } from "./words.js";

/** Of a line's log odds against "none of these lines". docs/clues.md tells how they were fitted. */
const WEIGHTS = {
  base: 1.01,
  good: 0.52,
  shareOfEdits: 0.84,
  lateness: 1.65,
  mendsAll: 1.46,
  spoilsNone: 2.46,
  nearMend: 1.04,
};
/** An edit's good is the share of failing cases that it mends, times e to this if it spoils all others. */
const SPOILING = -3;
const LEAST_GOOD = 0.1;
const MIN_CHANCE = { first: 0.55, second: 0.2 };
/** On fewer passing cases, a line may be spared by chance. */
const MIN_PASSING = 6;

interface Suspect {
  line: number;
  effects: Effect[];
  /** How many failing cases some edit of the line puts right. */
  mended: number;
  spoilsNone: boolean;
  /** Its likeliest edit that mends half of the failing cases and spoils nothing. */
  nearMend: Edit | undefined;
  odds: number;
}

export function likelyLine(mends: PartialMends, text: string): Clue | undefined {
  const suspects = suspectsOf(mends, text).sort((a, b) => b.odds - a.odds);
  const whole = suspects.reduce((sum, { odds }) => sum + odds, 1);
  const [first, second] = suspects;
  if (!first || first.odds < MIN_CHANCE.first * whole) return undefined;
  const { line, mended, spoilsNone } = first;
  const { failing, passing } = mends.sample;
  const others = second?.mended && second.odds >= MIN_CHANCE.second * whole ? [second.line] : [];
  const reason = mended
    ? words.mendsPart(mended, failing.length)
    : words.decidesOutput(spoilsNone ? passing.length : 0);
  const edit = slipOf(first);
  return {
    ...{ kind: mended ? "edit-in-part" : "deciding-line", confidence: "likely" },
    ...(edit && { edit }),
    lines: [line, ...others],
    says: [words.probablyOn(line, reason), ...others.map((one) => words.orElsewhere([one]))],
  };
}

function suspectsOf({ sample, tried, effects }: PartialMends, text: string): Suspect[] {
  const { failing, passing } = sample;
  const firstLineOf = (edit: Edit): number => linesOf(text, edit)[0];
  const triedOn = groupBy(tried, firstLineOf);
  const lines = [...groupBy(effects, ({ edit }) => firstLineOf(edit))].sort(([a], [b]) => a - b);
  const goodOf = ({ left, spoilt }: Effect): number =>
    (1 - left.length / failing.length) * Math.exp((SPOILING * spoilt) / (passing.length || 1));
  return lines.map(([line, own], i) => {
    const mended = failing.filter((test) => own.some(({ left }) => !left.includes(test))).length;
    const spoilsNone = passing.length >= MIN_PASSING && own.every(({ spoilt }) => spoilt === 0);
    const [nearMend] = own
      .flatMap(({ edit, left, spoilt }) =>
        spoilt === 0 && left.length <= failing.length / 2 ? edit : [],
      )
      .sort((a, b) => b.likelihood - a.likelihood);
    const logOdds =
      WEIGHTS.base +
      WEIGHTS.good * Math.log(own.reduce((sum, one) => sum + goodOf(one), LEAST_GOOD)) +
      WEIGHTS.shareOfEdits * Math.log((triedOn.get(line)?.length ?? 0) / tried.length) +
      (WEIGHTS.lateness * (i + 1)) / lines.length +
      WEIGHTS.mendsAll * Number(mended === failing.length) +
      WEIGHTS.spoilsNone * Number(spoilsNone) +
      WEIGHTS.nearMend * Math.log1p(nearMend?.likelihood ?? 0);
    return { line, effects: own, mended, spoilsNone, nearMend, odds: Math.exp(logOdds) };
  });
}

/** Nothing, unless the edits tell what kind of slip it is. */
function slipOf({ effects, nearMend }: Suspect): Clue["edit"] {
  if (nearMend && !isForcing(nearMend)) return nearMend.name;
  const forced = effects.filter(({ edit }) => isForcing(edit));
  const stillFailing = forced[0]?.left.filter((test) =>
    forced.every(({ left }) => left.includes(test)),
  );
  return stillFailing?.length === 0 ? "incomplete-condition" : undefined;
}
