// Every public call, with wrong types, shapes and options, must give a result or an UpsweepError that blames the caller.
import * as core from '@upsweep/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { reference } from './support/reference-backend';

const { ops, broadcast, UpsweepError } = core;
const plugin = reference();
const ctx = await core.createContext({ backend: plugin });
const disposed = await ctx.alloc('f32', 6);
disposed.dispose();
const device = await Promise.all([
  ctx.upload(Float32Array.of(1, 2, 3, 4, 5, 6)),
  ctx.alloc('u32', 1),
  ctx.alloc('f32', 6),
  ctx.alloc('u8', 0),
]);

const pick = (...values) => fc.constantFrom(...values);
const throwing = {
  get a() {
    throw new Error('a getter');
  },
};
const junk = pick(
  undefined,
  null,
  true,
  0,
  -1,
  1.5,
  NaN,
  Infinity,
  2 ** 32,
  2 ** 53,
  3n,
  '',
  'f32',
  'constructor',
  Symbol('s'),
  {},
  [],
  [[]],
  [1, 'a'],
  new Array(3),
  () => {},
  new Map(),
  new DataView(new ArrayBuffer(4)),
  Object.create(null),
  throwing,
  Promise.resolve(),
  ops.sum,
  disposed,
);
const mostly = (arbitrary) => fc.oneof({ arbitrary, weight: 6 }, { arbitrary: junk, weight: 1 });
const array = pick(
  ...device,
  new Float32Array(6),
  new Float32Array(),
  new Uint16Array(6),
  new Int8Array(6),
  new BigInt64Array(6),
  Uint32Array.of(5),
  Uint32Array.of(0, 2, 6),
  Int32Array.of(-1, 3),
  [1, 2, 3, 4, 5, 6],
);
const input = mostly(
  fc.oneof(
    array,
    array,
    fc.record({ a: mostly(array), b: fc.oneof(array, array.map(broadcast), fc.constant(broadcast(2))) }),
  ),
);
const operator = mostly(
  pick(
    ...Object.entries(ops).map(([name, make]) => make(...({ ema: [{ alpha: 0.5 }], quantile: [0.3] }[name] ?? []))),
    ops.sum({ exact: true }),
  ),
);
const METHODS = ['add', 'div', 'shl', 'bitAnd', 'sqrt', 'to', 'reinterpret', 'gt', 'ne', 'isNaN', 'and', 'select'];
const fn = mostly(
  fc.oneof(
    pick(
      (v) => v,
      (v) => v.gt(1),
      (v) => v.a.lt(v.b),
      (v, i) => ({ v, i }),
    ),
    fc.tuple(pick(...METHODS), pick(...METHODS), junk).map(
      ([first, second, value]) =>
        (v) =>
          v[first](value)[second](v, value),
    ),
  ),
);
const dtype = mostly(pick('f32', 'f16', 'u32', 'i64', { a: 'f32', b: 'f32' }));
const size = mostly(fc.oneof(fc.integer({ min: 0, max: 4 }), fc.tuple(fc.nat(3), fc.nat(3))));
const flag = mostly(fc.boolean());
const OPTIONS = {
  out: input,
  mask: mostly(array),
  offsets: mostly(array),
  outCount: mostly(array),
  activeLength: mostly(array),
  map: fn,
  dtype,
  shape: mostly(pick([6], [2, 3], [1, 2, 3], [0, 5], [2 ** 31, 0, 2 ** 31])),
  axis: mostly(fc.integer({ min: -3, max: 3 })),
  stride: size,
  dilation: size,
  minCount: size,
  group: size,
  padding: fc.oneof(
    size,
    pick('causal', 'centered', [
      [1, 0],
      [0, 1],
    ]),
  ),
  exclusive: flag,
  reverse: flag,
  total: flag,
  ceil: flag,
  skipNaN: flag,
  signal: junk,
  onProgress: junk,
  typo: junk,
};
const entry = fc.oneof(...Object.entries(OPTIONS).map(([key, value]) => fc.tuple(fc.constant(key), value)));
const some = fc.array(entry, { maxLength: 3 }).map(Object.fromEntries);
const options = mostly(some);
const poolOptions = mostly(fc.tuple(size, some).map(([window, rest]) => ({ window, ...rest })));

async function drain(stream, chunk) {
  const source = new ReadableStream({
    start: (controller) => (controller.enqueue(chunk), controller.enqueue(chunk), controller.close()),
  });
  await source.pipeThrough(stream).pipeTo(new WritableStream());
}

