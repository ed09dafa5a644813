// What steps need inside a frame: rebinding, scalars on the device, kept counts, active lengths and many columns.
import { columns, type Context, defineOperator, type DeviceArray, ops, param, scalar } from '../support/api';
import type { Options, Term, Terms } from '../support/api';
import { type DType, type Items, makeColumn } from '../support/dtypes';
import { expectRejection, expectSame, expectThrow, show } from '../support/expect';
import { onHost } from '../support/results';
import { atLevel, defineCase, defineIndexedSteps, type Group, type Level } from '../support/trial';

const LENGTH = 5003;

const counting = (length: number, item = (i: number): number => i % 7): Int32Array =>
  Int32Array.from({ length }, (_, i) => item(i));

function prefixes(items: Int32Array): Int32Array {
  let total = 0;
  return items.map((item) => (total += item));
}

function uploadAll<const Arrays extends Items[]>(
  ctx: Context,
  ...arrays: Arrays
): Promise<{ [At in keyof Arrays]: DeviceArray }> {
  return Promise.all(arrays.map((array) => ctx.upload(array))) as never;
}

const rebinding = [
  defineCase('a rebound step outlives the first, and the other way round', async ({ ctx }) => {
    const items = counting(LENGTH, (i) => Number(i === 3));
    const [a, b] = await uploadAll(ctx, items, new Int32Array(LENGTH));
    const forth = await ctx.prepare('scan', a, ops.sum(), { out: b });
    const swap = [
      [a, b],
      [b, a],
    ];
    const back = forth.rebind(swap);
    back.rebind(swap).dispose();
    forth.run();
    forth.dispose();
    back.run();
    expectSame(await a.read(), prefixes(prefixes(items)));
    expectThrow(() => forth.rebind(swap), 'disposed');
    back.dispose();
  }),
  defineCase('rebinding moves views, to any offset', async ({ ctx }) => {
    const items = counting(LENGTH + 9);
    const [first, pool, out] = await uploadAll(ctx, new Int32Array(LENGTH), items, new Int32Array(LENGTH - 4));
    const step = await ctx.prepare('scan', first.subarray(4), ops.sum(), { out });
    for (const start of [0, 1, 6]) {
      const moved = step.rebind([[first, pool.subarray(start, start + LENGTH)]]);
      moved.run();
      expectSame(await out.read(), prefixes(items.subarray(start + 4, start + LENGTH)), `from item ${start}`);
      moved.dispose();
    }
    first.dispose();
    expectThrow(() => step.run(), 'disposed');
    step.dispose();
  }),
  defineCase('a rebound map, reduce and 2-D pool read arrays that are aligned in another way', async ({ ctx }) => {
    const [side, items] = [32, counting(32 * 32 + 9, (i) => (i * i) % 101)];
    const blank = (): Int32Array => new Int32Array(side * side);
    const [first, pool, out] = await uploadAll(ctx, blank(), items, blank());
    const shape = [side, side];
    const calls = [
      ['map', (v: Term) => v.add(1), {}, side * side],
      ['reduce', ops.max(), { shape }, side],
      ['pool', ops.max(), { shape, window: [3, 3], stride: 1, padding: 'centered' }, side * side],
    ] as const;
    for (const [name, how, options, length] of calls) {
      const own = out.subarray(0, length);
      const step = await ctx.prepare(name, first, how, { ...options, out: own });
      for (const start of [1, 4]) {
        const moved = step.rebind([[first, pool.subarray(start, start + side * side)]]);
        moved.run();
        const wanted = await ctx[name](items.slice(start, start + side * side), how as never, options);
        expectSame(await own.read(), wanted, `${name} from item ${start}`);
        moved.dispose();
      }
      step.dispose();
    }
  }),
  defineCase('rebinding moves fields, counts and scalars', async ({ ctx }) => {
    const records = counting(2 * LENGTH);
    const [front, back, low, high] = await uploadAll(
      ctx,
      records.map(() => 0),
      records,
      Int32Array.of(0),
      Int32Array.of(4),
    );
    const [out, count, otherCount] = await uploadAll(
      ctx,
      new Uint32Array(LENGTH),
      Uint32Array.of(0),
      Uint32Array.of(0),
    );
    const { life } = columns(front, { stride: 8, fields: { life: ['i32', 4] } });
    const step = await ctx.prepare('indices', life, (v: Term) => v.gt(scalar(low)), { out, outCount: count });
    const moved = step.rebind([
      [front, back],
      [low, high],
      [count, otherCount],
    ]);
    front.dispose();
    moved.run();
    const wanted = Uint32Array.from(counting(LENGTH, (i) => i).filter((i) => records[2 * i + 1]! > 4));
    expectSame([await count.read(), await otherCount.read()], [Uint32Array.of(0), Uint32Array.of(wanted.length)]);
    expectSame(await out.subarray(0, wanted.length).read(), wanted);
    for (const each of [step, moved]) each.dispose();
  }),
  defineCase('a rebound sort, and its faults', async ({ ctx }) => {
    const items = counting(LENGTH, (i) => (i * 7919) % LENGTH);
    const [a, b, out] = await uploadAll(ctx, new Int32Array(LENGTH), items, new Int32Array(1));
    const [offsets, falling] = await uploadAll(ctx, Uint32Array.of(0, 1), Uint32Array.of(1, 0));
    const sort = await ctx.prepare('sort', a, { out: a });
    const peak = await ctx.prepare('reduce', b, ops.max(), { offsets, out, label: 'highest' });
    const moved = [sort.rebind([[a, b]]), peak.rebind([[offsets, falling]])];
    moved[0]!.run();
    expectSame(await b.read(), items.slice().sort());
    moved[1]!.run();
    await expectRejection(ctx.sync(), 'invalid-argument', 'highest');
    for (const each of [sort, peak, ...moved]) each.dispose();
  }),
  defineCase('bad pairs are refused', async ({ ctx }) => {
    const [a, b, c, floats] = await uploadAll(ctx, counting(8), counting(8), counting(8), new Float32Array(8));
    const step = await ctx.prepare('scan', a, ops.sum(), { out: b });
    const refused = (pairs: unknown, mention: string): void =>
      expectThrow(() => step.rebind(pairs), 'invalid-argument', mention);
    refused([a, b], 'two device arrays');
    refused([[a, floats]], 'must match');
    refused([[a, c.subarray(1)]], 'must match');
    refused([[a, b]], 'overlap');
    refused([[a.subarray(4), c.subarray(4)]], 'only a part');
    refused(
      [
        [a, c],
        [a, b],
      ],
      'once',
    );
    step.dispose();
  }),
];

