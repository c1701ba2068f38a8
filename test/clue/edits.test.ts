import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applied, lineOf } from "../../src/clue/edits/edit.js";
import { editsOf, MUTATORS } from "../../src/clue/edits/mutators.js";
import { Syntax } from "../../src/clue/edits/syntax.js";
import { enclosureOf, switched } from "../../src/clue/variants/switched.js";
import { withLightHeaders } from "../../src/judge/languages/c/light-headers.js";
import { ROOT } from "../support/latih.js";

const HINTS = {
  answers: ["YES", "NO"],
  given: ["#"],
  mismatch: { printed: "1f", expected: "1F" },
  longest: 1000,
};

async function parsed(path, text) {
  const syntax = await Syntax.of({ path, text });
  return { syntax, edits: editsOf(syntax, HINTS) };
}

/** Every line that some edit leaves. */
async function mendedLines(path, text) {
  const { edits } = await parsed(path, text);
  return edits.map((edit) => lineOf(text, edit).to);
}

const PROGRAMS = {
  "a.cpp": (body) =>
    `#include <iostream>\nint n, m, i, j, a[9], g[9][9];\nint main() {\n${body}\n}\n`,
  "a.py": (body) => `n, m = 1, 2\na = [3]\na.sort()\n${body}\n`,
  "Main.java": (body) =>
    `class Main {\npublic static void main(String[] args) {\nint n = 1, m = 2;\n${body}\n}\n}\n`,
};

