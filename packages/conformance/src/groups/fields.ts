// Interleaved records. A call on their fields must give what it gives on dense copies, and touch no other byte.
import { columns, type Context, type DeviceArray, ops, type Options, type Term, type Terms } from '../support/api';
import { randomMask } from '../support/data';
import { bitsOf, bytesOf, type DType, type Items, makeColumn, newItems } from '../support/dtypes';
import { expectRejection, expectSame, expectThrow, trying } from '../support/expect';
import { onHost } from '../support/results';
import { atLevel, defineCase, type Group, type Trial } from '../support/trial';

const STRIDE = 40;
const FIELDS = {
  x: ['f32', 0],
  y: ['f32', 4],
  time: ['f64', 8],
  id: ['u32', 16],
  slot: ['i32', 20],
  level: ['i16', 26],
  flag: ['u8', 29],
  shade: ['u8', 30],
  half: ['f16', 32],
} as const;
type Name = keyof typeof FIELDS;
type Fields = Record<Name, Items | DeviceArray>;
const NAMES = Object.keys(FIELDS) as Name[];

type Attempt = (ctx: Context, p: Fields, length: number, mask: Uint32Array) => Promise<unknown>;

const alive = (v: Term): unknown => v.gt(3);

const READS: Record<string, Attempt> = {
  sum: (ctx, p) => ctx.reduce(p.y, ops.sum()),
  'sums of narrow fields': (ctx, p) =>
    Promise.all([p.flag, p.level, p.half].map((field) => ctx.reduce(field, ops.sum()))),
  'exact sum': (ctx, p) => ctx.reduce(p.time, ops.sum({ exact: true })),
  'dot under a mask': (ctx, p, _, mask) => ctx.reduce({ a: p.x, b: p.y }, ops.dot(), { mask }),
  'segment sums': (ctx, p, length) => ctx.reduce(p.id, ops.sum(), { offsets: [0, length >> 2, length] }),
  scan: (ctx, p) => ctx.scan(p.time, ops.sum(), { reverse: true }),
  pool: (ctx, p) => ctx.pool(p.x, ops.max(), { window: 7, padding: 'causal' }),
  search: (ctx, p) => ctx.vote.findIndex(p.level, (v: Term) => v.gt(6)),
  ballot: (ctx, p) => ctx.vote.ballot(p.shade, alive),
  'compact of all fields': (ctx, p) => ctx.compact(p, (v: Terms<Name>) => alive(v.x)),
  'indices by two fields': (ctx, { x, y }) => ctx.indices({ x, y }, (v: Terms<Name>) => v.x.gt(v.y)),
  runs: (ctx, p) => ctx.runs(p.flag),
  gather: (ctx, p) => ctx.gather({ x: p.x, flag: p.flag }, p.slot),
  argsort: (ctx, p) => ctx.argsort(p.y),
};

const WRITES: Record<string, Attempt> = {
  'one field from another': (ctx, p) => ctx.scan(p.x, ops.sum(), { out: p.y }),
  'a scan in place': (ctx, p) => ctx.scan(p.time, ops.sum(), { out: p.time }),
  'neighbouring bytes': (ctx, p) =>
    ctx.map(p, (v: Terms<Name>) => ({ flag: v.shade.to('u8'), shade: v.flag.add(1).to('u8') }), {
      out: { flag: p.flag, shade: p.shade },
    }),
  pool: (ctx, p) => ctx.pool(p.x, ops.min(), { window: 3, padding: 'centered', out: p.y }),
  compact: (ctx, p) => ctx.compact(p.x, alive, { out: p.y }),
  indices: (ctx, p) => ctx.indices(p.level, alive, { out: p.id }),
  'an active length': (ctx, p, length) =>
    ctx.map(p.x, (v: Term) => v.to('i16'), { out: p.level, activeLength: Math.min(length >> 1, 99) }),
  scatter: (ctx, p) => ctx.scatter(p.x, p.slot, { out: p.y }),
  'a sort in place': (ctx, p) => ctx.sort(p.x, { values: p.id, out: { keys: p.x, values: p.id } }),
};