function scalarCase(dtype: DType): ReturnType<typeof defineCase> {
  return defineCase(
    `a scalar of ${dtype} is read when the call or the step runs`,
    async ({ ctx }) => {
      const [x, limits, out] = [await ctx.alloc(dtype, LENGTH), await ctx.alloc(dtype, 3), await ctx.alloc('u32', 1)];
      await x.write(makeColumn(dtype, LENGTH, (i) => i % 7).items);
      const limit = limits.subarray(1, 2);
      const above = (v: Term): unknown => v.gt(scalar(limit));
      const step = await ctx.prepare('vote.count', x, above, { out });
      for (const value of [2, 5]) {
        const written = limit.write(makeColumn(dtype, 1, () => value).items);
        const wanted = counting(LENGTH).filter((item) => item > value).length;
        expectSame(await ctx.vote.count(x, above), wanted);
        await written;
        step.run();
        expectSame(await out.read(), Uint32Array.of(wanted));
      }
      step.dispose();
    },
    3,
  );
}

const scalars = [
  defineCase(
    'scalars serve in every kind of step, which may overwrite them',
    async ({ ctx }) => {
      const items = counting(LENGTH);
      const [x, out, shift, scale] = await uploadAll(ctx, items, items, Int32Array.of(3), Int32Array.of(-2));
      const map = (v: Term): Term => v.sub(scalar(shift)).mul(scalar(scale));
      const mapped = items.map((item) => (item - 3) * -2);
      const attempts: [unknown[], Int32Array][] = [
        [['map', x, map, { out }], mapped],
        [['scan', x, ops.sum(), { map, out }], prefixes(mapped)],
        [['pool', x, ops.first(), { map, window: 1, out }], mapped],
        [['sort', x, { map, out }], mapped.slice().sort()],
        [['compact', x, (v: Term) => v.le(6), { map, out }], mapped],
        [['reduce', x, ops.max(), { map, out: shift }], Int32Array.of(6)],
      ];
      for (const [[name, ...args], wanted] of attempts) {
        const step = await ctx.prepare(name as string, ...args);
        step.run();
        expectSame(await (name === 'reduce' ? shift : out).read(), wanted, `the result of ${name}`);
        step.dispose();
      }
    },
    8,
  ),
  defineCase('a scalar that cannot be read is refused', async ({ ctx }) => {
    const [x, one] = await uploadAll(ctx, counting(4), Int32Array.of(2));
    expectThrow(() => scalar(x), 'invalid-argument', 'one item');
    const scaled = defineOperator({
      name: 'scaled',
      input: 'i32',
      identity: 0,
      combine: (left: Term, right: Term) => left.add(right),
      finish: (total: Term) => total.mul(scalar(one)),
    });
    expectSame(await ctx.reduce(x, scaled), 12);
    expectThrow(() => ctx.accumulator(scaled), 'unsupported', 'scalar()');
    const held = scalar(one);
    one.dispose();
    await expectRejection(
      ctx.map(x, (v: Term) => v.add(held)),
      'disposed',
      'scalar()',
    );
  }),
];

