import type { Worker } from 'node:worker_threads';
import { type Context, createContext, ops } from '@upsweep/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cpu } from '../src';
import { costOf } from '../src/planners/cost';
import { planner as scatterPlanner } from '../src/planners/scatter';
import { cpuQuota } from '../src/runtime/platform/cpu-quota';
import { node } from '../src/runtime/platform/node';
import { Scheduler } from '../src/runtime/scheduler';
import { createPlugin } from '../src/plugin';
import { PACE } from '../src/tuning';
import { expectItems, randomFloats } from './support';

const floats = randomFloats(3 << 20);
const open = (threads: number): Promise<Context> => createContext({ backend: cpu({ threads }) });
const turn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

let workers: Worker[] = [];
const remember = (worker: Worker): unknown => workers.push(worker);
const { startWork } = PACE;
beforeEach(() => {
  Object.assign(PACE, { startWork: 0 });
  workers = [];
  process.on('worker', remember);
});
afterEach(() => {
  process.off('worker', remember);
  vi.restoreAllMocks();
});

it('gives the same bits on any number of threads', async () => {
  const resultsOn = async (threads: number): Promise<Uint32Array[]> => {
    const ctx = await open(threads);
    const x = await ctx.upload(floats);
    const offsets = await ctx.upload(Uint32Array.of(0, 7, 70_000, 2_000_000, floats.length));
    const by = await ctx.map(x, (_, index) => index.div(3));
    const groups = await ctx.map(x, (_, index) => index.mul(0x9e37_79b1).shr(23));
    const arrays = [
      await ctx.scan(x, ops.sum()),
      await ctx.scan(x, ops.sum(), { shape: [1 << 20, 3], axis: 0 }),
      await ctx.reduce(x, ops.variance(), { offsets }),
      await ctx.pool(x, ops.sum(), { window: 100_000 }),
      await ctx.pool(x, ops.sum(), { by, window: 5000 }),
      await ctx.reduce(x, ops.variance(), { groups }),
      await ctx.scan(x, ops.sum(), { groups }),
    ];
    const results = await Promise.all(arrays.map((array) => array.read()));
    results.push(await ctx.scan(floats, ops.sum()), await ctx.scan(floats, ops.sum(), { shape: [3, 1 << 20] }));
    // Threads share these host arrays.
    for (const options of [{}, { reverse: true }, { shape: [1 << 20, 3] }, { shape: [3, 1 << 20] }]) {
      results.push(await ctx.scan(floats, ops.logSumExp(), options));
    }
    results.push(await ctx.pool(floats, ops.median(), { window: 100 }));
    results.push(await ctx.compact(floats, (v) => v.exp().exp().log().gt(1)));
    await ctx.dispose();
    return results.map(({ buffer }) => new Uint32Array(buffer));
  };
  const want = await resultsOn(1);
  for (const threads of [2, 16]) (await resultsOn(threads)).forEach((got, i) => expectItems(got, want[i]!));
});

it('shares a scatter that adds only if its code allows for that', () => {
  const scheduler = new Scheduler({ platform: node, most: 4 }, () => undefined);
  const item = { inputs: ['u32'], nodes: [{ op: 'input', type: 'u32', slot: 0 }], outputs: [0, 0] };
  const kernel = { inputs: ['u32'], outputs: ['u32'], item };
  for (const combine of ['add', 'min', 'max']) {
    for (let length = 1; length < 2 ** 20; length += 4096) {
      const plan = { kind: 'scatter', kernel, combine, length, inputs: [], outputs: [{ storage: 'u32', length: 9 }] };
      const launch = scatterPlanner(plan, length, 4);
      const threads = scheduler.countThreads(launch, costOf(plan));
      expect(launch.variant.endsWith('direct') ? threads : 1, `${combine} of ${length}`).toBe(1);
    }
  }
});