/** Calls that are made of other plans, and so can go wrong only in core. */
const COMPOSED: Record<string, Attempt> = {
  'reduce by groups': (ctx, p) => ctx.reduce(p.x, { sum: ops.sum(), mid: ops.median() }, { groups: p.flag }),
  'scan by groups': (ctx, p) => ctx.scan(p.x, ops.sum(), { groups: p.slot, out: p.y }),
  'shift by groups': (ctx, p) => ctx.shift(p.time, 1, { groups: p.level }),
  'pool over time': async (ctx, p) => {
    await ctx.scan(p.time, ops.sum(), { out: p.time });
    return ctx.pool(p.x, ops.max(), { by: p.time, window: 30, groups: p.shade, out: p.y });
  },
  'rolling median': (ctx, p) => ctx.pool(p.x, ops.median(), { window: 40, padding: 'causal', out: p.y }),
  quantile: (ctx, p) => ctx.reduce(p.time, ops.median()),
  topK: (ctx, p) => ctx.topK(p.level, { k: 3 }),
  group: (ctx, { flag, half }) => ctx.group({ flag, half }),
  histogram: (ctx, p) => ctx.histogram(p.x, { bins: 5, weights: p.y }),
  partition: (ctx, p) => ctx.partition(p.x, alive, { out: p.y }),
  'compound sort': (ctx, { flag, time, half }) => ctx.sort({ flag, time }, { values: half, descending: true }),
};

/** These need their arrays in one binding, which a cramped device does not have. */
const WHOLE = ['gather', 'argsort', 'scatter', 'a sort in place', 'an active length', 'compact of all fields'];

function putField(records: Uint8Array, name: Name, items: Items): void {
  const [dtype, offset] = FIELDS[name];
  const [size, bytes] = [bitsOf(dtype) / 8, bytesOf(items)];
  bytes.forEach((value, byte) => (records[Math.floor(byte / size) * STRIDE + offset + (byte % size)] = value));
}

/** Small whole numbers, whose sums are the same in any order. `lead` bytes come before the first record. */
async function compare(trial: Trial, attempt: Attempt, length: number, home: string, lead: number): Promise<void> {
  const { ctx, random } = trial;
  const whole = Uint8Array.from({ length: lead + length * STRIDE + 7 }, () => random.below(256));
  const wanted = whole.slice();
  const dense = {} as Fields;
  for (const name of NAMES) {
    const dtype: DType = FIELDS[name][0];
    const { items } = makeColumn(dtype, length, () => random.below(name === 'slot' ? length : 8));
    putField(whole.subarray(lead), name, items);
    dense[name] = await ctx.alloc(dtype, length);
    await (dense[name] as DeviceArray).write(items);
  }
  const placed = home === 'host' ? whole : await ctx.upload(whole);
  const fields = columns(placed.subarray(lead), { stride: STRIDE, fields: FIELDS }) as Fields;
  const mask = randomMask(random, length);
  const views = (p: Fields): Fields => Object.fromEntries(NAMES.map((name) => [name, p[name].subarray()])) as Fields;

  const expected = await onHost(await attempt(ctx, views(dense), length, mask));
  expectSame(await onHost(await attempt(ctx, views(fields), length, mask)), expected);
  for (const name of NAMES) putField(wanted.subarray(lead), name, (await onHost(dense[name])) as Items);
  expectSame(await onHost(placed), wanted, 'the records');
}

