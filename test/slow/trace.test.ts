import { afterAll, expect } from "vitest";
import { slowLoop } from "../../src/clue/trace/slow-loop.js";
import { traceOf } from "../../src/clue/trace/trace.js";
import { buildSource } from "../../src/judge/build/build.js";
import { Sandbox } from "../../src/judge/run/sandbox.js";
import { runnerOf } from "../../src/judge/runner.js";
import { Workspace } from "../../src/system/workspace.js";
import { fileWith, judgedWithoutClue, latih } from "../support/latih.js";
import { needing } from "../support/needs.js";

const workspace = new Workspace();
afterAll(workspace.remove);
const stored = (text) => workspace.store(Buffer.from(text));

async function built(path, text, environment = { workspace }) {
  const source = { path, text };
  const program = await buildSource(source, 256, environment);
  expect(program.complaint).toBeUndefined();
  return { source, program, limits: { seconds: 0.5, megabytes: 256 }, environment };
}

async function traced(one, text) {
  const input = stored(text);
  const judged = await runnerOf(one.program, one.limits, one.environment)(input, 2 ** 20);
  return traceOf(one, input, judged);
}

const inC = (body) => `#include <stdio.h>\nint main() {\n${body}\n}`;

/** The same program, line for line. It never ends on 3, and is slow on 4. */
const HALVING = {
  "a.c": `#include <stdio.h>
int main() { int n, low = 0; scanf("%d", &n);
  if (n == 1)
    puts("one");
  while (n == 3 && low < n)
    low = (low + n) / 2;
  for (long long i = 0; n == 4 && i < 1e15; i++)
    low = low * 3 % 1000 + i % 7;
  printf("%d\\n", 6 / n + low); }`,
  "a.py": `import sys
n = int(input()); low = 0
if n == 1:
    print("one")
while n == 3 and low < n:
    low = (low + n) // 2
for i in range(10**15 * (n == 4)):
    low = low * 3 % 1000 + i % 7
print(6 // n + low)`,
  "Main.java": `public class Main { public static void main(String[] args) {
  int n = new java.util.Scanner(System.in).nextInt(), low = 0, late;
  if (n == 1)
    System.out.println("one");
  while (n == 3 && low < n)
    low = (low + n) / 2;
  for (long i = 0; n == 4 && i < 1e15; i++)
    low = low * 3 % 1000 + (int) (i % 7);
  System.out.println(6 / n + low); } }`,
};

for (const [name, tool] of Object.entries({
  "a.c": "gcc",
  "a.py": "python3",
  "Main.java": "javac",
}))
  needing(tool)(`the probes tell the loops and the way of ${name}`, async () => {
    const one = await built(name, HALVING[name]);
    expect(await slowLoop(one, stored("3"))).toMatchObject({ line: 5, isEndless: true });
    expect(await slowLoop(one, stored("4"))).toMatchObject({ line: 7, isEndless: false });
    const { steps, ending } = await traced(one, "1");
    expect(ending).toBe("finished");
    expect(steps.slice(-5)).toMatchObject([
      { line: 3, holds: true, values: { n: "1", low: "0" } },
      { line: 4, printed: "one\n" },
      { line: 5, holds: false },
      { line: 7, holds: false },
      { line: 9, printed: "6\n" },
    ]);
    const crash = await traced(one, "0");
    expect([crash.ending, crash.steps.at(-1)]).toMatchObject([
      "crashed",
      { line: 9, isUnfinished: true },
    ]);
  });

needing("g++")("contest macros are followed, and containers shown", async () => {
  const text = `#include <bits/stdc++.h>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
#define FAST ios::sync_with_stdio(false);
using namespace std;
struct P { int x; string s; };
int big[100005];
signed main() {
  FAST
  int n, unset; cin >> n;
  vector<P> v(n); map<int, pair<char, double>> m; set<int> s; stack<int> t; int some[n + 1];
  rep(i, n) cin >> big[i], some[i] = -big[i];
  auto add = [&](int x) { s.insert(x); t.push(x); };
  rep(j, n) { add(big[j]); v[j] = {j, "a"}; }
  m[5] = {'c', 2};
}`;
  const { steps } = await traced(await built("a.cpp", text), "2 9000000000 4");
  expect(steps.filter(({ holds }) => holds).map(({ values }) => values.i ?? values.j)).toEqual([
    ..."0101",
  ]);
  expect(steps.at(-1).values).toEqual({
    ...{ n: "2", unset: "?", big: "[9000000000, 4, 0, …]", some: "[-9000000000, -4, ?]" },
    ...{ v: '[{x: 0, s: "a"}, {x: 1, s: "a"}]', m: "{5: ('c', 2.0)}" },
    ...{ s: "{4, 9000000000}", t: "[9000000000, 4]" },
  });
});

