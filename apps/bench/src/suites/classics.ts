// The textbook algorithms of `@upsweep/classics`, each ladder with Upsweep's own primitive at its top.
import { type Experiment, experiments, type Trial } from '@upsweep/classics';
import { UpsweepError } from '@upsweep/core';
import type { Figures } from '../results/types';
import { Skip } from '../base/errors';
import type { Rig } from '../base/rig';
import type { Suite } from './suite';
import { time } from '../base/timing';

const LONGEST_IN_SOFTWARE = 65_536;

/** The demonstrations of accuracy are about particular numbers, so they keep their lengths and are not timed. */
const isDemonstration = ({ family }: Experiment): boolean => family === 'accuracy';

function lengthsOf(experiment: Experiment, rig: Rig, size: number | undefined): readonly number[] {
  if (isDemonstration(experiment)) return experiment.lengths;
  if (size !== undefined) return [size];
  return experiment.lengths.filter((length) => !rig.software || length <= LONGEST_IN_SOFTWARE);
}

async function measure(experiment: Experiment, rig: Rig, length: number): Promise<Figures> {
  let trial: Trial | undefined;
  try {
    trial = await experiment.prepare(rig.ctx, length);
    const figures = { notes: await trial.verify(), checked: 'against a plain loop' };
    if (isDemonstration(experiment)) return figures;
    return { ...figures, bytes: trial.bytes, resident: await time(trial.run, trial.wait) };
  } catch (error) {
    throw error instanceof UpsweepError && error.code === 'unsupported' ? new Skip(error.message) : error;
  } finally {
    await trial?.dispose();
  }
}

export const classics: Suite = {
  name: 'classics',
  summary: 'Textbook sums, scans, pools and votes, step by step up to ours',
  async run(bench) {
    for (const rig of bench.rigs) {
      const rows = experiments
        .filter(({ backend }) => backend === rig.name)
        .flatMap((experiment) =>
          lengthsOf(experiment, rig, bench.options.size).map((length) => ({ experiment, length })),
        );
      // By length, so that the rows of a ladder come together and share their input.
      const place = ({ experiment, length }: (typeof rows)[number]): number =>
        isDemonstration(experiment) ? 0 : length;
      for (const { experiment, length } of rows.sort((a, b) => place(a) - place(b))) {
        const { name, family: group, backend, dtype } = experiment;
        await bench.row({ name, group, backend, dtype, length }, () => measure(experiment, rig, length));
      }
    }
  },
};
