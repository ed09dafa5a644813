// Seeded shapes, windows and segments against plain loops. Tiny tiles reach every level of every kernel with little
// data, and the card's own tuning runs too, since conformance on a software adapter uses neither.
import { type Context, createContext, defineOperator, ops } from '@upsweep/core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { NVIDIA, type TileTuning, type Tuning } from '../src/tuning';
import { firstDifference, hash, hashStep, noise, testPlugin } from './support';

const ROUNDS = Number(process.env.UPSWEEP_ROUNDS ?? 20);

const tile = { threads: 32, items: [4], registers: 0 };
const TINY: Tuning = {
  ...NVIDIA,
  width: 8,
  fold: { threads: 32, batch: 2, items: 4, busyThreads: 64 },
  direct: { taps: 3, loads: 1 },
  wideColumns: 6,
  walk: { tiles: 3, busyGroups: 2 },
  scan: tile,
  wideScan: tile,
  longScan: { ...tile, leastRows: 0 },
  laneScan: { ...tile, fields: 2, leastLanes: 4, quadItems: 4 },
  segments: tile,
  slide: [tile],
  slideStride: 4,
};

/** The card's largest tiles alone, with their loops rolled: each further variant costs an emulator a compile. */
const largest = <Tile extends TileTuning>(tuning: Tile): Tile => ({ ...tuning, items: tuning.items.slice(-1) });
const LARGEST: Tuning = {
  ...NVIDIA,
  rolled: true,
  unrolling: { leastItems: 32, busyThreads: 1 },
  scan: largest(NVIDIA.scan),
  wideScan: largest(NVIDIA.wideScan),
  longScan: { ...largest(NVIDIA.longScan), leastRows: 0 },
  laneScan: { ...largest(NVIDIA.laneScan), leastLanes: 4 },
  segments: largest(NVIDIA.segments),
  slide: NVIDIA.slide.slice(-1).map((tiles) => ({ ...tiles, items: [8, 16] })),
};

const xorStep = (state: number, item: number) => (state ^ item) >>> 0;

function generator(seed: number) {
  let count = seed * 100_003;
  const below = (limit: number) => noise(count++) % limit;
  /** From 1 to `limit`, with each order of magnitude as likely. */
  const size = (limit: number) => Math.floor(Math.max(limit, 1) ** (below(1001) / 1000));
  const items = (length: number) => Uint32Array.from({ length }, () => noise(count++));
  return { below, size, items };
}

function drawShape({ below, size }: ReturnType<typeof generator>, most: number): [number, number, number] {
  const outer = below(2) ? 1 : size(300);
  const inner = below(2) ? 1 : size(300);
  return [outer, Math.max(size(most / outer / inner), size(most / outer / inner)), inner];
}

/** The hash, with so much `f64` arithmetic beside it that each thread works through a run by itself. */
const costlyHash = defineOperator({
  name: 'costlyHash',
  input: 'u32',
  state: { scale: 'u32', hash: 'u32', ones: 'f64', twos: 'f64' },
  identity: { scale: 1, hash: 0, ones: 0, twos: 0 },
  lift: (x, index) => ({ scale: 31, hash: x.add(index), ones: 1, twos: 2 }),
  combine: (l, r) => ({
    scale: l.scale.mul(r.scale),
    hash: l.hash.mul(r.scale).add(r.hash),
    ones: l.ones.add(r.ones),
    twos: l.twos.add(r.twos),
  }),
  finish: (s) => s.ones.mul(2).eq(s.twos).select(s.hash, 0),
}) as unknown as typeof hash;

const SETTINGS = [
  {
    name: 'short runs, in order',
    tuning: { ...TINY, brief: { ...TINY.brief, items: 0 }, serial: { threads: 8, items: 6, slice: 4 } },
    most: 6000,
    op: costlyHash,
    step: hashStep,
  },
  { name: 'tiny tiles, in order', tuning: TINY, most: 12_000, op: hash, step: hashStep },
  {
    name: "a card's tiles, commuting",
    tuning: process.env.UPSWEEP_REAL_GPU ? NVIDIA : LARGEST,
    most: 60_000,
    op: ops.bitXor() as unknown as typeof hash,
    step: xorStep,
  },
];

