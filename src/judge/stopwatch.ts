export type Phase = "compiling" | "generating" | "running" | "shrinking" | "clue";

/** Splits wall-clock time among phases. Where they overlap, the one that began last is charged. */
export class Stopwatch {
  readonly milliseconds: Record<Phase, number> = {
    compiling: 0,
    generating: 0,
    running: 0,
    shrinking: 0,
    clue: 0,
  };
  private readonly open: Phase[] = [];
  private since = 0;

  async time<Result>(phase: Phase, work: () => Promise<Result>): Promise<Result> {
    this.charge();
    this.open.push(phase);
    try {
      return await work();
    } finally {
      this.charge();
      this.open.splice(this.open.lastIndexOf(phase), 1);
    }
  }

  private charge(): void {
    const now = performance.now();
    const phase = this.open.at(-1);
    if (phase) this.milliseconds[phase] += now - this.since;
    this.since = now;
  }
}
