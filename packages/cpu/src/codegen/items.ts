// The function of a plan that is no fold, applied to flat data.
import { type ItemKernel, outputTypes } from '@upsweep/core/backend';
import { loadPack, loadSplat } from './simd/columns';
import { vectorize } from './simd/functions';
import { LANES, type Pack, ramp } from './simd/pack';
import type { Columns } from './tasks';
import { type Expr, instr, local, toExpr } from './wasm/code';

export const WORD_BITS = 32;

export interface Items {
  /** The function's results for four items from `position + ahead` on. */
  at(position: Expr, ahead?: number): Pack[];
  /** A bit for the first result of each of 32 items, and 0 for those past `count`. */
  ballot(position: Expr, count: Expr): Expr;
}

export function bitsOf([mask]: Pack): Expr {
  return instr('i32x4.bitmask', mask!);
}

export function itemsOf({ item }: ItemKernel, { inputs, tables }: Columns, broadcast: readonly boolean[] = []): Items {
  const apply = vectorize('item', item, tables);
  const at = (position: Expr, ahead = 0): Pack[] => {
    const place = ramp(position.add(ahead));
    const values = inputs.map((column, i) =>
      broadcast[i] ? loadSplat(column, toExpr(0)) : loadPack(column, position, ahead),
    );
    return apply(values, { index: place, position: place });
  };
  return {
    at,
    ballot(position, count) {
      let word = toExpr(0);
      for (let ahead = 0; ahead < WORD_BITS; ahead += LANES) {
        const result = at(position, ahead)[0]!;
        const mask = outputTypes(item)[0] === 'bool' ? result : [instr('i32x4.shl', result[0]!, 31)];
        word = local(word.or(bitsOf(mask).shl(ahead)));
      }
      return local(count.lt(WORD_BITS).select(word.and(toExpr(1).shl(count).sub(1)), word));
    },
  };
}