needing("gcc", "bwrap")("a long run keeps its end, in the sandbox too", async () => {
  const body = `struct P { int x; char s[9]; } p = {0, "ab"};
for (int i = 0; i < 50000; i++) p.x++;
printf("%d", p.x);`;
  const one = await built("a.c", inC(body), { workspace, sandbox: new Sandbox([]) });
  const { steps } = await traced(one, "");
  expect(steps).toHaveLength(1000);
  expect(steps.filter(({ followsGap }) => followsGap)).toHaveLength(1);
  expect(steps.at(-1)).toEqual({ line: 5, values: { p: '{x: 50000, s: "ab"}' }, printed: "50000" });
});

needing("gcc")("a program that does something else when followed gets no trace", async () => {
  const body = `#ifdef __OPTIMIZE__\nputs("judged");\n#endif\nputs("both");`;
  expect((await traced(await built("a.c", inC(body)), "")).why.en).toContain("something else");
});

needing("python3")("a loop whose state is not all seen is not called endless", async () => {
  const programs = [
    "a = [0] * 99\nwhile a[98] < 10**12:\n    a[98] += 1",
    "import time\nwhile time.time() > 0:\n    pass",
    "n = 0\nfor _ in iter(int, 1):\n    n = 1",
    "n = 0\nwhile n < 10**12:\n    n += 1",
  ];
  for (const text of programs)
    expect((await traced(await built("a.py", text), "")).ending).toBe("stopped");
});

needing("gcc")("a loop that counts down in its condition is not called endless", async () => {
  const body = `long long t = 1e15;\nvolatile int x = 0;\nfor (; t--;)\nx = 1;`;
  expect((await traced(await built("a.c", inC(body)), "")).ending).toBe("stopped");
});

needing("gcc")("a variable with no value is not shown as the 0 that it happens to be", async () => {
  const one = await built("a.c", inC(`int sum, n;\nn = 0;\nsum += 5;\nprintf("%d", sum + n);`));
  const judged = { exitCode: 0, output: Buffer.from("5") };
  const { steps } = await traceOf(one, stored(""), judged);
  expect(steps.map(({ values }) => values.sum + values.n)).toEqual(["??", "?0", "50", "50"]);
});

needing("gcc")("an exit code is not called a crash", async () => {
  expect((await traced(await built("a.c", inC("return 3;")), "")).ending).toBe("exited");
});

needing("gcc")("a probe that does not compile is left out, and the rest kept", async () => {
  const body = `int n = 1;\n{ struct { int bit : 1; } s = {0};\n}\nn++;`;
  const { steps } = await traced(await built("a.c", inC(body)), "");
  expect(steps.map(({ line, values }) => [line, values.n])).toEqual([
    [3, "1"],
    [6, "2"],
  ]);
});

needing("python3")("the command shows the trace, or says why there is none", async () => {
  const source = "n = int(input())\na = input().split()\nprint(*[0] * n)";
  const { trace, counterexample } = await judgedWithoutClue("tinggi", "a.py", source, "--trace");
  expect(trace.map(({ line }) => line)).toEqual([1, 2, 3]);
  expect(trace[0].values).toEqual({ n: counterexample.input.split("\n")[0] });
  const other = await judgedWithoutClue("tinggi", "a.js", "console.log(-1)", "--trace");
  expect(other).toMatchObject({ trace: null, noTrace: expect.stringContaining("Python") });
  const args = ["judge", "tinggi", fileWith("a.py", source), "--no-clue"];
  expect((await latih(args)).stdout).toContain("--trace shows");
});
