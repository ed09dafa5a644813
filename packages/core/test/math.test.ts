// The math methods of expressions against `Math`, in the interpreter.
import { defineOperator } from '@upsweep/core';
import { compileOperator, evaluate } from '@upsweep/core/backend';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const seeded = { seed: 1, numRuns: 1500 };
const EDGES = [
  0,
  -0,
  1,
  -1,
  0.5,
  -0.5,
  2.5,
  -2.5,
  3,
  NaN,
  Infinity,
  -Infinity,
  5e-324,
  1e-45,
  2 ** 23 + 1,
  2 ** 52 + 1,
];

function compiled(type, fn) {
  const input = { a: type, b: type };
  const op = defineOperator({ name: 'fn', input, identity: { a: 0, b: 0 }, combine: (l) => l, finish: fn });
  const { finish } = compileOperator(op).operator;
  return (a, b = 0) => evaluate(finish, [a, b])[0];
}

describe.each([
  ['f32', Math.fround, 2 ** -23, 2 ** -149, fc.float(), 10],
  ['f64', Number, 2 ** -52, 2 ** -1074, fc.double(), 22],
])('%s', (type, round, epsilon, tiny, anyFloat, exactTens) => {
  const scaledBy = (factor, offset = 0) => fc.integer().map((n) => offset + n * factor);
  const values = fc
    .oneof(anyFloat, fc.constantFrom(...EDGES), scaledBy(1e-9), scaledBy(3e-7), scaledBy(2 ** -34, 1), scaledBy(0.5))
    .map(round);
  const near = (got, want, ulps) =>
    Object.is(got, want) || (ulps > 0 && Math.abs(got - want) <= ulps * epsilon * Math.abs(want) + tiny);

  it.each([
    ...['floor', 'ceil', 'round', 'trunc', 'sign'].map((name) => [name, 0]),
    ...['log2', 'log10', 'log1p', 'expm1', 'tanh'].map((name) => [name, 3]),
  ])('%s is within %d units in the last place', (name, ulps) => {
    const fn = compiled(type, ({ a }) => a[name]());
    fc.assert(
      fc.property(values, (x) => near(fn(x), round(Math[name](x)), ulps)),
      seeded,
    );
    for (const zero of [0, -0]) expect(fn(zero)).toBe(Math[name](zero));
  });

  const pow = compiled(type, ({ a, b }) => a.pow(b));

  it('pow is within 2 units in the last place, also near overflow', () => {
    const holds = (x, y) => near(pow(x, y), round(x ** y), 2);
    const towards = (x, share) => round((share * Math.log(tiny)) / Math.log(x));
    fc.assert(
      fc.property(values, values, scaledBy(2 ** -31), (x, y, share) => holds(x, y) && holds(x, towards(x, share))),
      { ...seeded, numRuns: 700 },
    );
    for (const x of EDGES.map(round)) for (const y of EDGES.map(round)) expect(holds(x, y), `${x} ** ${y}`).toBe(true);
  });

  it('gives exact powers and logarithms exactly', () => {
    const [log2, log10] = ['log2', 'log10'].map((name) => compiled(type, ({ a }) => a[name]()));
    for (let k = 0; k <= exactTens; k++) {
      const ten = Number(10n ** BigInt(k));
      expect([pow(10, k), log10(ten), pow(-2, -k), log2(2 ** (k - 30))]).toEqual([ten, k, (-2) ** -k, k - 30]);
    }
    for (let n = 1; n < 256; n++) expect([pow(n, 2), pow(-n, 3), pow(n * n, 0.5)]).toEqual([n * n, -n * n * n, n]);
  });

  it('mod is exact at any quotient', () => {
    const mod = compiled(type, ({ a, b }) => a.mod(b));
    const expected = (x, y) => {
      const rest = x % y;
      return rest === 0 ? (y < 0 ? -0 : 0) : round(rest < 0 === y < 0 ? rest : rest + y);
    };
    fc.assert(
      fc.property(values, values, (x, y) => Object.is(mod(x, y), expected(x, y))),
      seeded,
    );
  });

  it('floorDiv rounds the exact quotient down', () => {
    const floorDiv = compiled(type, ({ a, b }) => a.floorDiv(b));
    const pairs = [
      [1, 0.1, 9],
      [-7, 5, -2],
      [7, -5, -2],
      [-6, 3, -2],
      [-1, Infinity, -1],
      [1, 0, Infinity],
      [0, 0, NaN],
    ];
    expect(pairs.map(([x, y]) => floorDiv(x, round(y)))).toEqual(pairs.map((pair) => pair[2]));
  });
});
