// Every primitive once, against plain JS. It runs on any runtime.
import { createContext, ops } from '@upsweep/core';

const add = (a, b) => a + b;
const ascending = (a, b) => a - b;

/** Each is a call and what it must give. A name starts with the primitive that it covers. */
export function callsOn(length) {
  const each = (item, count = length) => Array.from({ length: count }, (_, i) => item(i));
  const upTo = (i, count) => items.slice(Math.max(0, i + 1 - count), i + 1);

  const items = each((i) => (Math.imul(i + 1, 0x9e3779b1) >>> 16) % 1000);
  const x = Int32Array.from(items);
  const backwards = Uint32Array.from(each((i) => length - 1 - i));
  const order = each((i) => i).sort((a, b) => items[a] - items[b]);
  const sorted = order.map((i) => items[i]);
  const groups = Uint32Array.from(each((i) => i % 3));
  const isHigh = (v) => v.gt(900);
  const high = items.filter((item) => item > 900);

  function runningSums(step) {
    const sums = [];
    items.forEach((item, i) => sums.push(item + (sums[i - step] ?? 0)));
    return sums;
  }

  return {
    reduce: [(ctx) => ctx.reduce(x, ops.sum()), items.reduce(add)],
    'reduce of f64': [(ctx) => ctx.reduce(items, ops.sum({ exact: true })), items.reduce(add)],
    'reduce to a median': [(ctx) => ctx.reduce(x, ops.median()), (sorted[length / 2 - 1] + sorted[length / 2]) / 2],
    'reduce by groups': [(ctx) => ctx.reduce(x, ops.sum(), { groups }), runningSums(3).slice(-3)],
    scan: [(ctx) => ctx.scan(x, ops.sum()), runningSums(1)],
    'scan by groups': [(ctx) => ctx.scan(x, ops.sum(), { groups }), runningSums(3)],
    pool: [(ctx) => ctx.pool(x, ops.max(), { window: 20, padding: 'causal' }), each((i) => Math.max(...upTo(i, 20)))],
    'pool over time': [
      (ctx) => ctx.pool(x, ops.sum(), { by: Int32Array.from(each((i) => 10 * i)), window: 45 }),
      each((i) => upTo(i, 5).reduce(add)),
    ],
    'pool to medians': [
      (ctx) => ctx.pool(x, ops.median(), { window: 9 }),
      each((i) => upTo(i + 8, 9).sort(ascending)[4], length - 8),
    ],
    map: [(ctx) => ctx.map(x, (v) => v.div(7).add(v.div(0))), items.map((item) => Math.trunc(item / 7))],
    vote: [(ctx) => ctx.vote.count(x, isHigh), high.length],
    compact: [(ctx) => ctx.compact(x, isHigh), high],
    indices: [(ctx) => ctx.indices(x, isHigh), each((i) => i).filter((i) => items[i] > 900)],
    partition: [async (ctx) => (await ctx.partition(x, isHigh)).values, [...high, ...items.filter((v) => v <= 900)]],
    runs: [async (ctx) => (await ctx.runs(Int32Array.from(sorted))).keys, [...new Set(sorted)]],
    gather: [(ctx) => ctx.gather(x, backwards), items.toReversed()],
    scatter: [(ctx) => ctx.scatter(x, backwards, { length: length }), items.toReversed()],
    shift: [(ctx) => ctx.shift(x, 1, { fill: -1 }), [-1, ...items.slice(0, -1)]],
    searchSorted: [(ctx) => ctx.searchSorted(Int32Array.from(sorted), [500]), [sorted.indexOf(500)]],
    sort: [(ctx) => ctx.sort(x), sorted],
    argsort: [(ctx) => ctx.argsort(x), order],
    topK: [async (ctx) => (await ctx.topK(x, { k: 500, smallest: true })).index, order.slice(0, 500)],
    group: [async (ctx) => (await ctx.group(x)).groups, items],
    histogram: [
      async (ctx) => (await ctx.histogram(x, { edges: [0, 901, 1000] })).counts,
      [length - high.length, high.length],
    ],
  };
}

const isSame = (got, expected) =>
  Array.isArray(expected)
    ? got.length === expected.length && expected.every((item, i) => got[i] === item)
    : got === expected;

/** Gives a line for each call that went wrong. */
export async function failuresOf(ctx, calls) {
  const failures = [];
  for (const [name, [call, expected]] of Object.entries(calls)) {
    try {
      const got = await call(ctx);
      if (!isSame(got, expected)) failures.push(`${name}: got ${String(got).slice(0, 60)}`);
    } catch (error) {
      failures.push(`${name}: ${error.message}`);
    }
  }
  return failures;
}

export async function smoke(backend, calls) {
  const ctx = await createContext({ backend });
  const report = { device: ctx.info.device, failures: await failuresOf(ctx, calls) };
  await ctx.dispose();
  return report;
}