async function accumulate(op, given, chunk, state) {
  const accumulator = ctx.accumulator(op, given);
  await accumulator.add(chunk);
  await accumulator.merge(state ?? (await accumulator.state()));
  return accumulator.result();
}

const ASYNC = {
  reduce: [ctx.reduce, input, operator, options],
  scan: [ctx.scan, input, operator, options],
  pool: [ctx.pool, input, operator, poolOptions],
  runs: [ctx.runs, input, options],
  ...Object.fromEntries(
    ['map', 'compact', 'indices', 'partition'].map((name) => [name, [ctx[name], input, fn, options]]),
  ),
  ...Object.fromEntries(
    Object.entries(ctx.vote).map(([name, vote]) => [
      `vote.${name}`,
      [vote, input, fc.oneof(fn, options), fc.option(options, { nil: undefined })],
    ]),
  ),
  prepare: [
    (...args) => ctx.prepare(...args).then((step) => (step.run(), step.encode({}))),
    mostly(pick('scan', 'compact', 'vote.any')),
    input,
    fc.oneof(operator, fn),
    options,
  ],
  source: [ctx.source, mostly(pick('reduce', 'map')), input, fc.oneof(operator, fn), options],
  upload: [ctx.upload, input, options],
  alloc: [ctx.alloc, dtype, size],
  read: [(into) => device[0].read(into), input],
  write: [(data) => device[2].write(data), input],
  createContext: [core.createContext, fc.oneof(junk, fc.record({ backend: junk }))],
  checkOperator: [
    core.checkOperator,
    operator,
    mostly(fc.record({ samples: fc.oneof(junk, size).filter((n) => n !== undefined), dtype })),
  ],
};
const SYNC = {
  accumulator: [accumulate, operator, mostly(fc.record({ dtype })), input, junk],
  'stream.scan': [(op, given, chunk) => drain(ctx.stream.scan(op, given), chunk), operator, options, input],
  'stream.pool': [(op, given, chunk) => drain(ctx.stream.pool(op, given), chunk), operator, poolOptions, input],
  'stream.compact': [(test, given, chunk) => drain(ctx.stream.compact(test, given), chunk), fn, options, input],
  subarray: [(begin, end) => device[0].subarray(begin, end).view(), size, size],
  ops: [
    (name, given) => ops[name](given),
    pick(...Object.keys(ops)),
    fc.oneof(junk, fc.dictionary(pick('as', 'exact', 'ddof', 'p', 'alpha'), junk, { maxKeys: 1 })),
  ],
  defineOperator: [
    core.defineOperator,
    mostly(fc.record({ name: mostly(pick('op')), input: dtype, identity: size, lift: fn, combine: fn, finish: fn })),
  ],
  param: [(type, value, next) => core.param(type, value).set(next), dtype, size, junk],
  constant: [core.constant, dtype, size],
  broadcast: [broadcast, input],
  maskFromBitmap: [core.maskFromBitmap, mostly(pick(new Uint8Array(1))), size, size],
  poolShape: [core.poolShape, OPTIONS.shape, poolOptions],
  registerBackend: [core.registerBackend, junk],
};

function expectBlame(error) {
  if (!(error instanceof UpsweepError) || error.code === 'internal') throw error;
  expect(error.message).not.toMatch(/\[object |Reading the arguments.*(Cannot|is not)/);
}
const seeded = { seed: 2026, numRuns: 600 };

it.each(Object.entries(ASYNC))('%s only rejects', (_, [call, ...args]) =>
  fc.assert(
    fc.asyncProperty(fc.tuple(...args), (given) => call(...given).then(() => {}, expectBlame)),
    seeded,
  ),
);

it.each(Object.entries(SYNC))('%s only throws', (_, [call, ...args]) =>
  fc.assert(
    fc.asyncProperty(fc.tuple(...args), (given) => (async () => void (await call(...given)))().catch(expectBlame)),
    seeded,
  ),
);

it.each([
  ['items', () => ctx.alloc('u8', 2 ** 32)],
  ['results', () => ctx.pool(device[0], ops.sum(), { window: 1, padding: [2 ** 32 - 1, 0] })],
  ['lines', () => ctx.reduce(device[3], ops.sum(), { shape: [2 ** 20, 0, 2 ** 20], axis: 1 })],
  ['dimensions', () => ctx.reduce(device[0], ops.sum(), { shape: [6, 1, 1, 1, 1, 1, 1, 1, 1] })],
])('refuses too many %s before it allocates', async (_, call) => {
  const { live } = plugin.stats;
  await expect(call()).rejects.toMatchObject({ code: 'invalid-argument' });
  expect(plugin.stats.live).toBe(live);
});
