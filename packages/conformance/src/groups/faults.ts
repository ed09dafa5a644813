// A fault in the data is an error, on the device too: it fails its own call or step, once, and nothing else.
import { type Context, type DeviceArray, ops, type Term } from '../support/api';
import { expectRejection, expectSame, expectThrow } from '../support/expect';
import { atLevel, defineCase, type Group } from '../support/trial';

const LENGTH = 20_000;
const ones = (): Float32Array => new Float32Array(LENGTH).fill(1);

/** Offsets of segments of two items, with one of them replaced. */
function offsetsWith(at: number, offset: number): Uint32Array {
  return Uint32Array.from({ length: LENGTH / 2 + 1 }, (_, i) => (i === at ? offset : 2 * i));
}

async function withUploads(
  ctx: Context,
  arrays: readonly unknown[],
  use: (...uploaded: DeviceArray[]) => Promise<void>,
): Promise<void> {
  const uploaded = await Promise.all(arrays.map((array) => ctx.upload(array)));
  await use(...uploaded).finally(() => uploaded.forEach((array) => array.dispose()));
}

async function expectBadOffsets(ctx: Context, bad: Uint32Array | Int32Array, mention: string): Promise<void> {
  await withUploads(ctx, [ones(), bad], async (x, offsets) => {
    const [before, reduced, scanned, after] = [
      ctx.reduce(x, ops.sum()),
      ctx.reduce(x, ops.sum(), { offsets }),
      ctx.scan(x, ops.sum(), { offsets }),
      ctx.reduce(x, ops.sum()),
    ];
    await Promise.all([reduced, scanned].map((call) => expectRejection(call, 'invalid-argument', mention)));
    expectSame(await Promise.all([before, after]), [LENGTH, LENGTH], 'the calls around them');
  });
}

export const faultCases: Group = (level) => [
  defineCase('offsets on the device that fall or leave the data', async (trial) => {
    for (const { ctx } of atLevel(level, [trial], [trial.cramped()])) {
      await expectBadOffsets(ctx, offsetsWith(9001, 7), 'offsets[9001]');
      await expectBadOffsets(ctx, offsetsWith(LENGTH / 2, LENGTH + 1), `offsets[${LENGTH / 2}]`);
      await expectBadOffsets(ctx, offsetsWith(17, 2 ** 32 - 1), 'offsets[17]');
      await expectBadOffsets(ctx, Int32Array.of(-1, 4), 'offsets[0]');
      await expectBadOffsets(ctx, Uint32Array.of(LENGTH + 1), 'offsets[0]');
    }
  }),
  defineCase("a step's fault rejects the next read or sync, once", ({ ctx }) =>
    withUploads(ctx, [ones(), offsetsWith(0, 0), new Float32Array(LENGTH / 2)], async (x, offsets, out) => {
      const step = await ctx.prepare('reduce', x, ops.sum(), { offsets, out });
      const runWith = (items: Uint32Array): Promise<void> => {
        const written = offsets.write(items);
        step.run();
        return written;
      };
      for (const next of [() => out.read(), () => ctx.sync()]) {
        await runWith(offsetsWith(5, 3));
        await runWith(offsetsWith(0, 0));
        expectSame(await ctx.reduce(x, ops.sum()), LENGTH, 'an ordinary call');
        await expectRejection(next(), 'invalid-argument', 'prepared reduce');
        expectSame(await out.read(), new Float32Array(LENGTH / 2).fill(2));
      }
      await runWith(offsetsWith(5, 3));
      step.dispose();
      await expectRejection(ctx.sync(), 'invalid-argument', 'offsets[5]');
    }),
  ),
  defineCase(
    'an argument too many',
    ({ ctx }) =>
      withUploads(ctx, [Uint32Array.of(1, 2), Uint32Array.of(0, 0)], async (x, out) => {
        const step = await ctx.prepare('map', x, (v: Term) => v, { out });
        const loose = (method: unknown): ((...args: unknown[]) => never) => method as never;
        expectThrow(() => loose(x.subarray).call(x, 0, 2, 2), 'invalid-argument', 'subarray');
        expectThrow(() => loose(step.run)(x), 'invalid-argument', 'run');
        await expectRejection(ctx.scan(x, ops.sum(), {}, { exclusive: true }), 'invalid-argument', 'exclusive');
        await expectRejection(loose(x.write).call(x, Uint32Array.of(3, 4), 1), 'invalid-argument', 'write');
        await expectRejection(loose(ctx.alloc)('u32', 1, 7), 'invalid-argument', 'alloc');
        step.dispose();
      }),
    0.2,
  ),
];
