// Two programs that talk to each other. What they say passes through latih, which keeps its end,
// and lets neither find its input closed until it knows that the other has ended.

import { finished } from "node:stream/promises";
import { setTimeout as delay } from "node:timers/promises";
import type { Launched, Pipes, RunStatus } from "./launch.js";
import { PLATFORM } from "./platform.js";

export interface ExchangeLine {
  from: "program" | "interactor";
  text: string;
}

const KEPT_LINES = 8;
const KEPT_LINE_LENGTH = 200;
/** What an ended program wrote is in its pipe at once, but a stray child may hold that open. */
const MAX_DRAINING_MS = 500;

/** Nothing passes while a run is measured, so that may take only this share of the time. */
const MEASURING_SHARE = 1 / 20;
const MAX_UNMEASURED_MS = 250;

function sparingly(sample: () => RunStatus): () => RunStatus {
  let latest: RunStatus;
  let dueAt = 0;
  return () => {
    const start = performance.now();
    if (start < dueAt) return latest;
    latest = sample();
    const end = performance.now();
    dueAt = end + Math.min((end - start) / MEASURING_SHARE, MAX_UNMEASURED_MS);
    return latest;
  };
}

/** One of the two. Its run is given `attach`, and is then awaited through `follow`. */
export class Party {
  hasEnded = false;
  /** It was ended from here, so how it ended says nothing. */
  wasStopped = false;
  bytes = 0;
  /** How many of those it wrote after the other had ended. */
  unheardBytes = 0;
  private isReady = true;
  private launched: Launched | undefined;
  private seenBytes = 0;

  constructor(
    private readonly name: ExchangeLine["from"],
    private readonly exchange: Exchange,
  ) {}

  private get other(): Party {
    const { program, interactor } = this.exchange;
    return this === program ? interactor : program;
  }

  private get pipes(): Pipes | undefined {
    return this.launched?.pipes;
  }

  readonly attach = (launched: Launched): Launched => {
    const { other } = this;
    const sampleSparingly = sparingly(launched.sample);
    const sample: Launched["sample"] = () => {
      const own = sampleSparingly();
      const bytes = this.bytes + other.bytes;
      // To wait for an answer that is on its way is not to sleep.
      const isServed = bytes > this.seenBytes || (other.isReady && !other.hasEnded);
      [this.isReady, this.seenBytes] = [own.isReady, bytes];
      return { ...own, isReady: own.isReady || (isServed && PLATFORM.canMeasure) };
    };
    const wasStopped = (): boolean => this.wasStopped;
    this.launched = { ...launched, sample, wasStopped };
    // A pipe breaks when its program ends, which the run reports.
    for (const pipe of Object.values(launched.pipes ?? {})) pipe.on("error", () => {});
    this.pipes?.input.on("drain", () => other.pipes?.output.resume());
    this.pipes?.output.on("data", (chunk) => this.pass(chunk));
    return this.launched;
  };

  async follow<Ended>(running: Promise<Ended>): Promise<Ended> {
    const { other, exchange } = this;
    const ended = await running.catch((error) => {
      other.stop();
      throw error;
    });
    this.hasEnded = true;
    exchange.first ??= this;
    other.pipes?.output.resume();
    const { input, output } = this.pipes as Pipes;
    await Promise.race([
      finished(output.resume(), { writable: false }).catch(() => {}),
      delay(MAX_DRAINING_MS, undefined, { ref: false }),
    ]);
    for (const pipe of [input, output]) pipe.destroy();
    other.pipes?.input.end();
    return ended;
  }

  stop(): void {
    if (this.hasEnded) return;
    this.wasStopped = true;
    this.launched?.finish();
  }

  private pass(chunk: Buffer): void {
    const { other, exchange } = this;
    this.bytes += chunk.length;
    if (other.hasEnded) this.unheardBytes += chunk.length;
    else {
      exchange.keep(this.name, chunk);
      if (!other.pipes?.input.write(chunk) && !this.hasEnded) this.pipes?.output.pause();
    }
    exchange.onSaid();
  }
}

export class Exchange {
  readonly program = new Party("program", this);
  readonly interactor = new Party("interactor", this);
  /** The one that ended before the other. */
  first: Party | undefined;
  /** The last lines that were heard. */
  lines: ExchangeLine[] = [];
  private readonly unfinished: Partial<Record<ExchangeLine["from"], ExchangeLine>> = {};

  constructor(readonly onSaid: () => void) {}

  keep(from: ExchangeLine["from"], chunk: Buffer): void {
    const pieces = chunk.toString().split("\n");
    for (const [i, piece] of pieces.entries()) {
      const isEnded = i < pieces.length - 1;
      if (!isEnded && piece === "") break;
      const line = this.unfinished[from] ?? { from, text: "" };
      if (!this.unfinished[from]) this.lines.push(line);
      line.text = (line.text + piece).slice(0, KEPT_LINE_LENGTH);
      this.unfinished[from] = isEnded ? undefined : line;
    }
    this.lines = this.lines.slice(-KEPT_LINES);
  }
}
