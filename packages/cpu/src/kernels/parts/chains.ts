import { type FoldKernel, itemBytes, type KernelOperator, MAX_APPENDS, roundingGroups } from '@upsweep/core/backend';
import { SHAPES } from '../../tuning';

/** How many combines in a row still keep the operator's bound. That of a sum is the tightest. */
export function longestChain(operator: KernelOperator, countsSums = true): number {
  const chains = roundingGroups(operator).map(({ fields, isSum }) => {
    if (isSum) return countsSums ? SHAPES.scanChain : Infinity;
    return SHAPES.tangleChain[fields.some((field) => operator.state[field] === 'f64') ? 'f64' : 'f32'];
  });
  return Math.min(...chains);
}

/** The same for a scan of items, which appends if it can. Narrow results of `f64` arithmetic can spare the digits. */
export function longestScan({ operator, outputs }: FoldKernel): number {
  const hasSpareDigits = operator.state.every((type) => type === 'f64') && outputs.every((type) => itemBytes(type) < 8);
  return operator.append && !hasSpareDigits ? MAX_APPENDS : longestChain(operator);
}
