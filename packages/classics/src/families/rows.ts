// One sum for each of many rows: a launch a row, on one stream or on several, beside a segmented sum.
import { type DeviceArray, ops } from '@upsweep/core';
import { mismatch, randomWords, wrappingSum } from '../data';
import { define, GPUS, type Problem } from '../define';
import type { Experiment } from '../experiment';
import { BLOCK, blocksFor, clear, type Launch } from '../machines/program';

type Arrays = Record<'input' | 'offsets' | 'totals', DeviceArray<'u32'>>;

const ROWS = 32;
const STREAMS = 4;
const ITEMS_A_THREAD = 32;

const rowSums: Problem<Arrays> = {
  family: 'rows',
  async setUp(space, length) {
    const words = randomWords(length);
    const starts = Uint32Array.from({ length: ROWS + 1 }, (_, row) => Math.floor((row * length) / ROWS));
    const totals = await space.words(ROWS);
    return {
      arrays: { input: await space.upload(words), offsets: await space.upload(starts), totals },
      bytes: words.byteLength,
      async check() {
        (await totals.read()).forEach((actual, row) => {
          const expected = wrappingSum(words.subarray(starts[row], starts[row + 1]));
          if (actual !== expected) throw mismatch(`The total of row ${row}`, actual, expected);
        });
        return { rows: ROWS };
      },
    };
  },
};

function sumRows({ input, offsets, totals }: Arrays, first: number, count: number): Launch {
  const parts = blocksFor(input.length / ROWS, BLOCK * ITEMS_A_THREAD);
  return { kernel: 'rows', size: count * parts, arrays: [input, offsets, totals], numbers: [first, parts] };
}

const eachRow = (arrays: Arrays): Launch[] => Array.from({ length: ROWS }, (_, row) => sumRows(arrays, row, 1));

export const rows = (): Experiment[] =>
  define(rowSums, [
    {
      name: 'row-by-row',
      summary: 'One launch a row, one after another',
      backends: GPUS,
      shows: ['rows'],
      launches: (arrays) => [clear(arrays.totals), ...eachRow(arrays)],
    },
    {
      name: 'streams',
      summary: `One launch a row, on ${STREAMS} streams`,
      backends: ['cuda'],
      shows: ['rows'],
      launches: (arrays) => [
        clear(arrays.totals),
        ...eachRow(arrays).map((launch, row) => ({ ...launch, stream: row % STREAMS })),
      ],
    },
    {
      name: 'segmented',
      summary: 'All rows in one launch',
      backends: GPUS,
      shows: ['rows'],
      launches: (arrays) => [clear(arrays.totals), sumRows(arrays, 0, ROWS)],
    },
    {
      name: 'ours',
      summary: "Upsweep's reduce by offsets",
      call: 'await ctx.reduce(input, ops.sum({ wrap: true }), { offsets, out: totals });',
      step: (ctx, { input, offsets, totals }) =>
        ctx.prepare('reduce', input, ops.sum({ wrap: true }), { offsets, out: totals }),
    },
  ]);
