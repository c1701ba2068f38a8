import { realpathSync } from "node:fs";
import { lazy } from "../../base/lazy.js";
import type { Limits } from "../../problems/problem.js";
import { beforeExit } from "../../system/cleanup.js";
import { MEGABYTE } from "../../system/files.js";
import { requireRoomAfterRun } from "../machine.js";
import type { Environment } from "./environment.js";
import type { Command, Launched } from "./launch.js";
import { PLATFORM } from "./platform.js";
import { RunFiles } from "./run-files.js";
import {
  backstopSeconds,
  type Excess,
  excessOf,
  type Supervision,
  supervise,
} from "./supervise.js";

export interface RunOptions {
  limits: Limits;
  maxOutputBytes: number;
  /** How large a file it may write, beyond the usual size. */
  extraFileMegabytes?: number;
  inputPath?: string;
  stackMegabytes?: number;
  /** How much of the start of standard error is kept. */
  keptErrorBytes?: number;
  /** How often it is looked at, where less often than usual will do. */
  pollMs?: number;
  /** Makes its standard input and output pipes, and is handed the run as soon as it starts. */
  attach?: ((launched: Launched) => Launched) | undefined;
}

export interface Run {
  excess: Excess | undefined;
  exitCode: number | null;
  signal: string | undefined;
  timeMs: number;
  memoryKb: number | null;
  output: Buffer;
  errorStart: string;
  errorEnd: string;
}

/** For standard error, and for any file that a program writes. */
const MAX_SIDE_FILE_BYTES = 64 * MEGABYTE;
const KEPT_ERROR_BYTES = 8192;
const CLOCK_RESOLUTION_MS = 10;

/** Runs a command under limits, and leaves none of its processes or files behind. */
export async function run(
  command: Command,
  options: RunOptions,
  environment: Environment,
): Promise<Run> {
  const { maxOutputBytes, extraFileMegabytes = 0, inputPath } = options;
  const seconds = Math.max(options.limits.seconds, PLATFORM.leastSeconds);
  const limits = { ...options.limits, seconds };
  const { sandbox, signal } = environment;
  signal?.throwIfAborted();
  const files = new RunFiles(environment, inputPath);
  // After Ctrl-C too, since Windows keeps a folder while a file in it is open.
  const removeFiles = beforeExit(() => files.remove());
  const [stdin, stdout, stderr, report] = files.streams;
  const temporary = { TMPDIR: files.scratch, TMP: files.scratch, TEMP: files.scratch };
  try {
    const started = PLATFORM.launch({
      wrapper: sandbox?.prefix(files.scratch, command) ?? [],
      argv: command.argv,
      variables: { ...(!sandbox && temporary), ...command.variables },
      // Throws for a missing folder, which a shell would report as the program's failure.
      folder: command.folder ? realpathSync(command.folder) : files.scratch,
      streams: [stdin, stdout, stderr],
      isPiped: Boolean(options.attach),
      report,
      kernelLimits: {
        cpuSeconds: backstopSeconds(limits),
        fileBytes:
          Math.max(maxOutputBytes, MAX_SIDE_FILE_BYTES + extraFileMegabytes * MEGABYTE) + 1,
        stackMegabytes: options.stackMegabytes,
      },
      sandbox,
    });
    // Whoever is attached may finish it early, and a handle that is closed twice may be another file's.
    const launched = { ...started, finish: lazy(started.finish) };
    const printsTooMuch = (): boolean =>
      stdout.size > maxOutputBytes || stderr.size > MAX_SIDE_FILE_BYTES;
    const seen = await supervise(
      options.attach?.(launched) ?? launched,
      limits,
      printsTooMuch,
      signal,
      options.pollMs,
    );
    // Now, as a disk that the run filled is full only while its files are there.
    requireRoomAfterRun(report.descriptor);
    const measured = measure(seen, limits);
    environment.charge?.(measured.timeMs);
    const errorEndsFrom = Math.max(0, stderr.size - KEPT_ERROR_BYTES);
    return {
      ...measured,
      excess: printsTooMuch() ? "output" : measured.excess,
      output: stdout.read(maxOutputBytes),
      errorStart: stderr.read(options.keptErrorBytes ?? KEPT_ERROR_BYTES).toString(),
      errorEnd: stderr.read(KEPT_ERROR_BYTES, errorEndsFrom).toString(),
    };
  } finally {
    removeFiles();
  }
}

function measure(
  seen: Supervision,
  limits: Limits,
): Omit<Run, "output" | "errorStart" | "errorEnd"> {
  const { usage } = seen;
  const cpuMs = Math.max(usage?.cpuMs ?? 0, seen.sampled.cpuMs);
  const peakKb = Math.max(usage?.peakKb ?? 0, seen.sampled.peakKb);
  // What the CPU clock could not see is bounded by the wall clock.
  const clockedMs = cpuMs || Math.min(CLOCK_RESOLUTION_MS, seen.wallMs);
  return {
    excess: seen.stoppedFor ?? excessOf({ cpuMs, peakKb }, limits),
    exitCode: seen.exitCode,
    signal: seen.signal ?? undefined,
    timeMs: Math.ceil(PLATFORM.canMeasure ? clockedMs : seen.wallMs),
    memoryKb: (usage?.peakKb || seen.stoppedFor) && peakKb > 0 ? peakKb : null,
  };
}
