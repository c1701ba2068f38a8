import * as v from "valibot";
import { MAX_MAGNITUDE } from "../../text/scan.js";
import { KINDS, MAX_LIMITS } from "../../problems/problem.js";

export const FORMAT_VERSION = 1;
/** Twenty tests of this size already take gigabytes of temporary files. */
export const MAX_OWN_COUNT = 10_000_000;

/** Quotes around a number change nothing, but `"100.000"` stays text and is refused. */
const number = v.union([
  v.number(),
  v.pipe(v.string(), v.regex(/^-?\d+(\.\d\d?)?$/), v.transform(Number)),
]);
const integer = (least: number, most: number) =>
  v.pipe(number, v.integer(), v.minValue(least), v.maxValue(most));
const positiveUpTo = (most: number) => v.pipe(number, v.gtValue(0), v.maxValue(most));
const text = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.nonEmpty());

const sizes = v.strictTuple([integer(1, MAX_OWN_COUNT), integer(1, MAX_OWN_COUNT)]);
const end = v.union([
  integer(-MAX_MAGNITUDE, MAX_MAGNITUDE),
  v.pipe(
    v.picklist(["n", "N"]),
    v.transform((): "n" => "n"),
  ),
]);
const interval = v.strictTuple([end, end]);
const params = v.record(v.pipe(v.string(), v.regex(/^(?!n$)[a-z]\w*$/i)), interval);

export const subtaskSchema = v.strictObject({
  points: v.pipe(number, v.minValue(0), v.maxValue(1_000_000)),
  n: v.nullish(sizes),
  params: v.nullish(params),
  values: v.nullish(interval),
});

export const problemSchema = v.strictObject({
  version: v.nullish(v.pipe(number, v.value(FORMAT_VERSION))),
  title: text,
  statement: v.nullish(text),
  time_limit: positiveUpTo(MAX_LIMITS.seconds),
  memory_limit: integer(1, MAX_LIMITS.megabytes),
  n: sizes,
  params: v.nullish(params, {}),
  values: v.nullish(interval),
  kind: v.nullish(v.pipe(v.string(), v.toLowerCase(), v.picklist(KINDS)), "any"),
  subtasks: v.nullish(v.pipe(v.array(subtaskSchema), v.maxLength(50)), []),
  solution: text,
  samples: v.nullish(v.array(text), []),
  tests: v.nullish(v.array(text), []),
});

export type Settings = v.InferOutput<typeof problemSchema>;
export type SubtaskSettings = v.InferOutput<typeof subtaskSchema>;
