import { type KernelOperator, roundingGroups } from '@upsweep/core/backend';
import { SHAPES } from '../../tuning';

/** How many combines in a row still keep the operator's bound. That of a sum is the tightest. */
export function longestChain(operator: KernelOperator, countsSums = true): number {
  const chains = roundingGroups(operator).map(({ fields, isSum }) => {
    if (isSum) return countsSums ? SHAPES.scanChain : Infinity;
    return SHAPES.tangleChain[fields.some((field) => operator.state[field] === 'f64') ? 'f64' : 'f32'];
  });
  return Math.min(...chains);
}
