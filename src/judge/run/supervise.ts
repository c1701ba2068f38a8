import type { Limits } from "../../problems/problem.js";
import { beforeExit } from "../../system/cleanup.js";
import type { Launched } from "./launch.js";
import type { Ending } from "./launcher.js";
import { CAN_MEASURE, type Usage } from "./platform.js";

/** `"waiting"` is the wall-clock backstop: the program used little CPU time and did not end. */
export type Excess = "time" | "waiting" | "memory" | "output";

export interface Supervision extends Ending {
  stoppedFor: Excess | undefined;
  wallMs: number;
  /** The most that was seen while it ran, and so a lower bound. */
  sampled: Usage;
  msSinceSample: number;
}

const POLL_MS = 10;
/** A longer gap between polls means that latih itself was held up, which is not the program's fault. */
const MAX_COUNTED_GAP_MS = 100;
const MAX_PROCESSES = 64;

export function wallLimitSeconds(limits: Limits): number {
  return CAN_MEASURE ? 2 * limits.seconds + 2 : limits.seconds;
}

/** Waits for a program, stops it at a limit, and leaves none of its processes behind. */
export async function supervise(
  { family, ended, finish }: Launched,
  limits: Limits,
  printsTooMuch: () => boolean,
): Promise<Supervision> {
  const endAll = beforeExit(finish);
  const startedAt = performance.now();
  const sampled = { cpuMs: 0, peakKb: 0 };
  let sampledAt = startedAt;
  let waitedMs = 0;
  let stoppedFor: Excess | undefined;
  const poll = setInterval(() => {
    const { cpuMs, peakKb, processes } = family.sample();
    sampled.cpuMs = Math.max(sampled.cpuMs, cpuMs);
    sampled.peakKb = Math.max(sampled.peakKb, peakKb);
    waitedMs += Math.min(performance.now() - sampledAt, MAX_COUNTED_GAP_MS);
    sampledAt = performance.now();
    stoppedFor ??= printsTooMuch()
      ? "output"
      : processes > MAX_PROCESSES
        ? "memory"
        : excessOf(sampled, limits);
    if (waitedMs > wallLimitSeconds(limits) * 1000) stoppedFor ??= CAN_MEASURE ? "waiting" : "time";
    if (stoppedFor) endAll();
  }, POLL_MS);
  try {
    const { exitCode, signal } = await ended;
    const now = performance.now();
    return {
      exitCode,
      signal,
      stoppedFor,
      wallMs: now - startedAt,
      sampled,
      msSinceSample: now - sampledAt,
    };
  } finally {
    clearInterval(poll);
    endAll();
  }
}

export function excessOf({ cpuMs, peakKb }: Usage, limits: Limits): Excess | undefined {
  if (peakKb > limits.megabytes * 1024) return "memory";
  return cpuMs > limits.seconds * 1000 ? "time" : undefined;
}
