import type { Phrase } from "./phrase.js";

/** Follows a complaint about a mistyped name: the name that was probably meant, or else all of them. */
export function suggestion(typed: string, names: string[]): Phrase {
  // Loaded only here, as a command that is typed right should not wait for it.
  const { distance } = require("fastest-levenshtein") as typeof import("fastest-levenshtein");
  const lower = typed.toLowerCase();
  const distanceTo = (name: string): number => distance(lower, name.toLowerCase());
  const [nearest] = names.toSorted((a, b) => distanceTo(a) - distanceTo(b));
  // Any two one-letter names are close, and no likelier for that.
  const isClose =
    distanceTo(nearest) <= Math.min(nearest.length - 1, Math.max(2, nearest.length / 3));
  const meant = isClose ? nearest : names.find((name) => lower.length >= 3 && name.includes(lower));
  return meant
    ? { en: `Did you mean '${meant}'?`, id: `Mungkin maksudnya '${meant}'?` }
    : { en: `The choices are: ${names.join(", ")}.`, id: `Pilihannya: ${names.join(", ")}.` };
}
