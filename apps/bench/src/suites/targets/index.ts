// Measures each row of the targets beside its peers, and judges it.
import type { Figures } from '../../results/types';
import type { Bench, Rig, Suite } from '../../run/suite';
import { QUICK, THOROUGH } from '../../run/timing';
import { widthOf } from '../../work/dtypes';
import { releaseInputs } from '../../work/inputs';
import { measureHost, measureResident } from '../../work/measure';
import { type Work, workFor } from '../../work/work';
import { PRIMITIVES, sizeFor } from '../common';
import { measureSumToHost, measureUpload } from './awaited';
import { copyBandwidth } from './copy';
import { type Evidence, judge, timeOf } from './goals';
import { SIZES, TARGET_ROWS, type TargetRow } from './rows';

/** A GPU's time from host to host is the bus's, and this many items show it. */
const MAX_HOST_LENGTH = 2 ** 24;

export const targets: Suite = {
  name: 'targets',
  summary: 'Every speed and memory target, beside the peers',
  async run(bench) {
    for (const rig of bench.rigs) {
      const size = sizeFor(bench.options, rig, SIZES);
      const atTargetSize = size === SIZES[rig.name === 'cpu' ? 'cpu' : 'gpu'];
      for (const target of TARGET_ROWS[rig.name]) {
        if (target.length && target.length > size) continue;
        const length = target.length ?? Math.floor(size * (target.scale ?? 1));
        const dtype = target.dtype ?? bench.options.dtype ?? 'f32';
        const binding = (atTargetSize || target.length) && dtype === (target.dtype ?? 'f32') && !rig.software;

        await bench.row({ name: target.name, backend: rig.name, dtype, length }, async () => {
          const { inputBytes, cubSum, tenth, ...figures } = await measure(
            bench,
            rig,
            target,
            workFor(target.task, dtype, length),
          );
          const outcomes = target.goals
            .filter((goal) => bench.options.times.includes(timeOf(goal)))
            .map((goal) => judge(goal, { ...figures, inputBytes, cubSum, tenth }))
            .map((outcome) => (binding ? outcome : { ...outcome, verdict: 'unjudged' as const }));
          return { ...figures, outcomes };
        });
      }
      releaseInputs();
    }
  },
};

async function measure(
  { options: { times }, peers }: Bench,
  rig: Rig,
  target: TargetRow,
  work: Work,
): Promise<Evidence> {
  const inputBytes = work.length * widthOf(work.dtype);
  if (target.call) {
    const own = await (target.call === 'upload' ? measureUpload(rig, work) : measureSumToHost(rig, work, times));
    const others = await peers.measure(rig, work, THOROUGH, { kind: target.call });
    return { ...own, inputBytes, peers: [...(own.peers ?? []), ...others] };
  }
  if (target.goals.some(({ kind }) => kind === 'growth')) return { ...(await measureGrowth(rig, work)), inputBytes };

  const own = await measureTimes(rig, work, times);
  if (!own.resident && !(own.host && rig.name === 'cpu')) return { ...own, inputBytes };
  const copy = await copyBandwidth(rig, peers, work);
  const others = await peers.measure(rig, work, THOROUGH);
  const [cubSum] = target.goals.some((goal) => 'ofSum' in goal)
    ? await peers.measure(rig, workFor(PRIMITIVES.sum, work.dtype, work.length), THOROUGH, { only: 'cub' })
    : [];
  return { ...own, inputBytes, copyBandwidth: copy, peers: others, cubSum: cubSum?.timing };
}

async function measureTimes({ name, ctx }: Rig, work: Work, times: Bench['options']['times']): Promise<Figures> {
  let figures: Figures = { bytes: work.bytes };
  if (times.includes('resident') || times.includes('cold')) {
    figures = await measureResident(ctx, work, times.includes('resident') ? THOROUGH : undefined);
  }
  if (times.includes('host')) {
    const shorter = name !== 'cpu' && work.length > MAX_HOST_LENGTH;
    const hostWork = shorter ? workFor(work.task, work.dtype, MAX_HOST_LENGTH) : work;
    const { host, checked } = await measureHost(ctx, hostWork, name === 'cpu' ? THOROUGH : QUICK);
    figures = { checked, ...figures, host };
  }
  return times.includes('cold') ? figures : { ...figures, cold: undefined };
}

async function measureGrowth({ ctx }: Rig, work: Work): Promise<Omit<Evidence, 'inputBytes'>> {
  const smaller = await measureResident(ctx, workFor(work.task, work.dtype, Math.round(work.length / 10)), QUICK);
  return { ...(await measureResident(ctx, work, QUICK)), cold: undefined, tenth: smaller.resident };
}
