// Places with no value: `fill`, and `minCount` in `reduce`.
import { checkFold } from '../checks/fold';
import { builtIn } from '../oracles/built-ins';
import type { Subject } from '../oracles/loop';
import { checksum, ledger } from '../oracles/own-operators';
import { ops, type Term } from '../support/api';
import { randomMask, randomOffsets } from '../support/data';
import { expectRejection, expectSame } from '../support/expect';
import { atLevel, type Case, defineCase, type Group } from '../support/trial';

const LENGTH = 3001;

/** Where an integer result needs a `fill`, `checkFold` demands the error and then gives one. */
const tooFew = (subject: Subject): Case =>
  defineCase(
    `reduce with minCount, ${subject.name}`,
    async (trial) => {
      const [mask, offsets] = [randomMask(trial.random, LENGTH, 0.7), randomOffsets(trial.random, LENGTH, 'tiny')];
      for (const options of [{ minCount: 1 }, { minCount: 2 }, { minCount: 3, fill: 5 }]) {
        await checkFold(trial, 'reduce', subject, { ...options, length: LENGTH, mask, offsets });
      }
    },
    3,
  );

export const gapCases: Group = (level) => [
  ...atLevel(
    level,
    [builtIn('max', 'f32'), builtIn('max', 'i16'), builtIn('sum', 'i32', { as: 'i32' })],
    [
      builtIn('argmin', 'i32'),
      builtIn('count', 'u8'),
      builtIn('std', 'f64'),
      builtIn('first', 'u64'),
      checksum,
      ledger,
    ],
  ).map(tooFew),
  defineCase('an exact sum of too few items takes fill', async ({ ctx }) => {
    const sum = (minCount: number): Promise<unknown> =>
      ctx.reduce(Float32Array.of(1, NaN, 2), ops.sum({ exact: true }), { skipNaN: true, minCount, fill: -1 });
    expectSame([await sum(2), await sum(3)], [3, -1]);
  }),
  defineCase('a fill must fit the dtype of the result', async ({ ctx }) => {
    for (const fill of [NaN, 0.5, 256, '0']) {
      await expectRejection(ctx.pool(Uint8Array.of(1), ops.max(), { window: 1, fill }), 'invalid-argument', 'fill');
    }
  }),
  defineCase('an item that a mask leaves out of a map takes fill, or 0', async ({ ctx }) => {
    const [x, same, mask] = [Int32Array.of(4, 5), (v: Term) => v, Uint32Array.of(0b10)];
    expectSame(await ctx.map(x, same, { mask }), Int32Array.of(0, 5));
    expectSame(await ctx.map(x, same, { mask, fill: -1 }), Int32Array.of(-1, 5));
  }),
  defineCase('with no test, compact and indices keep every present item', async ({ ctx }) => {
    const x = Float32Array.of(1, 0, NaN, 3);
    expectSame(await ctx.compact(x, { skipNaN: true }), Float32Array.of(1, 0, 3));
    expectSame(await ctx.indices(x, { mask: Uint32Array.of(0b0110) }), Uint32Array.of(1, 2));
  }),
];
