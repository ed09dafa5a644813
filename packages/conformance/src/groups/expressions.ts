// Every operation of an expression, on every pair of edge values.
import { COMPARISONS, converted, edgeValues, operationsOf } from '../oracles/operations';
import { type Comparison, defineOperator, type Options, type Term, type Terms } from '../support/api';
import { columnOf, type DType, isBig, makeColumn, type Value, valuesOf } from '../support/dtypes';
import { agrees, expectSame, expectThat, show } from '../support/expect';
import { atLevel, type Case, defineCase, type Group } from '../support/trial';

const WIDE: readonly DType[] = ['i32', 'u32', 'f32', 'i64', 'u64', 'f64'];
const NARROW: readonly DType[] = ['i8', 'u8', 'i16', 'u16'];

function expectEach(
  got: unknown,
  count: number,
  expected: (i: number) => [Value, number],
  label: (i: number) => string,
): void {
  const problems = [];
  for (let i = 0; i < count; i++) {
    const [actual, [value, bound]] = [(got as Value[])[i], expected(i)];
    if (!agrees(actual, value, bound)) problems.push(`${label(i)} is ${show(actual)}, not ${show(value)}`);
  }
  const spread = problems.filter((_, i) => i % Math.ceil(problems.length / 8) === 0);
  expectThat(!problems.length, `${problems.length} wrong, such as:\n  ${spread.join('\n  ')}`);
}

/** A third column picks the operation, so that one kernel serves them all. */
function operations(dtype: DType): Case {
  return defineCase(
    `every operation on ${dtype}`,
    async ({ ctx, random }) => {
      const [list, edges] = [operationsOf(dtype), edgeValues(dtype, random)];
      const pairs = edges.length ** 2;
      const count = pairs * list.length;
      const a = makeColumn(dtype, count, (i) => edges[Math.floor(i / edges.length) % edges.length]!).items;
      const b = makeColumn(dtype, count, (i) => edges[i % edges.length]!).items;
      const which = Uint32Array.from({ length: count }, (_, i) => i / pairs);
      const got = await ctx.map({ a, b, which }, (v: Terms<'a' | 'b' | 'which'>) =>
        list.reduce((others, { trace }, k) => v.which.eq(k).select(trace(v.a, v.b), others), v.a),
      );
      const operation = (i: number): (typeof list)[number] => list[which[i]!]!;
      expectEach(
        got,
        count,
        (i) => operation(i).expected(a[i]!, b[i]!),
        (i) => `${operation(i).name}(${show(a[i])}, ${show(b[i])})`,
      );
    },
    3,
  );
}

function conversions(from: DType, targets: readonly DType[]): Case {
  return defineCase(`${from} to ${targets.join(', ')}`, async ({ ctx, random }) => {
    const { items } = columnOf(from, edgeValues(from, random));
    const got = (await ctx.map(items, (x: Term) => Object.fromEntries(targets.map((to) => [to, x.to(to)])))) as Options;
    for (const to of targets) {
      expectEach(
        got[to],
        items.length,
        (i) => converted(from, to, items[i]!),
        (i) => `${show(items[i])} to ${to}`,
      );
    }
  });
}

const NUMBERS = [0, -0, 0.1, -1, 2.5, -2.5, 3, 255.9, 300, 2 ** 24 + 1, 2 ** 31, 2 ** 32, 2 ** 53, 2 ** 63, 2 ** 64];
const ODD_NUMBERS = [1e-50, -1e-50, 1e300, -1e300, Infinity, -Infinity, NaN];

function comparisonsWithNumbers(dtype: DType): Case {
  return defineCase(`${dtype} compares with any JS number as JS does`, async ({ ctx, random }) => {
    const column = columnOf(dtype, [...edgeValues(dtype, random), ...(dtype.includes('f') ? NUMBERS : [3, 300])]);
    const values = valuesOf(column);
    const rules = Object.entries(COMPARISONS);
    for (const number of [...NUMBERS, ...ODD_NUMBERS, ...(isBig(dtype) ? [2n ** 53n + 1n, -1n, 2n ** 70n] : [])]) {
      const answers = (x: Term, index: Term): Term =>
        rules.reduce((bits, [name], k) => x[name as Comparison](number).select(bits.bitOr(1 << k), bits), index.mul(0));
      const wanted = Uint32Array.from(values, (x) =>
        rules.reduce((bits, [, holds], k) => bits | (+holds(x, number) << k), 0),
      );
      const got = await ctx.map(column.items, answers, dtype === 'f16' ? { dtype } : {});
      const label = (i: number): string => `the bits for gt ge lt le eq ne of ${show(values[i])} and ${show(number)}`;
      expectEach(got, values.length, (i) => [wanted[i]!, 0], label);
    }
  });
}

/** In an operator a number is part of the source, where a compiler may fold it or refuse it. */
const constants = defineCase('constants that a shader language cannot spell', async ({ ctx }) => {
  const operator = defineOperator({
    name: 'constants',
    input: 'i32',
    identity: 0,
    combine: (l: Term, r: Term) => l.add(r),
    finish: (sum: Term) => ({
      integer: sum
        .div(0)
        .add(sum.shl(33))
        .add(sum.bitAnd(-(2 ** 31)).div(-1)),
      float: sum.eq(1).select(NaN, sum.eq(2).select(-0, sum.to('f32').mul(-Infinity))),
      big: sum.to('i64').add(-(2n ** 63n)),
    }),
  });
  expectSame(await ctx.scan(Int32Array.of(1, 1, -7), operator), {
    integer: Int32Array.of(2, 4, 2 ** 31 - 10),
    float: Float32Array.of(NaN, -0, Infinity),
    big: BigInt64Array.of(1n - 2n ** 63n, 2n - 2n ** 63n, 2n ** 63n - 5n),
  });
});

const hostileNames = defineCase('names and keys are only text', async ({ ctx }) => {
  const [quote, keyword] = ['"*/ }\n#error é', 'fn'];
  const pair = <Field>(first: Field, second: Field): Record<string, Field> => ({ [quote]: first, [keyword]: second });
  const operator = defineOperator({
    name: `${quote}\\`,
    input: pair('u32', 'u32'),
    identity: pair(0, 0),
    combine: (l: Terms<string>, r: Terms<string>) => pair(l[quote]!.add(r[quote]!), l[keyword]!.max(r[keyword]!)),
  });
  expectSame(await ctx.reduce(pair(Uint32Array.of(4, 9), Uint32Array.of(8, 3)), operator), pair(13, 8));
});

export const expressionCases: Group = (level) => [
  ...WIDE.map(operations),
  ...atLevel<DType>(level, ['f32', 'f64', 'i64'], ['i32', 'u32', 'u64', 'i8', 'u16']).map((from) =>
    conversions(
      from,
      WIDE.filter((to) => to !== from),
    ),
  ),
  ...atLevel<DType>(level, [], WIDE).map((from) => conversions(from, NARROW)),
  ...atLevel<DType>(level, ['f32', 'u32'], ['i8', 'i32', 'i64', 'u64', 'f16', 'f64']).map(comparisonsWithNumbers),
  constants,
  hostileNames,
];
