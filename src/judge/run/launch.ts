import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Ending, Launcher, quote } from "./launcher.js";
import { CAN_MEASURE, type KernelLimits, limitingScript, SYSTEM } from "./platform.js";
import { ProcessFamily } from "./process-family.js";
import type { RunFiles } from "./run-files.js";
import type { Sandbox } from "./sandbox.js";

export interface Job {
  argv: string[];
  variables: Record<string, string>;
  /** An absolute path. */
  folder: string;
  files: RunFiles;
  kernelLimits: KernelLimits;
  sandbox: Sandbox | undefined;
}

export interface Launched {
  family: ProcessFamily;
  ended: Promise<Ending>;
  /** Leaves none of its processes behind, whether or not it has ended. */
  finish(): void;
}

let idle: Launcher[] = [];

export function launch(job: Job): Launched {
  return SYSTEM === "windows" ? launchDirectly(job) : launchThroughShell(job);
}

function launchThroughShell(job: Job): Launched {
  // A launcher is shared only where /proc can show that a run left nothing. A stranger's program
  // replaces its launcher, so that it cannot reach a later run, and dies if latih is killed.
  const isShared = CAN_MEASURE && !job.sandbox;
  const script = isShared ? `(${scriptOf(job)})` : scriptOf(job);
  idle = idle.filter(({ isAlive }) => isAlive);
  const launcher =
    (isShared && idle.pop()) || new Launcher(job.sandbox?.environment ?? userEnvironment());
  const family = new ProcessFamily(launcher.shell, launcher.mark);
  let hasEnded = false;
  return {
    family,
    ended: launcher.run(script).finally(() => {
      hasEnded = true;
    }),
    finish() {
      if (isShared && hasEnded && launcher.isAlive && family.isSurelyGone()) idle.push(launcher);
      else family.end();
    },
  };
}

function scriptOf({ argv, variables: own, folder, files, kernelLimits, sandbox }: Job): string {
  const variables = Object.entries({ ...(!sandbox && temporaryVariables(files)), ...own });
  // `<>` does not truncate. After a truncation, ext4 writes a file to disk as soon as it is closed.
  const streams = files.streams.map(
    ({ path }, number) => `${number}${number === 0 ? "<" : "<>"}${quote(path)}`,
  );
  return [
    limitingScript(kernelLimits),
    ...variables.map(([name, value]) => `export ${name}=${quote(value)}`),
    `cd ${quote(folder)} || exit`,
    `exec ${[...argv.map(quote), ...streams].join(" ")}`,
  ].join("; ");
}

function launchDirectly({ argv: [file, ...args], variables, folder, files }: Job): Launched {
  const child = spawn(file, args, {
    stdio: files.streams.map(({ descriptor }) => descriptor),
    cwd: folder,
    env: { ...userEnvironment(), ...temporaryVariables(files), ...variables },
    windowsHide: true,
  });
  const family = new ProcessFamily(child);
  return {
    family,
    ended: once(child, "exit").then(([exitCode, signal]) => ({ exitCode, signal })),
    finish: () => family.end(),
  };
}

/** Less what changes how Node starts or prints. */
function userEnvironment(): NodeJS.ProcessEnv {
  const { NODE_OPTIONS, NODE_EXTRA_CA_CERTS, FORCE_COLOR, ...inherited } = process.env;
  return inherited;
}

function temporaryVariables({ scratch }: RunFiles): Record<string, string> {
  return { TMPDIR: scratch, TMP: scratch, TEMP: scratch };
}
