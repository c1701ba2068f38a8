import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, latih } from "./latih.js";

/** `export` into a folder that does not exist yet. It must succeed. */
export async function exported(problem, format, flags = [], env = {}) {
  const out = join(folderWith(), "new", format === "tlx" ? "pack.zip" : "pack");
  const result = await latih(["export", problem, "--format", format, "--out", out, ...flags], {
    env,
  });
  expect(result.code, result.stderr).toBe(0);
  return { out, ...result };
}
