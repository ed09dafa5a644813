// Finds where a running integer sum has wrapped, from its results alone: each item is the gap between two of them.
import { loadedType } from '@upsweep/core/backend';
import { raise } from '../../codegen/faults';
import { type Column, loadPack } from '../../codegen/simd/columns';
import { operate } from '../../codegen/simd/operations';
import { forPacks, type Pack, resizeMask, splitWords, vector } from '../../codegen/simd/pack';
import type { Expr } from '../../codegen/wasm/code';

/** Raises the code 1 if any of the first `count` lanes wrapped on the way from `before` to `after`. */
export function checkStep({ storage }: Column, before: Pack, after: Pack, count: Expr | number): void {
  const type = loadedType(storage);
  const apply = (op: 'sub' | 'xor' | 'and', a: Pack, b: Pack): Pack => operate(op, type, type, [a, b], false);
  let signs: Pack;
  if (type[0] === 'u') signs = resizeMask(operate('lt', 'bool', type, [after, before], false), 1);
  else signs = apply('and', apply('xor', after, before), apply('xor', after, apply('sub', after, before)));
  raise([vector('i32x4.shr_u', signs.length > 1 ? splitWords(signs)[1] : signs[0]!, 31)], count);
}

/** Checks the steps among the results from `begin` up to `end`, of which there is at least one. */
export function checkSteps(results: Column, begin: Expr, end: Expr): void {
  forPacks(begin, end.sub(1), (position, count) =>
    checkStep(results, loadPack(results, position), loadPack(results, position, 1), count),
  );
}
