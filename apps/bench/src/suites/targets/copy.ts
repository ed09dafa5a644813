// The bandwidth of a plain copy, against which "of copy" is taken.
import type { Context } from '@upsweep/core';
import type { PeerName, Peers } from '../../peers/registry';
import { bandwidth } from '../../results/derive';
import type { PeerTime, Timing } from '../../results/types';
import type { Rig } from '../../base/rig';
import { THOROUGH, time } from '../../base/timing';
import { alloc, type OnDevice, prepare, withOwned } from '../../base/calls';
import { Series } from '../../work/columns/series';
import { check } from '../../work/check';
import { widthOf } from '../../base/dtypes';
import { deviceInput, hostInput } from '../../work/inputs';
import { exactly, type Work } from '../../work/task';
import { workFor } from '../../work/work';

/** Checks that an array equals the input of `work`. */
export function checkCopy(work: Work, copy: OnDevice): Promise<string> {
  const output = exactly(work.dtype, work.length, (index) => work.inputs.x.at(index));
  return check({ ...work, outputs: [output], cost: 1 }, (_, start, end) => copy.subarray(start, end).read());
}

const onGpus = new WeakMap<Context, Map<number, number>>();

/**
 * In GB/s, for an array of about this work's input. On the CPU it is `TypedArray.set` of as many `f32`, timed anew
 * beside each row. On a GPU it is the faster of two ways to copy, so that a slow one cannot flatter a kernel.
 */
export async function copyBandwidth(rig: Rig, peers: Peers, work: Work): Promise<number> {
  if (rig.name === 'cpu') {
    const [from, to] = [hostInput(new Series('f32', work.length)) as Float32Array, new Float32Array(work.length)];
    const run = (): void => to.set(from);
    run();
    return bandwidth(2 * from.byteLength, (await time(run, undefined, THOROUGH)).median);
  }

  const words = 2 ** Math.min(28, Math.max(1, Math.round(Math.log2((work.length * widthOf(work.dtype)) / 4))));
  const known = onGpus.get(rig.ctx) ?? new Map<number, number>();
  onGpus.set(rig.ctx, known);
  if (!known.has(words)) {
    const plain = workFor({ primitive: 'reduce' }, 'f32', words);
    const copyBy = (only: PeerName): Promise<PeerTime[]> => peers.measure(rig, plain, THOROUGH, { kind: 'copy', only });
    const byCuda = await copyBy('cub');
    const others = byCuda[0]?.timing ? byCuda : await copyBy('webgpu-api');
    const timings = [await ownCopy(rig, plain), ...others.flatMap(({ timing }) => timing ?? [])];
    known.set(words, bandwidth(8 * words, Math.min(...timings.map(({ median }) => median))));
  }
  return known.get(words)!;
}

/** The driver's copy on CUDA, and a kernel that maps each item to itself on WebGPU. */
function ownCopy({ name, ctx }: Rig, work: Work): Promise<Timing> {
  return withOwned(async (own) => {
    const from = await deviceInput(ctx, work.inputs.x);
    const to = own(await alloc(ctx, work.dtype, work.length));
    let run: () => unknown;
    if (name === 'cuda') {
      const { copyOnDevice } = await import('@upsweep/cuda');
      run = () => copyOnDevice(ctx, to as never, from as never);
    } else {
      const step = own(await prepare(ctx, 'map', from, (item: unknown) => item, { out: to }));
      run = () => step.run();
    }
    await run();
    await checkCopy(work, to);
    return time(run, () => ctx.sync(), THOROUGH);
  });
}
