// `ctx.histogram`. Every result is checked against the edges that came with it, by JS's own comparisons.
import { builtIn } from '../oracles/built-ins';
import { expectedFold } from '../oracles/folds';
import type { DeviceArray, Options, Term } from '../support/api';
import { isPresent, randomColumn, randomMask } from '../support/data';
import {
  type Column,
  columnOf,
  type DType,
  DTYPES,
  isFloat,
  makeColumn,
  NO_INDEX,
  rangeOf,
  type Value,
  valuesOf,
} from '../support/dtypes';
import { expectRejection, expectSame, expectThat, show } from '../support/expect';
import { awkwardColumn } from '../support/moves';
import type { Random } from '../support/random';
import { atLevel, type Case, defineCase, defineIndexedSteps, type Group, type Trial } from '../support/trial';

interface Result {
  readonly counts: unknown;
  readonly edges: Float64Array;
}

interface Call extends Options {
  readonly weights?: Column;
  readonly mask?: Uint32Array;
}

function binOf(x: Value, edges: Float64Array): number {
  if (!(x >= edges[0]! && x <= edges.at(-1)!)) return NO_INDEX;
  let [low, high] = [0, edges.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (x >= edges[middle]!) low = middle;
    else high = middle;
  }
  return low;
}

async function check(trial: Trial, column: Column, call: Call, home?: 'host'): Promise<Result & { counted: number }> {
  const { weights, mask, ...options } = call;
  const values = valuesOf(column);
  let outcome!: Result & { counted: number };
  await trial.staged(
    `${column.dtype} ${show(column.items)} ${show(options)}`,
    trial.placements(1, home),
    async (stage) => {
      const staged = { mask: await stage.words(mask), weights: weights && (await stage.input(weights)) };
      const settings = { ...options, ...staged, ...stage.dtypeOption(column.dtype) };
      const { counts, edges } = (await trial.ctx.histogram(await stage.input(column), settings)) as Result;
      const rises = edges instanceof Float64Array && edges.every((edge, k) => !k || edge > edges[k - 1]!);
      expectThat(rises, `the edges should rise, but are ${show(edges)}`);
      const groups = makeColumn('u32', values.length, (i) =>
        isPresent(mask, i) ? binOf(values[i]!, edges) : NO_INDEX,
      );
      const subject = weights ? builtIn('sum', weights.dtype) : builtIn('count', 'u32');
      const [wanted] = expectedFold('reduce', subject, [weights ?? groups], { groups, groupCount: edges.length - 1 });
      await stage.expect(counts, wanted!, 'counts');
      outcome = { counts, edges, counted: [...groups.items].filter((bin) => bin !== NO_INDEX).length };
    },
  );
  return outcome;
}

const evenEdges = (low: number, high: number, bins: number): Float64Array =>
  Float64Array.from({ length: bins + 1 }, (_, k) => (k === bins ? high : low + ((high - low) * k) / bins));

/** Items on the edges, and as close beside them as the dtype gets. */
function nearEdges(random: Random, dtype: DType, edges: Float64Array, length: number): Column {
  const [lowest, highest] = rangeOf(dtype);
  const spacing = { f64: 2 ** -52, f32: 2 ** -23 }[dtype as string] ?? 2 ** -9;
  return makeColumn(dtype, length, () => {
    const [edge, step] = [edges[random.below(edges.length)]!, random.below(5) - 2];
    if (isFloat(dtype)) return random.chance(0.01) ? random.pick([NaN, Infinity, -0]) : edge * (1 + step * spacing);
    const whole = Number.isFinite(edge) ? BigInt(Math.round(edge)) + BigInt(step) : edge;
    const clamped = whole < lowest ? lowest : whole > highest ? highest : whole;
    return typeof lowest === 'bigint' ? clamped : Number(clamped);
  });
}

const RANGES: [low: number, high: number, bins: number][] = [
  [0, 1, 10],
  [-2, 2, 256],
  [-300.5, 70_000, 999],
  [1e9, 1e9 + 1, 7],
  [2 ** 62, 2 ** 63, 100],
  [-1e300, -1e299, 3],
  [0, 256, 256],
  [0, 1e-42, 5],
  [-1e20, 1e20, 70_000],
];

function exactBins(dtype: DType, ranges: number): Case {
  const run = async (trial: Trial): Promise<void> => {
    for (const [low, high, bins] of RANGES.slice(0, ranges)) {
      const edges = evenEdges(low, high, bins);
      const got = await check(trial, nearEdges(trial.random, dtype, edges, 3001), { bins, range: [low, high] });
      expectSame(got.edges, edges, 'edges');
    }
    const edges = Float64Array.of(-Infinity, -100, -0.1, 0, 0.1, 0.2, 3, 127, 255.5, 2 ** 32, 2 ** 53, Infinity);
    await check(trial, nearEdges(trial.random, dtype, edges, 3001), { edges });
  };
  return defineCase(`${dtype} on and beside the edges`, run, 4);
}