/** The sort of slip, code with it, and the mended line. */
const SLIPS = {
  "a.cpp": [
    ["an operator", "if (i < n) m++;", "if (i <= n) m++;"],
    ["a library name", "m = min(m, n);", "m = max(m, n);"],
    ["and for or", "if (i < n and j < m) m++;", "if (i < n or j < m) m++;"],
    ["or for and", "if (i or not j or n) m++;", "if (i and not j and n) m++;"],
    ["a not too many", "if (not i and j) m++;", "if (i and j) m++;"],
    ["an operator beside and", "if (i < n and j not_eq m) m++;", "if (i <= n and j not_eq m) m++;"],
    ["= for ==", "if (n = 1) m++;", "if (n == 1) m++;"],
    ["= for +=", "m = a[i];", "m += a[i];"],
    ["a missing remainder", "int MOD = 7;\nm *= n + 1;", "m = (m * (n + 1)) % MOD;"],
    ["one too few", "m = a[n];", "m = a[n - 1];"],
    ["a number", "m = n % 3;", "m = n % 2;"],
    ["a best that starts at 0", "int best = 0;", "int best = -2000000000;"],
    ["the other modulus", "m %= 998244353;", "m %= 1000000007;"],
    ["a name", "m = a[i];", "m = a[j];"],
    ["a field", "m = p.x * p.y + q.x * q.x;", "m = p.x * p.y + q.x * q.y;"],
    ["a needless condition", "if (i != j) m++;", "if (true) m++;"],
    ["a one that belongs in the dividend", "m = i / n - 1;", "m = (i - 1) / n;"],
    ["two names", "m = g[j][i];", "m = g[i][j];"],
    ["a term too many", "m = n + 1;", "m = n;"],
    ["a word", 'puts("Yes");', 'puts("YES");'],
    ["a letter of the input", "if (getchar() == '*') m++;", "if (getchar() == '#') m++;"],
    ["a format", 'printf("%d", n);', 'printf("%lld", n);'],
    ["a slip made twice", "if (i < n && j < m) m++;", "if (i <= n && j <= m) m++;"],
    ["a narrow type", "int sum = 0;", "long long sum = 0;"],
    ["no first value", "int sum;", "int sum = 0;"],
    ["a short array", "int b[100];", "int b[1005];"],
    ["a small constant", "const int MAX = 100;\nint b[MAX];", "const int MAX = 1005;"],
    ["a copy", "f(v);\n}\nvoid f(vector<int> v) {", "void f(vector<int> &v) {"],
    ["a cast", "long long p = n * m;", "long long p = (long long)n * m;"],
    ["abs", "i = n - m;", "i = abs(n - m);"],
    ["brackets", "i = n + m / 2;", "i = (n + m) / 2;"],
    ["brackets round the rest", "if (i && j || n) m++;", "if (i && (j || n)) m++;"],
    ["a divisor with no brackets", "i = n / 2 * m;", "i = n / (2 * m);"],
    ["a bracket closed too soon", "i = abs(n) - m;", "i = abs(n - m);"],
    ["a bracket closed too late", "i = abs(n - m);", "i = abs(n) - m;"],
    ["a subscript closed too late", "i = 2 * a[n - 1];", "i = 2 * (a[n] - 1);"],
    ["^ for a square", "i = n^2 + m^2;", "i = n * n + m * m;"],
    ["a rare slip made twice", "if (n % 4 < m % 4) m++;", "if (n % 2 < m % 2) m++;"],
    ["rounding up", "i = n / m;", "i = (n + m - 1) / m;"],
    ["the opposite comparison", "if (i < n) m++;", "if (i > n) m++;"],
    ["a sign", "m = n + i;", "m = n - i;"],
    ["a jump", "while (n--) break;", "while (n--) continue;"],
    ["if for while", "if (n) n--;", "while (n) n--;"],
    ["the other end", "m = q.front();", "m = q.back();"],
    ["a far number", "m = n % 100;", "m = n % 1000;"],
    ["a number for a name", "m = a[0];", "m = a[i];"],
    ["a factor too many", "m = n * i;", "m = n;"],
    ["few decimals", 'printf("%.2f", 1.0);', 'printf("%.9f", 1.0);'],
    ["a power that is real", "m = pow(n, 2);", "m = (long long)pow(n, 2);"],
    ["a statement too many", "m++;", ";"],
    ["a comma in a format", 'scanf("%d,%d", &n, &m);', 'scanf("%d %d", &n, &m);'],
    ["no zero in front", 'printf("%2d:%2d", n, m);', 'printf("%02d:%02d", n, m);'],
    ["a label", 'printf("Sum: %d.\\n", n);', 'printf("%d\\n", n);'],
    ["a slip on two lines", 'puts("Yes");\nputs("No");', 'puts("YES");\nputs("NO");'],
    ["a loop from 0", "for (i = 0; i < n; i++) m++;", "for (i = 1; i <= n; i++) m++;"],
    ["an element for its place", "m = a[i];", "m = i;"],
    ["a brace too late", "while (n) {\nm++;\nn--;\n}", "}\nn--;"],
    ["a negative remainder", "i = (n - m) % j;", "i = (n - m + j) % j;"],
    ["a set", "set<int> s;", "multiset<int> s;"],
    ["an address", 'scanf("%d", n);', 'scanf("%d", &n);'],
    ["a stray print", 'puts("here");', ";"],
    ["a line's end", "cout << n;", 'cout << n << "\\n";'],
    ["a semicolon", "while (n--);\nm++;", "while (n--)"],
    ["an else", "if (n) m++;\nif (i) j++;", "else if (i) j++;"],
    ["a reset", "int sum = 0;\nwhile (n--) {\nsum += n;\n}", "sum = 0; sum += n;"],
    ["an end after the answer", 'if (n) {\nputs("NO");\n}', 'puts("NO"); exit(0);'],
    ["a part of a condition", "if (n % 2 == 0) m++;", "if (n > 1 && n % 2 == 0) m++;"],
    ["a best that is overwritten", "while (i--) m = a[i];", "while (i--) m = max(m, a[i]);"],
    ["a loop's direction", "for (i = 0; i < n; i++) m++;", "for (i = n - 1; i >= 0; i--) m++;"],
    ["two statements swapped", "while (n--) {\nm += i;\ni++;\n}", "i++;\nm += i;"],
  ],
  "a.py": [
    ["an item too many", 'a = ["A", "1", "2"]', 'a = ["A", "2"]'],
    ["a missing remainder", "mod = 7\nm += a[0]", "m = (m + a[0]) % mod"],
    ["an operator", "print(n / m)", "print(n // m)"],
    ["a keyword", "print(n and m)", "print(n or m)"],
    ["one too few", "for i in range(n): pass", "for i in range(n + 1): pass"],
    ["a name", "print(a[n])", "print(a[m])"],
    ["a prompt", 'k = int(input("N: "))', "k = int(input())"],
    ["text for numbers", "b = input().split()", "b = list(map(int, input().split()))"],
    ["an answer that is dropped", "def f(x): return x\nf(n)", "print(f(n))"],
    ["a list that is dropped", "def f(x): return x\nf(a)", "print(*f(a))"],
    ["the best for the last", "print(max(a))", "print(a[-1])"],
    ["a line amid a branch", "if n:\n  m += 1\n  n = 0", "  n = 0\nm += 1"],
    ["a value that is dropped", "a[n]", "print(a[n])"],
    ["a list for its length", "print(a)", "print(len(a))"],
    ["a computed text in small letters", "print(hex(n))", "print(hex(n).upper())"],
    ["a printed list", "print(a)", "print(*a)"],
    ["a stray print", 'print("here")', "pass"],
    ["two stray prints", "print(n)\nprint(m)", "pass"],
    ["a range from 0", "for i in range(n): pass", "for i in range(1, n + 1): pass"],
    ["a digit without quotes", "if a[0] == 1: pass", "if a[0] == '1': pass"],
    ["too small an infinity", "m = 10**9", "m = 10**18"],
    ["an answer with no remainder", "mod = 7\nprint(n + m)", "print((n + m) % mod)"],
    ["a list from 1", "print(*a)", "print(*a[1:])"],
    ["a forgotten case", "if n > m: m += 1", "if n == 0 or n > m: m += 1"],
    ["indentation too deep", "for x in a:\n  n += x\n  print(n)", "print(n)"],
    ["indentation too shallow", "for x in a:\n  n += x\nprint(n)", "  print(n)"],
    ["a reset", "total = 0\nfor x in a:\n  total += x", "  total = 0; total += x"],
  ],
  "Main.java": [
    ["an operator", "if (n > m) n++;", "if (n >= m) n++;"],
    ["a set in no order", "s = new HashSet<>();", "s = new TreeSet<>();"],
    ["a library name", "System.out.print(n);", "System.out.println(n);"],
    ["no space", "System.out.print(n);", 'System.out.print(n + " ");'],
    ["no space in a builder", "out.append(n);", 'out.append(n + " ");'],
    ["a narrow type", "int k = in.nextInt();", "long k = in.nextLong();"],
    ["a cast", "long p = n * m;", "long p = (long)n * m;"],
    ["== on strings", 'String s = "";\nif (s == "a") n++;', 'if (s.equals("a")) n++;'],
    ["a short array", "int[] b = new int[n];", "int[] b = new int[n + 1];"],
  ],
};

