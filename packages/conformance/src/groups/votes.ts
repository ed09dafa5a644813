// Votes, for the whole input and by groups.
import { checkVote } from '../checks/vote';
import { maskFromBitmap, type Terms, type Vote } from '../support/api';
import { edgeLengths, packBits, randomColumn, SOME_LENGTHS } from '../support/data';
import { bytesOf, columnOf, type DType, makeColumn, type Value } from '../support/dtypes';
import { expectSame, show } from '../support/expect';
import { atLevel, type Case, defineCase, type Group } from '../support/trial';
import { describeElectorate, type Electorate, PATTERN_NAMES, randomVoters } from '../support/voters';

const VOTES: readonly Vote[] = ['all', 'any', 'count', 'findIndex', 'equal', 'ballot'];
const FLOATS: Electorate = { dtype: 'f32', tested: true };

function sweep(vote: Vote, electorate: Electorate, title: string, lengths: readonly number[], cost = 2): Case {
  return defineCase(
    `${vote} of ${describeElectorate(electorate)}${title}`,
    async (trial) => {
      for (const length of lengths) {
        const patterns = title ? ([vote === 'findIndex' ? 'one' : 'half'] as const) : PATTERN_NAMES;
        for (const pattern of patterns)
          await checkVote(trial, vote, randomVoters(trial.random, electorate, length, pattern));
      }
    },
    cost,
  );
}

function grouped(vote: Vote, electorate: Electorate, groups: readonly number[]): Case {
  return defineCase(
    `${vote} by groups, of ${describeElectorate(electorate)}`,
    async (trial) => {
      for (const group of groups) {
        for (const pattern of PATTERN_NAMES) {
          const length = trial.random.pick([0, group - 1, 2048, 6001, 6001, 6001]);
          await checkVote(trial, vote, randomVoters(trial.random, electorate, length, pattern), { group });
        }
      }
    },
    groups.length,
  );
}

const ALIKE: [DType, same: Value[], other: Value][] = [
  ['f32', [0, -0], 2 ** -149],
  ['f32', [NaN], Infinity],
  ['f64', [0, -0], Number.MIN_VALUE],
  ['f64', [1], 1 + 2 ** -52],
  ['f16', [NaN], 1],
  ['i64', [5n], 5n + 2n ** 40n],
];

export const voteCases: Group = (level) => [
  ...VOTES.map((vote) => sweep(vote, FLOATS, '', [0, 1, 33, 1031, 20_011])),
  ...(['ballot', 'findIndex', 'count'] as const).map((vote) =>
    sweep(
      vote,
      FLOATS,
      ' across tiles',
      level === 'full' ? edgeLengths(2 ** 19) : [...edgeLengths(2 ** 12), 300_007],
      6,
    ),
  ),
  ...atLevel<[Vote, Electorate]>(
    level,
    [
      ['ballot', { dtype: 'u8', masked: true }],
      ['equal', { dtype: 'i32', masked: true }],
    ],
    VOTES.flatMap((vote): [Vote, Electorate][] => [
      [vote, { dtype: 'f64' }],
      [vote, { dtype: 'i16', tested: true, masked: true }],
      [vote, { dtype: vote.length & 1 ? 'bf16' : 'u64', tested: vote.length > 4 }],
    ]),
  ).map(([vote, electorate]) => sweep(vote, electorate, '', SOME_LENGTHS.slice(0, -1))),
  ...atLevel<[Vote, Electorate]>(
    level,
    [
      ['count', { dtype: 'u8' }],
      ['all', { ...FLOATS, masked: true }],
    ],
    [
      ['any', { dtype: 'i32' }],
      ['equal', FLOATS],
      ['equal', { dtype: 'f64', masked: true }],
    ],
  ).map(([vote, electorate]) => grouped(vote, electorate, atLevel(level, [32], [1, 3, 64, 1000]))),
  ...ALIKE.slice(0, level === 'full' ? undefined : 2).map(([dtype, same, other]) =>
    defineCase(`equal is SameValueZero: ${show(same)} beside ${other} in ${dtype}`, async (trial) => {
      for (const odd of [-1, 0, 4999]) {
        const column = makeColumn(dtype, 5000, (i) => (i === odd ? other : trial.random.pick(same)));
        await trial.staged(`equal, with the odd one at ${odd}`, trial.placements(2), async (stage) => {
          expectSame(await trial.ctx.vote.equal(await stage.input(column), stage.dtypeOption(dtype)), odd < 0);
        });
      }
    }),
  ),
  defineCase('NaN and subnormals are not zero, and -0 is', async ({ ctx }) => {
    const { items } = columnOf('f32', [-0, NaN, 0, 2 ** -149, -Infinity]);
    expectSame(await ctx.vote.ballot(items), Uint32Array.of(0b11010));
  }),
  defineCase('a test takes a record of columns', async ({ ctx, random }) => {
    const [bid, ask] = [randomColumn(random, 'f32', 3001).items, randomColumn(random, 'f32', 3001).items];
    const crossed = (v: Terms<'bid' | 'ask'>): unknown => v.bid.ge(v.ask).and(v.ask.lt(0).or(v.bid.gt(2)).not());
    const wanted = packBits(3001, (i) => bid[i]! >= ask[i]! && !(ask[i]! < 0 || bid[i]! > 2));
    expectSame(await ctx.vote.ballot({ bid, ask }, crossed), wanted);
  }),
  defineCase('maskFromBitmap takes any bit offset', async ({ random }) => {
    const bytes = bytesOf(randomColumn(random, 'u8', 64).items).subarray(3);
    for (let offset = 0; offset < 70; offset++) {
      const length = random.below(300);
      const wanted = packBits(length, (i) => ((bytes[(offset + i) >> 3]! >> ((offset + i) & 7)) & 1) === 1);
      expectSame(maskFromBitmap(bytes, offset, length), wanted, `the mask of ${length} bits from ${offset}`);
    }
    expectSame(maskFromBitmap(new Uint8Array(0), 5, 40), Uint32Array.of(2 ** 32 - 1, 255));
  }),
];
