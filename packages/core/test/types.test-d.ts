// Checked by `tsc`, never run.
import { broadcast, type Context, defineOperator, type DeviceArray, ops, param } from '@upsweep/core';
import { expectTypeOf } from 'vitest';

declare const ctx: Context;
declare const [f32, f64, i32, u8, u16, i64]: [
  Float32Array,
  Float64Array,
  Int32Array,
  Uint8Array,
  Uint16Array,
  BigInt64Array,
];
declare const onDevice: DeviceArray<'f32'>;
declare const cell: DeviceArray<'u32'>;

expectTypeOf(ctx.reduce(f32, ops.argmax())).toEqualTypeOf<Promise<{ value: number; index: number }>>();
expectTypeOf(await ctx.reduce(i64, ops.max())).toEqualTypeOf<bigint>();
expectTypeOf(await ctx.reduce(i32, ops.sum({ as: 'i64' }))).toEqualTypeOf<bigint>();
expectTypeOf(await ctx.reduce(onDevice, ops.sum())).toEqualTypeOf<number>();
expectTypeOf(await ctx.reduce([1, 2], ops.mean())).toEqualTypeOf<number>();
expectTypeOf(await ctx.reduce(i32, ops.sum(), { shape: [2, 2] })).toEqualTypeOf<Float64Array>();
expectTypeOf(await ctx.reduce(onDevice, ops.sum(), { offsets: cell })).toEqualTypeOf<DeviceArray<'f32'>>();
expectTypeOf(await ctx.reduce(f32, ops.sum(), { out: f64 })).toEqualTypeOf<Float64Array>();
expectTypeOf(await ctx.reduce({ a: f32, b: f32 }, ops.dot())).toEqualTypeOf<number>();
expectTypeOf(await ctx.reduce(f32, ops.sum(), { map: (v) => v.to('u64') })).toEqualTypeOf<bigint>();
expectTypeOf(
  await ctx.reduce({ p: f32, q: f32 }, ops.dot(), { map: (v) => ({ a: v.p, b: v.q }) }),
).toEqualTypeOf<number>();
expectTypeOf(await ctx.scan(u8, ops.sum())).toEqualTypeOf<Uint32Array>();
expectTypeOf(await ctx.scan(u16, ops.sum(), { dtype: 'f16' })).toEqualTypeOf<Float32Array>();
expectTypeOf(await ctx.scan(f32, ops.sum(), { map: (v) => v.gt(0) })).toEqualTypeOf<Uint32Array>();
expectTypeOf(await ctx.scan(i32, ops.ema({ alpha: 0.5 }))).toEqualTypeOf<Float64Array>();
expectTypeOf(await ctx.pool(u8, ops.extent(), { window: 2 })).toEqualTypeOf<{ min: Uint8Array; max: Uint8Array }>();
expectTypeOf(await ctx.map({ x: onDevice, top: broadcast(onDevice) }, (v) => v.x.sub(v.top))).toEqualTypeOf<
  DeviceArray<'f32'>
