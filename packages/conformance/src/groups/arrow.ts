// Arrow columns, made here by shape alone. A call on one must give what it gives on a whole array under a mask.
import { type Context, fromArrow, ops, type Options, type Term, type Terms } from '../support/api';
import { packBits } from '../support/data';
import { bitsOf, bytesOf, type DType, isFloat, type Items, makeColumn } from '../support/dtypes';
import { expectRejection, expectSame, trying } from '../support/expect';
import type { Random } from '../support/random';
import { atLevel, defineCase, type Group } from '../support/trial';

type Nullable = readonly (number | null)[];

/** Cut into chunks at random, with empty ones, bitmaps that start at any bit, and poison under the nulls. */
function arrow(random: Random, dtype: DType, values: Nullable, longest = 3): ReturnType<typeof fromArrow> {
  const data = [];
  for (let start = 0; start < values.length;) {
    const part = values.slice(start, (start += random.below(longest + 1)));
    const offset = random.below(19);
    const { items } = makeColumn(dtype, part.length, (i) => part[i] ?? (isFloat(dtype) ? NaN : 99));
    const nullBitmap = bytesOf(packBits(offset + part.length, (bit) => part[bit - offset] !== null));
    const nullCount = part.filter((value) => value === null).length;
    data.push({ length: part.length, values: items, offset, nullBitmap, nullCount });
  }
  const bitWidth = bitsOf(dtype);
  const type = isFloat(dtype)
    ? { typeId: 3, precision: bitWidth / 32 }
    : { typeId: 2, bitWidth, isSigned: dtype[0] === 'i' };
  return fromArrow({ type, length: values.length, data });
}

type Attempt = (ctx: Context, x: unknown, options: Options, length: number) => Promise<unknown>;

const above = (v: Term): unknown => v.gt(3);

const AS_MASKED: Record<string, Attempt> = {
  sum: (ctx, x, options) => ctx.reduce(x, ops.sum(), options),
  count: (ctx, x, options, length) => ctx.reduce(x, ops.count(), { ...options, offsets: [0, length >> 1, length] }),
  scan: (ctx, x, options) => ctx.scan(x, ops.sum(), options),
  pool: (ctx, x, options) => ctx.pool(x, ops.max(), { ...options, window: 5, padding: 'causal', fill: 0 }),
  map: (ctx, x, options) => ctx.map(x, (v: Term) => v.add(1), { ...options, fill: 77 }),
  compact: (ctx, x, options) => ctx.compact(x, above, options),
  'vote.all': (ctx, x, options) => ctx.vote.all(x, (v: Term) => v.lt(8), options),
  runs: (ctx, x, options) => ctx.runs(x, options),
  argsort: (ctx, x, options) => ctx.argsort(x, options),
  topK: (ctx, x, options) => ctx.topK(x, { ...options, k: 5 }),
  median: (ctx, x, options) => ctx.reduce(x, ops.median(), options),
};
const cycling = (length: number): Uint32Array => Uint32Array.from({ length }, (_, i) => i % 5);
const rising = (length: number): Uint32Array => Uint32Array.from({ length }, (_, i) => i >> 1);

/** Calls that are made of other plans, and so can go wrong only in core. */
const COMPOSED: Record<string, Attempt> = {
  'reduce by groups': (ctx, x, options, length) =>
    ctx.reduce(x, { sum: ops.sum(), count: ops.count(), mid: ops.median() }, { ...options, groups: cycling(length) }),
  'scan by groups': (ctx, x, options, length) => ctx.scan(x, ops.sum(), { ...options, groups: cycling(length) }),
  'pool over time': (ctx, x, options, length) =>
    ctx.pool(x, { mean: ops.mean(), mid: ops.median() }, { ...options, by: rising(length), window: 9 }),
  'pool in groups': (ctx, x, options, length) =>
    ctx.pool(x, ops.mean(), { ...options, groups: cycling(length), window: 4, padding: 'causal' }),
  'rolling median': (ctx, x, options) => ctx.pool(x, ops.median(), { ...options, window: 41 }),
  group: (ctx, x, options) => ctx.group(x, options),
  histogram: (ctx, x, options) => ctx.histogram(x, { ...options, bins: 5 }),
  weights: (ctx, weights, options, length) =>
    ctx.histogram(cycling(length), { ...options, range: [0, 5], bins: 5, weights }),
};
const WHOLE = ['argsort', 'topK', 'median', ...Object.keys(COMPOSED)];

function maskedCase(name: string, dtypes: DType[]): ReturnType<typeof defineCase> {
  return defineCase(
    `${name} takes nulls as absent`,
    async (trial) => {
      const { random } = trial;
      for (const dtype of dtypes) {
        for (const { ctx } of WHOLE.includes(name) ? [trial] : [trial, trial.cramped()]) {
          const length = 3000 + random.below(3000);
          const values = Array.from({ length }, () => (random.chance(0.2) ? null : random.below(8)));
          const whole = makeColumn(dtype, length, (i) => values[i] ?? 0).items;
          const x = arrow(random, dtype, [5, null, ...values], 900).subarray(2);
          const isMasked = random.chance(0.5);
          const mask = isMasked ? packBits(length, (i) => i % 3 > 0) : undefined;
          const both = packBits(length, (i) => values[i] !== null && (!isMasked || i % 3 > 0));
          const attempt = AS_MASKED[name] ?? COMPOSED[name]!;
          await trying(`${length} items of ${dtype}`, async () =>
            expectSame(await attempt(ctx, x, { mask }, length), await attempt(ctx, whole, { mask: both }, length)),
          );
        }
      }
    },
    4,
  );
}

