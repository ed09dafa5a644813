import { connect, defineJob } from '@upsweep/bullmq';
import { createContext, maskFromBitmap, ops } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { makeJob, OPERATORS, series } from './support/jobs.mjs';
import { flatten, outcome } from './support/results';

const backend = cpu({ threads: 1 });
const [cluster, ctx] = await Promise.all([connect({ backend }), createContext({ backend })]);
afterAll(() => Promise.all([cluster.close(), ctx.dispose()]));

const job = makeJob();
const lengths = fc.array(fc.constantFrom(0, 1, 3, 40), { maxLength: 40, size: 'max' });
const whole = (sizes) =>
  series(
    0,
    sizes.reduce((sum, size) => sum + size, 0),
  );
const nearly = ({ sum, ...exact }) => ({
  ...exact,
  sum: sum.map((value) => (Number.isNaN(value) ? value : expect.closeTo(value, 2))),
});
const check = (options, agrees) => fc.assert(fc.asyncProperty(lengths, options, agrees), { seed: 22, numRuns: 25 });

describe('shards of any length give what one array gives', () => {
  it('in reduce', () =>
    check(fc.constant({}), async (sizes) => {
      const { sum, ...exact } = await ctx.reduce(whole(sizes), OPERATORS);
      expect(await outcome(cluster, job, 'reduce', sizes)).toEqual({ ...exact, sum: expect.closeTo(sum, 2) });
    }));

  it('in scan', () =>
    check(fc.record({ exclusive: fc.boolean() }), async (sizes, options) => {
      expect(await outcome(cluster, job, 'scan', sizes, options)).toEqual(
        nearly(flatten([await ctx.scan(whole(sizes), OPERATORS, options)])),
      );
    }));

  const windows = fc.record({
    window: fc.constantFrom(2, 7, 100),
    stride: fc.constantFrom(1, 1, 3, 50),
    dilation: fc.constantFrom(1, 2),
    minCount: fc.constantFrom(1, 2),
    padding: fc.constant('causal'),
    fill: fc.constant({ hash: 7 }),
  });
  it('in pool', () =>
    check(windows, async (sizes, options) => {
      expect(await outcome(cluster, job, 'pool', sizes, options)).toEqual(
        nearly(flatten([await ctx.pool(whole(sizes), OPERATORS, options)])),
      );
    }));
});

function collecting(definition) {
  const written = [];
  async function write(_, chunks) {
    for await (const chunk of chunks) written.push(...chunk);
  }
  return { written, job: defineJob({ name: 'test', op: ops.sum(), dtype: 'f64', write, ...definition }) };
}

it('takes groups and masks', async () => {
  const read = (value) => [{ chunk: [value, 10, 100], groups: [2, 0, 0], mask: Uint32Array.of(0b011) }];
  expect(await cluster.reduce(collecting({ read, groupCount: 3 }).job, [1, 2])).toEqual(Float64Array.of(20, 0, 3));
});

it('carries absent items across shards, in a quantile too', async () => {
  const read = (value) => [{ chunk: [value, 99], mask: maskFromBitmap(Uint8Array.of(0b01), 0, 2) }];
  const [sums, medians] = [collecting({ read }), collecting({ read, op: ops.median() })];
  await cluster.scan(sums.job, [1, 2]);
  await cluster.pool(medians.job, [1, 2, 6], { window: 4, padding: 'causal' });
  expect([sums.written, medians.written]).toEqual([
    [1, 1, 3, 3],
    [1, 1, 1.5, 1.5, 4, 4],
  ]);
});

it('lets read fill one buffer again and again', async () => {
  function* read() {
    const buffer = new Float64Array(1);
    for (buffer[0] = 1; buffer[0] < 5; buffer[0]++) yield buffer;
  }
  const { job: reusing, written } = collecting({ read });
  await cluster.pool(reusing, [0, 1], { window: 3, padding: 'causal' });
  expect(written).toEqual([1, 3, 6, 9, 8, 7, 6, 9]);
});

it('tries a shard again, and reports progress', async () => {
  const [seen, failures] = [[], [new Error('Not yet.')]];
  const read = (value) => (value === 2 && failures.length ? Promise.reject(failures.pop()) : [[value]]);
  expect(await cluster.reduce(collecting({ read }).job, [1, 2], { onProgress: (...counts) => seen.push(counts) })).toBe(
    3,
  );
  expect(seen).toEqual([
    [1, 2],
    [2, 2],
  ]);
});

it('stops when its signal fires, though read hangs', async () => {
  const { job: hanging } = collecting({ read: () => new Promise(() => {}) });
  await expect(cluster.reduce(hanging, [1], { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    code: 'aborted',
  });
});

const one = () => [[1]];
let reads = 0;
it.each([
  ['a chunk of another dtype', 'reduce', { read: () => [Float32Array.of(1)] }, /Shard "a".*f32/],
  ['a bare chunk', 'reduce', { read: () => Float64Array.of(1) }, /iterable of chunks/],
  ['a misspelt mask', 'reduce', { read: () => [{ chunk: [1], maks: [] }] }, /mask/],
  ['a shard that changes', 'scan', { read: () => [Array(++reads).fill(1)] }, /must not change/],
  ['a write that does not wait', 'scan', { read: one, write: () => {} }, /all its chunks/],
  ['no write', 'scan', { read: one, write: undefined }, /write function/],
  ['a pool that is not causal', 'pool', { read: one }, /causal/],
])('refuses %s', async (_, kind, definition, message) => {
  const call = cluster[kind](collecting(definition).job, ['a'], kind === 'pool' ? { window: 2 } : {});
  await expect(call).rejects.toMatchObject({ code: 'invalid-argument', message: expect.stringMatching(message) });
});

it('fails with an overflow that write swallowed', async () => {
  async function write(_, chunks) {
    try {
      for await (const chunk of chunks) void chunk;
    } catch {
      // A careless writer.
    }
  }
  const { job: careless } = collecting({ dtype: 'i32', read: () => [Int32Array.of(2e9)], write });
  await expect(cluster.scan(careless, [0, 1])).rejects.toMatchObject({ code: 'overflow' });
});

it.each([[undefined], [NaN], [1n], [new Date(0)], [{ read() {} }]])(
  'refuses the shard %s, which JSON would change',
  async (shard) => {
    await expect(cluster.reduce(job, [shard])).rejects.toThrow('shards[0]');
  },
);
