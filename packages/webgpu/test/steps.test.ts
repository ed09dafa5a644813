// What prepared steps ask of the device: compiles, bindings, labels and the sizes of their dispatches.
import { columns, type Context, createContext, ops, param } from '@upsweep/core';
import { backendOf } from '@upsweep/core/backend';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { HARDWARE, SOFTWARE } from '../src/tuning';
import { firstDifference, makeDevice, noise, testPlugin } from './support';

let device: GPUDevice;
let ctx: Context;
beforeAll(async () => {
  device = await makeDevice('default-limits');
  ctx = await createContext({ backend: testPlugin({ ...SOFTWARE, indirectGroups: 2 }, async () => device) });
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => ctx.dispose());

const spyOn = (object: object, method: string) => vi.spyOn(Object.getPrototypeOf(object), method);
const ones = (length: number) => ctx.upload(new Int32Array(length).fill(1));
const counting = (length: number) => Int32Array.from({ length }, (_, i) => i + 1);

it('rebinds without compiling, and holds shared scratch until the last step goes', async () => {
  const [a, b] = [await ones(5000), await ones(5000)];
  const held = backendOf(ctx).heldBytes!;
  const forth = await ctx.prepare('scan', a, ops.sum({ wrap: true }), { out: b });
  const compiles = spyOn(device, 'createShaderModule');
  const back = forth.rebind([
    [a, b],
    [b, a],
  ]);
  expect(compiles).not.toHaveBeenCalled();
  forth.dispose();
  back.run();
  back.dispose();
  await ctx.sync();
  expect(backendOf(ctx).heldBytes).toBeLessThanOrEqual(held);
  expect(await a.read()).toEqual(counting(5000));
});

it.each([Uint8Array, Int16Array, Int32Array, Float64Array])(
  'rebinds two buffers of %o to views of one, and back',
  async (Items) => {
    const items = Items.from({ length: 1403 }, (_, i) => noise(i) % 100);
    const [a, b, both] = [
      await ctx.upload(items.subarray(0, 700)),
      await ctx.upload(new Items(700)),
      await ctx.upload(items),
    ];
    const [low, high] = [both.subarray(1, 701), both.subarray(701, 1401)];
    const activeLength = 600;
    const apart = await ctx.prepare('scan', a, ops.max(), { out: b, activeLength });
    const together = await ctx.prepare('scan', low, ops.max(), { out: high, activeLength });
    const compiles = spyOn(device, 'createShaderModule');
    const joined = apart.rebind([
      [a, low],
      [b, high],
    ]);
    const parted = together.rebind([
      [low, a],
      [high, b],
    ]);
    joined.run();
    parted.run();
    const got = [await both.read(), await b.read()];
    expect(compiles).not.toHaveBeenCalled();
    const peaks = (from: number) => ctx.scan(items.subarray(from, from + activeLength), ops.max());
    const want = [items.slice(), new Items(700)];
    want[0].set(await peaks(1), 701);
    want[1].set(await peaks(0));
    expect(got).toEqual(want);
  },
);

it('rebinds fields of two arrays of records to those of one', async () => {
  const items = Int32Array.from({ length: 3 * 500 }, (_, i) => noise(i) % 100);
  const layout = { stride: 12, fields: { x: ['i32', 0], y: ['i32', 4], z: ['i32', 8] } } as const;
  const arrays = [await ones(1500), await ones(1500), await ctx.upload(items)];
  const [a, b, c] = arrays.map((array) => columns(array, layout));
  const step = await ctx.prepare('map', a.x, (v) => v.mul(3), { out: b.x });
  const compiles = spyOn(device, 'createShaderModule');
  step
    .rebind([
      [a.x, c.z],
      [b.x, c.y],
    ])
    .run();
  expect(await arrays[2].read()).toEqual(items.map((item, i) => (i % 3 === 1 ? 3 * items[i + 1] : item)));
  expect(compiles).not.toHaveBeenCalled();
});

it('plans alike for other buffers, and anew for views that share one', async () => {
  const [a, b, both] = [await ones(700), await ones(700), await ones(1400)];
  const sum = ops.sum({ wrap: true });
  await ctx.scan(a, sum, { out: b });
  await ctx.scan(b, sum, { out: a });
  await ctx.scan(both.subarray(0, 700), sum, { out: both.subarray(700) });
  expect(await a.read()).toEqual(counting(700).map((n) => (n * (n + 1)) / 2));
  expect(await both.subarray(700).read()).toEqual(counting(700));
});

it('scans little data in two shaders, however many levels it takes', async () => {
  const brief = await createContext({ backend: testPlugin({ ...SOFTWARE, brief: HARDWARE.brief }) });
  const compiles = spyOn(device, 'createComputePipelineAsync');
  const sums = await brief.scan(new Int32Array(300_000).fill(1), ops.sum({ wrap: true }));
  await brief.dispose();
  expect(firstDifference(sums, counting(300_000))).toBe(-1);
  expect(compiles).toHaveBeenCalledTimes(2);
});

it('submits a step of many plans at once, and spends dispatches only on the parameters that can change', async () => {
  const [x, out] = [await ctx.upload(counting(300)), await ctx.alloc('i32', 300)];
  const scale = param('i32', 2);
  const step = await ctx.prepare('map', x, (v) => v.mul(scale).add(1234).bitXor(77), { out, activeLength: 300 });
  const submits = spyOn(device.queue, 'submit');
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  const dispatches = spyOn(pass, 'dispatchWorkgroups');
  step.encode(pass);
  pass.end();
  const tiny = dispatches.mock.calls.length;
  scale.set(3);
  step.run();
  expect(submits).toHaveBeenCalledTimes(1);
  expect(await out.read()).toEqual(counting(300).map((v) => (3 * v + 1234) ^ 77));
  device.queue.submit([encoder.finish()]);
  expect(await out.read()).toEqual(counting(300).map((v) => (2 * v + 1234) ^ 77));
  // The active length, the size of the grid, and the scale.
  expect(tiny).toBe(3);
});

it('reads and writes twelve fields in place, through one binding', async () => {
  const items = Int32Array.from({ length: 12 * 300 }, (_, i) => noise(i) % 100);
  const records = await ctx.upload(items);
  const fields = Object.fromEntries([...'abcdefghijkl'].map((name, n) => [name, ['i32', 4 * n]]));
  const { l: out, ...rest } = columns(records, { stride: 48, fields });
  const groups = spyOn(device, 'createBindGroup');
  await ctx.map(rest, (v) => Object.values(v).reduce((sum, item) => sum.add(item)), { out });
  expect(groups.mock.calls.map(([{ entries }]) => entries.length)).toEqual([3]);
  for (let at = 0; at < items.length; at += 12) items[at + 11] = items.subarray(at, at + 11).reduce((a, b) => a + b);
  expect(firstDifference(await records.read(), items)).toBe(-1);
});

it('puts its label on buffers, pipelines and passes', async () => {
  const [x, out] = [await ones(5000), await ones(5000)];
  const encoder = device.createCommandEncoder();
  const spies = [
    spyOn(device, 'createBuffer'),
    spyOn(device, 'createComputePipelineAsync'),
    spyOn(encoder, 'beginComputePass'),
  ];
  (await ctx.prepare('scan', x, ops.max(), { out, label: 'peaks' })).encode(encoder);
  for (const { mock } of spies) expect(new Set(mock.calls.map(([{ label }]) => label))).toEqual(new Set(['peaks']));
});

const LENGTH = 20_000;
const CALLS = {
  map: ['map', (v) => v.add(1), {}],
  scan: ['scan', ops.sum({ wrap: true }), {}],
  'tiny pool': ['pool', ops.sum({ wrap: true }), { window: 3, padding: [2, 2] }],
  'sliding pool': ['pool', ops.sum({ wrap: true }), { window: 40, stride: 3, dilation: 2, padding: [50, 70] }],
  'long pool': ['pool', ops.sum({ wrap: true }), { window: 3000, padding: 'causal' }],
  'serial pool': ['pool', ops.sum({ as: 'f64' }), { window: 70, stride: 3, dilation: 2, padding: [50, 70] }],
  'pool of blocks': ['pool', ops.sum({ wrap: true }), { window: 1050, stride: 100, padding: [1000, 1000] }],
} as const;

it.each(Object.entries(CALLS))('sizes a %s by its active length, on the device', async (_, [name, fn, options]) => {
  const items = Int32Array.from({ length: LENGTH }, (_, i) => noise(i) % 100);
  const [x, activeLength] = [await ctx.upload(items), await ctx.alloc('u32', 1)];
  const blank = (await ctx[name](items, fn, options)).fill(-7);
  const out = await ctx.upload(blank);
  const step = await ctx.prepare(name, x, fn, { ...options, out, activeLength });
  const indirect = spyOn(device.createCommandEncoder().beginComputePass(), 'dispatchWorkgroupsIndirect');
  for (const length of [LENGTH + 5, 100, 12_345, 512, 1]) {
    await Promise.all([out.write(blank), activeLength.write(Uint32Array.of(length))]);
    step.run();
    const want = blank.slice();
    want.set(await ctx[name](items.subarray(0, length), fn, options));
    expect(firstDifference(await out.read(), want), `${length} active`).toBe(-1);
  }
  expect(indirect).toHaveBeenCalled();
});
