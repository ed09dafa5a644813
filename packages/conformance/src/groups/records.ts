// Records of operators, and `of`: each member gives what it would give alone.
import { fieldOf, stageOptions } from '../checks/fold';
import { builtIn } from '../oracles/built-ins';
import { expectedFold, type FoldOptions, type Primitive } from '../oracles/folds';
import type { Subject } from '../oracles/loop';
import { checksum, indexedChecksum, wideChecksum } from '../oracles/own-operators';
import { type Accumulator, ops, type Options, param, scalar, type Term, type Terms } from '../support/api';
import { randomColumn, randomMask, randomOffsets } from '../support/data';
import { type Column, columnOf, type Items } from '../support/dtypes';
import { expectItems, expectRejection, expectSame, expectThat, show, trying } from '../support/expect';
import { joined, pipe, throughJson } from '../support/streams';
import { atLevel, type Case, defineCase, type Group, type Trial } from '../support/trial';

const LENGTH = 6006;

type Members = Record<string, readonly [column: 'price' | 'id', Subject]>;

const FEW: Members = {
  mean: ['price', builtIn('mean', 'f32')],
  peak: ['price', builtIn('argmax', 'f32')],
  hash: ['id', checksum],
};

/** Far more state fields than one operator may have. */
const MANY: Members = {
  ...FEW,
  wide: ['id', wideChecksum],
  std: ['price', builtIn('std', 'f32')],
  indexed: ['id', indexedChecksum],
  range: ['price', builtIn('extent', 'f32')],
  last: ['price', builtIn('last', 'f32')],
};

function of(operator: unknown, pick: (item: Terms<string> & Term, index: Term) => unknown): unknown {
  return (operator as { of(fn: unknown): unknown }).of(pick);
}

function recordOf(members: Members): Options {
  const entries = Object.entries(members).map(([name, [column, { operator }]]) => [
    name,
    of(operator, (item) => item[column]),
  ]);
  return Object.fromEntries(entries) as Options;
}

function randomTable({ random }: Trial): Record<'price' | 'id', Column> {
  return { price: randomColumn(random, 'f32', LENGTH, 'any', 0.2), id: randomColumn(random, 'u32', LENGTH) };
}

function fold(primitive: Primitive, members: Members, title: string, layout: (trial: Trial) => FoldOptions): Case {
  const name = `${primitive} of ${Object.keys(members).length} operators, ${title}`;
  return defineCase(
    name,
    async (trial) => {
      const [table, options] = [randomTable(trial), { skipNaN: true, ...layout(trial) }];
      await trial.staged(show(options), trial.placements(2), async (stage) => {
        const x = { price: await stage.input(table.price), id: await stage.input(table.id) };
        const results = (await trial.ctx[primitive](
          x,
          recordOf(members),
          await stageOptions(stage, options),
        )) as Options;
        for (const [member, [column, subject]] of Object.entries(members)) {
          for (const [at, expected] of expectedFold(primitive, subject, [table[column]], options).entries()) {
            await stage.expect(fieldOf(results[member], subject.outputs[at]!), expected, member);
          }
        }
      });
    },
    3,
  );
}

const streamed = (primitive: 'scan' | 'pool', layout: FoldOptions): Case =>
  defineCase(
    `a streamed ${primitive} of several operators`,
    async (trial) => {
      const [table, options] = [randomTable(trial), { skipNaN: true, ...layout }];
      const members: Members = { ...FEW, wide: MANY.wide! };
      const chunks = [0, 7, 4000].map((begin, at, begins) => ({
        price: table.price.items.subarray(begin, begins[at + 1]),
        id: table.id.items.subarray(begin, begins[at + 1]),
      }));
      const results = (await pipe(trial.ctx.stream[primitive](recordOf(members), options), chunks)) as Options[];
      for (const [member, [column, subject]] of Object.entries(members)) {
        expectedFold(primitive, subject, [table[column]], options).forEach((expected, at) => {
          const pieces = results.map((result) => fieldOf(result[member], subject.outputs[at]!) as Items);
          expectItems(joined(expected.dtype, pieces), expected, member);
        });
      }
    },
    4,
  );

const summary = defineCase(
  'a summary takes folds, a quantile and an exact sum, nested',
  async ({ ctx }) => {
    const operators = {
      count: ops.count(),
      middle: { mean: ops.mean(), median: ops.median() },
      total: ops.sum({ exact: true }),
    };
    expectSame(await ctx.reduce(Float32Array.of(4, NaN, 1, 10), operators, { skipNaN: true }), {
      count: 3,
      middle: { mean: 5, median: 4 },
      total: 15,
    });
  },
  3,
);

