// Runs one `compact`, `indices`, `partition` or `runs` and compares it with a plain loop.
import type { Options } from '../support/api';
import { type Column, columnOf, newItems, valuesOf } from '../support/dtypes';
import { exactly, expectSame, show } from '../support/expect';
import type { Trial } from '../support/trial';
import { sameValueZero, type Voters } from '../support/voters';
import { testAndOptions } from './vote';

export type Selector = 'compact' | 'indices' | 'partition';

export function positionsWhere(length: number, holds: (position: number) => boolean): number[] {
  const positions = [];
  for (let i = 0; i < length; i++) if (holds(i)) positions.push(i);
  return positions;
}

export function gather({ dtype, items }: Column, positions: readonly number[]): Column {
  const picked = newItems(dtype, positions.length);
  positions.forEach((position, i) => (picked[i] = items[position]!));
  return { dtype, items: picked };
}

export async function checkSelection(
  trial: Trial,
  selector: Selector,
  voters: Voters,
  placements = trial.placements(1),
): Promise<void> {
  const { column, mask, test } = voters;
  const selects = (i: number): boolean => voters.present(i) && ((!!mask && !test) || voters.passes(i));
  const passing = positionsWhere(column.items.length, selects);
  const others = selector === 'partition' ? positionsWhere(column.items.length, (i) => !selects(i)) : [];
  const wanted = selector === 'indices' ? columnOf('u32', passing) : gather(column, passing.concat(others));

  await trial.staged(`${selector} on ${voters.description}`, placements, async (stage) => {
    const x = await stage.input(column);
    const spare = trial.random.pick([0, 1, 100]);
    const out = selector === 'partition' ? undefined : await stage.outFor(wanted.dtype, passing.length + spare);
    if (out) stage.allow(out, passing.length);
    const options = { ...stage.dtypeOption(column.dtype), mask: await stage.words(mask), out };
    const result = await trial.ctx[selector](x, ...testAndOptions(test, options));
    if (selector !== 'partition') return stage.expect(result, exactly(wanted));
    expectSame((result as Options).count, passing.length, 'the count');
    await stage.expect((result as Options).values, exactly(wanted));
  });
}

export async function checkRuns(trial: Trial, keys: Column, placements = trial.placements(1)): Promise<void> {
  const values = valuesOf(keys);
  const starts = positionsWhere(values.length, (i) => !i || !sameValueZero(values[i]!, values[i - 1]!));
  await trial.staged(`runs of ${keys.dtype} ${show(keys.items)}`, placements, async (stage) => {
    const result = (await trial.ctx.runs(await stage.input(keys), stage.dtypeOption(keys.dtype))) as Options;
    await stage.expect(result.offsets, exactly(columnOf('u32', [...starts, values.length])), 'the offsets');
    await stage.expect(result.keys, exactly(gather(keys, starts)), 'the keys');
  });
}
