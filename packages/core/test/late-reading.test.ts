// A first call waits for the code that reads it. Whatever the caller changes meanwhile must not show.
import { beforeEach, expect, it, vi } from 'vitest';

let upsweep, ops, ctx;
beforeEach(async () => {
  vi.resetModules();
  upsweep = await import('../src');
  ({ ops } = upsweep);
  ctx = await upsweep.createContext({ backend: (await import('./support/reference-backend')).reference() });
});

const x = Float32Array.of(1, 2, 3, 4);

it('reads captured numbers, params and options as they were at each call, and keeps the order', async () => {
  const [offset, options, calls, order] = [upsweep.param('f32', 0), { window: 1, padding: [0, 0] }, [], []];
  let factor = 1;
  options.map = (v) => v.mul(factor).add(offset);
  for (const window of [1, 2]) {
    calls.push(ctx.pool(x, ops.sum(), Object.assign(options, { window })).finally(() => order.push(window)));
    factor *= 10;
    options.padding[0]++;
    offset.set(factor);
  }
  calls.push(ctx.reduce(x, ops.sum()).finally(() => order.push(3)));
  expect(await Promise.all(calls)).toEqual([x, Float32Array.of(20, 50, 70, 90), 10]);
  expect(order).toEqual([1, 2, 3]);
  expect(offset.value).toBe(100);
});

it("holds the numbers of a test, of a user's operator and of its picks, in a record too", async () => {
  let k = 2;
  const scaled = upsweep.defineOperator({
    name: 'scaled',
    input: 'f32',
    identity: 0,
    lift: (v) => v.mul(k),
    combine: (left, right) => left.add(right),
  });
  const [record, numbers] = [{ scaled, top: ops.max().of((v) => v.add(k)) }, [5, 1, 3]];
  const calls = [ctx.reduce(x, record), ctx.compact(numbers, (v) => v.gt(k)), ctx.map(x, (v) => v.gt(k).select(k, 0))];
  [k, numbers[0], record.top] = [100, 7, ops.min()];
  expect(await Promise.all(calls)).toEqual([
    { scaled: 20, top: 6 },
    Float64Array.of(5, 3),
    Float32Array.of(0, 0, 2, 2),
  ]);
});

it('takes arrays that are disposed after the call, and refuses those that were before it', async () => {
  const [data, limit, dead] = await Promise.all([x, x.subarray(1, 2), x].map((items) => ctx.upload(items)));
  dead.dispose();
  const counted = ctx.vote.count(data, (v) => v.gt(upsweep.scalar(limit)));
  const refused = ctx.gather(dead, [0]);
  data.dispose();
  limit.dispose();
  await expect(refused).rejects.toMatchObject({ code: 'disposed' });
  expect(await counted).toBe(2);
});

it("gives back the caller's own out, and refuses a buffer that went away", async () => {
  const out = { a: new Float32Array(4), b: new Float32Array(4) };
  const gone = x.slice();
  const [mapped, refused] = [ctx.map(x, (v) => ({ a: v, b: v.neg() }), { out }), ctx.sort(gone)];
  structuredClone(gone, { transfer: [gone.buffer] });
  await expect(refused).rejects.toThrow(/detached or resized/);
  expect(await mapped).toBe(out);
});

it('finds a JS branch in a first call', async () => {
  await expect(ctx.map(x, (v) => (v.gt(0) ? v : v.neg()))).rejects.toThrow(/JS cannot branch/);
});

it('connects a prepared step to a param that its function made', async () => {
  const [data, out] = [await ctx.upload(x), await ctx.alloc('u32', 1)];
  let limit;
  const step = await ctx.prepare('vote.count', data, (v) => v.gt((limit = upsweep.param('f32', 0))), { out });
  limit.set(3);
  step.run();
  expect(await out.read()).toEqual(Uint32Array.of(1));
});

it("fixes an accumulator's captured numbers when it is made, and names its state as a later one would", async () => {
  let k = 2;
  const make = () => ctx.accumulator(ops.sum(), { dtype: 'f32', map: (v) => v.mul(k).add(upsweep.constant('f32', 1)) });
  const first = make();
  k = 3;
  await first.add(x);
  k = 2;
  const second = make();
  await second.merge(await first.state());
  expect(await second.result()).toBe(24);
  expect(() => ctx.accumulator(ops.sum())).toThrow(/dtype/);
});
