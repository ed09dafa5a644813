// Pools that run a hasty operator first, which only large inputs do with the usual tuning.
import { createContext, ops } from '@upsweep/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openBackend } from '../src/backend';
import { openDevice } from '../src/runtime';
import { TUNING } from '../src/tuning';

const LENGTH = 9000;
const NEVER_BRIEF = { ...TUNING, operator: { ...TUNING.operator, briefItems: 0 } };

/** A large mean and gaps, with stretches of items that are huge, tiny, equal and all absent, and one infinity. */
function series(extreme: number): number[] {
  const items = Array.from({ length: LENGTH }, (_, i) => (i % 19 === 7 ? NaN : 1000 + Math.sin(i * i)));
  for (let i = 2000; i < 2400; i++) [items[i], items[i + 1000]] = [Math.cos(i) * extreme, Math.cos(i) / extreme];
  items[7000] = Infinity;
  return items.fill(0.1, 4000, 4400).fill(NaN, 5000, 5400);
}

function deviation(window: number[]): number {
  const present = window.filter((x) => !Number.isNaN(x));
  const unit = 2 ** Math.floor(Math.log2(Math.max(...present.map(Math.abs))));
  const gaps = present.map((x) => x / unit - present[0]! / unit);
  const mean = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
  const squares = gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0);
  return gaps.length < 2 ? NaN : unit * Math.sqrt(squares / (gaps.length - 1));
}

export function describeHastyPools(): void {
  describe.each([
    ['f64', Float64Array, 1e250, 1e-12, 20],
    ['f32', Float32Array, 1e30, 1e-4, 300],
  ] as const)('a rolling std of %s', (_, Items, extreme, bound, window) => {
    it('is right where the hasty operator gives up, and owes nothing to items outside a window', async () => {
      const open = async () => openBackend(await openDevice(0), NEVER_BRIEF);
      const ctx = await createContext({ backend: { name: 'cuda', open } });
      onTestFinished(() => ctx.dispose());
      const roll = (items: Float32Array | Float64Array) =>
        ctx.pool(items, ops.std(), { window, padding: 'causal', skipNaN: true, minCount: 1 });
      const items = Items.from(series(extreme));
      const got = Array.from(await roll(items));
      const wrong = got.findIndex((value, i) => {
        const wanted = deviation(Array.from(items.subarray(Math.max(0, i + 1 - window), i + 1)));
        return !Object.is(value, wanted) && !(Math.abs(value - wanted) <= bound * wanted);
      });
      expect(wrong).toBe(-1);

      const changed = Array.from(await roll(items.fill(extreme, 1000, 1001)));
      const outside = (values: number[]): number[] => values.filter((_, i) => i < 1000 || i >= 1000 + window);
      expect(outside(changed)).toEqual(outside(got));
    });
  });
}
