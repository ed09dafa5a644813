// `reduce` and `scan` of ragged segments.
import { checkFold, randomInputs } from '../checks/fold';
import { builtIn } from '../oracles/built-ins';
import type { FoldOptions, Primitive } from '../oracles/folds';
import type { Subject } from '../oracles/loop';
import { indexedChecksum, ledger, wideChecksum } from '../oracles/own-operators';
import { broadcast, type Terms } from '../support/api';
import { randomColumn, randomMask, randomOffsets, SEGMENT_KINDS } from '../support/data';
import { show } from '../support/expect';
import { expectRejection } from '../support/expect';
import type { Random } from '../support/random';
import { atLevel, defineCase, type Group } from '../support/trial';

type Variant = readonly [Primitive, Subject, FoldOptions?];

const BAD_OFFSETS: Record<string, (random: Random, segment: number, length: number) => number> = {
  falling: (_, segment, length) => Math.max(0, length - 7 * segment),
  shuffled: (random, _, length) => random.below(length),
  'past the end': (_, segment, length) => (segment * length) >>> 4,
  wild: (random) => random.word(),
  'the highest there are': (_, segment) => (segment & 1 ? 2 ** 32 - 1 : 0),
};

const badOffsets = defineCase('bad offsets on the device are an error, and touch nothing else', async (trial) => {
  const { ctx, random } = trial;
  const length = 20_011;
  const [column] = randomInputs(trial, indexedChecksum, length);
  for (const [kind, offsetOf] of Object.entries(BAD_OFFSETS)) {
    for (const segments of [2, 3001]) {
      const bad = Uint32Array.from({ length: segments + 1 }, (_, segment) => offsetOf(random, segment, length));
      await trial.staged(`${segments} segments, ${kind}`, trial.placements(1, 'device'), async (stage) => {
        const [x, offsets] = [await stage.input(column!), await stage.words(bad)];
        const each = await stage.input(randomColumn(random, 'u32', segments));
        const spread = (v: Terms<'x' | 'each'>): unknown => v.x.add(v.each);
        const isBad = bad.some((offset, at) => offset > length || offset < (bad[at - 1] ?? 0));
        const check = (call: Promise<unknown>): Promise<unknown> =>
          isBad ? expectRejection(call, 'invalid-argument', 'offsets[') : call;
        await check(ctx.reduce(x, indexedChecksum.operator, { offsets, out: await stage.output('u32', segments) }));
        await check(ctx.scan(x, indexedChecksum.operator, { offsets, out: await stage.output('u32', length) }));
        await check(ctx.map({ x, each: broadcast(each) }, spread, { offsets, out: await stage.output('u32', length) }));
      });
    }
  }
  await checkFold(trial, 'reduce', indexedChecksum, { length, offsets: randomOffsets(random, length, 'tiny') });
});

export const segmentCases: Group = (level) => [
  ...atLevel<Variant>(
    level,
    [
      ['reduce', indexedChecksum],
      ['scan', indexedChecksum],
      ['reduce', builtIn('sum', 'f32')],
      ['scan', builtIn('min', 'i8'), { exclusive: true, reverse: true }],
    ],
    [
      ['reduce', builtIn('sum', 'i32')],
      ['reduce', builtIn('max', 'u8')],
      ['reduce', builtIn('argmin', 'f32')],
      ['reduce', builtIn('variance', 'f64')],
      ['reduce', builtIn('mean', 'f16'), { skipNaN: true }],
      ['reduce', wideChecksum],
      ['reduce', ledger],
      ['scan', indexedChecksum, { exclusive: true }],
      ['scan', indexedChecksum, { reverse: true }],
      ['scan', builtIn('sum', 'f32')],
      ['scan', builtIn('argmax', 'i64'), { map: true }],
      ['scan', wideChecksum, { exclusive: true, reverse: true }],
    ],
  ).map(([primitive, subject, options]) =>
    defineCase(
      `${primitive}, ${subject.name}${options ? ` ${show(options)}` : ''}`,
      async (trial) => {
        for (const [turn, kind] of SEGMENT_KINDS.entries()) {
          const long = subject === indexedChecksum ? 200_003 : 70_001;
          for (const [size, length] of atLevel(level, [70, 18_433], [4096, long]).entries()) {
            const unsigned = randomOffsets(trial.random, length, kind, (turn + size) % 3 === 0);
            const offsets = turn & 1 ? Int32Array.from(unsigned) : unsigned;
            await checkFold(trial, primitive, subject, {
              ...options,
              length,
              offsets,
              placements: trial.placements(1),
            });
          }
        }
      },
      4,
    ),
  ),
  defineCase('no items, no segments, or only empty ones', async (trial) => {
    const cuts = [[0], [0, 0], [0, 0, 0, 0]];
    for (const primitive of ['reduce', 'scan'] as const) {
      for (const length of [0, 9]) {
        for (const cut of [...cuts, [length], [length, length], Array<number>(9000).fill(length >> 1)]) {
          await checkFold(trial, primitive, indexedChecksum, { length, offsets: Uint32Array.from(cut) });
        }
      }
    }
  }),
  ...atLevel<Primitive>(level, [], ['reduce', 'scan']).map((primitive) =>
    defineCase(`${primitive} under a mask`, async (trial) => {
      for (const kind of SEGMENT_KINDS) {
        const [length, { random }] = [9001, trial];
        const offsets = randomOffsets(random, length, kind, true);
        await checkFold(trial, primitive, indexedChecksum, { length, offsets, mask: randomMask(random, length) });
      }
    }),
  ),
  badOffsets,
];
