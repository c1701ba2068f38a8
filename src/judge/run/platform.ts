// Everything that differs between Linux, macOS and Windows.

import { type ChildProcess, spawnSync } from "node:child_process";
import { availableParallelism, constants, totalmem } from "node:os";
import which from "which";
import type { Limits } from "../../problems/problem.js";
import { MEGABYTE } from "../../system/files.js";

export type System = "linux" | "macos" | "windows";

export const SYSTEM: System =
  process.platform === "win32" ? "windows" : process.platform === "linux" ? "linux" : "macos";

/** Elsewhere, time is wall-clock time and memory is neither measured nor limited. */
export const CAN_MEASURE = SYSTEM === "linux";
export const EXECUTABLE = SYSTEM === "windows" ? "program.exe" : "program";

/** Wall-clock times are fair only when one program runs at a time. */
export function parallelRuns({ megabytes }: Limits): number {
  if (!CAN_MEASURE) return 1;
  const fitInMemory = Math.floor(totalmem() / 2 / (megabytes * MEGABYTE));
  return Math.max(1, Math.min(availableParallelism(), fitInMemory, 4));
}

/** Windows fixes a program's stack when it is linked. */
export function stackLinkerFlags(megabytes: number): string[] {
  return SYSTEM === "windows" ? [`-Wl,--stack,${Math.min(megabytes, 512) * MEGABYTE}`] : [];
}

export interface KernelLimits {
  cpuSeconds: number;
  fileBytes: number;
  stackMegabytes: number | undefined;
}

/** Shell commands that make the kernel limit whatever the shell starts next. */
export function limitingScript({ cpuSeconds, fileBytes, stackMegabytes }: KernelLimits): string {
  const limits = [
    "ulimit -c 0",
    `ulimit -t ${Math.ceil(cpuSeconds)}`,
    `ulimit -f ${Math.ceil(fileBytes / 512)}`,
  ];
  if (stackMegabytes)
    limits.push(`ulimit -s ${Math.ceil(stackMegabytes * 1024)} || ulimit -s "$(ulimit -Hs)"`);
  return `{ ${limits.join("; ")}; } 2>/dev/null`;
}

let gnuTime: string[] | undefined;

/** Words to put before a command so that GNU time, if installed, reports on descriptor 3. */
export function measuringPrefix(): string[] {
  if (!gnuTime) {
    const path = CAN_MEASURE ? which.sync("time", { nothrow: true }) : null;
    const version = path && spawnSync(path, ["--version"], { encoding: "utf8" }).output.join("");
    // It appends, because truncating would make ext4 write the report to disk.
    gnuTime =
      path && version?.includes("GNU")
        ? [path, "-f", "%M %U %S", "-a", "-o", "/dev/fd/3", "--"]
        : [];
  }
  return gnuTime;
}

export interface Usage {
  cpuMs: number;
  peakKb: number;
}

export function parseUsage(report: string): (Usage & { signal: string | undefined }) | undefined {
  const figures = /^(\d+) ([\d.]+) ([\d.]+)$/m.exec(report);
  if (!figures) return undefined;
  const number = Number(/terminated by signal (\d+)/.exec(report)?.[1]);
  return {
    peakKb: Number(figures[1]),
    cpuMs: Math.round((Number(figures[2]) + Number(figures[3])) * 1000),
    signal: signalNamed(number),
  };
}

const SIGNALS = Object.entries(constants.signals);

export function signalNamed(number: number): string | undefined {
  return SIGNALS.find(([, value]) => value === number)?.[0];
}

const WINDOWS_CRASHES = new Map([
  [0xc0000005, "SIGSEGV"],
  [0xc00000fd, "SIGSEGV"],
  [0xc0000094, "SIGFPE"],
  [0xc0000409, "SIGABRT"],
]);

/** Windows has exit codes where other systems have signals. */
export function signalOfExitCode(code: number | null): string | undefined {
  return WINDOWS_CRASHES.get(code ?? 0);
}

/** Ends a process, or with a negative id a process group, that may be gone already. */
export function kill(id: number): void {
  try {
    process.kill(id, "SIGKILL");
  } catch {}
}

export function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (SYSTEM !== "windows") kill(-pid);
  else if (exitCode === null) spawnSync("taskkill", ["/pid", `${pid}`, "/T", "/F"]);
}