describe.each(SETTINGS)('$name', ({ tuning, most, op, step }) => {
  let ctx: Context;
  beforeAll(async () => void (ctx = await createContext({ backend: testPlugin(tuning) })));
  afterAll(() => ctx.dispose());

  /** Scans the items at `first + k * gap` into `out`, and gives their total. */
  function scanLine(x: Uint32Array, out: Uint32Array, first: number, gap: number, length: number, mode: number) {
    let state = 0;
    for (let k = 0; k < length; k++) {
      const index = mode & 2 ? length - 1 - k : k;
      const next = step(state, x[first + index * gap]!, index);
      out[first + index * gap] = mode & 1 ? state : next;
      state = next;
    }
    return state;
  }
  const direction = (mode: number) => ({ exclusive: Boolean(mode & 1), reverse: Boolean(mode & 2) });

  it('reduces and scans along an axis', async () => {
    for (let seed = 0; seed < ROUNDS; seed++) {
      const random = generator(seed);
      const shape = drawShape(random, most);
      const [outer, length, inner] = shape;
      const x = random.items(outer * length * inner);
      const [mode, scanned] = [seed % 4, new Uint32Array(x.length)];
      const lines = (how: number) =>
        Uint32Array.from({ length: outer * inner }, (_, line) =>
          scanLine(x, scanned, Math.floor(line / inner) * length * inner + (line % inner), inner, length, how),
        );
      expect(firstDifference(await ctx.reduce(x, op, { shape, axis: 1 }), lines(0)), `reduce ${shape}`).toBe(-1);
      lines(mode);
      const got = await ctx.scan(x, op, { shape, axis: 1, ...direction(mode) });
      expect(firstDifference(got, scanned), `scan ${shape}, mode ${mode}`).toBe(-1);
    }
  });

  // Segments have no kernel in runs.
  if (op !== costlyHash) {
    it('reduces and scans segments', async () => {
      for (let seed = 0; seed < ROUNDS; seed++) {
        const { below, size, items } = generator(seed);
        const longest = size(most);
        let end = 0;
        const count = size(most / Math.sqrt(longest) / 2) + 1;
        const offsets = Uint32Array.from(
          { length: count },
          (_, n) => (end += n && below(3) ? size(longest) % (most - end + 1) : 0),
        );
        const x = items(end);
        const [mode, scanned] = [seed % 4, new Uint32Array(end)];
        const segments = (how: number) =>
          offsets.subarray(1).map((last, n) => scanLine(x, scanned, offsets[n]!, 1, last - offsets[n]!, how));
        expect(firstDifference(await ctx.reduce(x, op, { offsets }), segments(0)), `reduce, seed ${seed}`).toBe(-1);
        segments(mode);
        const got = await ctx.scan(x, op, { offsets, ...direction(mode) });
        expect(firstDifference(got, scanned), `scan, seed ${seed}`).toBe(-1);
      }
    });
  }

  it('pools with any window, stride, dilation and padding', async () => {
    for (let seed = 0; seed < 2 * ROUNDS; seed++) {
      const random = generator(seed);
      const { below, size } = random;
      const shape = drawShape(random, most / 4);
      const [outer, length, inner] = shape;
      const x = random.items(outer * length * inner);
      const dilation = below(2) ? 1 : size(40);
      const window = Math.max(size((2 * length) / dilation), size((2 * length) / dilation));
      const stride = below(2) ? 1 : size(window + 5);
      const span = dilation * (window - 1) + 1;
      const padding: [number, number] = [below(span), below(span)];
      const results = Math.max(Math.floor((length + padding[0] + padding[1] - span) / stride) + 1, 0);

      const options = { shape, axis: 1, window, stride, dilation, padding };
      const got = await ctx.pool(x, op, options);
      expect(got.length).toBe(outer * results * inner);
      // A sample of the results, since a plain loop over them all takes the square of the length.
      const every = 1 + 2 * Math.floor((got.length * window) / 1e6);
      let wrong = -1;
      for (let at = 0; at < got.length && wrong < 0; at += every) {
        const row = Math.floor(at / inner);
        let state = 0;
        for (let k = 0, index = (row % results) * stride - padding[0]; k < window; k++, index += dilation) {
          if (index < 0 || index >= length) continue;
          state = step(state, x[(Math.floor(row / results) * length + index) * inner + (at % inner)]!, index);
        }
        if (got[at] !== state) wrong = at;
      }
      expect(wrong, JSON.stringify(options)).toBe(-1);
    }
  });
});

it('slides in a tile that is cut to its window', async () => {
  const ctx = await createContext({
    backend: testPlugin({ ...NVIDIA, slide: [{ threads: 32, items: [2, 4], registers: 48 }] }),
  });
  const [x, window] = [generator(1).items(3000), 379];
  const call = [x, hash, { window }] as const;
  expect(await ctx.source('pool', ...call)).toMatch(/THREADS = 96u/);
  const want = x
    .subarray(window - 1)
    .map((_, first) =>
      x.subarray(first, first + window).reduce((state, item, k) => hashStep(state, item, first + k), 0),
    );
  expect(firstDifference(await ctx.pool(...call), want)).toBe(-1);
  await ctx.dispose();
});
