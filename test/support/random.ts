import { Random } from "../../src/generate/random.js";

/** A function that gives an integer in low..high. */
export function seededRandom(seed, label) {
  const random = new Random(`${seed} ${label}`);
  return (low, high) => low + random.below(high - low + 1);
}
