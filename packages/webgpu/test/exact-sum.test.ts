// The exact sum against BigInt arithmetic, on data that strains the limbs and their counters.
import { type Context, createContext, ops } from '@upsweep/core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { NVIDIA } from '../src/tuning';
import { testPlugin } from './support';

/** A card's tuning, but with threads that take all that their counters hold, as they do there on long inputs. */
const TUNING = { ...NVIDIA, exact: { ...NVIDIA.exact, busyThreads: 1 } };
const FULL_TILES = 2 ** 20;

const FORMATS = [
  { dtype: 'f32', Floats: Float32Array, digits: 24, lowest: -149, places: 254 },
  { dtype: 'f64', Floats: Float64Array, digits: 53, lowest: -1074, places: 2046 },
] as const;

let ctx: Context;
beforeAll(async () => {
  ctx = await createContext({ backend: testPlugin(TUNING) });
});
afterAll(() => ctx.dispose());

const exact = (items: Float32Array | Float64Array): Promise<number> => ctx.reduce(items, ops.sum({ exact: true }));

describe.each(FORMATS)('$dtype', ({ dtype, Floats, digits, lowest, places }) => {
  let state = 7;
  const random = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  const significand = (): number =>
    Math.floor((random() + random() / 2 ** 30) * 2 ** (digits - 1)) * 2 - 2 ** digits + 1;

  it('loses no bit of any exponent', async () => {
    // Each pair leaves only its last bit, and 20 exponents of those add up without rounding.
    for (let first = 0; first < places; first += 20) {
      const items: number[] = [];
      let sum = 0n;
      for (let place = first; place < Math.min(first + 20, places); place++) {
        const [value, unit] = [significand(), 2 ** (place + lowest)];
        items.push(value * unit, (Math.sign(value) - value) * unit);
        sum += BigInt(Math.sign(value)) << BigInt(place - first);
      }
      expect(await exact(Floats.from(items))).toBe(Number(sum) * 2 ** (first + lowest));
    }
  });

  it.each([1, 63, 129, 4099, 70_001])('cancels %i values of all sizes, down to a subnormal', async (count) => {
    const values = Array.from({ length: count }, () => significand() * 2 ** (Math.floor(random() * places) + lowest));
    const tiny = -3 * 2 ** lowest;
    expect(await exact(Floats.from([...values, tiny, ...values.map((value) => -value)]))).toBe(tiny);
  });

  it.each([1, -1])('holds whole tiles of the largest piece, of sign %i', async (sign) => {
    const value = sign * (2 ** digits - 1) * 2 ** (47 + lowest);
    const items = await ctx.alloc(dtype, FULL_TILES);
    await ctx.map(items, (zero) => zero.add(value), { out: items });
    const total = await ctx.reduce(items, ops.sum({ exact: true }));
    expect(total).toBe(Floats.of(value * items.length)[0]);
    items.dispose();
  });

  it('keeps NaN and the infinities apart from the sum', async () => {
    const withItems = (...special: number[]): Promise<number> => exact(Floats.of(1, ...special, 2));
    expect(await withItems(Infinity, Infinity)).toBe(Infinity);
    expect(await withItems(-Infinity)).toBe(-Infinity);
    expect(await withItems(Infinity, -Infinity)).toBeNaN();
    expect(await withItems(NaN, Infinity)).toBeNaN();
  });
});