describe.each(Object.keys(SLIPS))("%s", (path) => {
  test.each(SLIPS[path])("is offered the edit for %s", async (_sort, body, mended) => {
    expect(await mendedLines(path, PROGRAMS[path](body))).toContain(mended);
  });
});

test("an answer that lacks its zeros is offered them", async () => {
  const syntax = await Syntax.of({ path: "a.py", text: "print(n + 1)" });
  const edits = editsOf(syntax, { ...HINTS, mismatch: { printed: "A", expected: "0A" } });
  expect(edits.map((edit) => applied(syntax.text, edit))).toContain("print(str(n + 1).zfill(2))");
});

test("every mutator has a name of its own, and fixes one of these slips", async () => {
  const fixing = new Set();
  for (const [path, slips] of Object.entries(SLIPS))
    for (const [, body, mended] of slips) {
      const text = PROGRAMS[path](body);
      const { edits } = await parsed(path, text);
      for (const edit of edits) if (lineOf(text, edit).to === mended) fixing.add(edit.name);
    }
  expect([...fixing].sort()).toEqual(MUTATORS.map(({ name }) => name).sort());
});

test.each([
  ["a.cpp", "vector<int> v;\nmap<int, vector<int>> w;\nif (n < m) n++;"],
  ["Main.java", "List<Integer> v = new ArrayList<>();\nif (n < m) n++;"],
])("in %s, the brackets of a type are no operators", async (path, body) => {
  const text = PROGRAMS[path](body);
  const { edits } = await parsed(path, text);
  const ofBrackets = edits.filter(({ from, to }) => /^[<>]+$/.test(text.slice(from, to)));
  expect(new Set(ofBrackets.map((edit) => lineOf(text, edit).from))).toEqual(
    new Set(["if (n < m) n++;"]),
  );
});