>();
expectTypeOf(await ctx.map(f32, (v, i) => ({ byte: v.to('u8'), i }))).toEqualTypeOf<{
  byte: Uint8Array;
  i: Uint32Array;
}>();
expectTypeOf(await ctx.map(u8, (v) => v.mul(2).sub(128))).toEqualTypeOf<Int32Array>();
expectTypeOf(await ctx.map(u8, (v, i) => v.add(1).sub(i))).toEqualTypeOf<Uint32Array>();
expectTypeOf(await ctx.map({ u8, i32 }, (v) => v.i32.add(v.u8).add(v.u8.mul(v.i32)))).toEqualTypeOf<Int32Array>();
expectTypeOf(await ctx.map(u16, (v) => v.gt(9).select(v, 0).neg())).toEqualTypeOf<Int32Array>();
expectTypeOf(await ctx.vote.any(f32, (v) => v.gt(param('f32', 0)))).toEqualTypeOf<boolean>();
expectTypeOf(await ctx.vote.any(f32, { group: 32 })).toEqualTypeOf<Uint8Array>();
expectTypeOf(await ctx.vote.count(f32, (v) => v.gt(0), { mask: cell })).toEqualTypeOf<number>();
expectTypeOf(await ctx.vote.ballot(onDevice)).toEqualTypeOf<DeviceArray<'u32'>>();
expectTypeOf(await ctx.compact({ f32, u8 }, (v) => v.u8.gt(0))).toEqualTypeOf<{ f32: Float32Array; u8: Uint8Array }>();
expectTypeOf(await ctx.compact(f32, (v) => v.gt(0), { map: (v) => v.to('i32') })).toEqualTypeOf<Int32Array>();
expectTypeOf(await ctx.partition(i32, (v) => v.gt(0))).toEqualTypeOf<{ values: Int32Array; count: number }>();
expectTypeOf(await ctx.runs(u8)).toEqualTypeOf<{ keys: Uint8Array; offsets: Uint32Array }>();
expectTypeOf(await (await ctx.upload(u16, { dtype: 'bf16' })).read()).toEqualTypeOf<Uint16Array>();
expectTypeOf(await ctx.accumulator(ops.extent(), { dtype: 'i64' }).result()).toEqualTypeOf<{
  min: bigint;
  max: bigint;
}>();
expectTypeOf(ctx.stream.pool(ops.mean(), { window: 3, dtype: 'f32' }).readable).toEqualTypeOf<
  ReadableStream<Float32Array>
>();
ctx.stream.scan(ops.sum());
ctx.stream.compact((v) => v.gt(0));
await ctx.prepare('compact', onDevice, (v) => v.gt(0), { out: onDevice, outCount: cell });
await ctx.prepare('scan', cell, ops.sum(), { exclusive: true, out: cell });

const streak = defineOperator({
  name: 'streak',
  input: 'i32',
  state: { total: 'i32', best: 'i64' },
  identity: { total: 0, best: 0n },
  lift: (x) => ({ total: x.gt(0).select(1, 0), best: x.to('i64') }),
  combine: (l, r) => ({ total: l.total.add(r.total), best: l.best.max(r.best) }),
});
const either = defineOperator({
  name: 'either',
  input: 'u32',
  identity: 0,
  combine: (l, r) => l.bitOr(r),
  finish: (s) => s.to('f64'),
});
expectTypeOf(await ctx.reduce(i32, streak)).toEqualTypeOf<{ total: number; best: bigint }>();
expectTypeOf(await ctx.scan(u8, either)).toEqualTypeOf<Float64Array>();
await ctx.reduce(f32, streak, { map: (v) => v.to('i32') });

// @ts-expect-error: the operator takes i32
await ctx.reduce(f32, streak);
// @ts-expect-error: the map gives f64
await ctx.reduce(f32, streak, { map: (v) => v.to('f64') });
// @ts-expect-error: bit operators take integers
await ctx.scan(f32, ops.bitAnd());
// @ts-expect-error: dot takes a record
await ctx.reduce(f32, ops.dot());
// @ts-expect-error: sum takes one array
await ctx.reduce({ a: f32, b: f32 }, ops.sum());
// @ts-expect-error: mixing dtypes needs to()
await ctx.map({ f32, i32 }, (v) => v.f32.add(v.i32));
// @ts-expect-error: a test returns a condition
await ctx.compact(f32, (v) => v);
// @ts-expect-error: no such option
await ctx.scan(f32, ops.sum(), { exlusive: true });
// @ts-expect-error: pool needs a window
await ctx.pool(f32, ops.sum());
// @ts-expect-error: combine must give the state's dtype
defineOperator({ name: 'wrong', input: 'i32', identity: 0, combine: (l) => l.to('f32') });

