// What a context costs its process: event-loop stalls, CPU time while idle, and memory over many calls.
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type Context, ops } from '@upsweep/core';
import { backendOf } from '@upsweep/core/backend';
import { count } from '../../peers/loops';
import { formatBytes, formatShare, formatTime } from '../../results/format';
import type { Figures, Outcome } from '../../results/types';
import { check, checkItem } from '../../work/check';
import { hostInput } from '../../work/inputs';
import { measureHost } from '../../work/measure';
import { Series } from '../../work/columns/series';
import { workFor } from '../../work/work';
import { PRIMITIVES } from '../common';

const IDLE_MS = 1000;
/** The runtime's own timers and collector stay below this share of a core. */
const IDLE_SHARE = 0.01;
/** Growth that the heap shows with no leak. A leak of 200 bytes a call exceeds it. */
const HEAP_SLACK = 2e6;

export function within(
  target: string,
  value: number | undefined,
  limit: number,
  format: (value: number) => string,
): Outcome {
  if (value === undefined) return { target, measured: 'not measured', verdict: 'unjudged' };
  return { target, measured: format(value), value, verdict: value <= limit ? 'met' : 'missed' };
}

/** Notes the longest gap between the ticks of a timer, while `body` runs. */
async function stallsIn(body: () => Promise<unknown>): Promise<Figures['notes']> {
  const start = performance.now();
  let [last, longest] = [start, 0];
  const tick = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  try {
    await body();
    tick();
  } finally {
    clearInterval(timer);
  }
  return { 'longest stall': formatTime(longest), 'in work of': formatTime(last - start) };
}

/** Scans from host array to host array, awaited one by one. */
export async function longestStall(ctx: Context, length: number, calls = 1): Promise<Figures> {
  const work = workFor(PRIMITIVES.scan, 'f32', length);
  const x = hostInput(work.inputs.x) as Float32Array;
  const out = new Float32Array(length).fill(NaN);
  // A loop is judged when warm: its first call compiles.
  if (calls > 1) await ctx.scan(x, ops.sum());
  const notes = await stallsIn(async () => {
    for (let k = 0; k < calls; k++) await ctx.scan(x, ops.sum(), { out });
  });
  return { checked: await check(work, (_, from, to) => out.subarray(from, to)), notes };
}

export async function idleCpu(ctx: Context, length: number): Promise<Figures> {
  const { checked } = await measureHost(ctx, workFor(PRIMITIVES.scan, 'f32', length));
  collectGarbage();
  await sleep(IDLE_MS / 4);
  const before = process.cpuUsage();
  await sleep(IDLE_MS);
  const { user, system } = process.cpuUsage(before);
  const share = (user + system) / 1000 / IDLE_MS;
  return {
    checked,
    outcomes: [within(`idle at under ${formatShare(IDLE_SHARE)} of a core`, share, IDLE_SHARE, formatShare)],
  };
}

function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

async function footprint(ctx: Context): Promise<{ heap: number; rss: number; device: number | undefined }> {
  await ctx.sync();
  // Buffers are released in a turn after the collection that finds them.
  for (let pass = 0; pass < 2; pass++) await sleep(20).then(collectGarbage);
  const { heapUsed, external, rss } = process.memoryUsage();
  return { heap: heapUsed + external, rss, device: backendOf(ctx).heldBytes };
}

/** Makes many checked calls, all alike or each with a new threshold, after a tenth as many to fill the pools. */
export async function flatMemory(
  ctx: Context,
  length: number,
  calls: number,
  kind: 'calls' | 'thresholds',
): Promise<Figures> {
  const x = new Series('f32', length).toHost() as Float32Array;
  const sums = workFor(PRIMITIVES.scan, 'f32', length).outputs[0]!;
  const makeCalls = async (from: number, to: number): Promise<void> => {
    for (let k = from; k < to; k++) {
      if (kind === 'calls') {
        checkItem(sums, k % length, (await ctx.scan(x, ops.sum()))[k % length]!);
        continue;
      }
      const threshold = k / (1.1 * calls);
      const [actual, expected] = [await ctx.vote.count(x, (value) => value.gt(threshold)), count(x, threshold)];
      if (actual !== expected) throw new Error(`Wrong result: ${actual} items exceed ${threshold}, not ${expected}.`);
    }
  };

  const warmUp = calls / 10;
  await makeCalls(0, warmUp);
  const before = await footprint(ctx);
  await makeCalls(warmUp, warmUp + calls);
  const after = await footprint(ctx);
  const deviceGrowth = after.device === undefined ? undefined : after.device - before.device!;
  return {
    checked: 'one result of each call',
    notes: { calls, 'RSS growth': formatBytes(after.rss - before.rss) },
    outcomes: [
      within('the JS heap and its buffers grow by under 2 MB', after.heap - before.heap, HEAP_SLACK, formatBytes),
      within('device memory does not grow', deviceGrowth, 0, formatBytes),
    ],
  };
}
