// Lists the positions of the items that pass a test, which about half do.
import type { DeviceArray } from '@upsweep/core';
import { mismatch, randomWords } from '../data';
import { define, GPUS, type Problem, type Textbook } from '../define';
import type { Experiment } from '../experiment';
import type { KernelName } from '../kernels';
import { blocksFor, clear } from '../machines/program';

type Arrays = Record<'input' | 'list' | 'count', DeviceArray<'u32'>>;

const LIMIT = 2 ** 31 - 1;

/** Whether `list` is in order. Throws unless it has each passing position once, and no other. */
function checkList(words: Uint32Array, list: Uint32Array): boolean {
  const listed = new Uint8Array(words.length);
  let ordered = true;
  let passing = 0;
  for (let i = 0; i < list.length; i++) {
    listed[list[i]!] = 1;
    if (i > 0 && list[i]! < list[i - 1]!) ordered = false;
  }
  for (let i = 0; i < words.length; i++) {
    const passes = words[i]! >>> 31;
    if (listed[i] !== passes) throw mismatch(`Item ${i}`, passes ? 'left out' : 'listed', passes ? 'in' : 'out');
    passing += passes;
  }
  if (list.length !== passing) throw mismatch('The count', list.length, passing);
  return ordered;
}

const listPassing: Problem<Arrays> = {
  family: 'vote',
  async setUp(space, length) {
    const words = randomWords(length);
    const list = await space.words(length);
    const count = await space.words(1);
    return {
      arrays: { input: await space.upload(words), list, count },
      bytes: Math.round(1.5 * words.byteLength),
      async check() {
        const passing = (await count.read())[0]!;
        if (passing > length) throw mismatch('The count', passing, `at most ${length}`);
        return { passing, 'in order': checkList(words, await list.subarray(0, passing).read()) ? 'yes' : 'no' };
      },
    };
  },
};

const append = (name: string, kernel: KernelName, summary: string): Textbook<Arrays> => ({
  name,
  summary,
  backends: GPUS,
  shows: [kernel],
  launches: ({ input, list, count }) => [
    clear(count),
    { kernel, size: blocksFor(input.length), arrays: [input, list, count], numbers: [input.length, LIMIT] },
  ],
});

export const votes = (): Experiment[] =>
  define(listPassing, [
    append('atomic', 'append', 'An append with one atomic a thread'),
    append('aggregated', 'aggregated', 'An append with one atomic a warp, by ballot and population count'),
    {
      name: 'ours',
      summary: "Upsweep's indices, which keeps the order",
      call: 'await ctx.indices(input, (v) => v.gt(limit), { out: list });',
      step: (ctx, { input, list, count }) =>
        ctx.prepare('indices', input, (v) => v.gt(LIMIT), { out: list, outCount: count }),
    },
  ]);
