export interface Trial {
  name: string;
  /** Takes one sample. */
  measure(): Promise<number>;
}

export interface Summary {
  name: string;
  median: number;
  min: number;
  max: number;
}

export interface Plan {
  warmUps: number;
  rounds: number;
}

/** Samples every trial once per round, so that a load spike on the machine affects all trials equally. */
export async function runInterleaved<const Trials extends readonly Trial[]>(
  trials: Trials,
  { warmUps, rounds }: Plan,
): Promise<{ [Index in keyof Trials]: Summary }> {
  const series = trials.map((trial) => ({ trial, samples: [] as number[] }));
  for (let round = 0; round < warmUps + rounds; round++) {
    // The order rotates, so that no trial always runs first.
    const firstIndex = round % series.length;
    for (const { trial, samples } of [...series.slice(firstIndex), ...series.slice(0, firstIndex)]) {
      const sample = await trial.measure();
      if (round >= warmUps) samples.push(sample);
    }
  }
  const summaries = series.map(({ trial, samples }) => summarize(trial.name, samples));
  // `map` keeps a tuple's length, though its type does not say so.
  return summaries as { [Index in keyof Trials]: Summary };
}

export async function measureElapsedMs(operation: () => unknown): Promise<number> {
  const start = performance.now();
  await operation();
  return performance.now() - start;
}

/** Interpolates between the two nearest samples. */
export function computePercentile(samples: readonly number[], percent: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const getSample = (index: number) => sorted[index] ?? Number.NaN;
  const rank = ((sorted.length - 1) * percent) / 100;
  const lowerIndex = Math.floor(rank);
  return getSample(lowerIndex) + (getSample(Math.ceil(rank)) - getSample(lowerIndex)) * (rank - lowerIndex);
}

export function summarize(name: string, samples: readonly number[]): Summary {
  return {
    name,
    median: computePercentile(samples, 50),
    min: Math.min(...samples),
    max: Math.max(...samples),
  };
}

/** Returns a trial whose sample is the mean microseconds per `call`, over `callCount` consecutive calls. */
export function createTimedTrial(name: string, callCount: number, call: () => Promise<unknown>): Trial {
  async function callAll(): Promise<void> {
    for (let count = 0; count < callCount; count++) await call();
  }
  return { name, measure: async () => (1000 * (await measureElapsedMs(callAll))) / callCount };
}