const afterMap = defineCase('of comes after map, and gets the index', async ({ ctx }) => {
  const operators = {
    doubled: ops.sum(),
    weighted: of(
      of(ops.sum(), (v) => v.add(1)),
      (v, i) => v.mul(i.to('i32')),
    ),
  };
  const options = { map: (v: Term) => v.mul(2) };
  expectSame(await ctx.reduce(Int32Array.of(5, 6, 7), operators, options), { doubled: 36, weighted: 43 });
  expectSame(await ctx.reduce(Int32Array.of(5, 6, 7), operators.weighted, options), 43);
});

const outs = defineCase('out and fill have the shape of the record', async ({ ctx }) => {
  const operators = { total: ops.sum(), ends: { range: ops.extent() } };
  const out = { total: new BigInt64Array(3), ends: { range: { min: new Int32Array(3), max: new Int32Array(3) } } };
  const options = { window: 2, padding: 'causal', minCount: 2, out };
  const x = Int32Array.of(2e9, 1e9, -5);
  expectThat(
    (await ctx.pool(x, operators, { ...options, fill: { total: -1, ends: 0 } })) === out,
    'it should give back its out',
  );
  expectSame(out, {
    total: BigInt64Array.of(-1n, 3_000_000_000n, 999_999_995n),
    ends: { range: { min: Int32Array.of(0, 1e9, -5), max: Int32Array.of(0, 2e9, 1e9) } },
  });
  await expectRejection(ctx.pool(x, operators, { ...options, fill: { total: -1 } }), 'invalid-argument', 'fill');
  await expectRejection(ctx.pool(x, operators, { ...options, fill: { totl: -1 } }), 'invalid-argument', 'total');
  await expectRejection(ctx.scan(x, operators), 'overflow', 'sum');
  await expectRejection(ctx.scan(x, { ...operators, odd: ops.sum }), 'invalid-argument', 'odd');
  await expectRejection(ctx.scan(x, { pair: ops.dot() }), 'invalid-argument', 'pair');
});

const inPlace = defineCase(
  'every pass reads the input before one writes over it',
  async ({ ctx, random }) => {
    const column = randomColumn(random, 'u32', LENGTH);
    const [x, other] = [await ctx.upload(column.items), await ctx.alloc('u32', LENGTH)];
    const operators = { hash: checksum.operator, wide: wideChecksum.operator };
    await expectRejection(
      ctx.scan(x, operators, { out: { hash: other, wide: other } }),
      'invalid-argument',
      'overlaps',
    );
    const step = await ctx.prepare('scan', x, operators, { out: { hash: x, wide: other } });
    step.run();
    expectItems(await x.read(), expectedFold('scan', checksum, [column])[0]!);
    expectItems(await other.read(), expectedFold('scan', wideChecksum, [column])[0]!);
    for (const owner of [step, x, other]) owner.dispose();
  },
  2,
);

const states = defineCase(
  'the state of a record merges, and a scan goes on after it',
  async ({ ctx }) => {
    const operators = { total: ops.sum(), peak: ops.argmax(), hash: of(checksum.operator, (v) => v.to('u32')) };
    const { items } = columnOf('i32', [3, 9, 4, 12, 1]);
    const [first, second] = [0, 1].map(() => ctx.accumulator(operators, { dtype: 'i32' }));
    await Promise.all([first!.add(items.subarray(0, 2)), second!.add(items.subarray(2))]);
    const after = await throughJson(first!);
    await first!.merge(await throughJson(second!));
    expectSame(await first!.result(), await ctx.reduce(items, operators));
    const { hash } = (await ctx.scan(items, operators)) as Record<string, Items>;
    expectSame(await ctx.scan(items.subarray(2), operators, { after }), {
      total: Int32Array.of(16, 28, 29),
      peak: { value: Int32Array.of(9, 12, 12), index: Uint32Array.of(1, 3, 3) },
      hash: hash!.slice(2),
    });
    for (const other of [{ total: ops.sum() }, { ...operators, total: ops.product() }, ops.sum()]) {
      await trying(show(other), () =>
        expectRejection(ctx.accumulator(other, { dtype: 'i32' }).merge(after), 'invalid-argument'),
      );
    }
  },
  4,
);

