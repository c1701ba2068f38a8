// Finds a run's processes in Linux's /proc, those that left its process group included.

import type { ChildProcess } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { pause } from "../../system/descriptors.js";
import { CAN_MEASURE, kill, killTree, type Usage } from "./platform.js";

/** Inherited by every descendant, so it marks one whose parent is gone. */
export const MARK_VARIABLE = "LATIH_RUN";
const MS_PER_TICK = 10;
/** Up to this many, trying each new id is cheaper than listing /proc. */
const MAX_TRIED_IDS = 64;

/** Columns of /proc/<pid>/stat, counted from the one after the name. */
const STATE = 0;
const PARENT = 1;
const SESSION = 3;
const CPU_TICKS = [11, 12, 13, 14];
const EXIT_SIGNAL = 35;
const THREAD_EXIT_SIGNAL = "-1";

/** What `root` starts from now on. The root is left out, since its figures include earlier runs. */
export class ProcessFamily {
  /** Ids rise, so members have higher ones than this. Zero where that cannot be relied on. */
  private floor = CAN_MEASURE ? newestId() : 0;
  /** Each process is examined once. */
  private isMember = new Map<number, boolean>();

  constructor(
    private readonly root: ChildProcess,
    private readonly mark?: string,
  ) {}

  /** What the family uses so far: CPU time together, and memory as its peak or its present sum. */
  sample(): Usage & { processes: number } {
    const members = this.members();
    let cpuMs = 0;
    let privateKb = 0;
    let highestKb = 0;
    for (const pid of members) {
      const stat = statOf(pid);
      for (const column of CPU_TICKS) cpuMs += Number(stat[column] ?? 0) * MS_PER_TICK;
      const status = readProc(pid, "status");
      privateKb += kilobytes(status, "RssAnon") + kilobytes(status, "RssShmem");
      highestKb = Math.max(highestKb, kilobytes(status, "VmHWM"));
    }
    return { cpuMs, peakKb: Math.max(privateKb, highestKb), processes: members.length };
  }

  isSurelyGone(): boolean {
    for (let attempt = 0; attempt < 8; attempt++) {
      const newest = newestId();
      if (this.members().length > 0) return false;
      // Otherwise a member may have forked and ended while we looked.
      if (newestId() === newest) return true;
    }
    return false;
  }

  /** Ends the root and every member, and waits a little until the members are gone. */
  end(): void {
    killTree(this.root);
    for (let attempt = 0; attempt < 2000; attempt++) {
      const living = this.members().filter((pid) => !["Z", "X", ""].includes(statOf(pid)[STATE]));
      if (living.length === 0) break;
      living.forEach(kill);
      pause(1);
    }
  }

  private members(): number[] {
    if (!CAN_MEASURE) return [];
    const current = new Map<number, boolean>();
    for (const pid of this.candidates())
      current.set(pid, this.isMember.get(pid) ?? this.examine(pid, current));
    this.isMember = current;
    return [...current.keys()].filter((pid) => current.get(pid));
  }

  /** The living ids above the floor, parents first. */
  private candidates(): number[] {
    const newest = newestId();
    // The ids have wrapped around, or the kernel does not tell.
    if (!(newest > this.floor)) this.floor = 0;
    if (this.floor > 0 && newest - this.floor <= MAX_TRIED_IDS) {
      const ids = Array.from({ length: newest - this.floor }, (_, i) => this.floor + 1 + i);
      return ids.filter((pid) => existsSync(`/proc/${pid}`));
    }
    return readdirSync("/proc")
      .map(Number)
      .filter((pid) => pid > this.floor)
      .sort((a, b) => a - b);
  }

  private examine(pid: number, known: Map<number, boolean>): boolean {
    const stat = statOf(pid);
    if (pid === this.root.pid || stat[EXIT_SIGNAL] === THREAD_EXIT_SIGNAL) return false;
    return (
      Number(stat[SESSION]) === this.root.pid ||
      known.get(Number(stat[PARENT])) ||
      readProc(pid, "environ").split("\0").includes(`${MARK_VARIABLE}=${this.mark}`)
    );
  }
}

/** The id of the latest process or thread, or NaN. */
function newestId(): number {
  return Number.parseInt(readProc("sys", "kernel/ns_last_pid"), 10);
}

function statOf(pid: number): string[] {
  const stat = readProc(pid, "stat");
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function kilobytes(status: string, field: string): number {
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);
}

/** Empty for a process that has ended meanwhile. */
function readProc(folder: number | "sys", file: string): string {
  try {
    return readFileSync(`/proc/${folder}/${file}`, "utf8");
  } catch {
    return "";
  }
}
