// Misuse is refused with the right code and a message that names the argument, and the context works on.
import { checkOperator, type Context, defineOperator, ops, type Options, type Term, type Terms } from '../support/api';
import { expectRejection, expectSame, trying } from '../support/expect';
import { type Case, defineCase, type Group } from '../support/trial';

/** A call, and a word that its message must have. */
type Misuse = readonly [call: () => Promise<unknown>, mention?: string];

function refuses(name: string, misuses: (ctx: Context, x: Uint32Array) => Misuse[], code = 'invalid-argument'): Case {
  return defineCase(
    name,
    async ({ ctx }) => {
      const x = Uint32Array.of(4, 1, 3, 2, 6, 5);
      for (const [call, mention] of misuses(ctx, x))
        await trying(String(call), () => expectRejection(call(), code, mention));
      expectSame(await ctx.scan(x, ops.sum()), Uint32Array.of(4, 5, 8, 10, 16, 21));
    },
    0.2,
  );
}

const ownSum = (more: Options): unknown =>
  defineOperator({ name: 'own', input: 'i32', identity: 0, combine: (l: Term, r: Term) => l.add(r), ...more });

export const errorCases: Group = () => [
  refuses('an unknown option suggests what was meant', (ctx, x) => [
    [() => ctx.scan(x, ops.sum(), { revers: true }), 'reverse'],
    [() => ctx.pool(x, ops.sum(), { window: 2, strides: 2 }), 'stride'],
    [() => ctx.pool(x, ops.sum(), { window: 2, minPeriods: 2 }), '"minCount"'],
    [() => ctx.reduce(x, ops.sum(), { skipNan: true }), 'skipNaN'],
    [() => ctx.vote.any(x, { groups: 2 }), 'group'],
    [() => ctx.map({ weight: new Uint16Array(1) }, () => 1, { dtype: { wieght: 'f16' } }), 'weight'],
  ]),
  refuses('inputs and operators', (ctx, x) => [
    [() => ctx.reduce(undefined, ops.sum())],
    [() => ctx.reduce(x.buffer, ops.sum())],
    [() => ctx.reduce(['1'], ops.sum())],
    [() => ctx.reduce(x, ops.sum)],
    [() => ctx.reduce(x, ops.dot())],
    [() => ctx.reduce({ a: x, b: x.subarray(1) }, ops.dot())],
    [() => ctx.reduce(new Float32Array(1), ops.bitOr()), 'f32'],
    [() => ctx.reduce(x, ownSum({})), 'i32'],
    [() => ctx.reduce(x, ops.sum(), { dtype: 'f16' }), 'dtype'],
  ]),
  refuses('shapes, offsets and masks', (ctx, x) => [
    [() => ctx.reduce(x, ops.sum(), { shape: [4, 2] }), 'shape'],
    [() => ctx.reduce(x, ops.sum(), { shape: [-2, -3] }), 'shape'],
    [() => ctx.reduce(x, ops.sum(), { shape: [1, 1, 1, 1, 1, 1, 1, 2, 3] }), 'shape'],
    [() => ctx.scan(x, ops.sum(), { shape: [2, 3], axis: 2 }), 'axis'],
    [() => ctx.scan(x, ops.sum(), { shape: [2, 3], exclusive: true, total: true }), 'total'],
    [() => ctx.scan(x, ops.sum(), { total: true }), 'total'],
    [() => ctx.scan(x, ops.sum(), { offsets: Uint32Array.of(0, 5, 4) }), 'offsets'],
    [() => ctx.scan(x, ops.sum(), { offsets: Uint32Array.of(0, 7) }), 'offsets'],
    [() => ctx.reduce(x, ops.sum(), { offsets: Int32Array.of(-1, 6) }), 'offsets'],
    [() => ctx.reduce(x, ops.sum(), { offsets: Float32Array.of(0, 6) }), 'offsets'],
    [() => ctx.reduce(x, ops.sum(), { mask: new Uint32Array(2) }), 'mask'],
    [() => ctx.compact(x, { mask: new Uint8Array(4) }), 'mask'],
  ]),
  refuses('windows', (ctx, x) => [
    [() => ctx.pool(x, ops.sum(), {}), 'window'],
    [() => ctx.pool(x, ops.sum(), { window: 1.5 }), 'window'],
    [() => ctx.pool(x, ops.sum(), { window: 2, stride: 0 }), 'stride'],
    [() => ctx.pool(x, ops.sum(), { window: 2, dilation: -1 }), 'dilation'],
    [() => ctx.pool(x, ops.sum(), { window: 2, padding: 'same' }), 'padding'],
    [() => ctx.pool(x, ops.sum(), { window: 2, padding: [0, 2 ** 33] })],
    [() => ctx.pool(x, ops.sum(), { window: 4, minCount: 5 }), 'minCount'],
    [() => ctx.pool(x, ops.sum(), { shape: [2, 3], window: [2, 2] }), 'stride'],
    [() => ctx.vote.count(x, { group: 0 }), 'group'],
  ]),
  refuses('an out of the wrong size or dtype, or that overlaps', (ctx, x) => [
    [() => ctx.scan(x, ops.sum(), { out: new Uint32Array(5) }), 'out'],
    [() => ctx.scan(x, ops.max(), { out: new Float32Array(6) }), 'out'],
    [() => ctx.scan(x.subarray(1), ops.sum(), { out: x.subarray(0, 5) }), 'out'],
    [() => ctx.pool(x, ops.sum(), { window: 3, padding: 'causal', out: x }), 'out'],
    [() => ctx.compact(x, { out: x }), 'out'],
    [
      () => ctx.upload(x).then((y) => ctx.reduce(y, ops.max(), { out: y.subarray(5) }).finally(() => y.dispose())),
      'out',
    ],
  ]),
  refuses('mistakes in tracing teach the right spelling', (ctx, x) => [
    [() => ctx.compact(x, (v: number) => v < 3), '.gt('],
    [() => ctx.map(x, (v: number) => v * 2), '.add('],
    [() => ctx.compact(x, (v: Term) => v.gt(1) && v.lt(5)), 'and'],
    [() => ctx.compact(x, (v: Term) => v.gt(5) || v.lt(2)), '.or('],
    [() => ctx.map(x, (v: Term) => v || 1), '.select('],
    [() => ctx.map({ size: x }, (v: Terms<'sizes'>) => v.sizes.neg()), '"size"'],
    [() => ctx.map(x, (v: Term) => v.add(v.to('f32'))), 'to('],
    [() => ctx.map(x, (v: Term) => v.add(0.25)), '0.25'],
    [() => ctx.map(x, (v: Term) => Array.from({ length: 5000 }).reduce<Term>((sum) => sum.add(v), v)), '4096'],
  ]),
  refuses('checkOperator finds a broken law', () => [
    [() => checkOperator(ownSum({ combine: (l: Term, r: Term) => l.mul(2).add(r) }))],
    [() => checkOperator(ownSum({ identity: 1 }))],
    [() => checkOperator(ownSum({ combine: (l: Term, r: Term) => r.eq(0).select(l, r), commutative: true }))],
  ]),
  refuses(
    'a signal that has fired',
    (ctx, x) => [[() => ctx.reduce(x, ops.sum(), { signal: AbortSignal.abort() })]],
    'aborted',
  ),
  defineCase(
    'a disposed array, and its views',
    async ({ ctx }) => {
      const [x, gone] = [new Uint32Array(6), await ctx.alloc('u32', 6)];
      const view = gone.subarray(1);
      gone.dispose();
      const calls = [gone.read(), gone.write(x), ctx.scan(view, ops.sum()), ctx.scan(x, ops.sum(), { out: gone })];
      await Promise.all(calls.map((call) => expectRejection(call, 'disposed')));
    },
    0.2,
  ),
  refuses('a length that no array may have', (ctx) =>
    [2 ** 32, -1, 0.5, NaN].map((length) => [() => ctx.alloc('u8', length), 'length']),
  ),
];
