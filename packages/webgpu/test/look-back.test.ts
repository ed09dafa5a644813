// The single pass must give the same bits when a workgroup has to stand in for one that has not run.
import { type Context, createContext, ops } from '@upsweep/core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { NVIDIA, type Tuning } from '../src/tuning';
import { firstDifference, makeDevice, noise, rewriteShaders, testPlugin } from './support';

const TUNING: Tuning = {
  ...NVIDIA,
  laneScan: { threads: 64, items: [8], registers: 0, fields: 1, leastLanes: 4, quadItems: 8 },
  vote: { threads: 64, items: 3 },
  patience: 4,
  pause: { tiles: 2, shuffles: 3 },
};
/** Enough tiles for three levels at subgroups of 4 and 8, and two above that. */
const LENGTH = 64 * 8 * 150 + 17;

let usual: Context;
let stalled: Context;
let reversedShaders = 0;

/** Workgroups take the tiles last to first, so that those which start first wait for all the others. */
async function reversingDevice(): Promise<GPUDevice> {
  const device = await makeDevice('full');
  rewriteShaders(device, (code) => {
    if (!code.includes('fn read_level')) return code;
    const reversed = code.replace('run(first + step);', 'run(args.groups - 1u - first);');
    reversedShaders += Number(reversed !== code);
    return reversed;
  });
  return device;
}

beforeAll(async () => {
  usual = await createContext({ backend: testPlugin(TUNING, () => makeDevice('full')) });
  stalled = await createContext({ backend: testPlugin(TUNING, reversingDevice) });
});
afterAll(() => Promise.all([usual.dispose(), stalled.dispose()]));

it('scans floats to the same bits', async () => {
  const x = Float32Array.from({ length: LENGTH }, (_, i) => (noise(i) / 2 ** 32) * 10 ** (i % 5));
  const before = reversedShaders;
  const [want, got] = await Promise.all([usual, stalled].map((ctx) => ctx.scan(x, ops.sum())));
  expect(reversedShaders).toBe(before + 1);
  expect(firstDifference(got!, want!)).toBe(-1);
  let sum = 0;
  expect(x.every((item, i) => Math.abs(got![i]! - (sum += item)) <= 1e-5 * sum)).toBe(true);
});

it.each([false, true])('never strays, with stalls: %s', async (stalls) => {
  const x = Float32Array.from({ length: LENGTH }, (_, i) =>
    noise(i) % 3 ? 0 : ((noise(~i) % 1000) - 200) * 7 ** ((noise(i) % 9) - 6),
  );
  const ctx = stalls ? stalled : usual;
  const [through, before] = [await ctx.scan(x, ops.sum()), await ctx.scan(x, ops.sum(), { exclusive: true })];
  expect(firstDifference(before.subarray(1), through.subarray(0, -1))).toBe(-1);
  const strays = (item: number, i: number) =>
    through[i] !== before[i] && Math.sign(through[i]! - before[i]!) !== Math.sign(item);
  expect(x.findIndex(strays)).toBe(-1);
});

it('compacts to the same items', async () => {
  const x = Uint32Array.from({ length: LENGTH }, (_, i) => noise(i));
  const before = reversedShaders;
  const got = await stalled.compact(x, (v) => v.gt(2 ** 31));
  expect(reversedShaders).toBe(before + 1);
  expect(
    firstDifference(
      got,
      x.filter((item) => item > 2 ** 31),
    ),
  ).toBe(-1);
});
