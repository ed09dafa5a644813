// Options together with the primitives that they are seldom seen with.
import { gather, positionsWhere } from '../checks/selection';
import { answerOf } from '../checks/vote';
import { linesOf } from '../oracles/geometry';
import { broadcast, type DeviceArray, ops, type Options, type Term, type Terms } from '../support/api';
import { isPresent, randomColumn, randomMask, randomOffsets } from '../support/data';
import { columnOf, makeColumn } from '../support/dtypes';
import { exactly, expectItems, expectSame } from '../support/expect';
import { atLevel, type Case, defineCase, type Group } from '../support/trial';
import { randomVoters, sameValueZero } from '../support/voters';
import { randomKeys } from './selection';

const LENGTH = 9000;

const order = defineCase('the order is mask, map, skipNaN', async ({ ctx }) => {
  const x = Float32Array.of(-1, 4, NaN, 16, 25);
  const map = (item: Term): Term => item.isNaN().select(9, item).sqrt();
  const got = await ctx.scan(x, ops.count(), { mask: Uint32Array.of(0b10111), map, skipNaN: true });
  expectSame(got, Uint32Array.of(0, 1, 2, 2, 3));
});

const maskedMap = defineCase('map gives NaN or 0 for an absent item', async ({ ctx, random }) => {
  const [{ items }, mask] = [randomColumn(random, 'i16', LENGTH), randomMask(random, LENGTH, 0.5)];
  const got = await ctx.map(items, (x: Term) => ({ whole: x.neg(), float: x.to('f32') }), { mask });
  expectSame(got, {
    whole: Int32Array.from(items, (item, i) => (isPresent(mask, i) ? -Number(item) : 0)),
    float: Float32Array.from(items, (item, i) => (isPresent(mask, i) ? Number(item) : NaN)),
  });
});

const maskedPartition = defineCase('partition leaves absent items out', async ({ ctx, random }) => {
  const { column, test, mask, passes, present } = randomVoters(
    random,
    { dtype: 'i32', tested: true, masked: true },
    LENGTH,
    'half',
  );
  const [passing, others] = [true, false].map((side) =>
    positionsWhere(LENGTH, (i) => present(i) && passes(i) === side),
  );
  const values = gather(column, passing!.concat(others!)).items;
  expectSame(await ctx.partition(column.items, test, { mask }), { values, count: passing!.length });
});

const maskedRuns = defineCase('a run goes on across absent keys', async ({ ctx, random }) => {
  const [keys, mask] = [randomKeys(random, 'i32', LENGTH), randomMask(random, LENGTH, 0.5)];
  const present = positionsWhere(LENGTH, (i) => isPresent(mask, i));
  const starts = present.filter((i, k) => !k || !sameValueZero(keys.items[i]!, keys.items[present[k - 1]!]!));
  const wanted = { keys: gather(keys, starts).items, offsets: Uint32Array.from([...starts, LENGTH]) };
  expectSame(await ctx.runs(keys.items, { mask }), wanted);
});

function voteByLines(vote: 'any' | 'count' | 'equal'): Case {
  return defineCase(
    `vote.${vote} of rows and of segments`,
    async ({ ctx, random }) => {
      const voters = randomVoters(random, { dtype: 'u8', tested: true }, LENGTH, 'few');
      for (const layout of [{ shape: [90, 100] }, { offsets: randomOffsets(random, LENGTH, 'middling') }]) {
        const answers = linesOf(layout, LENGTH).map(
          ({ start, length }) => +answerOf(vote, voters, start, start + length),
        );
        expectItems(
          await ctx.vote[vote](voters.column.items, voters.test, layout),
          exactly(columnOf(vote === 'count' ? 'u32' : 'u8', answers)),
        );
      }
    },
    2,
  );
}

const broadcastInFold = defineCase(
  'a fused map takes a broadcast column',
  async ({ ctx, random }) => {
    const [x, shape] = [randomColumn(random, 'u32', LENGTH).items as Uint32Array, [100, 90]];
    const input = { x, top: broadcast(await ctx.reduce(x, ops.max(), { shape, axis: 0 })) };
    const got = await ctx.reduce(input, ops.max(), { shape, axis: 0, map: (v: Terms<'x' | 'top'>) => v.top.sub(v.x) });
    const ranges = makeColumn('u32', 90, (column) => {
      const items = x.filter((_, i) => i % 90 === column);
      return Math.max(...items) - Math.min(...items);
    });
    expectItems(got, exactly(ranges));
  },
  3,
);

const preparedSplits = defineCase(
  'partition and runs can be prepared',
  async (trial) => {
    const { column, test, passes } = randomVoters(trial.random, { dtype: 'i32', tested: true }, LENGTH, 'half');
    const [passing, others] = [true, false].map((side) => positionsWhere(LENGTH, (i) => passes(i) === side));
    const keys = randomKeys(trial.random, 'i32', LENGTH);
    const starts = positionsWhere(LENGTH, (i) => keys.items[i] !== keys.items[i - 1]);

    await trial.staged('prepared steps', trial.placements(2, 'device'), async (stage) => {
      const outCount = (await stage.output('u32', 1)) as DeviceArray;
      const countOf = async (name: string, ...args: [...unknown[], Options]): Promise<unknown> => {
        const step = await trial.ctx.prepare(name, ...args);
        step.run();
        step.dispose();
        return (await outCount.read())[0];
      };
      const values = await stage.output('i32', LENGTH);
      expectSame(
        await countOf('partition', await stage.input(column), test, { out: values, outCount }),
        passing!.length,
      );
      await stage.expect(values, exactly(gather(column, passing!.concat(others!))));
      const out = {
        keys: await stage.output('i32', starts.length),
        offsets: await stage.output('u32', starts.length + 1),
      };
      expectSame(await countOf('runs', await stage.input(keys), { out, outCount }), starts.length);
      await stage.expect(out.keys, exactly(gather(keys, starts)), 'the keys');
      await stage.expect(out.offsets, exactly(columnOf('u32', [...starts, LENGTH])), 'the offsets');
    });
  },
  5,
);

export const combinationCases: Group = (level) =>
  atLevel(
    level,
    [order],
    [
      maskedMap,
      maskedPartition,
      maskedRuns,
      voteByLines('any'),
      voteByLines('count'),
      voteByLines('equal'),
      broadcastInFold,
      preparedSplits,
    ],
  );
