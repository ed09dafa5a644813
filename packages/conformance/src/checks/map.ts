// Runs one `map`, with or without a broadcast column, and compares it with a plain loop.
import { type Layout, linesOf, product } from '../oracles/geometry';
import { broadcast, type Term, type Terms } from '../support/api';
import { randomColumn } from '../support/data';
import { type DType, makeColumn, widened, wrap } from '../support/dtypes';
import { exactly, show } from '../support/expect';
import type { Trial } from '../support/trial';
import { stageOptions } from './fold';

/** Mixes each integer with its index and a captured number. */
export async function checkMap(
  trial: Trial,
  dtype: DType,
  length: number,
  placements = trial.placements(2),
): Promise<void> {
  const column = randomColumn(trial.random, dtype, length);
  const [factor, type] = [3 + trial.random.below(1000), widened(dtype)];
  const wanted = makeColumn(dtype, length, (i) => wrap(dtype, BigInt(column.items[i]!) * BigInt(factor) + BigInt(i)));
  const mix = (x: Term, index: Term): Term => x.mul(factor).add(index.to(type)).to(dtype);
  await trial.staged(`map of ${length} of ${dtype}`, placements, async (stage) => {
    const x = await stage.input(column);
    const out = await stage.outFor(dtype, length, x);
    await stage.expect(await trial.ctx.map(x, mix, out ? { out } : {}), exactly(wanted));
  });
}

/** Mixes each item with its index and the value of its line or segment. Offsets must cover all the items. */
export async function checkBroadcast(trial: Trial, layout: Layout, placements = trial.placements(2)): Promise<void> {
  const length = layout.offsets?.at(-1) ?? product(layout.shape!);
  const lines = linesOf(layout, length);
  const [column, ofLine] = [randomColumn(trial.random, 'u32', length), randomColumn(trial.random, 'u16', lines.length)];
  const items = new Uint32Array(length);
  lines.forEach(({ start, step, end }, line) => {
    for (let k = 0, i = start; k < end; k++, i += step)
      items[i] = (Number(column.items[i]) ^ k) + Number(ofLine.items[line]);
  });
  const mix = (v: Terms<'x' | 'ofLine'>, index: Term): Term => v.x.bitXor(index).add(v.ofLine);
  await trial.staged(`map with a broadcast over ${show(layout)}`, placements, async (stage) => {
    const x = await stage.input(column);
    const input = { x, ofLine: broadcast(await stage.input(ofLine)) };
    const out = await stage.outFor('u32', length, x);
    const result = await trial.ctx.map(input, mix, { ...(await stageOptions(stage, layout)), ...(out && { out }) });
    await stage.expect(result, exactly({ dtype: 'u32', items }));
  });
}