function scalarsInStates(level: Level): ReturnType<typeof defineCase> {
  return defineIndexedSteps(
    "a step's operator reads scalars in combine and finish, also of no items",
    async ({ ctx }) => {
      const items = Uint32Array.from(counting(300));
      const [x, modulus, base, offsets] = await uploadAll(
        ctx,
        items,
        Uint32Array.of(11),
        Uint32Array.of(5),
        Uint32Array.of(0, 0, 40, 300),
      );
      const [by, groups] = await uploadAll(ctx, items.slice().sort(), items);
      const op = defineOperator({
        name: 'remainder',
        input: 'u32',
        identity: 0,
        combine: (left: Term, right: Term) => left.add(right).mod(scalar(modulus)),
        finish: (total: Term) => total.add(scalar(base)),
      });
      const calls = atLevel<[string, Options]>(
        level,
        [
          ['pool', { window: 9, stride: 2, padding: [10, 0], minCount: 0, activeLength: 200 }],
          ['scan', { exclusive: true, activeLength: 200 }],
        ],
        [
          ['reduce', { offsets }],
          ['scan', { groups, groupCount: 7 }],
          ['pool', { by, window: 2, closed: 'left', minCount: 0 }],
        ],
      );
      for (const [name, options] of calls) {
        const ordinary = async (): Promise<Items> =>
          ((await ctx[name as 'scan'](x, op, options)) as DeviceArray).read();
        const out = await ctx.alloc('u32', (await ordinary()).length);
        const step = await ctx.prepare(name, x, op, { ...options, out });
        await modulus.write(Uint32Array.of(7 + out.length));
        step.run();
        expectSame(await out.read(), await ordinary(), `the result of ${name} with ${show(options)}`);
        step.dispose();
      }
    },
    8,
  );
}

const counts = [
  defineCase('outKept is how many found room', async ({ ctx }) => {
    const [x, out, cells] = await uploadAll(ctx, counting(LENGTH), new Int32Array(1000), new Uint32Array(2));
    const limit = param('i32', 0);
    const options = { out, outCount: cells.subarray(0, 1), outKept: cells.subarray(1) };
    const step = await ctx.prepare('compact', x, (v: Term) => v.gt(limit), options);
    for (const value of [0, 5, 6]) {
      limit.set(value);
      step.run();
      const passed = counting(LENGTH).filter((item) => item > value).length;
      expectSame(await cells.read(), Uint32Array.of(passed, Math.min(passed, 1000)));
    }
    step.dispose();
    await expectRejection(ctx.compact(x, { ...options, outKept: options.outCount }), 'invalid-argument', 'overlaps');
  }),
  defineCase('activeLength may be a number or a param', async ({ ctx }) => {
    const items = counting(LENGTH);
    const [x, out] = await uploadAll(ctx, items, items);
    const activeLength = param('u32', 0);
    const step = await ctx.prepare('scan', x, ops.sum(), { out, activeLength });
    for (const length of [0, 100, 4099, LENGTH + 1]) {
      const wanted = items.slice();
      wanted.set(prefixes(items.subarray(0, length)));
      activeLength.set(length);
      step.run();
      expectSame(await out.read(), wanted);
      expectSame(await ctx.scan(items, ops.sum(), { activeLength: length, out: items.slice() }), wanted);
    }
    step.dispose();
    for (const bad of [-1, 1.5, param('f32', 1), activeLength.add(1)])
      await expectRejection(ctx.reduce(x, ops.sum(), { activeLength: bad }), 'invalid-argument', 'activeLength');
  }),
  defineCase(
    'calls take more columns than a device binds',
    async ({ ctx }) => {
      const names = [...'abcdefghij'];
      const recordOf = <Field>(field: (at: number) => Field): Record<string, Field> =>
        Object.fromEntries(names.map((name, at) => [name, field(at)]));
      const host = recordOf((at) => counting(LENGTH, (i) => (i % 7) + 10 * at));
      const inputs = await uploadAll(ctx, ...Object.values(host));
      const outputs = await uploadAll(ctx, ...Object.values(host));
      const [x, out] = [recordOf((at) => inputs[at]), recordOf((at) => outputs[at])];
      const [outCount, activeLength] = await uploadAll(ctx, Uint32Array.of(0), Uint32Array.of(4000));
      const total = (v: Terms<string>): Term => names.map((name) => v[name]!).reduce((sum, field) => sum.add(field));
      const kept = (length: number): unknown =>
        recordOf((at) => host[names[at]!]!.subarray(0, length).filter((_, i) => i % 7 > 4));

      for (const test of [(v: Terms<string>) => v.a!.gt(4), (v: Terms<string>) => total(v).gt(490)]) {
        const step = await ctx.prepare('compact', x, test, { out, outCount, activeLength });
        step.run();
        const [count] = await outCount.read();
        expectSame(await onHost(recordOf((at) => outputs[at]!.subarray(0, count as number))), kept(4000));
        step.dispose();
        expectSame(await ctx.compact(host, test), kept(LENGTH));
      }
      expectSame(await ctx.reduce(x, ops.max(), { map: total }), 510);
      await ctx.map(x, (v: Terms<string>) => recordOf((at) => v[names.at(at - 1)!]), { out: x });
      expectSame(
        await onHost(x),
        recordOf((at) => host[names.at(at - 1)!]),
      );
    },
    10,
  ),
];

export const frameCases: Group = (level) => [
  ...rebinding,
  ...atLevel<DType>(level, ['f32', 'i8', 'f64'], ['u8', 'i16', 'u32', 'i64', 'u64', 'f16', 'bf16']).map(scalarCase),
  ...scalars,
  scalarsInStates(level),
  ...counts,
];
