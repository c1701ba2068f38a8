// What Wine cannot show, held to Microsoft's documentation. The rest is in test/windows/.

import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { describeFailure } from "../../src/judge/describe-failure.js";
import { parseProcesses } from "../../src/judge/run/windows/process-list.js";
import { endingOf, windows } from "../../src/judge/run/windows/windows.js";
import { HOSTS } from "../../src/system/host.js";
import { folderWith, latih } from "../support/latih.js";
import { needing } from "../support/needs.js";

test.each([
  [1, "exit code 1,"],
  [4294967295, "exit code -1,"],
  [3, "it aborted"],
  [0xc0000409, "it aborted"],
  [0xc000001d, "an illegal instruction"],
  [0xc0000094, "by zero"],
  [0xc00000fd, "recursion that is too deep"],
])("exit code %i is told as %s", (code, words) => {
  const ending = { ...endingOf(code), verdict: "RTE", errorEnd: "" };
  expect(describeFailure(ending, { seconds: 1, megabytes: 64 })[0].en).toContain(words);
});

describe("the list of processes", () => {
  /** A SYSTEM_PROCESS_INFORMATION of 64-bit Windows, followed by its threads. */
  function entry(id, threads, { isLast = true } = {}) {
    const bytes = Buffer.alloc(0x100 + 0x50 * threads.length);
    bytes.writeUInt32LE(isLast ? 0 : bytes.length, 0);
    bytes.writeUInt32LE(threads.length, 0x4);
    bytes.writeBigInt64LE(134_000_000_000_000_001n, 0x20);
    bytes.writeBigInt64LE(2_000_000n, 0x28);
    bytes.writeBigInt64LE(156_250n, 0x30);
    bytes.writeUInt32LE(id, 0x50);
    bytes.writeUInt32LE(4, 0x58);
    threads.forEach(([state, waitReason], i) => {
      bytes.writeUInt32LE(state, 0x100 + 0x50 * i + 0x44);
      bytes.writeUInt32LE(waitReason, 0x100 + 0x50 * i + 0x48);
    });
    return bytes;
  }
  const [READY, SLEEPING, PAGING] = [
    [1, 0],
    [5, 4],
    [5, 2],
  ];

  test("gives each one's parent, start and CPU time", () => {
    const bytes = Buffer.concat([entry(8, [READY, READY], { isLast: false }), entry(12, [])]);
    const facts = { parentId: 4, createdAt: 134_000_000_000_000_001n, cpuMs: 215.625 };
    expect(parseProcesses(bytes)).toMatchObject([
      { id: 8, ...facts },
      { id: 12, ...facts },
    ]);
  });

  test.each([
    ["waits for a core", [SLEEPING, READY], true],
    ["waits for its memory to be paged in", [PAGING], true],
    ["sleeps", [SLEEPING, SLEEPING], false],
  ])("tells a process that %s", (_, threads, isReady) => {
    expect(parseProcesses(entry(8, threads))[0].isReady).toBe(isReady);
  });
});

describe("a batch file", () => {
  test("goes to cmd, with each word kept whole", () => {
    expect(windows.spawnable(["C:\\my soal\\RUN.BAT", "a&b", "", "x.py"])).toMatchObject({
      args: ["/d", "/s", "/c", '""C:\\my soal\\RUN.BAT" "a&b" "" x.py"'],
      windowsVerbatimArguments: true,
    });
  });

  test.each(['a"b', "%PATH%", "a\nb"])("is refused %j, which cmd cannot quote", (word) => {
    expect(() => windows.spawnable(["run.cmd", word])).toThrow("a batch file cannot be started");
  });
});

test.each([
  ["soal\\a.cpp", "soal\\a.cpp"],
  ["my soal", '"my soal"'],
  ["Ani's $1", "'Ani''s $1'"],
])("%s is written for PowerShell as %s", (text, quoted) => {
  expect(HOSTS.windows.quote(text)).toBe(quoted);
});

needing("linux")("a g++ that knows no C++17, as Dev-C++'s, is no compile error", async () => {
  const cwd = folderWith({
    "a.cpp": "int main() {}\n",
    "bin/g++": `#!/bin/sh
      [ "$1" = -v ] && exit
      printf "g++.exe: error: unrecognized command line option '%s'\\r\\n" "$1" >&2
      exit 1`,
  });
  chmodSync(join(cwd, "bin/g++"), 0o755);
  const env = { PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  expect(await latih(["judge", "marathon", "a.cpp"], { cwd, env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is too old"),
  });
});