function ownRange(dtype: DType): Case {
  const run = async (trial: Trial): Promise<void> => {
    const [lowest, highest] = isFloat(dtype) ? [-Number.MAX_VALUE, Number.MAX_VALUE] : rangeOf(dtype);
    const lists = [
      [],
      [3, 3],
      [highest],
      [lowest, highest],
      ...(isFloat(dtype)
        ? [
            [NaN, Infinity],
            [1, 1 + 2 ** -52],
          ]
        : []),
    ];
    for (const column of [
      awkwardColumn(trial.random, dtype, 2003, true),
      ...lists.map((list) => columnOf(dtype, list)),
    ]) {
      const finite = [...valuesOf(column)].filter((x) => Number.isFinite(Number(x)));
      const { edges, counted } = await check(trial, column, { bins: 37 });
      expectSame(counted, finite.length, `of ${show(column.items)}, the items counted`);
      if (!finite.length) expectSame(edges, evenEdges(0, 1, 37), 'edges');
      if (finite.length && finite.every((x) => Number(x) === 3)) expectSame(edges, evenEdges(2.5, 3.5, 37), 'edges');
    }
  };
  return defineCase(`a range from ${dtype} items counts every finite one`, run, 4);
}

function weighted(dtype: DType | undefined, cramped: boolean): Case {
  const run = async (trial: Trial): Promise<void> => {
    const { random } = trial;
    const [column, mask] = [randomColumn(random, 'f32', 20_011, 'any', 0.01), randomMask(random, 20_011, 0.8)];
    const weights = dtype && randomColumn(random, dtype, 20_011, 'small');
    await check(cramped ? trial.cramped() : trial, column, { bins: 50, mask, weights }, cramped ? 'host' : undefined);
  };
  return defineCase(`a mask and ${dtype ?? 'no'} weights${cramped ? ', longer than the device' : ''}`, run, 4);
}

const prepared = defineIndexedSteps(
  'a prepared step counts anew at each run',
  async ({ ctx }) => {
    const x = {
      a: await ctx.upload(Float32Array.of(0.1, 0.2, 0.4, 9)),
      b: await ctx.upload(Float32Array.of(0, 0.5, 0.6, -9)),
    };
    const [out, activeLength] = [await ctx.alloc('u32', 3), await ctx.upload(Uint32Array.of(4))];
    const map = ({ a, b }: Record<string, Term>): Term => a!.add(b!);
    const step = await ctx.prepare('histogram', x, { bins: 3, range: [0, 1], map, out, activeLength });
    step.run();
    step.run();
    expectSame(await out.read(), Uint32Array.of(2, 0, 2));
    await activeLength.write(Uint32Array.of(2));
    step.run();
    expectSame(await out.read(), Uint32Array.of(1, 0, 1));
    step.dispose();
    await expectRejection(ctx.prepare('histogram', x.a, { bins: 3, out }), 'invalid-argument', 'range');
  },
  2,
);

/** Somewhere among these lengths, a backend starts to share out the items. */
const crowded = defineCase('no count is lost at any length, where all items meet in one bin', async ({ ctx }) => {
  const x = await ctx.upload(new Float32Array(2 ** 18).fill(0.5));
  for (let length = 1; length < x.length; length += 2 ** 14) {
    for (let turn = 0; turn < 3; turn++) {
      const { counts } = (await ctx.histogram(x.subarray(0, length), { bins: 1, range: [0, 1] })) as Result;
      expectSame(await (counts as DeviceArray).read(), Uint32Array.of(length));
      (counts as DeviceArray).dispose();
    }
  }
  x.dispose();
});

const refusals = defineCase('arguments that do not fit are refused', async ({ ctx }) => {
  const x = Float32Array.of(1, 2);
  for (const [options, mention] of [
    [{}, 'bins'],
    [{ bins: 0 }, 'bins'],
    [{ bins: [0, 1] }, 'edges'],
    [{ bins: 2, range: [1, 1] }, 'range'],
    [{ bins: 2, range: [0, Infinity] }, 'range'],
    [{ bins: 9, range: [1, 1 + 2 ** -51] }, 'narrow'],
    [{ edges: [1] }, 'edges'],
    [{ edges: [0, 2, 2] }, 'edges[2]'],
    [{ edges: [0, NaN] }, 'edges[1]'],
    [{ edges: [0, 1], bins: 1 }, 'edges'],
    [{ bins: 2, weights: [1] }, 'weights'],
    [{ bins: 2, out: new Uint32Array(3) }, 'out'],
  ] as const) {
    await expectRejection(ctx.histogram(x, options), 'invalid-argument', mention);
  }
  await expectRejection(ctx.histogram({ x }, { bins: 2 }), 'invalid-argument', 'map');
});

export const histogramCases: Group = (level) => {
  const dtypes = level === 'full' ? DTYPES : (['f32', 'i64'] as const);
  return [
    ...dtypes.flatMap((dtype) => [exactBins(dtype, level === 'full' ? RANGES.length : 5), ownRange(dtype)]),
    weighted('f32', false),
    weighted(undefined, true),
    ...atLevel(level, [], [weighted('i16', true), weighted('i64', false), weighted(undefined, false)]),
    prepared,
    crowded,
    refusals,
  ];
};
