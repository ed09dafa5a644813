// The votes and `compact`.
import type { Expr } from '@upsweep/core';
import { PERIOD, Series } from '../columns/series';
import { type Call, exactly, type Layout, type Output } from '../task';

export function voting({ task, dtype, length }: Layout): Call {
  const x = new Series(dtype, length);
  const { threshold, passing } = x.block;
  const inLastPeriod = passing.findLastIndex((place) => place < length % PERIOD) + 1;
  const count = Math.floor(length / PERIOD) * passing.length + inLastPeriod;
  const test = (value: Expr<'f32'>): unknown => value.gt(task.unanimous ? -1 : threshold);
  const giving = (output: Output): Call => ({
    inputs: { x },
    arguments: (arrays) => [arrays.x, test, {}],
    cost: 32,
    outputs: [output],
  });

  if (task.primitive === 'vote.count') return giving(exactly('u32', 1, () => count));
  if (task.primitive === 'vote.equal') {
    return giving(exactly('u8', 1, () => Number(task.unanimous || count % length === 0)));
  }
  if (task.primitive === 'compact') {
    const kept = (k: number): number => x.at(Math.floor(k / passing.length) * PERIOD + passing[k % passing.length]!);
    return giving({ ...exactly(dtype, count, kept), capacity: length });
  }
  return giving(
    exactly('u32', Math.ceil(length / 32), (word) => {
      let bits = 0;
      for (let bit = 0; bit < Math.min(32, length - word * 32); bit++) {
        if (x.at(word * 32 + bit) > threshold) bits |= 1 << bit;
      }
      return bits >>> 0;
    }),
  );
}
