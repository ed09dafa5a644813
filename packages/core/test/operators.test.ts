import { checkOperator, createContext, defineOperator, ops, param } from '@upsweep/core';
import { describe, expect, it } from 'vitest';
import { reference } from './support/reference-backend';

const plugin = reference();
const ctx = await createContext({ backend: plugin });
const invalid = (text) => ({ code: 'invalid-argument', message: expect.stringContaining(text) });
const adding = { name: 'adding', input: 'i32', identity: 0, combine: (l, r) => l.add(r) };

describe('tracing mistakes', () => {
  it.each([
    ['v > 0', (v) => v > 0, 'v.gt(0)'],
    ['v + 1', (v) => v.gt(v + 1), 'v.add(1)'],
    ['Math.abs(v)', (v) => v.gt(Math.abs(v)), 'v.sqrt()'],
    ['v === 0', (v) => v === 0, 'v.eq(0)'],
    ['&&', (v) => v.gt(0) && v.lt(5), 'a.and(b)'],
    ['?:', (v) => (v.gt(0) ? v.lt(9) : v.lt(5)), 'a.select(x, y)'],
    ['a number as a condition', (v) => v.add(1), 'v.ne(0)'],
    ['a condition as a number', (v) => v.add(v.gt(0)).gt(0), 'select(1, 0)'],
    ['mixed dtypes', (v, index) => v.gt(index), "to('i32')"],
    ['a fraction', (v) => v.mul(0.5).gt(0), 'i32 cannot hold'],
    ['the root of an integer', (v) => v.sqrt().gt(0), "to('f32').sqrt()"],
  ])('teaches the spelling for %s', (_, test, hint) =>
    expect(ctx.vote.count(Int32Array.of(1), test)).rejects.toMatchObject(invalid(hint)),
  );

  it('refuses an expression kept from another function', async () => {
    let kept;
    await ctx.map([1], (v) => (kept = v));
    await expect(ctx.map([1], (v) => v.add(kept))).rejects.toMatchObject(invalid('kept from another'));
  });

  it('takes 4,096 nodes, and refuses one more', async () => {
    const chain = (nodes) => (v) => Array.from({ length: nodes }).reduce((x) => x.add(1), v);
    expect(await ctx.map(Int32Array.of(1), chain(4096))).toEqual(Int32Array.of(4097));
    await expect(ctx.map(Int32Array.of(1), chain(4097))).rejects.toMatchObject(invalid('4096'));
  });
});

describe('defineOperator', () => {
  const fields = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`f${i}`, value]));

  it.each([
    [{ identity: 0.5 }, 'i32 cannot hold'],
    [{ input: 'int' }, 'must be a dtype'],
    [{ comutative: true }, '"commutative"'],
    [{ combine: () => {} }, 'return missing'],
    [{ state: 'f32' }, "to('f32')"],
    [{ state: { a: 'i32' }, identity: { b: 0 } }, 'fields {a}'],
    [{ state: fields(17, 'i32'), identity: fields(17, 0) }, 'limit is 16'],
  ])('refuses %j at once', (change, hint) => {
    expect(() => defineOperator({ ...adding, ...change })).toThrow(expect.objectContaining(invalid(hint)));
  });

  it('keeps names and keys out of kernels', async () => {
    const key = '*/ "evil" __proto__';
    const op = defineOperator({
      name: key,
      input: 'i32',
      state: { [key]: 'i32', ['__proto__']: 'i32' },
      identity: { [key]: 0, ['__proto__']: 1 },
      lift: (x) => ({ [key]: x, ['__proto__']: x }),
      combine: (l, r) => ({ [key]: l[key].add(r[key]), ['__proto__']: l.__proto__.mul(r.__proto__) }),
    });
    expect(Object.entries(await ctx.reduce(Int32Array.of(2, 5), op))).toEqual([
      [key, 7],
      ['__proto__', 10],
    ]);
    expect(await ctx.source('reduce', Int32Array.of(2), op)).not.toContain('evil');
  });

  it('reads a captured number at each call', async () => {
    let scale = 2;
    const op = defineOperator({ ...adding, lift: (x) => x.mul(scale) });
    const first = ctx.reduce(Int32Array.of(1, 2), op);
    scale = 10;
    expect(await Promise.all([first, ctx.reduce(Int32Array.of(1, 2), op)])).toEqual([6, 30]);
  });
});

it('makes no new kernel for a new number in a test, a map or ema', async () => {
  const calls = (n) => [
    ctx.vote.count(Int32Array.of(1), (v) => v.gt(n)),
    ctx.compact(Float32Array.of(1), (v) => v.eq(n)),
    ctx.map([1], (v) => v.mul(n).add(param('f64', n))),
    ctx.scan([1], ops.ema({ alpha: 0.5 + 0.4 * Math.sin(n || 0) })),
  ];
  await Promise.all(calls(1));
  const before = plugin.stats.kernels.size;
  await Promise.all([0.1, -3e10, 2.5, 1e300, NaN, 0].flatMap(calls));
  expect(plugin.stats.kernels.size).toBe(before);
});

describe('checkOperator', () => {
  it.each(Object.keys(ops).filter((name) => name !== 'quantile' && name !== 'median'))('passes ops.%s', (name) =>
    expect(checkOperator(name === 'ema' ? ops.ema({ alpha: 0.01 }) : ops[name]())).resolves.toBeUndefined(),
  );

  it.each([
    [{ combine: (l, r) => l.sub(r) }, /not associative: for the states a of \[-?\d+\] and b .* but combine/],
    [{ combine: (l, r) => l.max(r) }, /wrong identity/],
    [{ combine: (l, r) => r.eq(0).select(l, r), commutative: true }, /does not commute/],
    [{ input: 'f32', combine: (l, r) => l.add(r).mul(0.5) }, /not associative/],
  ])('gives a counter-example', (change, message) =>
    expect(checkOperator(defineOperator({ ...adding, ...change }))).rejects.toThrow(message),
  );

  it('draws from the samples it is given', async () => {
    const largest = defineOperator({ ...adding, combine: (l, r) => l.max(r) });
    await expect(checkOperator(largest, { samples: [0, 3, 900] })).resolves.toBeUndefined();
    await expect(checkOperator(largest, { samples: [-900] })).rejects.toThrow('-900');
  });
});