const grouped = defineCase(
  'a grouped accumulator gives what one grouped reduce does',
  async ({ ctx, random }) => {
    const operators = { total: ops.sum(), peak: ops.argmax(), hash: of(checksum.operator, (v) => v.mul(3).to('u32')) };
    const { items } = randomColumn(random, 'i32', LENGTH);
    const [groupCount, groups] = [40, Int32Array.from(items, () => random.below(39) - 1)];
    const start = (more?: Options): Accumulator => ctx.accumulator(operators, { dtype: 'i32', groupCount, ...more });
    const total = start();
    expectSame(await total.result(), await ctx.reduce(items.subarray(0, 0), operators, { groups: [], groupCount }));
    for (const [turn, begin] of [0, 0, 3000, 3001, 4500, 5500].entries()) {
      const end = [0, 3000, 3001, 4500, 5500, LENGTH][turn];
      const part = turn % 2 ? total : start();
      await part.add(items.subarray(begin, end), { groups: groups.subarray(begin, end) });
      if (part !== total) await total.merge(await throughJson(part));
    }
    await expectRejection(total.add(Int32Array.of(1, 2), { groups: [0, groupCount] }), 'invalid-argument', 'group');
    await expectRejection(total.add(Int32Array.of(1)), 'invalid-argument', 'groups');
    const state = await throughJson(total);
    await expectRejection(start({ groupCount: 41 }).merge(state), 'invalid-argument', 'groupCount');
    const resumed = start();
    await resumed.merge(state);
    const whole = await ctx.reduce(items, operators, { groups, groupCount });
    expectSame([await total.result(), await resumed.result()], [whole, whole]);
  },
  6,
);

const ungrouped = defineCase(
  'an item of no group takes the fill of each operator',
  async ({ ctx }) => {
    const call = (fill?: Options): Promise<unknown> =>
      ctx.scan(Int32Array.of(5, 6, 7), { total: ops.sum(), mean: ops.mean() }, { groups: [0, -1, 0], fill });
    expectSame(await call({ total: -1 }), { total: Int32Array.of(5, -1, 12), mean: Float64Array.of(5, NaN, 6) });
    await expectRejection(call(), 'invalid-argument', 'fill');
  },
  3,
);

const crowded = defineCase(
  'a record may hold more numbers than one kernel can',
  async ({ ctx }) => {
    const [x, count] = [Float32Array.of(1, 2, 4), 90];
    const [level, cell] = [param('f32', 0), await ctx.upload(Float32Array.of(100))];
    const each = <Value>(value: (at: number) => Value): Record<string, Value> =>
      Object.fromEntries(Array.from({ length: count }, (_, at) => [`at${at}`, value(at)]));
    const operators = each((at) => of(ops.max(), (v) => v.add(at).add(level)));
    const options = { window: 2, padding: 'causal', minCount: 2, fill: -1 };
    const wanted = (more: number): Options => each((at) => Float32Array.of(-1, 2 + at + more, 4 + at + more));
    expectSame(await ctx.pool(x, operators, options), wanted(0));
    expectSame((await pipe(ctx.stream.pool(operators, options), [x]))[0], wanted(0));
    const total = ctx.accumulator(operators, { dtype: 'f32', groupCount: 1 });
    for (const chunk of [x, x]) await total.add(chunk, { groups: [0, 0, 0] });
    expectSame(
      await total.result(),
      each((at) => Float32Array.of(4 + at)),
    );

    const [input, results] = [await ctx.upload(x), await ctx.alloc('f32', 3 * count)];
    const onDevice = {
      ...options,
      map: (v: Term) => v.add(scalar(cell)),
      out: each((at) => results.subarray(3 * at, 3 * at + 3)),
    };
    const step = await ctx.prepare('pool', input, operators, onDevice);
    level.set(1000);
    for (const run of [() => step.run(), () => ctx.pool(input, operators, onDevice)]) {
      await results.write(new Float32Array(3 * count));
      await run();
      const all = await results.read();
      expectSame(
        each((at) => all.slice(3 * at, 3 * at + 3)),
        wanted(1100),
      );
    }
    for (const owner of [step, input, results, cell]) owner.dispose();
  },
  8,
);

const WINDOW: FoldOptions = { window: 5, padding: 'causal', minCount: 4, fill: 3 };

export const recordCases: Group = (level) => [
  fold('reduce', MANY, 'in segments', ({ random }) => ({
    offsets: randomOffsets(random, LENGTH, 'tiny'),
    minCount: 2,
    fill: 3,
  })),
  fold('scan', FEW, 'masked', ({ random }) => ({ mask: randomMask(random, LENGTH, 0.5) })),
  fold('pool', FEW, 'with a fill', () => WINDOW),
  summary,
  afterMap,
  outs,
  inPlace,
  states,
  grouped,
  ungrouped,
  ...atLevel(
    level,
    [],
    [
      fold('reduce', FEW, 'down columns', () => ({ shape: [LENGTH / 6, 6], axis: 0 })),
      fold('scan', MANY, 'in reverse', () => ({ reverse: true, exclusive: true })),
      fold('pool', MANY, 'in long windows', () => ({ window: 300, padding: 'centered' })),
      fold('pool', FEW, 'over planes', () => ({ shape: [77, 78], window: [3, 9], stride: 2 })),
      crowded,
      streamed('scan', {}),
      streamed('pool', WINDOW),
    ],
  ),
];
