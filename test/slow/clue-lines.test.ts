import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, judged } from "../support/latih.js";
import { needing, toolsOf } from "../support/needs.js";

const inC = (body, globals = "") =>
  `#include <stdio.h>\n${globals}\nint main(void) {\n${body}\nreturn 0;\n}\n`;

/** In the source, «typed|meant» is a slip, and the reference is the same program without them. */
async function clueFor(problem, source, name = "a.c") {
  const written = (side) => source.replace(/«(.*?)\|(.*?)»/g, side);
  const reference = name.replace("a.", "right.");
  const folder = folderWith({
    "latih.yaml": `version: 2\n${problem}\nsolution: ${reference}\n`,
    [reference]: written("$2"),
    [name]: written("$1"),
  });
  const { clue } = await judged(folder, [join(folder, name)]);
  const linesWith = (text) =>
    source.split("\n").flatMap((one, i) => (one.includes(text) ? i + 1 : []));
  return { clue, slips: linesWith("«"), linesWith };
}

const PAIR = "input: a b\nwhere: 0 <= a, b <= 59";
const ARRAY = "input: n; a[n]\nwhere: 1 <= n <= 20; -50 <= a <= 50";
const largest = ({ start = "-99", more = "i < n", step = "i++;", printed = "largest" }) =>
  inC(`int n, x, i = 0;
int largest = ${start};
scanf("%d", &n);
while (${more}) {
  scanf("%d", &x);
  if (x > largest) largest = x;
  ${step}
}
printf("%d\\n", ${printed});`);

for (const [slip, edit, problem, source] of [
  [
    "a comma in scanf",
    "edit",
    PAIR,
    inC('int a = 0, b = 0;\nscanf("%d«,| »%d", &a, &b);\nprintf("%d", a + b);'),
  ],
  [
    "%2d for %02d",
    "edit",
    PAIR,
    inC('int a, b;\nscanf("%d %d", &a, &b);\nprintf("%«|0»2d:%«|0»2d", a, b);'),
  ],
  ["n for largest", "edit", ARRAY, largest({ printed: "«n|largest»" })],
  [
    "one slip made on two lines",
    "edits",
    PAIR,
    inC('int a, b;\nscanf("%d %d", &a, &b);\nif (a < b) puts("«Yes|yes»");\nelse puts("«No|no»");'),
  ],
])
  needing("gcc")(`${slip} gets its line`, async () => {
    const { clue, slips } = await clueFor(problem, source);
    expect(clue).toMatchObject({ kind: edit, lines: slips, confidence: "sure" });
  });

needing("gcc")("two slips get both their lines", async () => {
  const source = inC(`int a, b;
scanf("%d %d", &a, &b);
if (a % 2 == 0)
  printf("%d\\n", a «-|+» b);
else
  printf("%d\\n", «b|a» * 3);`);
  const { clue, slips } = await clueFor(PAIR, source);
  expect([clue.kind, clue.lines.toSorted()]).toEqual(["edits", slips]);
});

needing("gcc")("a loop that never ends gets its line", async () => {
  const { clue, linesWith } = await clueFor(
    `${ARRAY}\ntime_limit: 0.2`,
    largest({ step: "«|i++;»" }),
  );
  expect(clue).toMatchObject({
    line: linesWith("while")[0],
    text: expect.stringMatching(/never end/),
  });
});

needing("gcc")("prompts are named where the program has another fault too", async () => {
  const source = inC(`int a, b;
«printf("Two numbers, please\\n");|»
scanf("%d %d", &a, &b);
printf("«The answer is |»%d\\n", «0|a * a + 7 * b»);`);
  const { clue, slips } = await clueFor(PAIR, source);
  expect(clue).toMatchObject({ kind: "stray-text", lines: slips });
});

