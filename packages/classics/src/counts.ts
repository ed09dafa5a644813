// The work and the depth of the two scan networks. The CPU kernels count theirs as they run, and get the same.

/** How many additions a scan makes, and in how many steps that must come one after another. */
export interface Counts {
  readonly additions: number;
  readonly steps: number;
}

function totalOf(additionsByStep: readonly number[]): Counts {
  const steps = additionsByStep.filter((additions) => additions > 0);
  return { additions: steps.reduce((sum, additions) => sum + additions, 0), steps: steps.length };
}

const stridesBelow = (length: number): number[] =>
  Array.from({ length: Math.ceil(Math.log2(length)) }, (_, step) => 2 ** step);

/** For a power of two, n log2 n - (n - 1) additions in log2 n steps. */
export function koggeStoneCounts(length: number): Counts {
  return totalOf(stridesBelow(length).map((stride) => length - stride));
}

/** For a power of two, 2n - 2 - log2 n additions in 2 log2 n - 1 steps. */
export function brentKungCounts(length: number): Counts {
  return totalOf(
    stridesBelow(length).flatMap((stride) => [length, length - stride].map((n) => Math.floor(n / (2 * stride)))),
  );
}
