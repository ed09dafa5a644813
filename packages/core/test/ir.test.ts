import { createContext, defineOperator, ops } from '@upsweep/core';
import { compileOperator, evaluate, lowerMath, uses, withOrderedKeys } from '@upsweep/core/backend';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reference } from './support/reference-backend';

const seeded = { seed: 1, numRuns: 2000 };
const EDGES = [0, -0, 1, -1, NaN, Infinity, -Infinity, 5e-324, 1e-45, 88.7, 88.8, -103, 709.7, 709.8, -745, 3.4e38];
const floats = { f32: fc.float(), f64: fc.double() };

describe.each([
  ['f32', Math.fround, 2 ** -23, 2 ** -149],
  ['f64', Number, 2 ** -52, 2 ** -1074],
])('%s', (type, round, epsilon, tiny) => {
  const values = fc.oneof(
    floats[type],
    fc.constantFrom(...EDGES),
    fc.integer().map((n) => n / 3e6),
    fc.integer().map((n) => 1 + n / 2 ** 33),
  );

  it.each(['exp', 'log'])('lowers %s to within 2 units in the last place', (name) => {
    const op = defineOperator({
      name,
      input: type,
      identity: 0,
      combine: (l, r) => l.add(r),
      finish: (x) => x[name](),
    });
    const lowered = lowerMath(compileOperator(op).operator.finish, [type]);
    expect(uses(lowered, name)).toBe(false);
    const holds = (x) => {
      const [got, want] = [evaluate(lowered, [x])[0], round(Math[name](x))];
      return Object.is(got, want) || Math.abs(got - want) <= 2 * epsilon * Math.abs(want) + tiny;
    };
    fc.assert(fc.property(values.map(round), holds), seeded);
  });

  it('finds the same extremes through ordered keys', () => {
    const { lift, combine, finish, identity, state } = withOrderedKeys(compileOperator(ops.extent(), type).operator);
    expect(state.every((field) => field[0] === 'i')).toBe(true);
    const property = fc.property(fc.array(values.map(round), { maxLength: 3 }), (items) => {
      const total = items.reduce((left, x) => evaluate(combine, [...left, ...evaluate(lift, [x])]), identity);
      expect(evaluate(finish, total)).toEqual([Math.min(...items), Math.max(...items)]);
    });
    fc.assert(property, seeded);
  });
});

describe.each([
  ['f16', 0x7c00, (bits) => (bits < 1024 ? bits * 2 ** -24 : (1024 + (bits & 1023)) * 2 ** ((bits >> 10) - 25))],
  ['bf16', 0x7f80, (bits) => (bits < 128 ? bits * 2 ** -133 : (128 + (bits & 127)) * 2 ** ((bits >> 7) - 134))],
])('%s', async (dtype, infinity, valueOf) => {
  const ctx = await createContext({ backend: reference() });
  const codes = Uint16Array.from({ length: Math.ceil(infinity / 31) }, (_, i) => infinity - 1 - 31 * i);

  it('decodes', async () => {
    expect(await ctx.map(codes, (v) => v, { dtype })).toEqual(Float32Array.from(codes, valueOf));
    const special = Uint16Array.of(infinity, 0x8000 | infinity, infinity + 1, 0x8000);
    expect(await ctx.map(special, (v) => v, { dtype })).toEqual(Float32Array.of(Infinity, -Infinity, NaN, -0));
  });

  it.each([
    ['below a tie', 1 - 2 ** -40, (code) => code],
    ['a tie', 1, (code) => code + (code & 1)],
    ['above a tie', 1 + 2 ** -40, (code) => code + 1],
  ])('rounds an f64 %s once', async (_, factor, want) => {
    const near = Float64Array.from(codes, (code) => ((valueOf(code) + valueOf(code + 1)) / 2) * factor);
    expect(await ctx.map(near, (v) => v.to(dtype))).toEqual(codes.map(want));
  });
});
