// Device arrays, the kinds of host array, the order of calls, and the life of a context.
import { builtIn } from '../oracles/built-ins';
import { expectedFold } from '../oracles/folds';
import { checksum } from '../oracles/own-operators';
import { createContext, type DeviceArray, ops } from '../support/api';
import { randomColumn, randomMask, randomOffsets } from '../support/data';
import { bytesOf, DTYPES, isHalf, newItems } from '../support/dtypes';
import { expectItems, expectRejection, expectSame, expectThat } from '../support/expect';
import { atLevel, defineCase, type Group } from '../support/trial';

const roundTrips = defineCase('every dtype goes up and comes back', async ({ ctx, random }) => {
  for (const dtype of DTYPES.filter((each) => !isHalf(each))) {
    for (const length of [0, 1, 3, 70_001]) {
      const items = randomColumn(random, dtype, length + 1).items.subarray(1);
      const x = await ctx.upload(items);
      expectSame([x.dtype, x.length], [dtype, length], 'the dtype and length');
      const into = newItems(dtype, length + 3).subarray(3);
      expectThat((await x.read(into)) === into, 'read should give back the array that it filled');
      expectSame(into, items, `${dtype} read back`);
      x[Symbol.dispose]();
    }
  }
});

const byteRanges = defineCase('views read and write their own bytes only', async ({ ctx, random }) => {
  const [x, mirror] = [await ctx.alloc('u8', 1001), new Uint8Array(1001)];
  for (let round = 0; round < 60; round++) {
    const begin = random.below(1001);
    const end = Math.min(1001, begin + random.pick([0, 1, 2, 3, 5, 300]));
    const bytes = bytesOf(randomColumn(random, 'u8', end - begin).items);
    mirror.set(bytes, begin);
    await x.subarray(begin, end).write(bytes);
    const from = random.below(begin);
    expectSame(
      await x
        .subarray(from)
        .subarray(0, end + 2 - from)
        .read(),
      mirror.slice(from, end + 2),
      `from ${from}, the view`,
    );
  }
  x.subarray(1, 9).dispose();
  expectSame(await x.read(), mirror);
  x.dispose();
});

const zeroed = defineCase('alloc gives zeros, in reused memory too', async ({ ctx }) => {
  for (const length of [1, 5, 1000, 300_000, 5, 1000, 300_000]) {
    const x = await ctx.alloc('u8', length);
    expectSame(await x.read(), new Uint8Array(length));
    await x.write(new Uint8Array(length).fill(255));
    x.dispose();
  }
});

const largeCopies = defineCase(
  'copies longer than a staging buffer',
  async ({ ctx, random }) => {
    const words = new Uint32Array(9_000_001).map(() => random.word());
    const bytes = bytesOf(words).subarray(1, -2);
    const x = await ctx.alloc('u8', bytes.length + 9);
    await x.subarray(3, 3 + bytes.length).write(bytes);
    const back = await x.subarray(3, 3 + bytes.length).read();
    expectSame(
      bytes.findIndex((byte, i) => byte !== back[i]),
      -1,
      'the first wrong byte',
    );
    x.dispose();
  },
  6,
);

const hostKinds = defineCase('clamped bytes, plain arrays and shared memory are host arrays', async ({ ctx }) => {
  expectSame(await ctx.reduce(Uint8ClampedArray.of(250, 7, 90), ops.min()), 7);
  expectSame(await ctx.scan([0.5, 2 ** -45, 1e200], ops.sum()), Float64Array.of(0.5, 0.5 + 2 ** -45, 1e200));
  const memory = typeof SharedArrayBuffer === 'function' ? new SharedArrayBuffer(20) : new ArrayBuffer(20);
  const words = new Uint32Array(memory, 4, 4).fill(6);
  await ctx.scan(words, ops.sum(), { out: words });
  expectSame(new Uint32Array(memory), Uint32Array.of(0, 6, 12, 18, 24));
});

const mixedHomes = defineCase('out may live elsewhere than the input', async ({ ctx, random }) => {
  const column = randomColumn(random, 'u32', 5003);
  const [expected] = expectedFold('scan', checksum, [column]);
  const [x, out] = [await ctx.upload(column.items), await ctx.alloc('u32', 5003)];
  expectItems(await ctx.scan(x, checksum.operator, { out: new Uint32Array(5003) }), expected!);
  await ctx.scan(column.items, checksum.operator, { out });
  expectItems(await out.read(), expected!);
  for (const array of [x, out]) array.dispose();
});

const mixedOptions = defineCase('a mask and offsets may live elsewhere than the input', async ({ ctx, random }) => {
  const column = randomColumn(random, 'u32', 5003);
  const options = { mask: randomMask(random, 5003), offsets: randomOffsets(random, 5003, 'middling') };
  const [expected] = expectedFold('reduce', checksum, [column], options);
  const [x, mask, offsets] = await Promise.all(
    [column.items, options.mask, options.offsets].map((each) => ctx.upload(each)),
  );
  expectItems(await ctx.reduce(column.items, checksum.operator, { mask, offsets }), expected!);
  const sums = (await ctx.reduce(x, checksum.operator, options)) as DeviceArray;
  expectItems(await sums.read(), expected!);
  for (const array of [x, mask, offsets, sums]) array!.dispose();
});

