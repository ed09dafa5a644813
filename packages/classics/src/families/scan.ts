// Inclusive scans. A GPU scans tiles in shared memory, then the tiles' totals in the same way, and so on upward.
import { type DeviceArray, ops } from '@upsweep/core';
import { brentKungCounts, type Counts, koggeStoneCounts } from '../counts';
import { mismatch, randomWords } from '../data';
import { CPU, define, GPUS, type Problem, SHORT_SWEEP, type Textbook } from '../define';
import type { Experiment } from '../experiment';
import type { KernelName } from '../kernels';
import { BLOCK, blocksFor, type Launch } from '../machines/program';
import type { Workspace } from '../workspace';

type Arrays = Record<'input' | 'output', DeviceArray<'u32'>>;

const KOGGE_STONE = 'Few steps and many additions, between two buffers';
const BRENT_KUNG = 'An upsweep and a downsweep, in place';
const REDUCE_THEN_SCAN = 'Sums the parts first, then scans each from its carry';

const scan: Problem<Arrays> = {
  family: 'scan',
  async setUp(space, length) {
    const words = randomWords(length);
    const output = await space.words(length);
    return {
      arrays: { input: await space.upload(words), output },
      bytes: 2 * words.byteLength,
      async check() {
        const actual = await output.read();
        for (let i = 0, sum = 0; i < length; i++) {
          sum = (sum + words[i]!) | 0;
          if ((actual[i]! | 0) !== sum) throw mismatch(`Prefix ${i}`, actual[i], sum >>> 0);
        }
        return { 'n log n': Math.round(length * Math.log2(length)), '2n': 2 * length };
      },
    };
  },
};

function onThreads(
  kernel: KernelName,
  summary: string,
  spare?: (length: number, threads: number) => number,
): Textbook<Arrays> {
  return {
    name: kernel,
    summary,
    backends: CPU,
    shows: [kernel],
    async launches({ input, output }, space) {
      const extra = spare ? [await space.words(spare(input.length, space.threads))] : [];
      return [{ kernel, size: space.threads, arrays: [input, output, ...extra] }];
    },
  };
}

function inTiles(kernel: KernelName, summary: string, tile: number, perTile: Counts): Textbook<Arrays> {
  async function launches({ input, output }: Arrays, space: Workspace): Promise<Launch[]> {
    const { length } = input;
    const totals = await space.words(blocksFor(length, tile));
    const scanTiles: Launch = { kernel, size: totals.length, arrays: [input, output, totals], numbers: [length] };
    if (totals.length === 1) return [scanTiles];
    const carries = await space.words(totals.length);
    return [
      scanTiles,
      ...(await launches({ input: totals, output: carries }, space)),
      { kernel: 'add-carries', size: blocksFor(length), arrays: [carries, output], numbers: [length, tile] },
    ];
  }

  function counts(length: number): Counts {
    if (length <= tile) return perTile;
    const tiles = blocksFor(length, tile);
    const above = counts(tiles);
    return {
      additions: tiles * perTile.additions + above.additions + (length - tile),
      steps: perTile.steps + above.steps + 1,
    };
  }

  const notes = (length: number): Record<string, number> => ({ ...counts(length), tile });
  return { name: kernel, summary, backends: GPUS, shows: [kernel, 'add-carries'], launches, notes };
}

async function reduceThenScan({ input, output }: Arrays, space: Workspace): Promise<Launch[]> {
  const size = blocksFor(input.length, 2 * BLOCK);
  const numbers = [input.length];
  const carries = await space.words(size);
  const scanTiles: Launch = { kernel: 'reduce-then-scan', size, arrays: [input, carries, output], numbers };
  if (size === 1) return [scanTiles];
  const sums = await space.words(size);
  return [
    { kernel: 'shared', size, arrays: [input, sums], numbers },
    ...(await reduceThenScan({ input: sums, output: carries }, space)),
    scanTiles,
  ];
}

export const scans = (): Experiment[] =>
  define(scan, [
    {
      name: 'serial',
      summary: 'One thread, and the fewest additions',
      backends: CPU,
      shows: ['serial-scan'],
      launches: ({ input, output }) => [{ kernel: 'serial-scan', size: 1, arrays: [input, output] }],
    },
    { ...onThreads('kogge-stone', KOGGE_STONE, (length) => length), lengths: SHORT_SWEEP },
    { ...onThreads('brent-kung', BRENT_KUNG), lengths: SHORT_SWEEP },
    onThreads('reduce-then-scan', REDUCE_THEN_SCAN, (_, threads) => threads),
    inTiles('kogge-stone', KOGGE_STONE, BLOCK, koggeStoneCounts(BLOCK)),
    inTiles('brent-kung', BRENT_KUNG, 2 * BLOCK, brentKungCounts(2 * BLOCK)),
    {
      name: 'reduce-then-scan',
      summary: REDUCE_THEN_SCAN,
      backends: GPUS,
      shows: ['reduce-then-scan', 'shared'],
      launches: reduceThenScan,
    },
    {
      name: 'ours',
      summary: "Upsweep's scan",
      call: 'await ctx.scan(input, ops.sum({ wrap: true }), { out: output });',
      step: (ctx, { input, output }) => ctx.prepare('scan', input, ops.sum({ wrap: true }), { out: output }),
    },
  ]);
