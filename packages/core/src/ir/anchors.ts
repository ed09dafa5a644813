import type { KernelOperator } from './types';

/** Whether `extend` hands on this field of its left state. */
export function isAnchor({ extend }: KernelOperator, field: number): boolean {
  return extend?.nodes[extend.outputs[field]!]!.op === 'input';
}