async function streamed(stream: TransformStream<unknown, unknown>, chunks: unknown[]): Promise<unknown[]> {
  const writer = stream.writable.getWriter();
  const written = Promise.all([...chunks.map((chunk) => writer.write(chunk)), writer.close()]);
  const results: unknown[] = [];
  for (const reader = stream.readable.getReader(); ;) {
    const { done, value } = await reader.read();
    if (done) return written.then(() => results);
    results.push(...(value as Items));
  }
}

const ints = (...values: number[]): Int32Array => Int32Array.from(values);
const floats = (...values: number[]): Float32Array => Float32Array.from(values);

const nulls = [
  defineCase(
    'in a record, a null counts where it is read',
    async ({ ctx, random }) => {
      const x = { a: arrow(random, 'f32', [1, null, 3, 4]), b: arrow(random, 'i32', [10, 20, null, 40]) };
      type Row = Terms<'a' | 'b'>;
      expectSame(await ctx.reduce(x, ops.sum(), { map: (v: Row) => v.a }), 8);
      expectSame(await ctx.reduce(x, ops.sum(), { map: (v: Row) => v.a.mul(v.b.to('f32')) }), 170);
      expectSame(await ctx.vote.count(x, (v: Row) => v.b.gt(0), { skipNaN: true }), 3);
      expectSame(await ctx.compact(x, (v: Row) => v.b.gt(10)), { a: floats(NaN, 4), b: ints(20, 40) });
      expectSame(await ctx.compact(x, (v: Row) => v.a.gt(3)), { a: floats(4), b: ints(40) });
      expectSame(await ctx.compact(x, (v: Row) => v.a.gt(1), { fill: -1 }), { a: floats(3, 4), b: ints(-1, 40) });
      await expectRejection(
        ctx.compact(x, (v: Row) => v.a.gt(1)),
        'invalid-argument',
        'fill',
      );
      const mapped = await ctx.map(x, (v: Row) => ({ a: v.a.neg(), b: v.b }), { fill: { b: 0 } });
      expectSame(mapped, { a: floats(-1, NaN, -3, -4), b: ints(10, 20, 0, 40) });
      await expectRejection(
        ctx.map(x, (v: Row) => v.b),
        'invalid-argument',
        'fill',
      );
    },
    9,
  ),
  defineCase(
    'a null that is moved has no value',
    async ({ ctx, random }) => {
      const [x, y] = [arrow(random, 'i32', [3, null, 1]), arrow(random, 'f32', [null, 2, 1])];
      expectSame(await ctx.gather(x, [2, 0]), ints(1, 3));
      expectSame(await ctx.gather({ x, y }, [1, 0], { fill: { x: 9 } }), { x: ints(9, 3), y: floats(2, NaN) });
      expectSame(await ctx.gather(floats(5, 6), arrow(random, 'u8', [1, null])), floats(6, NaN));
      expectSame(await ctx.shift(y, 1), floats(NaN, NaN, 2));
      expectSame(await ctx.scatter(x, [1, -1, 0], { length: 2 }), ints(1, 3));
      expectSame(await ctx.sort(x, { values: y, fill: -1 }), { keys: ints(1, 3, -1), values: floats(1, -1, 2) });
      expectSame(await ctx.sort(x, { activeLength: 1, out: ints(7, 7, 7) }), ints(3, 7, 7));
      expectSame(await ctx.sort(y, { map: (v: Term) => v.neg() }), floats(-2, -1, NaN));
      expectSame(await (await ctx.upload(y)).read(), floats(NaN, 2, 1));
      expectSame(
        await ctx.reduce(floats(1, 2, 4), ops.sum(), { groups: arrow(random, 'i8', [1, null, 0]) }),
        floats(4, 1),
      );
      const refused = [
        () => ctx.pool(floats(1, 2, 4), ops.sum(), { by: y, window: 1 }),
        () => ctx.gather(x, [1]),
        () => ctx.scatter(x, [0, 1, 2], { length: 3 }),
        () => ctx.sort(x),
        () => ctx.sort(x, { map: (v: Term) => v.neg() }),
        () => ctx.upload(x),
        () => ctx.searchSorted(floats(1), y),
      ];
      for (const call of refused) await expectRejection(call(), 'invalid-argument', 'null');
    },
    12,
  ),
  defineCase(
    'accumulators and streams take chunks with and without nulls',
    async ({ ctx, random }) => {
      const parts: Nullable[] = [[1, 2], [null, 4], [5], [null, null, 8]];
      const chunks = parts.map((values) => arrow(random, 'f32', values));
      const mean = ctx.accumulator(ops.mean(), { dtype: 'f32' });
      for (const chunk of chunks) await mean.add(chunk);
      expectSame(await mean.result(), 4);
      expectSame(await streamed(ctx.stream.scan(ops.sum()), chunks), [1, 3, 3, 7, 12, 12, 12, 20]);
      expectSame(await streamed(ctx.stream.pool(ops.sum(), { window: 3 }), chunks), [3, 6, 9, 9, 5, 8]);
      expectSame(await streamed(ctx.stream.compact(above), chunks), [4, 5, 8]);
    },
    8,
  ),
];

export const arrowCases: Group = (level) => [
  ...Object.keys(AS_MASKED).map((name, at) =>
    maskedCase(name, atLevel<DType>(level, [at % 2 ? 'i16' : 'f32'], ['u8', 'i32', 'i64', 'f64'])),
  ),
  ...(level === 'full' ? Object.keys(COMPOSED).map((name) => maskedCase(name, ['f32', 'i16'])) : []),
  ...nulls,
];
