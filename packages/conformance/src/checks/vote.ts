// Runs one vote and compares it with a plain loop.
import type { Options, Vote } from '../support/api';
import { packBits } from '../support/data';
import { makeColumn } from '../support/dtypes';
import { exactly, expectSame } from '../support/expect';
import type { Placement } from '../support/stage';
import type { Trial } from '../support/trial';
import { sameValueZero, type Voters } from '../support/voters';
import { withoutUndefined } from './fold';

export function answerOf(vote: Exclude<Vote, 'ballot'>, voters: Voters, begin: number, end: number): boolean | number {
  let [members, passing, firstMember, firstPassing, agree] = [0, 0, -1, -1, true];
  for (let i = begin; i < end; i++) {
    if (!voters.present(i)) continue;
    if (!members++) firstMember = i;
    if (voters.passes(i) && !passing++) firstPassing = i;
    agree &&= sameValueZero(voters.values[i]!, voters.values[firstMember]!);
  }
  const all = passing === members;
  const equal = voters.test ? all || !passing : agree;
  return { all, equal, any: passing > 0, count: passing, findIndex: firstPassing }[vote];
}

export function ballotOf(voters: Voters, length = voters.values.length): Uint32Array {
  return packBits(length, (i) => voters.present(i) && voters.passes(i));
}

/** The arguments after the input: where there is no test, the options take its place. */
export function testAndOptions(test: unknown, options: Options): unknown[] {
  return test ? [test, withoutUndefined(options)] : [withoutUndefined(options)];
}

export async function checkVote(
  trial: Trial,
  vote: Vote,
  voters: Voters,
  { group, placements = trial.placements(1) }: { group?: number; placements?: readonly Placement[] } = {},
): Promise<void> {
  const { length } = voters.values;
  const answers =
    vote === 'ballot'
      ? { dtype: 'u32' as const, items: ballotOf(voters) }
      : group &&
        makeColumn(vote === 'count' ? 'u32' : 'u8', Math.ceil(length / group), (i) =>
          Number(answerOf(vote, voters, i * group, Math.min(length, (i + 1) * group))),
        );

  await trial.staged(
    `vote.${vote}${group ? ` by ${group}` : ''} on ${voters.description}`,
    placements,
    async (stage) => {
      const x = await stage.input(voters.column);
      const options = {
        ...stage.dtypeOption(voters.column.dtype),
        group,
        mask: await stage.words(voters.mask),
        out: answers ? await stage.outFor(answers.dtype, answers.items.length) : undefined,
      };
      const result = await trial.ctx.vote[vote](x, ...testAndOptions(voters.test, options));
      if (answers) await stage.expect(result, exactly(answers));
      else expectSame(result, answerOf(vote as 'all', voters, 0, length));
    },
  );
}
