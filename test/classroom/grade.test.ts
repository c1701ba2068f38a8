import { describe, expect, test } from "vitest";
import { findSubmissions, plainName } from "../../src/classroom/grade/submissions.js";
import { BUILT_IN_PROBLEMS, namesOf } from "../../src/problems/built-in.js";
import { graded } from "../support/graded.js";
import { fileWith, folderWith } from "../support/latih.js";
import { marathonScript } from "../support/programs.js";

describe("finding submissions", () => {
  const problems = new Map(
    BUILT_IN_PROBLEMS.flatMap((problem) =>
      namesOf(problem).map((name) => [plainName(name), problem]),
    ),
  );
  const find = (names) =>
    findSubmissions(folderWith(Object.fromEntries(names.map((name) => [name, ""]))), problems);

  test.each([
    ["Siti Nur_Aini_TINGGI.CPP", "Siti Nur_Aini", "tinggi"],
    ["budi_age_difference.py", "budi", "age-difference"],
    ["Andre\u0301/Selisih Usia.pas", "Andr\u00e9", "age-difference"],
    ["Wayan/tugas 1/wayan_maraton.java", "Wayan", "marathon"],
    ["tinggi_marathon.c", "tinggi", "marathon"],
  ])("%s is %s's %s", (name, student, id) => {
    expect(find([name])).toMatchObject({
      students: [student],
      submissions: [{ student, problem: { id } }],
      notes: [],
    });
  });

  test("names that differ only in case are one student", () => {
    expect(find(["Budi_tinggi.c", "budi_marathon.c"]).students).toHaveLength(1);
  });

  test("clutter and compiled leftovers are ignored in silence", () => {
    const leftovers = [
      "__MACOSX/a/._tinggi.c",
      ".DS_Store",
      "a/.tinggi.c.swp",
      "a/tinggi",
      "a/tinggi.exe",
      "a/tinggi.o",
      "a/a.out",
      "a/Main.class",
      "a/Thumbs.db",
    ];
    expect(find(["a/tinggi.c", ...leftovers])).toMatchObject({
      students: ["a"],
      submissions: [{}],
      notes: [],
    });
  });

  test("everything else is reported", () => {
    const { students, submissions, notes } = find([
      "a/tingi.c",
      "b/tinggi.c",
      "b_height.py",
      "c/tinggi.docx",
      "tinggi.c",
    ]);
    expect({ students, submissions }).toEqual({ students: ["a", "b", "c"], submissions: [] });
    expect(notes.map(({ en }) => en).join("\n")).toMatch(
      /a\/tingi.c matches no[\s\S]*tinggi.docx is in no language[\s\S]*tinggi.c matches no[\s\S]*b has 2 files/,
    );
  });
});

test("without bubblewrap, grade says so and needs --no-sandbox", async () => {
  const [files, env] = [{ "Ani_marathon.js": marathonScript() }, { PATH: folderWith() }];
  expect(await graded(files, [], env)).toMatchObject({
    code: 2,
    csv: undefined,
    stderr: expect.stringMatching(/bubblewrap.*--no-sandbox/),
  });
  const { csv } = await graded(files, ["--no-sandbox", "--delimiter", ";"], env);
  expect(csv).toBe("\ufeffrank;student;marathon;tinggi;age-difference;total\n1;Ani;100;0;0;100\n");
});

test("an existing page, or an empty class, is refused before any work", async () => {
  const page = fileWith("old.html", "kept");
  expect(await graded({ "a_marathon.js": "" }, ["--html", page])).toMatchObject({
    code: 2,
    csv: undefined,
    stderr: expect.stringContaining("--force"),
  });
  expect(await graded({ "readme.txt": "" })).toMatchObject({
    code: 2,
    csv: undefined,
    stderr: expect.stringContaining("readme.txt"),
  });
});
