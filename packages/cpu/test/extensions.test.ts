// The sort and scatter kernels, driven by plans, on each side of every threshold and on one thread and several.
import { type AnyPlan, type Backend, type Fn, NO_INDEX, type View } from '@upsweep/core/backend';
import { afterAll, describe, expect, it } from 'vitest';
import { cpu } from '../src';
import { PACE, SORT } from '../src/tuning';
import { expectItems, randomWords } from './support';

type Items = Uint32Array | Int32Array | BigUint64Array;
const storageOf = (items: Items) =>
  items instanceof BigUint64Array ? 'u64' : items instanceof Int32Array ? 'i32' : 'u32';
const bytesOf = (items: Items) => new Uint8Array(items.buffer, items.byteOffset, items.byteLength);

/** Runs a plan on device copies of some arrays, and copies them all back. */
async function run(
  backend: Backend<unknown, true>,
  build: (view: (items: Items) => View<unknown>) => AnyPlan<unknown>,
) {
  const views = new Map<Items, View<unknown>>();
  const plan = build((items) => {
    if (!views.has(items)) {
      const buffer = backend.alloc(items.byteLength, false);
      backend.map!(buffer, 0, items.byteLength).set(bytesOf(items));
      views.set(items, { buffer, storage: storageOf(items), offset: 0, length: items.length });
    }
    return views.get(items)!;
  });
  const step = await backend.prepare(plan, false);
  step.run(new Uint32Array());
  step.dispose();
  for (const [items, { buffer }] of views) {
    await backend.read(buffer, 0, bytesOf(items));
    backend.free(buffer);
  }
  await backend.sync();
}

describe.each([1, 3])('on %i threads', async (threads) => {
  const backend = (await cpu({ threads }).open()) as Backend<unknown, true>;
  afterAll(() => backend.close());

  describe.each(['u32', 'u64'] as const)('a sort of %s', (type) => {
    // The rank leaves out the lowest bit, which shows whether equal keys stayed in order.
    const item: Fn = {
      inputs: [type],
      nodes: [
        { op: 'input', type, slot: 0 },
        { op: 'const', type, value: type === 'u64' ? 1n : 1 },
        { op: 'shr', type, args: [0, 1] },
      ],
      outputs: [2],
    };
    const words = type === 'u64' ? 2 : 1;
    const KEYS = {
      random: (word: number) => word,
      equal: (word: number, isLow: boolean) => (isLow ? 6 | (word & 1) : 9),
      few: (word: number, isLow: boolean) => word & (isLow ? 0x8000_0011 : 0),
      'close, but for outliers': (word: number, isLow: boolean) => (word % 100_003 ? (isLow ? word >>> 18 : 5) : word),
      'tied at the top': (word: number, isLow: boolean) => (isLow ? word >>> 8 : word & 0xf000_1000),
    };

    async function check(length: number, kind: keyof typeof KEYS, lines: number | Uint32Array, turn: number) {
      const bits = randomWords(length * words).map((word, at) => KEYS[kind](word, at % words === 0));
      const keys = type === 'u64' ? new BigUint64Array(bits.buffer) : bits;
      const offsets =
        typeof lines === 'number' ? new Uint32Array(lines + 1).map((_, i) => (i * length) / lines) : lines;
      const order = new Uint32Array(length).map((_, i) => i);
      const indices = new Uint32Array(length).fill(NO_INDEX);
      const byRank = (a: number, b: number) =>
        (words > 1 && bits[2 * a + 1]! - bits[2 * b + 1]!) || (bits[words * a]! >>> 1) - (bits[words * b]! >>> 1);
      offsets.subarray(1).forEach((end, line) => {
        const part = order.subarray(offsets[line], end).sort(byRank);
        indices.set(
          part.map((position) => position - offsets[line]!),
          offsets[line],
        );
      });
      const wantedKeys = Array.from(order, (position) => keys[position]);

      const [carried, inPlace] = [turn % 3, turn % 2];
      const values = new Uint32Array(length).map((_, i) => i);
      const inputs = carried === 2 ? [keys, values] : [keys];
      const outputs = (carried ? [keys, values] : [keys]).map((items) => (inPlace ? items : items.slice().reverse()));
      await run(backend, (view) => ({
        kind: 'sort',
        bits: 32 * words - 1,
        kernel: {
          key: `${type} ${carried}`,
          inputs: inputs.map(storageOf),
          outputs: outputs.map(storageOf),
          paramWords: 0,
          item,
        },
        inputs: inputs.map(view),
        outputs: outputs.map(view),
        geometry:
          typeof lines === 'number'
            ? { kind: 'axis', outer: lines, length: length / lines, inner: 1 }
            : { kind: 'segments', length, offsets: view(lines) },
      }));
      const what = `${length} ${kind} keys, turn ${turn}`;
      expectItems(outputs[0]!, wantedKeys, what);
      if (carried) expectItems(outputs[1]!, carried === 2 ? order : indices, what);
    }

    const kinds = Object.keys(KEYS) as (keyof typeof KEYS)[];

    it('orders short rows', async () => {
      let turn = 0;
      for (const length of [1, 2, 5, 31, SORT.fewItems, SORT.fewItems + 1, 301, SORT.wideItems + 1]) {
        for (const kind of kinds) await check(9 * length, kind, 9, turn++);
      }
    });

    it('splits a long line', async () => {
      const length = (threads > 1 ? 5 * SORT.rangeItems.least : SORT.rangeItems.most) + 3;
      for (const [turn, kind] of kinds.entries()) await check(length, kind, 1, turn + threads);
    });

    it('orders segments of every size, and leaves the items around them', async () => {
      const offsets = Uint32Array.of(3, 3, 4, 60, 16_384, 16_390, 90_000, 90_000, 200_001, 200_040);
      for (const [turn, kind] of kinds.entries()) await check(220_000, kind, offsets, turn + threads);
    });
  });

  it.each(['store', 'add', 'min', 'max'] as const)(
    'a scatter can %s, and raises the greatest fault',
    async (combine) => {
      const item: Fn = {
        inputs: ['u32', 'i32'],
        nodes: [
          { op: 'input', type: 'u32', slot: 0 },
          { op: 'input', type: 'i32', slot: 1 },
          { op: 'position', type: 'u32' },
        ],
        outputs: [0, 1, 2],
      };
      const kernel = {
        key: 'scatter',
        inputs: ['u32', 'i32'],
        outputs: ['i32'],
        paramWords: 0,
        item,
        raises: () => new Error(),
      } as const;
      const meet = {
        store: (_: number, value: number) => value,
        add: (a: number, b: number) => a + b,
        min: Math.min,
        max: Math.max,
      };
      for (const [length, size] of [
        [7, 3],
        [300_001, 5],
        [300_001, PACE.laneTablePlaces + 1],
        [300_001, 200_001],
      ] as const) {
        const places = randomWords(length).map((word) => word % (size + 2));
        const values = new Int32Array(places.map((place, i) => Math.imul(combine === 'store' ? place : i, 0x9e3779b1)));
        const [out, status] = [new Int32Array(size).fill(77), Uint32Array.of(2)];
        const want = out.slice();
        places.forEach((place, i) => (want[place] = meet[combine](want[place]!, values[i]!)));
        await run(backend, (view) => ({
          ...{ kind: 'scatter', combine, length, kernel },
          ...{ inputs: [view(places), view(values)], outputs: [view(out)], status: view(status) },
        }));
        expectItems(out, want, `${length} into ${size}`);
        expect(status[0]).toBe(length - 1);
      }
    },
  );
});
