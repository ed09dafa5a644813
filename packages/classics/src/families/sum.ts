// The ladders of sums. Items are `u32` and wrap, so that one item dropped or added twice shows at any length.
import { type DeviceArray, ops } from '@upsweep/core';
import { mismatch, randomWords, wrappingSum } from '../data';
import { CPU, define, GPUS, LONG_SWEEP, type Problem, SHORT_SWEEP, type Textbook } from '../define';
import type { Experiment } from '../experiment';
import type { KernelName } from '../kernels';
import { BLOCK, blocksFor, clear, type Launch } from '../machines/program';
import type { Workspace } from '../workspace';

type Arrays = Record<'input' | 'total', DeviceArray<'u32'>>;
type Allocate = (space: Workspace) => Promise<DeviceArray>;

const TILE = 2 * BLOCK;
const FACTORS = [1, 2, 4, 8, 16, 32];
/** The coarsening of the steps that come after the sweep. */
const FACTOR = 16;
const CLUSTER = 8;
/** Threads do not always meet, so the race reports the worst of this many runs. */
const RACES = 10;

const sum: Problem<Arrays> = {
  family: 'sum',
  lengths: LONG_SWEEP,
  async setUp(space, length) {
    const words = randomWords(length);
    const total = await space.words(1);
    return {
      arrays: { input: await space.upload(words), total },
      bytes: words.byteLength,
      async check() {
        const [actual] = await total.read();
        const expected = wrappingSum(words);
        if (actual !== expected) throw mismatch('The total', actual, expected);
        return {};
      },
    };
  },
};

/** With every item 1, what the total lacks is the number of lost updates. */
const countOnes: Problem<Arrays> = {
  family: 'sum',
  lengths: SHORT_SWEEP,
  async setUp(space, length) {
    const total = await space.words(1);
    return {
      arrays: { input: await space.upload(new Uint32Array(length).fill(1)), total },
      bytes: length * 4,
      async check(again) {
        let least = length;
        for (let run = 0; run < RACES; run++) {
          if (run > 0) await again();
          const actual = (await total.read())[0]!;
          if (actual < 1 || actual > length) throw mismatch('The total', actual, `from 1 to ${length}`);
          least = Math.min(least, actual);
        }
        return { 'lost updates': length - least };
      },
    };
  },
};

function onThreads(kernel: KernelName, summary: string, extra?: Allocate): Textbook<Arrays> {
  return {
    name: kernel,
    summary,
    backends: CPU,
    shows: [kernel],
    launches: async ({ input, total }, space) => [
      { kernel, size: space.threads, arrays: [input, total, ...(extra ? [await extra(space)] : [])] },
    ],
  };
}

const oneEach: Allocate = (space) => space.words(space.threads);
const lockWord: Allocate = async (space) => space.own(await space.ctx.alloc('i32', 1));

/** Launches a kernel that leaves one sum a block again and again, until one is left. */
function inPasses(kernel: KernelName, summary: string, treeIn: 'global' | 'shared'): Textbook<Arrays> {
  return {
    name: kernel,
    summary,
    backends: GPUS,
    shows: [kernel],
    async launches({ input, total }, space) {
      const work = treeIn === 'global' ? [await space.words(blocksFor(input.length, TILE) * BLOCK)] : [];
      const passes: Launch[] = [];
      for (let from = input; from !== total;) {
        const size = blocksFor(from.length, TILE);
        const sums = size === 1 ? total : await space.words(size);
        passes.push({ kernel, size, arrays: [from, ...work, sums], numbers: [from.length] });
        from = sums;
      }
      return passes;
    },
  };
}

function coarsened(kernel: KernelName, summary: string, factor: number, cluster?: number): Textbook<Arrays> {
  return {
    name: kernel,
    summary,
    backends: cluster ? ['cuda'] : GPUS,
    shows: [kernel],
    launches({ input, total }) {
      const together = cluster ?? 1;
      const size = blocksFor(input.length, TILE * factor * together) * together;
      return [clear(total), { kernel, size, cluster, arrays: [input, total], numbers: [input.length, factor] }];
    },
  };
}

export const sums = (): Experiment[] => [
  ...define(sum, [
    {
      name: 'serial',
      summary: 'One thread adds every item',
      backends: CPU,
      shows: ['serial-sum'],
      launches: ({ input, total }) => [{ kernel: 'serial-sum', size: 1, arrays: [input, total] }],
    },
  ]),
  ...define(countOnes, [{ ...onThreads('race', 'Wrong: threads add to one total with no guard'), name: 'race-wrong' }]),
  ...define(sum, [
    {
      ...onThreads('mutex', 'Threads add to one total under a lock', lockWord),
      lengths: SHORT_SWEEP,
    },
    { ...onThreads('atomic', 'Threads add each item to one total with an atomic'), lengths: SHORT_SWEEP },
    onThreads('partial', 'Each thread has a partial sum', oneEach),
    onThreads('tree', 'The partial sums are merged in a tree', oneEach),
    inPasses('interleaved', 'A tree of neighbours in global memory, with divergent lanes', 'global'),
    inPasses('sequential', 'Sequential addressing keeps the working lanes together', 'global'),
    inPasses('shared', 'The tree moves to shared memory', 'shared'),
    {
      name: 'atomic',
      summary: 'Many blocks in one launch, each with one atomic',
      backends: GPUS,
      shows: ['atomic'],
      launches: ({ input, total }) => [
        clear(total),
        { kernel: 'atomic', size: blocksFor(input.length, TILE), arrays: [input, total], numbers: [input.length] },
      ],
    },
    ...FACTORS.map((factor) => ({
      ...coarsened('coarsened', `Each thread first adds ${2 * factor} items by itself`, factor),
      name: `coarsened-${factor}`,
    })),
    coarsened('shuffle', 'Warp shuffles take the place of the tree', FACTOR),
    {
      name: 'cooperative',
      summary: 'A single launch, with a barrier across the grid',
      backends: ['cuda'],
      shows: ['cooperative'],
      async launches({ input, total }, space) {
        const size = blocksFor(input.length, TILE * FACTOR);
        const arrays = [input, await space.words(size), await space.words(1), total];
        return [{ kernel: 'cooperative', size, cooperative: true, arrays, numbers: [input.length] }];
      },
    },
    coarsened('cluster', 'The blocks of a cluster merge their sums in distributed shared memory', FACTOR, CLUSTER),
    {
      name: 'ours',
      summary: "Upsweep's reduce",
      call: 'await ctx.reduce(input, ops.sum({ wrap: true }), { out: total });',
      step: (ctx, { input, total }) => ctx.prepare('reduce', input, ops.sum({ wrap: true }), { out: total }),
    },
  ]),
];