function attempts(kind: string, list: Record<string, Attempt>, lengths: number[]): ReturnType<Group> {
  return Object.entries(list).map(([name, attempt]) =>
    defineCase(
      `${kind}: ${name}`,
      async (trial) => {
        const tries: [Trial, number, string, number][] = lengths.map((length) => [trial, length, 'device', 8]);
        tries.push([trial, 1031, 'host', 3], [trial, 20_011, 'host', 0]);
        if (!WHOLE.includes(name) && list !== COMPOSED)
          tries.push([trial.cramped(), 2500, 'device', 0], [trial.cramped(), 2500, 'host', 2]);
        for (const [on, length, home, lead] of tries)
          await trying(`${length} records on the ${home}, from byte ${lead}`, () =>
            compare(on, attempt, length, home, lead),
          );
      },
      4,
    ),
  );
}

export const fieldCases: Group = (level) => [
  ...attempts('reads', READS, atLevel(level, [1, 9001], [0, 2, 33, 70_001])),
  ...attempts('writes', WRITES, atLevel(level, [1, 9001], [0, 2, 33, 70_001])),
  ...(level === 'full' ? attempts('composed', COMPOSED, [1, 33, 9001]) : []),
  defineCase('a field is read, written and cut like any array', async ({ ctx }) => {
    const records = await ctx.upload(Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
    const { green } = columns(records, { stride: 3, fields: { green: ['u8', 1] } }) as { green: DeviceArray };
    expectSame(await green.read(), Uint8Array.of(2, 5, 8));
    await green.subarray(1).write(Uint8Array.of(50, 80));
    expectSame(await records.read(), Uint8Array.of(1, 2, 3, 4, 50, 6, 7, 80, 9, 10));
    records.dispose();
    await expectRejection(green.read(), 'disposed');
  }),
  defineCase('offsets and haystacks may be fields', async ({ ctx }) => {
    const host = Uint32Array.of(0, 9, 1, 9, 3, 9);
    for (const records of [host, await ctx.upload(host)]) {
      const { offsets } = columns(records, { stride: 8, fields: { offsets: ['u32', 0] } });
      expectSame(await ctx.reduce(Float32Array.of(1, 2, 4), ops.sum(), { offsets }), Float32Array.of(1, 6));
      expectSame(await onHost(await ctx.searchSorted(offsets, Uint32Array.of(2))), Uint32Array.of(2));
    }
  }),
  defineCase('fields that share a byte overlap', async ({ ctx }) => {
    const fields = { word: ['u32', 0], byte: ['u8', 2], other: ['u8', 4] };
    for (const records of [newItems('u32', 8), await ctx.alloc('u32', 8)]) {
      const p = columns(records, { stride: 8, fields });
      const low = (v: Term): Term => v.to('u8');
      await expectRejection(ctx.map(p.word, low, { out: p.byte }), 'invalid-argument', 'overlaps');
      await expectRejection(ctx.map(records.subarray(4), low, { out: p.other }), 'invalid-argument', 'overlaps');
      await expectRejection(ctx.vote.any(newItems('u8', 128), { mask: p.word }), 'invalid-argument', 'mask');
      await ctx.map(p.word, low, { out: p.other });
    }
  }),
  defineCase('a layout that cannot be is refused', async ({ ctx }) => {
    const records = await ctx.alloc('u8', 64);
    const refused = (array: unknown, layout: Options, mention: string): void =>
      expectThrow(() => columns(array, layout), 'invalid-argument', mention);
    refused(records, { stride: 8, fields: { x: ['f64', 4] } }, 'fields.x');
    refused(records, { stride: 8, fields: { x: ['f32', 2] } }, 'multiples of 4');
    refused(records, { stride: 6, fields: { x: ['f32', 0] } }, 'multiples of 4');
    refused(records.subarray(1), { stride: 8, fields: { x: ['f32', 0] } }, 'start at byte 1');
    refused(records, { stride: 0, fields: { x: ['u8', 0] } }, 'stride');
    refused(records, { stride: 8, fields: {} }, 'fields');
    refused([1, 2], { stride: 8, fields: { x: ['f64', 0] } }, 'typed array');
  }),
];
