// What JS does behind a tracer's back, misspelt names, and the arithmetic of bytes.
import { constant, createContext, defineOperator, ops, param } from '@upsweep/core';
import { describe, expect, it } from 'vitest';
import { reference } from './support/reference-backend';

const ctx = await createContext({ backend: reference() });
const invalid = (text) => ({ code: 'invalid-argument', message: expect.stringContaining(text) });
const columns = { a: Float64Array.of(0, 2), b: Float64Array.of(3, 4) };
const limit = param('f64', 1);

describe('a JS branch on an expression', () => {
  const branches = [
    (v) => v || 0,
    (v) => v && 1,
    (v) => (!v ? 1 : v),
    (v) => (v === 0 ? 1 : v),
    (v) => (v !== 0 ? v.log() : 0),
    (v) => (v === -9999 ? NaN : v),
    (v) => (v !== 255 ? v.mul(2) : 0),
    (v) => {
      switch (v) {
        case 2.5:
          return 0;
        default:
          return v;
      }
    },
    (v) => (v ? v.add(1) : v.add(2)),
    (v) => (Number.isNaN(v) ? 0 : v),
    (v) => (Number.isFinite(v) ? v : 0),
    (v) => (Number.isFinite(v) ? v.add(1) : 0),
    (v) => v.gt(0) || v.lt(-9),
    (v) => limit.lt(v) || v.lt(-9),
    (v) => v.sub(1).abs() || 1,
    (v) => constant('f64', 1).div(v || 1),
    (v, index) => (index === 0 ? 0 : v),
    (v) => (v.gt(0) === false ? 1 : v),
  ];
  it.each(branches.map((fn) => [String(fn), fn]))('is refused, every time, in %s', async (_, fn) => {
    for (let call = 0; call < 2; call++)
      await expect(ctx.map([1], fn)).rejects.toMatchObject(invalid('a.select(x, y)'));
  });

  it.each([
    [(t) => (t.a ? t.b : t.b.neg()), 'field a'],
    [(t) => t.a.mul(t.a ? 2 : 3), 'field a'],
    [({ a, b }) => ({ ratio: a.div(b || 1) }), 'field b'],
    [(t) => (t.a === 1 ? t.b : 0), 'field a'],
  ])('names the column in %s', (fn, name) => expect(ctx.map(columns, fn)).rejects.toMatchObject(invalid(name)));

  it.each([
    ['lift', (x) => x || 1],
    ['combine', (l, r) => r || l],
    ['combine', (l, r) => (l === 0 ? r : l.add(r))],
    ['finish', (s) => (s ? s.neg() : 0)],
  ])('is refused in the %s of an operator', (part, fn) => {
    const define = () =>
      defineOperator({ name: 'op', input: 'i32', identity: 0, combine: (l, r) => l.add(r), [part]: fn });
    expect(define).toThrow(expect.objectContaining(invalid(`${part} of operator "op"`)));
  });

  it('is refused behind a wrapper or a bound function that passed before', async () => {
    for (const wrap of [(fn) => (v) => fn(v), (fn) => fn.bind(null)]) {
      await ctx.map(
        [1],
        wrap((v) => v.neg()),
      );
      await expect(
        ctx.map(
          [1],
          wrap((v) => v || 0),
        ),
      ).rejects.toMatchObject(invalid('cannot branch'));
    }
  });
});