needing("gcc")("an array that is not cleared between test cases gets its line", async () => {
  const source = inC(
    `int t, n, x;
scanf("%d", &t);
while (t--) {
  «|for (int i = 0; i < 10; i++) seen[i] = 0;»int kinds = 0;
  scanf("%d", &n);
  while (n--) {
    scanf("%d", &x);
    if (!seen[x]) kinds++;
    seen[x] = 1;
  }
  printf("%d\\n", kinds);
}`,
    "int seen[10];",
  );
  const problem = 'input: "t; repeat t: (n; a[n])"\nwhere: 1 <= t <= 9; 1 <= n <= 9; 0 <= a <= 9';
  const { clue, linesWith } = await clueFor(problem, source);
  expect(clue).toMatchObject({
    kind: "right-alone",
    line: linesWith("int seen")[0],
    text: expect.stringContaining("runs alone"),
  });
});

needing("gcc")("a sum cut to 32 bits gets its declaration, in a long program", async () => {
  const steps = Array.from(
    { length: 84 },
    (_, i) => `if (x % 97 == ${i}) { int d = n + ${i}; x += d % 3; }`,
  );
  const source = inC(`int n;
«int|long long» ans = 0;
scanf("%d", &n);
for (int i = 0; i < n; i++) {
  long long x;
  scanf("%lld", &x);
  ${steps.join("\n")}
  ans += x;
}
printf("%lld\\n", (long long)ans);`);
  const problem = "input: n; a[n]\nwhere: 1 <= n <= 20; 1 <= a <= 1000000000";
  const { clue, slips } = await clueFor(problem, source);
  expect(clue).toMatchObject({ line: slips[0], text: expect.stringContaining("passes") });
});

needing(...toolsOf("a.py"))("a slow method gets the line of its loop", async () => {
  const source = `n = int(input())
total = «0|n * (n + 1) // 2»
for i in range(«n + 1|0»):
    total += i
print(total)
`;
  const problem = "input: n\nwhere: 1 <= n <= 1000000000\ntime_limit: 0.3";
  const { clue } = await clueFor(problem, source, "a.py");
  expect(clue).toMatchObject({ kind: "slow-loop", lines: [3], confidence: "likely" });
});

needing(...toolsOf("a.py"))("a branch that only failures take is named, with doubt", async () => {
  const source = `a, b = map(int, input().split())
if a < 20:
    print(«7|a * a + 13 * b + 100»)
else:
    print(a + b)
`;
  const { clue, slips } = await clueFor(PAIR, source, "a.py");
  expect(clue).toMatchObject({ lines: slips, confidence: "likely" });
});

needing(...toolsOf("a.py"))(
  "an edit that fits only the counterexample is no fix, but shows its line",
  async () => {
    const source = `a, b = map(int, input().split())
if a > «500000|1000 * 500 + 9»:
    b += 7
print(b)
`;
    const problem = "input: a b\nwhere: 0 <= a, b <= 1000000";
    const { clue, slips } = await clueFor(problem, source, "a.py");
    expect(clue).toMatchObject({ kind: "edit-in-part", line: slips[0], confidence: "likely" });
  },
);

needing("gcc")("a comma in scanf gets its line where the output then varies", async () => {
  const source = inC(
    'int a, b;\nscanf("%d«,| »%d", &a, &b);\nprintf("%d", a + b«+ (int)(long)&a|»);',
  );
  const { clue, slips } = await clueFor(PAIR, source);
  expect(clue).toMatchObject({ line: slips[0], text: expect.stringContaining('expects ","') });
});

needing(...toolsOf("a.java"))(
  "Java with nested types, a label and a method that returns gets its line",
  async () => {
    const source = `import java.util.*;
class Main {
  static int rowsWithZero(List<List<Integer>> rows) {
    int to = 0;
    next: for (List<Integer> row : rows) {
      for (int x : row) if (x == 0) {
        to++;
        «break|continue» next;
      }
    }
    if (to > 2) return 2;
    return to;
  }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    List<List<Integer>> rows = new ArrayList<>();
    for (int n = in.nextInt(); n > 0; n--) rows.add(Arrays.asList(in.nextInt(), in.nextInt()));
    System.out.println(rowsWithZero(rows));
  }
}`;
    const problem = 'input: "n; repeat n: (a b)"\nwhere: 1 <= n <= 4; 0 <= a, b <= 2';
    const { clue, slips } = await clueFor(problem, source, "a.java");
    expect(clue).toMatchObject({ kind: "edit", lines: slips });
  },
);