describe('workers', () => {
  it('start only when a call needs them, and end with the context', async () => {
    const ctx = await open(3);
    await ctx.reduce(floats, ops.sum());
    await ctx.reduce(await ctx.upload(floats.subarray(0, 1000)), ops.sum());
    await turn();
    expect(workers).toHaveLength(0);
    await ctx.reduce(await ctx.upload(floats), ops.sum());
    // Node announces a worker a tick late, and the call need not wait for it.
    await turn();
    expect(workers).toHaveLength(3);
    await ctx.dispose();
    expect(workers.map(({ threadId }) => threadId)).toEqual([-1, -1, -1]);
  });

  it('reject pending and later calls with device-lost when one dies', async () => {
    const ctx = await open(2);
    const x = await ctx.upload(floats);
    const view = x.view();
    await ctx.reduce(x, ops.sum());
    const out = await ctx.alloc('f32', floats.length);
    const step = await ctx.prepare('scan', x, ops.logSumExp(), { out });
    for (let run = 0; run < 1000; run++) step.run();
    const pending = [out.read(), ctx.reduce(x, ops.sum())];
    const outcomes = Promise.allSettled(pending);
    await turn();
    await workers[0]!.terminate();
    for (const outcome of await outcomes) expect(outcome).toMatchObject({ reason: { code: 'device-lost' } });
    await expect(ctx.reduce(floats, ops.sum())).rejects.toMatchObject({ code: 'device-lost' });
    expectItems(view, floats);
    await ctx.dispose();
  });

  it('give device-lost when they fail as they start', async () => {
    const spawn: typeof node.spawn = (_, finished, died) => node.spawn('throw new Error("broken");', finished, died);
    const ctx = await createContext({ backend: createPlugin({ ...node, spawn }, { threads: 2 }) });
    const failure = { code: 'device-lost', message: expect.stringContaining('broken') as string };
    const x = await ctx.upload(floats);
    const goOn = async (): Promise<never> => {
      for (;;) await ctx.reduce(x, ops.sum());
    };
    await expect(goOn()).rejects.toMatchObject(failure);
    await ctx.dispose();
  });

  it('start once the calls have added up to enough work', async () => {
    Object.assign(PACE, { startWork });
    const ctx = await open(2);
    const x = await ctx.upload(floats);
    let calls = 0;
    for (; !workers.length && calls < 100; calls++) await ctx.reduce(x, ops.sum()).then(turn);
    expect(calls).toBeGreaterThan(1);
    expect(workers).toHaveLength(2);
    await ctx.dispose();
  });

  it('are not waited for while they start', async () => {
    const spawn: typeof node.spawn = (_, finished, died) => node.spawn('const serve = () => () => {};', finished, died);
    const ctx = await createContext({ backend: createPlugin({ ...node, spawn }, { threads: 2 }) });
    expect(await ctx.vote.count(await ctx.upload(floats))).toBe(floats.length);
    await turn();
    expect(workers).toHaveLength(2);
    await ctx.dispose();
  });

  it('leave the work to the calling thread where none may start', async () => {
    const spawn = (): never => {
      throw new Error('forbidden');
    };
    const ctx = await createContext({ backend: createPlugin({ ...node, spawn }, { threads: 2 }) });
    const top = floats.reduce((a, b) => Math.max(a, b));
    expect(await ctx.reduce(await ctx.upload(floats), ops.max())).toBe(top);
    await ctx.dispose();
  });

  it('run more kernels than they keep', async () => {
    const ctx = await open(2);
    const x = await ctx.upload(new Uint32Array(1 << 20));
    const ofSize = (nodes: number): Promise<number> =>
      ctx.vote.count(x, (item) =>
        Array.from({ length: nodes })
          .reduce((sum: typeof item) => sum.add(item), item)
          .eq(0),
      );
    for (let nodes = 0; nodes < PACE.cachedKernels + 5; nodes++) expect(await ofSize(nodes)).toBe(x.length);
    expect(await ofSize(0)).toBe(x.length);
    await ctx.dispose();
  });
});

it('lets the event loop turn during a long call without workers', async () => {
  const ctx = await open(1);
  const x = await ctx.upload(floats);
  // A clock that races makes every piece of work look long.
  let time = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => (time += 100));
  for (const start of [() => ctx.reduce(x, ops.logSumExp()), () => ctx.scan(floats, ops.sum())]) {
    let [turns, isDone] = [0, false];
    const call = start().finally(() => (isDone = true));
    for (; !isDone; turns++) await turn();
    await call;
    expect(turns).toBeGreaterThan(3);
  }
  await ctx.dispose();
});

it('reports a failed compile as internal, and works on', async () => {
  const ctx = await open(1);
  vi.spyOn(WebAssembly, 'Module').mockImplementationOnce(function () {
    throw new WebAssembly.CompileError('refused');
  });
  await expect(ctx.reduce(Int32Array.of(1, 2), ops.sum())).rejects.toMatchObject({ code: 'internal' });
  expect(await ctx.reduce(Int32Array.of(1, 2), ops.sum())).toBe(3);
  await ctx.dispose();
});

it.each([{ threads: 0 }, { threads: 1.5 }, { threads: '2' }, { threads: 1e6 }, { thread: 2 }])(
  'refuses %o',
  (options) => {
    expect(() => cpu(options as object)).toThrow(expect.objectContaining({ code: 'invalid-argument' }) as Error);
  },
);

describe('the CPU quota', () => {
  const quotaOf = (cgroup: string, files: Record<string, string>): number =>
    cpuQuota((path) => (path === '/proc/self/cgroup' ? cgroup : (files[path.replace('/sys/fs/cgroup', '')] ?? '')));

  it('is the tightest among the groups above the process', () => {
    const files = { '/a/b/cpu.max': 'max 100000\n', '/a/cpu.max': '250000 100000\n', '/cpu.max': '800000 100000\n' };
    expect(quotaOf('0::/a/b\n', files)).toBe(2.5);
  });

  it('is read from version 1 groups, also where a container hides the path', () => {
    const files = { '/cpu,cpuacct/cpu.cfs_quota_us': '50000\n', '/cpu,cpuacct/cpu.cfs_period_us': '100000\n' };
    expect(quotaOf('5:cpuset:/x\n4:cpu,cpuacct:/docker/1f\n', files)).toBe(0.5);
  });

  it('is infinite without a limit', () => {
    expect(quotaOf('', {})).toBe(Infinity);
    expect(quotaOf('1:cpu:/\n', { '/cpu/cpu.cfs_quota_us': '-1\n', '/cpu/cpu.cfs_period_us': '100000\n' })).toBe(
      Infinity,
    );
  });
});