describe('ordinary JS in a traced function', () => {
  const twice = (x) => (typeof x === 'number' ? x * 2 : x.mul(2));
  const atLeastOne = (x) => (typeof x === 'number' ? Math.max(x, 1) : x.max(1));
  const lifted = (x) => (typeof x === 'number' ? constant('i32', x) : x);
  let counter = 0;

  it.each(
    [
      (t) => t.a.add(twice(t.b)),
      (t) => atLeastOne(t.a),
      (t) => lifted(t.a).add(lifted(t.b)),
      (t) => (t.weight === undefined ? t.a : t.a.mul(t.weight)),
      (t) => t.a?.add(t.c ?? 0),
      (t) => ({ ...t, sum: Object.values(t).reduce((sum, v) => sum.add(v)) }),
      (t) => (t.a.type === 'f64' ? t.a : t.a.to('f64')),
      (t) => t.a.add(counter++),
      (t) => t.a.add(Math.random()),
      (t) => (counter++ % 2 ? t.a : t.b),
      (t) => t.a.gt(0).select(0, t.b.eq(0).select(NaN, 1)),
    ].map((fn) => [String(fn), fn]),
  )('is fine: %s', (_, fn) => expect(ctx.map(columns, fn)).resolves.toBeDefined());

  it('runs once in a warm call', async () => {
    let runs = 0;
    const call = (factor) => ctx.map([2], (v) => (runs++, v.mul(factor)));
    await call(3);
    runs = 0;
    expect([await call(4), runs]).toEqual([Float64Array.of(8), 1]);
  });

  it('keeps a param that the function made', async () => {
    const [x, out] = [await ctx.upload([1]), await ctx.alloc('f64', 1)];
    let made;
    const step = await ctx.prepare('map', x, (v) => v.add((made = param('f64', 0))), { out });
    made.set(5);
    step.run();
    expect(await out.read()).toEqual(Float64Array.of(6));
  });
});

describe('unknown names', () => {
  const trades = { price: [1], size: [2] };

  it.each([
    [(t) => t.prise.mul(t.size), 'no field "prise". Did you mean "price"? It has price, size.'],
    [(t) => t.price.mul(t.volume), 'no field "volume". It has price, size.'],
    [(t) => ({ p: t.cost }), 'no field "cost"'],
    [(t) => t.price.abs().lte(1), 'no method "lte". Did you mean "le"? It has add, sub'],
    [(t) => t.price.gt(0).mul(2), 'a condition has no method "mul". It has and, or, not, select, to.'],
    [(t) => t.price.round(2), 'round() takes no arguments'],
  ])('are explained in %s', (fn, text) => expect(ctx.map(trades, fn)).rejects.toMatchObject(invalid(text)));

  it.each([
    ['minPeriods', 'minCount'],
    ['min_periods', 'minCount'],
    ['skipna', 'skipNaN'],
    ['kernelSize', 'window'],
    ['stirde', 'stride'],
    ['dilatoin', 'dilation'],
    ['colour', undefined],
    ['max', undefined],
  ])('the option %s suggests %s', async (option, meant) => {
    const { message } = await ctx.pool([1], ops.sum(), { window: 1, [option]: 1 }).catch((error) => error);
    expect(message).toMatch(/It takes .*padding/);
    expect(message.match(/Did you mean "(\w+)"/)?.[1]).toBe(meant);
  });
});

describe('bytes', () => {
  const pixels = { u8: Uint8Array.of(100), u16: Uint16Array.of(300), i32: Int32Array.of(-5), u32: Uint32Array.of(7) };

  it.each([
    [(p) => p.u8.sub(128), Int32Array.of(-28)],
    [(p) => p.u8.neg(), Int32Array.of(-100)],
    [(p) => p.u8.mul(2).shr(p.u32).sub(p.u16), Int32Array.of(-299)],
    [(p) => p.u8.mul(p.i32), Int32Array.of(-500)],
    [(p) => p.i32.max(p.u16), Int32Array.of(300)],
    [(p) => p.u8.gt(p.i32), Uint8Array.of(1)],
    [(p) => p.u8.gt(200).select(1, 0).sub(1), Int32Array.of(-1)],
    [(p) => p.u32.to('u8').sub(8), Int32Array.of(-1)],
    [(p) => p.u8.add(p.u16), Uint32Array.of(400)],
    [(p) => p.u8.sub(p.u32), Uint32Array.of(93)],
    [(p) => p.u8.to('u32').sub(101), Uint32Array.of(2 ** 32 - 1)],
  ])('%s', async (fn, want) => expect(await ctx.map(pixels, fn)).toEqual(want));

  it('are u32 to an operator that declares u32', async () => {
    const parts = { name: 'less', identity: 0, lift: (x) => x.sub(1), combine: (l, r) => l.add(r) };
    expect(await ctx.scan(pixels.u8, defineOperator({ ...parts, input: 'u32' }))).toEqual(Uint32Array.of(99));
    const signed = defineOperator({ ...parts, input: 'u8', state: 'i32' });
    expect(await ctx.scan(Uint8Array.of(0), signed)).toEqual(Int32Array.of(-1));
  });
});
