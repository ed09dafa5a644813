// Every kernel goes through the real compiler, at the sizes that choose it, with no card.
import { type Context, createContext, defineOperator, type DeviceArray, type Expr, ops } from '@upsweep/core';
import { blocks } from '@upsweep/cuda/blocks';
import { expect, it } from 'vitest';
import { openBackend } from '../src/backend';
import { compileProgram, type DeviceProperties } from '../src/runtime';
import { SKELETONS } from '../src/codegen/skeletons';
import { TUNING } from '../src/tuning';
import { type Compiled, dryDevice } from './plans/dry-device';
import { countShortStalls } from './stalls';

const LENGTH = 2 ** 28;
const SQUARE = [2 ** 14, 2 ** 14];
/** The oldest card that every supported NVRTC compiles for. It has no asynchronous copies. */
const TURING = { computeCapability: 75, sharedBytesPerBlock: 64 * 1024, threadsPerMultiprocessor: 1024 };

type Calls = (ctx: Context, x: DeviceArray<'f32'>, offsets: DeviceArray<'u32'>) => Promise<unknown>[];

async function compile(calls: Calls, card: Partial<DeviceProperties> = {}): Promise<Compiled[]> {
  const compiled: Compiled[] = [];
  const ctx = await createContext({
    backend: { name: 'cuda', open: () => openBackend(dryDevice(compiled, card), TUNING) },
  });
  await Promise.all(calls(ctx, await ctx.alloc('f32', LENGTH), await ctx.alloc('u32', 1000)));
  await ctx.dispose();
  return compiled;
}

const ONE_OF_EACH: Calls = (ctx, x, offsets) => [
  ctx.map(x, (v, i) => v.exp().add(i.to('f32')), { offsets }),
  ctx.vote.ballot(x),
  ctx.vote.findIndex(x),
  ctx.reduce(x, ops.sum({ exact: true })),
  ctx.reduce(x, ops.max()),
  ctx.reduce(x, ops.sum(), { shape: SQUARE, axis: 0 }),
  ctx.reduce(x, ops.sum(), { offsets }),
  ctx.pool(x, ops.max(), { shape: SQUARE, window: [2, 2], stride: 2 }),
  ctx.pool(x, ops.max(), { shape: SQUARE, window: [5, 5], stride: 1 }),
  ...[3, 4096, 2 ** 20].map((window) => ctx.pool(x, ops.max(), { window })),
  ctx.pool(x, ops.std(), { window: 20 }),
  ctx.scan(x, ops.sum()),
  ctx.scan(x, ops.sum(), { shape: SQUARE, axis: 0 }),
  ctx.compact(x, (v) => v.gt(0)),
  ctx.pool(x, ops.max(), { by: x, window: 10 }),
  ctx.sort(x, { offsets }),
  ctx.histogram(x, { bins: 256, range: [0, 1] }),
  ctx.reduce(x.subarray(0, offsets.length), ops.sum(), { groups: offsets, groupCount: 1000 }),
  ctx.pool(x, ops.median(), { window: 101 }),
];

const OTHER_VARIANTS: Calls = (ctx, x, offsets) => [
  ctx.reduce(x, ops.sum({ exact: true }), { map: (v) => v.to('f64') }),
  ctx.reduce(x, ops.last(), { shape: [LENGTH / 64, 64] }),
  ctx.scan(x, ops.max(), { offsets, reverse: true }),
  ctx.scan(x, ops.sum(), { shape: SQUARE, exclusive: true }),
  ctx.scan(x, ops.sum(), { shape: [LENGTH / 4, 4], axis: 0 }),
  ctx.pool(x, ops.sum(), { window: 3, shape: SQUARE, axis: 0 }),
  ctx.pool(x, ops.sum(), { window: 2 ** 20, stride: 7 }),
];

function expectLean(compiled: Compiled[]): void {
  for (const { key, log, image } of compiled) {
    expect(log, key).not.toMatch(/[1-9]\d{2,} bytes stack frame/);
    expect(countShortStalls(image), key).toBe(0);
  }
}

it.each([
  ['Hopper', {}],
  ['Turing', TURING],
])('compiles every skeleton for %s, with its items in registers', async (_, card) => {
  const compiled = await compile(ONE_OF_EACH, card);
  const names = new Set(compiled.map(({ unit }) => unit.names[0]));
  // Only lowerings of several passes store by place.
  const reached = Object.keys(SKELETONS).filter((name) => name !== 'scatter');
  expect(names).toEqual(new Set(reached.map((name) => `upsweep::${name}`)));
  expectLean(compiled);
});

