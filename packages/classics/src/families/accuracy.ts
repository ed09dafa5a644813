// What the order and the width of a float sum do to its result. These are read for their notes, not their times.
import { type DeviceArray, ops } from '@upsweep/core';
import { mismatch, randomWords } from '../data';
import { CPU, define, EVERYWHERE, GPUS, type Method, type Problem, type Textbook } from '../define';
import type { Experiment } from '../experiment';
import type { KernelName } from '../kernels';
import { BLOCK, blocksFor, clear } from '../machines/program';

type Arrays = Record<'input' | 'total', DeviceArray<'f32'>>;

/** Gives the total that a method must reach, and how far it may be off. `exact` is the true sum, as an `f64`. */
type Oracle = (items: Float32Array, exact: number) => { expected: number; slack?: number };

interface Data {
  readonly dtype: 'f32' | 'f16';
  readonly length: number;
  readonly runs: number;
  items(length: number): Float32Array;
}

/** The `f16` nearest to 0.1. */
const TENTH = { bits: 0x2e66, value: 819 / 8192 };

const THOUSANDTHS: Data = {
  dtype: 'f32',
  length: 1001,
  runs: 1,
  items: (length) => new Float32Array(length).fill(0.001).fill(1000, 0, 1),
};
const TENTHS: Data = {
  dtype: 'f16',
  length: 10_000,
  runs: 1,
  items: (length) => new Float32Array(length).fill(TENTH.value),
};
const NOISE: Data = {
  dtype: 'f32',
  length: 1e6,
  runs: 20,
  items: (length) => new Float32Array(randomWords(length)).map((word) => word / 2 ** 32),
};

function roundToHalf(value: number): number {
  const unit = 2 ** (Math.floor(Math.log2(value)) - 10);
  const nearest = Math.round(value / unit);
  return unit * (nearest - value / unit === 0.5 ? nearest - (nearest % 2) : nearest);
}

const inSequence =
  (round: (value: number) => number): Oracle =>
  (items) => ({ expected: items.reduce((sum, item) => round(sum + item), 0) });
const roundedOnce: Oracle = (_, exact) => ({ expected: Math.fround(exact) });
/** The bound that Upsweep promises for an `f32` sum. */
const accurate: Oracle = (_, exact) => ({ expected: exact, slack: 1e-5 * exact });
/** Runs of 256 items, then one addition a run, each off by at most half a last bit. */
const inAnyOrder: Oracle = ({ length }, exact) => ({ expected: exact, slack: (256 + length / 256) * 2 ** -24 * exact });

function demonstrate(data: Data, oracle: Oracle, ...methods: Method<Arrays>[]): Experiment[] {
  const mustRepeat = oracle !== inAnyOrder;
  const problem: Problem<Arrays> = {
    family: 'accuracy',
    dtype: data.dtype,
    lengths: [data.length],
    async setUp(space, length) {
      const items = data.items(length);
      const total = space.own(await space.ctx.alloc('f32', 1));
      return {
        arrays: { input: space.own(await space.ctx.upload(items)), total },
        bytes: items.byteLength,
        async check(again) {
          const exact = items.reduce((sum, item) => sum + item, 0);
          const { expected, slack = 0 } = oracle(items, exact);
          const results = new Set<number>();
          for (let run = 0; run < data.runs; run++) {
            if (run > 0) await again();
            const actual = (await total.read())[0]!;
            if (!(Math.abs(actual - expected) <= slack)) throw mismatch('The total', actual, `${expected} ± ${slack}`);
            results.add(actual);
          }
          if (mustRepeat && results.size > 1) throw mismatch('The number of different totals', results.size, 1);
          const spread = data.runs > 1 && { runs: data.runs, 'different totals': results.size };
          // As text, so that a report prints every digit.
          return { total: String([...results][0]), 'true sum': String(exact), ...spread };
        },
      };
    },
  };
  return define(problem, methods);
}

const oneThread = (name: string, kernel: KernelName, summary: string): Textbook<Arrays> => ({
  name,
  summary,
  backends: EVERYWHERE,
  shows: [kernel],
  launches: ({ input, total }) => [{ kernel, size: 1, arrays: [input, total], numbers: [input.length] }],
});

const ours = (name: string, summary: string): Method<Arrays> => ({
  name,
  summary,
  call: 'await ctx.reduce(input, ops.sum());',
  step: (ctx, { input, total }) => ctx.prepare('reduce', input, ops.sum(), { out: total }),
});

const oursExact: Method<Arrays> = {
  name: 'f32-ours-exact',
  summary: "The same items in Upsweep's exact sum",
  call: 'await ctx.reduce(input, ops.sum({ exact: true }));',
  step: async (ctx, { input, total }) => ({
    run: async () => total.write(Float32Array.of(await ctx.reduce(input, ops.sum({ exact: true })))),
    dispose() {},
  }),
};

const oursHalf: Method<Arrays> = {
  name: 'f16-ours',
  summary: "The same items in Upsweep's sum, which adds f16 in f32",
  call: "await ctx.reduce(bits, ops.sum(), { dtype: 'f16' });",
  async step(ctx, { input, total }) {
    const halves = await ctx.upload(new Uint16Array(input.length).fill(TENTH.bits), { dtype: 'f16' });
    const step = await ctx.prepare('reduce', halves, ops.sum(), { out: total });
    return { run: () => step.run(), dispose: () => [step, halves].forEach((each) => each.dispose()) };
  },
};

const atomic = { name: 'atomic', summary: 'A sum by float atomics, run many times', shows: ['atomic-f32'] } as const;

export const accuracy = (): Experiment[] => [
  ...demonstrate(
    THOUSANDTHS,
    inSequence(Math.fround),
    oneThread('f32-in-sequence', 'sequence', '1000 and then many times 0.001, added in order'),
  ),
  ...demonstrate(THOUSANDTHS, accurate, ours('f32-ours', "The same items in Upsweep's sum")),
  ...demonstrate(THOUSANDTHS, roundedOnce, oursExact),
  ...demonstrate(
    TENTHS,
    inSequence(roundToHalf),
    oneThread('f16-in-f16', 'sequence-f16', 'Many times 0.1 as f16, in an f16 accumulator'),
  ),
  ...demonstrate(
    TENTHS,
    inSequence(Math.fround),
    oneThread('f16-in-f32', 'sequence', 'The same items in an f32 accumulator'),
  ),
  ...demonstrate(TENTHS, accurate, oursHalf),
  ...demonstrate(
    NOISE,
    inAnyOrder,
    {
      ...atomic,
      backends: CPU,
      launches: ({ input, total }, { threads }) => [{ kernel: 'atomic-f32', size: threads, arrays: [input, total] }],
    },
    {
      ...atomic,
      backends: GPUS,
      launches({ input, total }) {
        const size = blocksFor(input.length, BLOCK * 256);
        return [clear(total), { kernel: 'atomic-f32', size, arrays: [input, total], numbers: [input.length] }];
      },
    },
  ),
  ...demonstrate(NOISE, accurate, ours('ours-repeatable', "The same items in Upsweep's sum, run as many times")),
];
