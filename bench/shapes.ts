import { existsSync, readFileSync } from "node:fs";
import { Random } from "../src/generate/random.js";

/** An integer in `low..high`. */
type Between = (low: number, high: number) => number;
type ValueAt = (random: Between, index: number, n: number) => number;

export interface Shape {
  name: string;
  /** `core` is the six that the targets name; `hostile` is built to hurt the kernel and is not realistic. */
  family: "core" | "realistic" | "hostile";
  valueAt: ValueAt;
}

const unit = (random: Between): number => random(1, 2 ** 52) / 2 ** 52;

export const SHAPES: Shape[] = [
  { name: "uniform floats", family: "core", valueAt: unit },
  { name: "1..1000", family: "core", valueAt: (random) => random(1, 1000) },
  { name: "0..10^9", family: "core", valueAt: (random) => random(0, 1e9) },
  { name: "sorted", family: "core", valueAt: (random, i) => i + unit(random) },
  { name: "all equal", family: "core", valueAt: () => 42.5 },
  { name: "heavy-tailed", family: "core", valueAt: (random) => unit(random) ** -2 },
  { name: "reversed", family: "realistic", valueAt: (random, i) => -i - unit(random) },
  {
    name: "nearly sorted",
    family: "realistic",
    valueAt: (random, i) => i + unit(random) * (random(1, 100) === 1 ? 1000 : 1),
  },
  {
    name: "clusters with outliers",
    family: "realistic",
    valueAt: (random) =>
      random(1, 1000) === 1 ? 1e15 * unit(random) : random(1, 8) * 100 + unit(random) * 1e-6,
  },
  {
    name: "near-equal floats",
    family: "realistic",
    valueAt: (random) => 1 + random(0, 1e5) * 2 ** -52,
  },
  { name: "few distinct floats", family: "realistic", valueAt: (random) => random(1, 7) / 10 },
  // Groups of 40 whose gaps shrink 100-fold, so that every dealing of a crowded cell frees one value.
  {
    name: "nested clusters",
    family: "hostile",
    valueAt: (random, _i, n) =>
      1 +
      random(0, Math.ceil(n / 40)) / (n / 40) +
      (random(0, 7) ? unit(random) * 1e-14 : 100 ** -random(3, 7)),
  },
  {
    name: "every magnitude",
    family: "hostile",
    valueAt: (random) => (random(0, 1) ? 1 : -1) * 2 ** (unit(random) * 2000 - 1000),
  },
];

export function draw({ name, valueAt }: Pick<Shape, "name" | "valueAt">, n: number): Float64Array {
  const stream = new Random(name);
  const random: Between = (low, high) => low + stream.below(high - low + 1);
  return new Float64Array(n).map((_, i) => valueAt(random, i, n));
}

/** The 31,931 finishing times of the 2014 Boston Marathon, where the file is beside the checkout. */
export function bostonTimes(): Float64Array | undefined {
  const path = new URL("../../shared/data/boston-2014.tsv", import.meta.url);
  if (!existsSync(path)) return undefined;
  return Float64Array.from(readFileSync(path, "utf8").trim().split("\n").slice(1), (row) =>
    Number.parseInt(row, 10),
  );
}
