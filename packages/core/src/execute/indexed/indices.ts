// Checks a user's indices on the device.
import { invalid } from '../../base/errors';
import { NO_INDEX } from '../../contract/plan';
import { add, lt, max, or, eq, select, type Term } from '../../ir/term';
import { type Column, hostItems } from '../column';

export interface Indices {
  /** As `u32`. */
  readonly column: Column;
  readonly signed: boolean;
}

/** The code of an index that is "none" where that is a fault. The others carry their index. */
export const NO_FILL = 1;

/** How many places the indices can name. The bits of a negative one lie beyond. */
export function reachOf({ signed }: Indices, length: number): number {
  return signed ? Math.min(length, 2 ** 31) : length;
}

/** 0 for an index below `reach` or for "none". */
export function rangeFault(index: Term, reach: Term): Term {
  return select(or(lt(index, reach), eq(index, NO_INDEX)), 0, add(max(index, 1), 1));
}

export function outOfRange({ column, signed }: Indices, code: number, length: number, holder: string): Error {
  const remedy = `For no item, use ${signed ? '-1' : 'NO_INDEX'}.`;
  if (!length) return invalid(`indices names an item, but ${holder} has none. ${remedy}`);
  const bits = code - 1;
  const where = column.host ? `indices[${(hostItems(column) as Uint32Array).indexOf(bits)}]` : 'One of indices';
  return invalid(
    `${where} is ${signed ? bits | 0 : bits}, but must be from 0 to ${length - 1} in ${holder}. ${remedy}`,
  );
}
