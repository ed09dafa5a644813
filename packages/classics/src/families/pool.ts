// Sums of the window that starts at each item, as the window grows.
import { type DeviceArray, ops } from '@upsweep/core';
import { mismatch, randomWords } from '../data';
import { define, GPUS, type Problem, type Textbook } from '../define';
import type { Experiment } from '../experiment';
import { BLOCK, blocksFor } from '../machines/program';

type Arrays = Record<'input' | 'output', DeviceArray<'u32'>>;

const WINDOWS = [3, 16, 256, 4096];

const windowSums = (window: number): Problem<Arrays> => ({
  family: 'pool',
  async setUp(space, length) {
    const words = randomWords(length);
    const output = await space.words(length);
    return {
      arrays: { input: await space.upload(words), output },
      bytes: 2 * words.byteLength,
      async check() {
        const actual = await output.read();
        // Wrapping integers, unlike floats, can be added and later subtracted without drift.
        for (let i = length - 1, sum = 0; i >= 0; i--) {
          sum = (sum + words[i]! - (i + window < length ? words[i + window]! : 0)) | 0;
          if ((actual[i]! | 0) !== sum) throw mismatch(`The sum of window ${i}`, actual[i], sum >>> 0);
        }
        return { window };
      },
    };
  },
});

const textbook = (kernel: 'global' | 'halo', window: number, from: string): Textbook<Arrays> => ({
  name: `${kernel}-${window}`,
  summary: `A window of ${window}, from ${from}`,
  backends: GPUS,
  shows: [kernel],
  launches: ({ input, output }) => [
    { kernel, size: blocksFor(input.length), arrays: [input, output], numbers: [input.length, window] },
  ],
});

export const pools = (): Experiment[] =>
  WINDOWS.flatMap((window) =>
    define(windowSums(window), [
      // The halo is loaded by the block's threads, one item each.
      ...(window <= BLOCK
        ? [textbook('global', window, 'global memory'), textbook('halo', window, 'a tile and its halo')]
        : []),
      {
        name: `ours-${window}`,
        summary: `Upsweep's pool, with a window of ${window}`,
        call: `await ctx.pool(input, ops.sum({ wrap: true }), { window: ${window}, padding: [0, ${window - 1}], out: output });`,
        step: (ctx, { input, output }) =>
          ctx.prepare('pool', input, ops.sum({ wrap: true }), { window, padding: [0, window - 1], out: output }),
      },
    ]),
  );
