import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, latih } from "./latih.js";

/** `grade` on a folder, or on a new one with these files, with the table that it wrote. */
export async function graded(files, flags = [], env = {}) {
  const folder = typeof files === "string" ? files : folderWith(files);
  const out = join(folderWith(), "scores.csv");
  // Results are kept only for a test that brings its own cache.
  const caching = env.LATIH_CACHE ? [] : ["--no-cache"];
  const result = await latih(["grade", folder, "--out", out, ...caching, ...flags], { env });
  return { ...result, csv: existsSync(out) ? readFileSync(out, "utf8") : undefined };
}

export const totals = (csv) => csv.match(/\d+$/gm).map(Number);
