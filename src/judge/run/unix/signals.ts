import { constants } from "node:os";
import { unlessRefused } from "../../../base/unless-refused.js";

const SIGNALS = Object.entries(constants.signals);

export function signalNamed(number: number): string | undefined {
  return SIGNALS.find(([, value]) => value === number)?.[0];
}

/** Ends a process, or with a negative id a process group, that may be gone already. */
export function kill(id: number): void {
  unlessRefused(() => process.kill(id, "SIGKILL"));
}
