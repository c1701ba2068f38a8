import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { clueOf, merged } from "../../src/clue/context.js";
import { isWrapped } from "../../src/clue/hints.js";
import { likelyLine } from "../../src/clue/likely-line.js";
import { clueOfFix, clueOfRivals } from "../../src/clue/repair-clues.js";
import { evaluate } from "../../src/evaluate/evaluate.js";
import { packSuite } from "../../src/packs/pack-suite.js";
import { Workspace } from "../../src/system/workspace.js";
import { folderWith } from "../support/latih.js";
import { needing } from "../support/needs.js";
import { pair } from "../support/packs.js";

afterEach(() => vi.restoreAllMocks());

const TEXT = "a\nb\nc\nd\n";
const editOn = (line, likelihood = 1) => {
  const from = 2 * (line - 1);
  return { name: "wrong-variable", from, to: from + 1, text: "x", likelihood };
};

test.each([
  [0.1, [2], "sure"],
  [0.9, [2, 4], "likely"],
])("a rival edit of likelihood %d leaves lines %j", (likelihood, lines, confidence) => {
  const edit = editOn(2);
  const repair = { fix: { edit, passed: 50 }, rivals: [edit, editOn(4, likelihood)] };
  const clue = merged([clueOfFix(repair, TEXT), clueOfRivals(repair, TEXT)]);
  expect(clue).toMatchObject({ kind: "edit", lines, confidence, mended: "x" });
});

// Each effect is its line, which of four failing cases it mends, and how many of ten passing ones it spoils.
test.each([
  ["mends every failing case", "2 abcd 1,4 - 9", [2]],
  ["mends one, and spoils many", "2 a 8,3 - 9,4 - 9", undefined],
  ["mends one, as others on its line mend the rest", "2 a 1,2 b 1,2 c 1,2 d 1,3 a 8,4 - 9", [2]],
  ["is matched on other lines", "1 abcd 5,2 abcd 5,3 abcd 5,4 abcd 5", undefined],
  ["is nearly matched on another line", "2 abcd 1,3 abcd 1,4 - 9", [3, 2]],
  ["is matched by one that spoils others", "2 abcd 0,3 abcd 9,4 - 9", [2]],
  ["nearly passes, where others mend by spoiling", "1 abc 0,2 abcd 9,3 - 9,4 - 9", [1]],
  ["mends none, on a line that no passing case depends on", "2 - 9,3 - 0,4 - 9", [3]],
])("an edit that %s", (_what, effects, lines) => {
  expect(likelyLine(partialOf(effects), TEXT)?.lines).toEqual(lines);
});

test.each([
  ["an edit that is harmless and mends half", "2 ab 0,2 cd 1", "wrong-variable"],
  ["edits that each spoil something", "2 abcd 1", undefined],
  ["a condition that mends all, if forced", "2 ab 5 forced,2 cd 5 forced", "incomplete-condition"],
])("the slip is told from %s", (_what, effects, edit) => {
  const clue = likelyLine(partialOf(effects), TEXT);
  expect([clue.lines, clue.edit]).toEqual([[2], edit]);
});

test("a line whose edits mend nothing is not said to mend", () => {
  const { kind, says } = likelyLine(partialOf("2 - 9,3 - 0,4 - 9"), TEXT);
  expect([kind, says[0].en]).toEqual([
    "deciding-line",
    expect.stringContaining("spoils none of 10"),
  ]);
});

function partialOf(described) {
  const failing = [..."abcd"];
  const effects = described.split(",").map((effect) => {
    const [line, mended, spoilt, isForced] = effect.split(" ");
    const edit = { ...editOn(Number(line)), ...(isForced && { name: "needless-condition" }) };
    return { edit, left: failing.filter((one) => !mended.includes(one)), spoilt: Number(spoilt) };
  });
  const tried = [1, 2, 3, 4].map((line) => editOn(line));
  return { sample: { failing, passing: Array(10) }, tried, effects };
}

test("a clue has at most three lines, and tells only of those", () => {
  const says = (line) => ({ en: `${line}`, id: `${line}` });
  const clues = [null, 7, 7, 3, 9, 5].map((line) =>
    clueOf({ kind: `${line}`, line, says: says(line) }),
  );
  expect(merged(clues)).toMatchObject({
    kind: "7",
    lines: [7, 3, 9],
    says: [null, 7, 7, 3, 9].map(says),
  });
});

test.each([
  ["-1294967296", "3000000000", true],
  ["-1294967295", "3000000000", false],
  ["0", "4294967296", false],
])("%s for %s is cut to 32 bits: %s", (printed, expected, is) => {
  expect(isWrapped({ mismatch: { printed, expected } })).toBe(is);
});

needing("python3")("a search that runs out of time says so", async () => {
  const pack = folderWith({ ...pair("1"), ...pair("2") });
  let now = 0;
  const { clue } = await evaluate(
    { path: "a.py", text: "print(1 + 2)\n" },
    { open: (environment) => packSuite(pack, environment, { limits: { seconds: 60 } }) },
    {
      environment: { workspace: new Workspace(join(folderWith(), "w-")) },
      depth: "clue",
      onEvent({ type }) {
        if (type === "verdict")
          vi.spyOn(performance, "now").mockImplementation(() => (now += 40_000));
      },
    },
  );
  expect(clue.says.at(-1).en).toContain("ran out of time");
});