it('compiles the other branches of the skeletons', async () => {
  const compiled = await compile(OTHER_VARIANTS);
  expect(compiled.length).toBeGreaterThan(7);
  expectLean(compiled);
});

it('compiles nothing new for another length or threshold', async () => {
  const compiled = await compile((ctx, x) =>
    [1000, 4097, 1_000_003].flatMap((length) => {
      const part = x.subarray(0, length);
      return [ctx.reduce(part, ops.sum()), ctx.compact(part, (v) => v.gt(length))];
    }),
  );
  expect(compiled.map(({ unit }) => unit.names[0])).toEqual(['upsweep::foldRows', 'upsweep::compact']);
});

it('compiles nothing to rebind a step, however the arrays are aligned', async () => {
  const compiled: Compiled[] = [];
  const ctx = await createContext({ backend: { name: 'cuda', open: () => openBackend(dryDevice(compiled), TUNING) } });
  const [x, out, pool] = [await ctx.alloc('f32', 4096), await ctx.alloc('f32', 4096), await ctx.alloc('f32', 5000)];
  const steps = [
    await ctx.prepare('map', x, (v) => v.mul(2), { out }),
    await ctx.prepare('reduce', x, ops.sum(), { shape: [128, 32], out: out.subarray(0, 128) }),
  ];
  const before = compiled.length;
  for (const step of steps) for (const start of [1, 2, 4]) step.rebind([[x, pool.subarray(start, start + 4096)]]).run();
  await ctx.sync();
  expect(compiled).toHaveLength(before);
  await ctx.dispose();
});

it('leaves no short stall in a pool of 64-bit products, whose edges are where the assembler errs', async () => {
  const scaled = defineOperator({
    name: 'scaled',
    input: 'i32',
    state: { total: 'i64', most: 'f64' },
    identity: { total: 0n, most: 0 },
    lift: (x) => ({ total: x.to('i64').shl(20n), most: x.to('f64') }),
    combine: (left, right) => ({ total: left.total.add(right.total), most: left.most.max(right.most) }),
  });
  const compiled = await compile((ctx, x) => [ctx.pool(x, scaled, { window: 33, map: (v) => v.reinterpret('i32') })]);
  expect(compiled.map(({ image }) => countShortStalls(image))).toEqual([0]);

  // With the assembler's own widening, the same kernel has the fault.
  const { unit } = compiled[0]!;
  const plain = await compileProgram({ ...unit, source: unit.source.replaceAll('i64(widen(', 'i64((') }, 90);
  expect(countShortStalls(plain.image)).toBeGreaterThan(0);
});

it('fits the widest state in the shared memory of a small card', async () => {
  const fields = <Value>(value: (name: string, i: number) => Value): Record<string, Value> =>
    Object.fromEntries(Array.from({ length: 16 }, (_, i) => [`f${i}`, value(`f${i}`, i)]));
  const wide = defineOperator({
    name: 'wide',
    input: 'f32',
    state: fields(() => 'f64' as const),
    identity: fields(() => 0),
    lift: (x) => fields((_, i) => x.to('f64').add(i)),
    combine: (left, right) => fields((name) => (left[name] as Expr<'f64'>).add(right[name]!)),
  });
  const compiled = await compile(
    (ctx, x, offsets) => [
      ctx.reduce(x, wide, { offsets }),
      ctx.scan(x, wide),
      ctx.pool(x, wide, { window: 20, minCount: 2, skipNaN: true }),
    ],
    TURING,
  );
  expect(compiled.filter(({ unit }) => unit.source.includes('f64 s15'))).toHaveLength(3);
});

it("compiles the building blocks with a user's own options", async () => {
  const source = `${blocks({ operators: { Mean: { op: ops.mean(), dtype: 'f64' } } })}
    __global__ void means(double* x, unsigned* counter) {
      const Mean mean;
      const auto own = upsweep::warpReduce(mean, mean.lift(x[threadIdx.x]), upsweep::activeLanes());
      x[upsweep::warpAppend(counter, true)] = mean.finish(upsweep::blockScan<100>(mean, own).inclusive).r0;
    }`;
  expect((await compileProgram({ source, names: ['means'] }, 75)).log).not.toMatch(/warning/);
});
