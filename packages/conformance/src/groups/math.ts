// The methods of expressions that core builds from simpler operations, which holds only if a backend computes those as written.
import { edgeValues } from '../oracles/operations';
import { defineOperator, type Options, type Term, type Terms } from '../support/api';
import { type DType, makeColumn, type Value, wrap } from '../support/dtypes';
import { expectItems, expectSame, trying } from '../support/expect';
import type { Random } from '../support/random';
import { atLevel, type Case, defineCase, type Group } from '../support/trial';

type Float = 'f32' | 'f64';

/** The right value, and how many gaps between floats a result may be off by. */
type Rules = Record<string, readonly [rule: (a: number, b: number) => number, slack: number]>;

function mod(a: number, b: number): number {
  const rest = a % b;
  if (rest === 0) return b < 0 ? -0 : 0;
  return rest < 0 === b < 0 ? rest : rest + b;
}

const FAMILIES: Record<string, Rules> = {
  'rounding and mod': {
    floor: [Math.floor, 0],
    ceil: [Math.ceil, 0],
    round: [Math.round, 0],
    trunc: [Math.trunc, 0],
    sign: [Math.sign, 0],
    mod: [mod, 0],
  },
  'log2, log1p, expm1 and tanh': {
    log2: [Math.log2, 4],
    log1p: [Math.log1p, 4],
    expm1: [Math.expm1, 4],
    tanh: [Math.tanh, 4],
  },
  'pow and log10': { pow: [Math.pow, 4], log10: [Math.log10, 2] },
};

function call(name: string, ...[receiver, ...args]: (Term | Value)[]): Term {
  return (receiver as unknown as Record<string, (...args: unknown[]) => Term>)[name]!(...args);
}

/** Every pair of edge values, then ordinary ones, then powers close to overflow. */
function floatPairs(type: Float, random: Random): (readonly [number, number])[] {
  const edges = [...(edgeValues(type, random) as number[]), 0.49999997, -0.99999, 10, 1000, 2 ** 23 + 1];
  const drawn = (): number => (random.unit() - 0.3) * 4 ** (random.below(9) - 6);
  const bases = Array.from({ length: 1000 }, () => 0.5 + random.unit());
  return [
    ...edges.flatMap((a) => edges.map((b) => [a, b] as const)),
    ...Array.from({ length: 2000 }, () => [drawn(), drawn()] as const),
    ...bases.map((base) => [base, (type === 'f32' ? 80 : 700) / Math.log(base)] as const),
  ];
}

function floatMethods(type: Float, family: string): Case {
  const rules = Object.entries(FAMILIES[family]!);
  const [round, epsilon, least] =
    type === 'f32' ? [Math.fround, 2 ** -23, 2 ** -126] : [Number, 2 ** -52, Number.MIN_VALUE];
  // A GPU may flush the subnormals of `f32` arithmetic, and so a remainder's last digits.
  const mayFlush = (value: number): boolean => type === 'f32' && value !== 0 && Math.abs(value) < 2 ** -100;
  return defineCase(
    `${family} of ${type}`,
    async ({ ctx, random }) => {
      const pairs = floatPairs(type, random).map((pair) => pair.map((value) => round(value)) as [number, number]);
      const [a, b] = [0, 1].map((side) => makeColumn(type, pairs.length, (i) => pairs[i]![side]!).items);
      const got = (await ctx.map({ a, b }, (v: Terms<'a' | 'b'>) =>
        Object.fromEntries(rules.map(([name, [rule]]) => [name, call(name, ...[v.a, v.b].slice(0, rule.length))])),
      )) as Options;
      for (const [name, [rule, slack]] of rules) {
        const values = Float64Array.from(pairs, ([x, y]) => round(rule(x, y)));
        const bounds = values.map((value, i) => {
          if (rule.length === 2 && pairs[i]!.some(mayFlush)) return Infinity;
          return slack && Number.isFinite(value) ? slack * epsilon * Math.abs(value) + least : 0;
        });
        await trying(name, () => expectItems(got[name], { dtype: type, values, bounds }));
      }
    },
    type === 'f32' ? 1 : 4,
  );
}

