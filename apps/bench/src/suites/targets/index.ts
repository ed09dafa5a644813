// Measures each row of the targets beside its peers, and judges it.
import { createContext } from '@upsweep/core';
import type { Rig } from '../../base/rig';
import { QUICK, THOROUGH } from '../../base/timing';
import type { Figures } from '../../results/types';
import { describe } from '../../work/describe';
import { releaseInputs } from '../../work/inputs';
import { measureHost, measureResident } from '../../work/measure';
import type { Work } from '../../work/task';
import { workFor } from '../../work/work';
import { PRIMITIVES, sizeFor } from '../common';
import type { Bench, Suite, Time } from '../suite';
import { measureSmallCall, measureSumToHost, measureUpload } from './awaited';
import { copyBandwidth } from './copy';
import { type Evidence, judge, timeOf } from './goals';
import { TOPICS } from './rows';
import { SIZES, type TargetRow } from './rows/row';

/** A GPU's time from host to host is the bus's, and this many items show it. */
const MAX_HOST_LENGTH = 2 ** 24;

function aboutRow({ call, task, maxSharedBytes }: TargetRow): string {
  if (maxSharedBytes) return `${describe(task)}, within ${maxSharedBytes / 1024} KB of shared memory`;
  if (call === 'upload') return 'Upload of a host array';
  if (call === 'sum-to-host') return 'Sum, awaited as a JS number';
  return call ? `${describe(task)}, ${call}` : describe(task);
}

export const targets: Suite = {
  name: 'targets',
  summary: 'Every speed and memory target, beside the peers',
  async run(bench) {
    for (const rig of bench.rigs) {
      for (const [topic, rows] of Object.entries(TOPICS)) {
        for (const target of rows[rig.name]) await measureAndJudge(bench, rig, topic, target);
      }
      releaseInputs();
    }
  },
};

async function measureAndJudge(bench: Bench, rig: Rig, topic: string, target: TargetRow): Promise<void> {
  const { options } = bench;
  const size = sizeFor(options, rig, SIZES);
  const times = options.times.filter((time) => target.times?.includes(time) !== false);
  if ((target.length && target.length > size) || (times.length === 0 && options.times.length > 0)) return;
  const length = target.length ?? Math.floor(size * (target.scale ?? 1));
  const dtype = target.dtype ?? options.dtype ?? 'f32';
  const atTargetSize = size === SIZES[rig.name === 'cpu' ? 'cpu' : 'gpu'] || target.length;
  const binding = atTargetSize && dtype === (target.dtype ?? 'f32') && !rig.software;

  const about = aboutRow(target);
  await bench.row({ name: target.name, about, topic, backend: rig.name, dtype, length }, async () => {
    const work = workFor(target.task, dtype, length);
    const { cubSum, other, ...figures } = await onRigFor(target, rig, (own) =>
      measure(bench, own, target, work, times),
    );
    const outcomes = target.goals
      .filter((goal) => times.includes(timeOf(goal)))
      .map((goal) => judge(goal, { ...figures, length: work.length, inputBytes: work.inputBytes, cubSum, other }))
      .map((outcome) => (binding ? outcome : { ...outcome, verdict: 'unjudged' as const }));
    return { ...figures, outcomes };
  });
}

async function onRigFor<T>({ maxSharedBytes }: TargetRow, rig: Rig, body: (rig: Rig) => Promise<T>): Promise<T> {
  if (!maxSharedBytes) return body(rig);
  const { cuda } = await import('@upsweep/cuda');
  const ctx = await createContext({ backend: cuda({ maxSharedBytes }) });
  try {
    return await body({ ...rig, ctx });
  } finally {
    releaseInputs();
    await ctx.dispose();
  }
}

async function measure(
  { peers }: Bench,
  rig: Rig,
  target: TargetRow,
  work: Work,
  times: readonly Time[],
): Promise<Omit<Evidence, 'length' | 'inputBytes'>> {
  if (target.call === 'awaited' || target.call === 'synchronous') {
    return measureSmallCall(rig, work, times, target.call === 'synchronous');
  }
  if (target.call) {
    const own = await (target.call === 'upload' ? measureUpload(rig, work) : measureSumToHost(rig, work, times));
    const others = times.length > 0 ? await peers.measure(rig, work, THOROUGH, { kind: target.call }) : [];
    return { ...own, peers: [...(own.peers ?? []), ...others] };
  }
  const own = await measureTimes(rig, target, work, times);
  const versus = target.goals.find((goal) => goal.kind === 'versus');
  if (versus) {
    const otherWork = workFor(versus.task ?? work.task, work.dtype, Math.round(work.length * (versus.scale ?? 1)));
    const { [versus.time]: other } = await measureTimes(rig, target, otherWork, times);
    return { ...own, other };
  }
  if (!own.resident && !(own.host && rig.name === 'cpu')) return own;
  const copy = await copyBandwidth(rig, peers, work);
  const others = await peers.measure(rig, work, THOROUGH);
  const [cubSum] = target.goals.some((goal) => 'ofSum' in goal)
    ? await peers.measure(rig, workFor(PRIMITIVES.sum, work.dtype, work.length), THOROUGH, { only: 'cub' })
    : [];
  return { ...own, copyBandwidth: copy, peers: others, cubSum: cubSum?.timing };
}

/** With no `times`, it checks the row where the row would be timed. */
async function measureTimes(
  { name, ctx }: Rig,
  target: TargetRow,
  work: Work,
  times: readonly Time[],
): Promise<Figures> {
  const hostOnly = target.times?.every((time) => time === 'host');
  let figures: Figures = { bytes: work.bytes };
  if (!hostOnly && (times.length === 0 || times.some((time) => time !== 'host'))) {
    figures = await measureResident(ctx, work, times.includes('resident') ? THOROUGH : undefined);
  }
  if (hostOnly || times.includes('host')) {
    const shorter = name !== 'cpu' && work.length > MAX_HOST_LENGTH;
    const hostWork = shorter ? workFor(work.task, work.dtype, MAX_HOST_LENGTH) : work;
    const effort = name === 'cpu' ? THOROUGH : QUICK;
    const { host, checked } = await measureHost(ctx, hostWork, times.includes('host') ? effort : undefined);
    figures = { checked, ...figures, host };
  }
  return times.includes('cold') ? figures : { ...figures, cold: undefined };
}