const bars = await ctx.reduce(
  { price: f32, size: i64 },
  { range: ops.extent().of((t) => t.price), more: { volume: ops.sum().of((t) => t.size), trades: ops.count() } },
  { shape: [2, 2] },
);
expectTypeOf(bars).toEqualTypeOf<{
  range: { min: Float32Array; max: Float32Array };
  more: { volume: BigInt64Array; trades: Uint32Array };
}>();
expectTypeOf(await ctx.reduce(i64, { top: ops.max(), mean: ops.mean() })).toEqualTypeOf<{
  top: bigint;
  mean: number;
}>();
expectTypeOf(
  await ctx.scan(
    { f32, u8 },
    ops.max().of((t) => t.f32),
  ),
).toEqualTypeOf<Float32Array>();
expectTypeOf(await ctx.scan(onDevice, { up: ops.sum().of((v) => v.gt(0)) })).toEqualTypeOf<{
  up: DeviceArray<'u32'>;
}>();
expectTypeOf(await ctx.accumulator({ top: ops.max() }, { dtype: 'i64' }).result()).toEqualTypeOf<{ top: bigint }>();
expectTypeOf(await ctx.scan(u8, ops.sum({ wrap: true }))).toEqualTypeOf<Uint32Array>();
expectTypeOf(await ctx.scan(f32, ops.std({ as: 'f64' }))).toEqualTypeOf<Float64Array>();
const apart = { high: ops.max().of((t) => t.price) };
expectTypeOf(await ctx.reduce({ price: f32 }, apart)).toEqualTypeOf<{ high: number | bigint }>();
await ctx.pool({ price: f32 }, apart, { window: 2, fill: { high: 0 } });
// @ts-expect-error: no such column
await ctx.reduce({ price: f32 }, { high: ops.max().of((t) => t.prize) });
// @ts-expect-error: one of alpha, span and halfLife
ops.ema({ alpha: 0.5, span: 3 });
expectTypeOf(await ctx.accumulator(ops.max(), { dtype: 'u8', groupCount: 3 }).result()).toEqualTypeOf<Uint8Array>();

expectTypeOf(await ctx.reduce(i32, ops.sum(), { groups: u8 })).toEqualTypeOf<Float64Array>();
expectTypeOf(await ctx.reduce(onDevice, ops.max(), { groups: [0, 1], groupCount: 2 })).toEqualTypeOf<
  DeviceArray<'f32'>
>();
expectTypeOf(await ctx.pool(f32, ops.mean(), { by: i64, window: 5n, groups: u16 })).toEqualTypeOf<Float32Array>();
expectTypeOf(await ctx.group({ u8, i64 })).toEqualTypeOf<{
  keys: { u8: Uint8Array; i64: BigInt64Array };
  groups: Uint32Array;
}>();
expectTypeOf(await ctx.histogram(onDevice, { bins: 9 })).toEqualTypeOf<{
  counts: DeviceArray<'u32'>;
  edges: Float64Array;
}>();
expectTypeOf((await ctx.histogram(f32, { edges: [0, 1], weights: i32 })).counts).toEqualTypeOf<Float64Array>();
// @ts-expect-error: groups are integers
await ctx.reduce(f32, ops.sum(), { groups: f32 });
// @ts-expect-error: a window of so many items is no bigint
await ctx.pool(f32, ops.sum(), { window: 5n });
// @ts-expect-error: bins or edges
await ctx.histogram(f32, { bins: 2, edges: [0, 1] });
expectTypeOf(await ctx.reduce(i64, ops.median())).toEqualTypeOf<number>();
expectTypeOf(await ctx.reduce(i64, ops.quantile(0.9, { method: 'lower' }))).toEqualTypeOf<bigint>();
expectTypeOf(await ctx.scan(i32, ops.quantile(0.9))).toEqualTypeOf<Float64Array>();
expectTypeOf(await ctx.scan(i32, ops.quantile(0.9, { as: 'f32' }))).toEqualTypeOf<Float32Array>();
expectTypeOf(
  await ctx.pool(u8, ops.quantile(0.9, { method: 'midpoint' }), { window: 3 }),
).toEqualTypeOf<Float32Array>();
expectTypeOf(await ctx.sort(f64, { values: u8 })).toEqualTypeOf<{ keys: Float64Array; values: Uint8Array }>();
expectTypeOf(await ctx.argsort(onDevice)).toEqualTypeOf<DeviceArray<'u32'>>();
expectTypeOf(await ctx.topK(i32, { k: 2 })).toEqualTypeOf<{ value: Int32Array; index: Uint32Array }>();
expectTypeOf(await ctx.gather(f64, cell)).toEqualTypeOf<DeviceArray<'f64'>>();