test.each([
  ["a.cpp", "int f(int x) { return x + 1; }\nint g(int x) { return f(x); }\nint main() { @; }"],
  ["a.py", "def f(x): return x + 1\ndef g(x): return f(x)\n@\n"],
  [
    "Main.java",
    "class Main { static int f(int x) { return x + 1; }\nstatic int g(int x) { return f(x); }\npublic static void main(String[] a) { @; } }",
  ],
])("in %s, a function gets edits only if the program can reach it", async (path, text) => {
  const hasEdit = async (call) =>
    (await mendedLines(path, text.replace("@", call))).some((line) => /return x - 1/.test(line));
  expect([await hasEdit("g(2)"), await hasEdit("h(2)")]).toEqual([true, false]);
});

const BEGINNERS = join(ROOT, "bench/beginners");
const SOURCES = Object.keys(JSON.parse(readFileSync(join(BEGINNERS, "bugs.json"), "utf8")))
  .filter((path) => /\.(c|cpp|py|java)$/.test(path))
  .map((path) => [path, readFileSync(join(BEGINNERS, path), "utf8")]);

/** The edits that change anything but the lines that `lineOf` gives, or change them otherwise. */
function strayEdits(text, edits) {
  const lines = text.split("\n");
  return edits
    .map((edit) => ({
      ...lineOf(text, edit),
      spansLines: edit.spansLines,
      whole: applied(text, edit),
    }))
    .filter(({ line, from, to, spansLines, whole }) => {
      const count = spansLines ? from.split("\n").length : 1;
      return (
        from !== lines.slice(line - 1, line - 1 + count).join("\n") ||
        to === from ||
        (to.includes("\n") && !spansLines) ||
        whole !== lines.toSpliced(line - 1, count, to).join("\n")
      );
    });
}

test("every edit of a beginner's program changes only what lineOf says", async () => {
  expect(SOURCES.length).toBeGreaterThan(50);
  for (const [path, text] of SOURCES) {
    const { edits } = await parsed(path, text);
    expect(edits.length, path).toBeGreaterThan(0);
    expect(strayEdits(text, edits), path).toEqual([]);
  }
});