const oneBuffer = defineCase('input, mask and out may lie side by side in one array', async ({ ctx, random }) => {
  const column = randomColumn(random, 'u32', 2 * 3001 + 94);
  const whole = await ctx.upload(column.items);
  const [x, mask, out] = [whole.subarray(0, 3001), whole.subarray(3001, 3095), whole.subarray(3095)];
  const input = [{ ...column, items: column.items.subarray(0, 3001) }];
  await ctx.scan(x, checksum.operator, { out });
  expectItems(await out.read(), expectedFold('scan', checksum, input)[0]!);
  const window = { window: 64, padding: 'causal', fill: 0 } as const;
  await ctx.pool(x, checksum.operator, { ...window, mask, out });
  const words = column.items.slice(3001, 3095) as Uint32Array;
  expectItems(await out.read(), expectedFold('pool', checksum, input, { ...window, mask: words })[0]!);
  expectSame(await whole.subarray(0, 3095).read(), column.items.slice(0, 3095), 'the input');
  whole.dispose();
});

const callOrder = defineCase('calls take effect in call order, awaited or not', async ({ ctx, random }) => {
  const x = await ctx.alloc('u32', 20_011);
  const checks = Array.from({ length: 6 }, async () => {
    const column = randomColumn(random, 'u32', x.length, 'addends');
    const [prefixes] = expectedFold('scan', builtIn('sum', 'u32'), [column]);
    const [hash] = expectedFold('reduce', checksum, [{ dtype: 'u32', items: prefixes!.values }]);
    const [, before, , total, after] = await Promise.all([
      x.write(column.items),
      x.read(),
      ctx.scan(x, ops.sum(), { out: x }),
      ctx.reduce(x, checksum.operator),
      x.read(),
    ]);
    expectSame(before, column.items, 'the read before the scan');
    expectItems(after, prefixes!, 'the read after the scan');
    expectSame(total, hash!.values[0], 'the checksum');
  });
  x.dispose();
  await Promise.all(checks);
});

const offsetsInTurn = defineCase('host offsets are checked after the calls that write them', async ({ ctx }) => {
  const [offsets, x] = [Uint32Array.of(0, 5, 9), Uint32Array.of(1, 2, 3)];
  const sums = (counts: Uint32Array): Promise<unknown[]> =>
    Promise.all([
      ctx.scan(counts, ops.sum(), { exclusive: true, total: true, out: offsets }),
      ctx.reduce(x, ops.max(), { offsets }),
    ]);
  expectSame((await sums(Uint32Array.of(1, 2)))[1], Uint32Array.of(1, 3));
  await expectRejection(sums(Uint32Array.of(1, 7)), 'invalid-argument', 'offsets');
});

const halvesInPlace = defineCase('the option dtype marks a Uint16Array that is out, too', async ({ ctx }) => {
  const [half, one, oneAndAHalf] = [0x3800, 0x3c00, 0x3e00];
  const x = Uint16Array.of(half, half, half);
  expectSame(await ctx.scan(x, ops.sum(), { dtype: 'f16', out: x }), Uint16Array.of(half, one, oneAndAHalf));
});

const manyAtOnce = defineCase(
  'many calls at once get their own answers, past a failure among them',
  async ({ ctx, random }) => {
    const columns = Array.from({ length: 120 }, () => randomColumn(random, 'u32', random.below(3000)));
    const results: unknown[] = [];
    const calls = columns.map(async ({ items }, i) => {
      if (i % 40 === 7) await expectRejection(ctx.reduce(items, 'sum'), 'invalid-argument');
      results[i] = await ctx.reduce(items, checksum.operator);
    });
    await Promise.all(calls);
    expectSame(
      results,
      columns.map((column) => expectedFold('reduce', checksum, [column])[0]!.values[0]),
    );
  },
);

const sync = defineCase('sync waits for the calls before it', async ({ ctx }) => {
  const out = new Uint32Array(50_000);
  const call = ctx.scan(new Uint32Array(50_000).fill(3), ops.sum(), { out });
  await ctx.sync();
  expectSame(out.at(-1), 150_000);
  await call;
});

const secondContext = defineCase(
  'a second context works apart from the first, and closes with calls in flight',
  async (trial) => {
    const other = await createContext({ backend: trial.contexts.plugin });
    const { name, device, skipped } = other.info;
    expectThat(
      name === trial.contexts.plugin.name && device && !skipped.length,
      'info should name the backend and its device',
    );
    const x = await other.upload(new Uint32Array(5000).fill(2));
    await expectRejection(trial.ctx.scan(x, ops.sum()), 'invalid-argument', 'context');
    const prefixes = (await other.scan(x, ops.sum())) as DeviceArray;
    const pending = prefixes.read().then(
      (items) => items[4999],
      (error) => error.code,
    );
    await other.dispose();
    expectThat([10_000, 'disposed'].includes(await pending), 'a call in flight should finish, or reject as disposed');
    await expectRejection(other.scan(Uint32Array.of(1), ops.sum()), 'disposed');
    await expectRejection(x.read(), 'disposed');
    x.dispose();
    await other.dispose();
    expectSame(await trial.ctx.scan(Uint32Array.of(1, 2), ops.sum()), Uint32Array.of(1, 3));
  },
  3,
);

export const arrayCases: Group = (level) =>
  atLevel(
    level,
    [
      roundTrips,
      byteRanges,
      zeroed,
      hostKinds,
      mixedHomes,
      oneBuffer,
      callOrder,
      offsetsInTurn,
      halvesInPlace,
      manyAtOnce,
      sync,
      secondContext,
    ],
    [mixedOptions, largeCopies],
  );
