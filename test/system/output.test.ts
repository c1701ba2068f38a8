import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Output } from "../../src/system/output.js";
import { folderWith, textsIn, writeFiles } from "../support/latih.js";
import { needing } from "../support/needs.js";

const folderOf = (files) => (path) => writeFiles(path, files);
const forced = (path, options) => new Output(path, { force: true, ...options });

test("a folder gains the new files, and keeps its others", async () => {
  const folder = folderWith({ "a.txt": "old", "mine.txt": "kept", "test/mine.txt": "kept" });
  await forced(folder, { isFolder: true }).write(folderOf({ "a.txt": "new", "test/1.in": "new" }));
  expect(textsIn(folder)).toEqual({
    "a.txt": "new",
    "mine.txt": "kept",
    "test/1.in": "new",
    "test/mine.txt": "kept",
  });
});

test.each([
  ["a file in a folder's place", { z: "kept" }, { "z/1.in": "new" }, "is a file"],
  ["a folder in a file's place", { "z/mine.txt": "kept" }, { z: "new" }, "is a folder"],
])("%s stops it before anything changes", async (_, present, written, cause) => {
  const before = { "a.txt": "old", ...present };
  const folder = folderWith(before);
  const writing = forced(folder, { isFolder: true }).write(folderOf({ "a.txt": "", ...written }));
  await expect(writing).rejects.toThrow(cause);
  expect(textsIn(folder)).toEqual(before);
});

test("nothing is written through a link inside the folder", async () => {
  const [folder, elsewhere] = [folderWith(), folderWith()];
  symlinkSync(elsewhere, join(folder, "test"), "junction");
  const writing = forced(folder, { isFolder: true }).write(folderOf({ "test/1.in": "new" }));
  await expect(writing).rejects.toThrow("is a link");
  expect(readdirSync(elsewhere)).toEqual([]);
});

needing("linux")(
  "a link is replaced only where it leads to another of the folder's files",
  async () => {
    const [folder, elsewhere] = [folderWith({ "a/1.in": "kept" }), folderWith({ "1.in": "kept" })];
    symlinkSync("a/1.in", join(folder, "inner.in"));
    symlinkSync(join(elsewhere, "1.in"), join(folder, "outer.in"));
    const write = (name) => forced(folder, { isFolder: true }).write(folderOf({ [name]: "new" }));
    await write("inner.in");
    await expect(write("outer.in")).rejects.toThrow("is a link");
    expect(textsIn(folder)).toEqual({ "a/1.in": "kept", "inner.in": "new", "outer.in": "kept" });
  },
);

test("an input is known by what it is, however its path is spelled", () => {
  const folder = folderWith({ "tests/1.in": "1" });
  const link = join(folderWith(), "link");
  symlinkSync(folder, link, "junction");
  const inputs = [join(link, "tests/1.in")];
  expect(() => forced(join(folder, "tests/1.in"), { inputs })).toThrow("this command reads");
  expect(() => forced(`${folder}/tests/../tests/`, { inputs, isFolder: true })).toThrow("reads");
});

test("where one of two results cannot take its place, the other is put back", async () => {
  const folder = folderWith({ "scores.csv": "old" });
  const results = [
    [forced(join(folder, "scores.csv")), "new"],
    [forced(join(folder, "scores.csv.d")), "new"],
    // Its folder is the file just written.
    [forced(join(folder, "scores.csv.d", "page.html")), "new"],
  ];
  await expect(Output.writeAll(results)).rejects.toThrow();
  expect(textsIn(folder)).toEqual({ "scores.csv": "old" });
});

test("a file that appears during the work is not replaced without --force", async () => {
  const path = join(folderWith(), "new", "scores.csv");
  const output = new Output(path, { force: false });
  expect(existsSync(join(path, ".."))).toBe(false);
  folderOf({ "scores.csv": "kept" })(join(path, ".."));
  await expect(output.write("new")).rejects.toThrow("--force");
});
