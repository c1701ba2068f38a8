/** A median with the quartiles around it. */
export interface Spread {
  median: number;
  low: number;
  high: number;
}

export function spreadOf(samples: number[]): Spread {
  const sorted = samples.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  const outside = Math.floor(last / 4);
  return {
    median: sorted[Math.round(last / 2)],
    low: sorted[outside],
    high: sorted[last - outside],
  };
}

/** Each round's samples are taken moments apart, so their ratio cancels the machine's drift. */
export function ratioOf(numerators: number[], denominators: number[]): Spread {
  return spreadOf(numerators.map((sample, round) => sample / denominators[round]));
}

/** Runs every contender once a round, with a different one first each time. */
export function interleave<Sample>(
  rounds: number,
  contenders: Record<string, () => Sample>,
): Record<string, Sample[]> {
  const names = Object.keys(contenders);
  const samples = Object.fromEntries(names.map((name): [string, Sample[]] => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const i of names.keys()) {
      const name = names[(i + round) % names.length];
      samples[name].push(contenders[name]());
    }
  }
  return samples;
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
