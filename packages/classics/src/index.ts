/**
 * Textbook parallel sums, scans, pools and votes as short kernels that run, each beside Upsweep's own.
 * @module
 */
import type { Experiment } from './experiment';
import { accuracy } from './families/accuracy';
import { pools } from './families/pool';
import { rows } from './families/rows';
import { scans } from './families/scan';
import { sums } from './families/sum';
import { votes } from './families/vote';

export { brentKungCounts, type Counts, koggeStoneCounts } from './counts';
export type { BackendName, Experiment, Family, Notes, Trial, TrialOptions } from './experiment';

/**
 * Every experiment. Those of one family and backend come in the order of their ladder, with Upsweep's own last.
 *
 * @example
 * const scan = experiments.find(({ name, backend }) => name === 'brent-kung' && backend === ctx.info.name)!;
 * const trial = await scan.prepare(ctx, 65_536);
 * const { additions, steps } = await trial.verify();
 * await trial.dispose();
 */
export const experiments: readonly Experiment[] = [sums, rows, scans, pools, votes, accuracy].flatMap((list) => list());