/** A compiler that regroups finds each of these error terms to be 0. */
function keptGrouping(type: Float): Case {
  return defineCase(`arithmetic on ${type} keeps the grouping that was written`, async ({ ctx }) => {
    const column = (...values: number[]): unknown => makeColumn(type, values.length, (i) => values[i]!).items;
    const large = 2 ** 60;
    const twoSum = defineOperator({
      name: 'twoSum',
      input: type,
      state: { sum: type, error: type },
      identity: { sum: 0, error: 0 },
      lift: (x: Term) => ({ sum: x, error: 0 }),
      combine: (left: Terms<'sum' | 'error'>, right: Terms<'sum' | 'error'>) => {
        const sum = left.sum.add(right.sum);
        const taken = sum.sub(left.sum);
        const lost = left.sum.sub(sum.sub(taken)).add(right.sum.sub(taken));
        return { sum, error: left.error.add(right.error).add(lost) };
      },
      finish: (state: Terms<'sum' | 'error'>) => state.sum.add(state.error),
    });
    const x = column(large, 1, -large, 1);
    expectSame(await ctx.reduce(x, twoSum), 2);
    expectSame(await ctx.scan(x, twoSum), column(large, large, 1, 2));
    expectSame(await ctx.pool(x, twoSum, { window: 3 }), column(1, -large));
    const lostIn = (v: Terms<'a' | 'b'>): Term => v.b.sub(v.a.add(v.b).sub(v.a));
    expectSame(await ctx.map({ a: column(large, 1), b: column(3, 3) }, lostIn), column(3, 0));
  });
}

function exactResults(type: Float): Case {
  return defineCase(
    `whole powers, logarithms and quotients of ${type} are exact`,
    async ({ ctx }) => {
      const column = (...values: number[]): unknown => makeColumn(type, values.length, (i) => values[i]!).items;
      const got = await ctx.map({ a: column(10, 1000, 1e6, 1e10), b: column(7, 3, 0.5, 1) }, (v: Terms<'a' | 'b'>) => ({
        pow: call('pow', v.a, v.b),
        log10: call('log10', v.a),
        floorDiv: call('floorDiv', v.a.neg(), v.b),
      }));
      expectSame(got, {
        pow: column(1e7, 1e9, 1000, 1e10),
        log10: column(1, 3, 6, 10),
        floorDiv: column(-2, -334, -2e6, -1e10),
      });
    },
    4,
  );
}

function integerMethods(dtype: DType): Case {
  const remainder = (a: bigint, b: bigint): bigint => (b ? ((a % b) + b) % b : 0n);
  const rules: Record<string, (a: bigint, b: bigint) => bigint> = {
    floorDiv: (a, b) => (b ? (a - remainder(a, b)) / b : 0n),
    mod: remainder,
    sign: (a) => BigInt(Math.sign(Number(a))),
    cube: (a) => a ** 3n,
    clamp: (a) => (a < 2n ? 2n : a > 40n ? 40n : a),
  };
  return defineCase(`floorDiv, mod, sign, pow and clamp of ${dtype}`, async ({ ctx, random }) => {
    const edges = edgeValues(dtype, random);
    const column = (item: (a: bigint, b: bigint) => bigint): unknown =>
      makeColumn(dtype, edges.length ** 2, (i) =>
        wrap(dtype, item(BigInt(edges[Math.floor(i / edges.length)]!), BigInt(edges[i % edges.length]!))),
      ).items;
    const got = await ctx.map({ a: column((a) => a), b: column((_, b) => b) }, ({ a, b }: Terms<'a' | 'b'>) => ({
      floorDiv: call('floorDiv', a, b),
      mod: call('mod', a, b),
      sign: call('sign', a),
      cube: call('pow', a, 3),
      clamp: call('clamp', a, 2, 40),
    }));
    expectSame(got, Object.fromEntries(Object.entries(rules).map(([name, rule]) => [name, column(rule)])));
  });
}

const bytes = defineCase('bytes turn signed at a difference', async ({ ctx }) => {
  const got = await ctx.map(
    { a: Uint8Array.of(100, 200), b: Uint16Array.of(300, 1) },
    ({ a, b }: Terms<'a' | 'b'>) => ({
      centred: a.sub(128),
      gap: a.sub(b).abs(),
      sum: a.add(b),
    }),
  );
  expectSame(got, { centred: Int32Array.of(-28, 72), gap: Int32Array.of(200, 199), sum: Uint32Array.of(400, 201) });
});

export const mathCases: Group = (level) => [
  ...atLevel<Float>(level, ['f32'], ['f64']).flatMap((type) => [
    ...Object.keys(FAMILIES).map((family) => floatMethods(type, family)),
    exactResults(type),
    keptGrouping(type),
  ]),
  ...atLevel<DType>(level, ['i32'], ['u32', 'i64', 'u64']).map(integerMethods),
  bytes,
];
