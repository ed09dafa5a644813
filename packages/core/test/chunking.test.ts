// Whatever core cuts up must come out as it does whole. Integer operators make that an exact comparison.
import { broadcast, createContext, DeviceArray, ops } from '@upsweep/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hash } from './support/hash';
import { reference } from './support/reference-backend';

const tinyPlugin = reference({ maxViewBytes: 1024, hostChunkBytes: 256 });
const whole = await createContext({ backend: reference() });
const tiny = await createContext({ backend: tinyPlugin });

const noise = (length, seed) =>
  Uint32Array.from({ length }, (_, i) => Math.imul(Math.imul(i + seed, 0x9e3779b1) >>> 7, 0x85ebca77));
const range = (min, max) => fc.integer({ min, max });
const placing = fc.record({ onDevice: fc.boolean(), masked: fc.boolean(), seed: fc.nat() });

async function toHost(result) {
  if (result instanceof DeviceArray) return result.read().finally(() => result.dispose());
  if (typeof result !== 'object' || ArrayBuffer.isView(result)) return result;
  return Promise.all(Object.values(result).map(toHost));
}

async function expectSame(length, { onDevice, masked, seed }, call) {
  const data = noise(length, seed).map((word) => word >>> 29);
  const mask = masked ? { mask: noise(Math.ceil(length / 32), seed + 1) } : {};
  const x = onDevice ? await tiny.upload(data) : data;
  expect(await toHost(await call(tiny, x, mask))).toEqual(await toHost(await call(whole, data, mask)));
  x.dispose?.();
  await tiny.sync();
  expect(tinyPlugin.stats).toMatchObject({ live: 0, steps: 0 });
}

const check = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 7, numRuns: 40 });
const shapes = fc.oneof(
  fc.tuple(range(0, 30), range(0, 9), range(1, 4)),
  fc.tuple(range(1, 2), range(0, 400), range(1, 3)),
  fc.tuple(range(1, 2), range(1, 3), range(1, 300)),
  fc.constant([1, 1200, 1]),
);
const geometries = fc.oneof(
  shapes.map((shape) => [shape[0] * shape[1] * shape[2], { shape, axis: 1 }]),
  fc.array(fc.oneof(range(0, 4), range(0, 4), range(0, 300)), { minLength: 3, maxLength: 12 }).map((steps) => {
    let end = 0;
    const offsets = Uint32Array.from(steps, (step) => (end += step));
    return [end, { offsets: offsets.subarray(0, -1) }];
  }),
);

it('reduces, scans and broadcasts', () =>
  check(
    geometries,
    placing,
    fc.record({ exclusive: fc.boolean(), reverse: fc.boolean() }),
    ([length, geometry], place, scan) =>
      expectSame(length, place, async (ctx, x, mask) => {
        const totals = await ctx.reduce(x, hash, { ...geometry, ...mask });
        const spread = await ctx.map(
          { x, total: broadcast(totals) },
          (v, index) => v.x.add(v.total).add(index),
          geometry,
        );
        return { totals, spread, prefixes: await ctx.scan(x, hash, { ...geometry, ...mask, ...scan }) };
      }),
  ));

const windows = {
  window: range(1, 9),
  stride: fc.oneof(range(1, 3), range(1, 90)),
  dilation: range(1, 3),
  padding: fc.tuple(range(0, 99), range(0, 99)),
  ceil: fc.boolean(),
};

it('pools along an axis', () =>
  check(fc.tuple(range(1, 3), range(0, 400), range(1, 3)), placing, fc.record(windows), (shape, place, window) =>
    expectSame(shape[0] * shape[1] * shape[2], place, async (ctx, x, mask) => {
      const options = { shape, axis: 1, ...window, ...mask, minCount: Math.min(window.window, 2) };
      return [await ctx.pool(x, hash, { ...options, fill: 7 }), await ctx.pool(x, ops.mean(), options)];
    }),
  ));

it('pools planes', () =>
  check(
    fc.tuple(range(1, 4), range(1, 12), range(1, 9), range(1, 2)),
    placing,
    fc.tuple(range(1, 3), range(1, 4)),
    (shape, place, window) =>
      expectSame(
        shape.reduce((a, b) => a * b),
        place,
        (ctx, x, mask) =>
          ctx.pool(x, hash, { shape, axis: 1, window, stride: 1, padding: 'centered', fill: 7, ...mask }),
      ),
  ));

it('selects, searches and sums exactly', () =>
  check(range(0, 700), placing, (length, place) =>
    expectSame(length, place, async (ctx, x, mask) => [
      await ctx.indices(x, (v) => v.gt(2), mask),
      await ctx.partition(x, (v, index) => v.gt(index.bitAnd(7)), mask),
      await ctx.runs(x, mask),
      await ctx.vote.ballot(x, mask),
      await ctx.vote.findIndex(x, (v, index) => index.gt(300).and(v.eq(1)), mask),
      await ctx.reduce(x, ops.sum({ exact: true }), { ...mask, map: (v) => v.to('f32').sub(4).mul(1.1) }),
    ]),
  ));

it('reports rising progress, and stops at the next chunk when aborted', async () => {
  const controller = new AbortController();
  const seen = [];
  await tiny.reduce(noise(200, 0), hash, { onProgress: (...report) => seen.push(report) });
  expect(seen).toEqual([
    [64, 200],
    [128, 200],
    [192, 200],
    [200, 200],
  ]);
  const stopping = { signal: controller.signal, onProgress: (done) => (seen.push(done), controller.abort()) };
  await expect(tiny.scan(noise(200, 0), hash, stopping)).rejects.toMatchObject({ code: 'aborted' });
  expect(seen).toHaveLength(5);
  expect(tinyPlugin.stats).toMatchObject({ live: 0, steps: 0 });
});

it('names the limit when a window is larger than the device takes', () =>
  expect(tiny.pool(noise(999, 0), hash, { window: 300 })).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining('spans 300'),
  }));