test("a switched source gives each edit's line its owner, and no other line one", async () => {
  for (const [path, source] of SOURCES.filter(([path]) => !path.endsWith(".py"))) {
    const { syntax, edits: all } = await parsed(path, source);
    const edits = all.filter((edit) => enclosureOf(edit, syntax));
    const { text, owners } = switched(syntax, edits, "WHICH");
    const lines = text.split("\n");
    expect(owners.length, path).toBe(lines.length);
    // An edit's copy runs from its test to the next test, or to the student's own code.
    const tested = lines.map((line) => edits[/^(?:if \()?WHICH == (\d+)/.exec(line)?.[1] - 1]);
    const starts = owners.map((owner, i) => (owner === owners[i - 1] ? undefined : owner));
    expect(
      lines.filter((_, i) => starts[i] !== tested[i]),
      path,
    ).toEqual([]);
    expect(tested.filter(Boolean).length, path).toBe(edits.length);
    const own = lines.filter((_, i) => !owners[i]).join("");
    const bare = (code) => code.replace(/[\s(){}]/g, "");
    const unwrapped = own.replace(/if \(true\)|throw new java.lang.Error\(\);/g, "");
    expect(bare(unwrapped), path).toBe(bare(source));
  }
});

test.each([
  ["first", "#include <bits/stdc++.h>\nmap<int, int> m;\nint main() {}\n", 2],
  ["after others", '// by Ani\n\n  # include "bits/stdc++.h" // all\n\nmap<int, int> m;\n', 5],
])("light headers keep the line numbers, with the library %s", (_where, text, line) => {
  const light = withLightHeaders(text);
  expect(light).toContain("#include <map>\n");
  expect(light).not.toMatch(/bits\/|<set>/);
  const [, number, rest] = /^#line (\d+)\n(.*)/ms.exec(light);
  expect(rest.split("\n")[line - number]).toBe("map<int, int> m;");
});

test("a source without bits/stdc++.h keeps its headers", () => {
  const text = "#include <map>\n// #include <bits/stdc++.h>\n";
  expect(withLightHeaders(text)).toBe(text);
});

describe("text that is no program gets only edits that lineOf describes", () => {
  const survives = async ([path, text]) => {
    const { syntax, edits } = await parsed(path, text);
    expect(strayEdits(text, edits)).toEqual([]);
    if (path.endsWith(".py")) return;
    const hosted = edits.filter((edit) => enclosureOf(edit, syntax));
    switched(syntax, hosted, "WHICH");
  };
  const piece = fc.constantFrom(
    ..."( ) [ ] { } ; : , = == < > + - * / % & . \" ' # \\ $ 0 1e9 x n int if else for in def".split(
      " ",
    ),
    ...["main", "class", "#define ", "print", "\n", "\n  ", " ", "é", "\0"],
  );
  const pieces = (maxLength) =>
    fc.array(piece, { maxLength, size: "max" }).map((all) => all.join(" "));

  test("a damaged program", async () => {
    const damaged = fc
      .tuple(fc.constantFrom(...SOURCES), fc.nat(), fc.nat(40), pieces(3))
      .map(([[path, text], place, cut, put]) => {
        const at = place % text.length;
        return [path, text.slice(0, at) + put + text.slice(at + cut)];
      });
    await fc.assert(fc.asyncProperty(damaged, survives), { numRuns: 100 });
  });

  test("random text", async () => {
    const path = fc.constantFrom("a.c", ...Object.keys(PROGRAMS));
    const text = fc.oneof(pieces(40), fc.string({ unit: "binary" }));
    await fc.assert(fc.asyncProperty(fc.tuple(path, text), survives));
  });
});

test("the command that a program gives to system is never edited", async () => {
  const lines = await mendedLines("a.cpp", PROGRAMS["a.cpp"]('n = 1; system("pause");'));
  const commands = lines.flatMap((line) => line.match(/system\(.*\)/) ?? []);
  expect(new Set(commands)).toEqual(new Set(['system("pause")']));
});

test.each([
  ["Main.java", "List<List<Integer>> x = f();"],
  ["Main.java", "Map<Long, List<Set<int[]>>> x = f();"],
  ["Main.java", "java.util.List<Integer> x = f();"],
  ["Main.java", "int x = e.to, to = open;"],
  ["a.cpp", "map<pair<vector<int>, vector<int>>, int> x;"],
  ["a.cpp", "int x = memo[{i, j}] & ~n;"],
])("in %s, %s is read as a declaration", async (path, body) => {
  const { nodes, text } = await Syntax.of({ path, text: PROGRAMS[path](body) });
  const whole = nodes.find(({ from, to }) => text.slice(from, to) === body);
  expect(whole.name).toMatch(/Declaration$/);
  expect(nodes.filter(({ type }) => type.isError)).toEqual([]);
});
