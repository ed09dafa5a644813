// Sorts in tiles so small that short inputs reach every kernel, ranked by ballots and by masks.
import { createContext } from '@upsweep/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SOFTWARE, type Tuning } from '../src/tuning';
import { type DeviceKind, firstDifference, makeDevice, noise, testPlugin } from './support';

const TINY: Tuning = {
  ...SOFTWARE,
  sort: { ...SOFTWARE.sort, small: { threads: 32, items: 2 }, large: { threads: 64, items: 3 }, chunkTiles: 2 },
};

function stableOrder(keys: ArrayLike<number | bigint>, begin = 0, end = keys.length): number[] {
  const indices = Array.from({ length: end - begin }, (_, index) => index);
  return indices.sort(
    (a, b) => Number(keys[begin + a]! > keys[begin + b]!) - Number(keys[begin + a]! < keys[begin + b]!),
  );
}

/** Written-out loops, and with subgroups of 16 or more, more threads than digits. */
const WIDE: Tuning = { ...TINY, rolled: false, sort: { ...TINY.sort, large: { threads: 512, items: 1 }, teams: 64 } };

describe.each<[DeviceKind, Tuning]>([
  ['default-limits', TINY],
  ['no-subgroups', TINY],
  ['full', WIDE],
])('on a %s device', (kind, tuning) => {
  async function open() {
    const ctx = await createContext({ backend: testPlugin(tuning, () => makeDevice(kind)) });
    onTestFinished(() => ctx.dispose());
    return ctx;
  }

  it('keeps ties in order at every length, with digits that vary and digits that do not', async () => {
    const ctx = await open();
    for (const length of [1, 16, 17, 191, 192, 193, 1537, 5000]) {
      for (const mask of [0, 0x0300_ff01, 0xffff_ffff]) {
        const keys = Uint32Array.from({ length }, (_, at) => noise(at) & mask);
        expect(firstDifference(await ctx.argsort(keys), stableOrder(keys)), `${length} ${mask}`).toBe(-1);
      }
    }
  });

  it('sorts segments of every size at once', async () => {
    const ctx = await open();
    const bounds = [3];
    for (const length of [0, 1, 5, 16, 17, 64, 65, 192, 193, 0, 2100, 2, 900]) bounds.push(bounds.at(-1)! + length);
    const keys = Uint32Array.from({ length: bounds.at(-1)! + 2 }, (_, at) => noise(at) & 0x0100_0307);
    const inside = bounds.slice(1).flatMap((end, segment) => stableOrder(keys, bounds[segment], end));
    const none = (count: number): number[] => Array(count).fill(2 ** 32 - 1);
    const order = await ctx.argsort(keys, { offsets: Uint32Array.from(bounds) });
    expect(firstDifference(order, [...none(3), ...inside, ...none(2)])).toBe(-1);
  });

  it('sorts wide keys and their values in place, up to an active length', async () => {
    const ctx = await open();
    const host = BigUint64Array.from({ length: 1000 }, (_, at) => (BigInt(noise(at) & 0xf00f) << 40n) | BigInt(at % 3));
    const [keys, values] = [await ctx.upload(host), await ctx.upload(Uint32Array.from(host.keys()))];
    await ctx.sort(keys, { values, out: { keys, values }, activeLength: await ctx.upload(Uint32Array.of(777)) });
    const order = [...stableOrder(host, 0, 777), ...[...host.keys()].slice(777)];
    expect(firstDifference(await values.read(), order)).toBe(-1);
    expect(
      firstDifference(
        await keys.read(),
        order.map((at) => host[at]!),
      ),
    ).toBe(-1);
  });
});
