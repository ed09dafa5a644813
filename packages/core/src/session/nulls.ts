// Host columns in which some items are null.
import { invalid } from '../base/errors';
import { Chunked } from '../contract/host-views';
import type { Column } from '../execute/column';

/** What lies under a null is arbitrary. Each method but the first gives other chunks of the same length. */
export abstract class Nullable extends Chunked {
  /** The first null from `begin` to before `end`, or -1. */
  abstract firstNull(begin: number, end: number): number;
  /** As `u8`: `forNull` at a null, and the other of 0 and 1 elsewhere. */
  abstract flags(forNull: 0 | 1): Chunked;
  /** With these bits at each null. */
  abstract filled(bits: bigint): Chunked;
  /** Integers of up to 32 bits as 32, with all bits set at each null. */
  abstract asIndices(): Chunked;
}

export function hasNulls({ buffer, offset, length }: Column): boolean {
  return buffer instanceof Nullable && buffer.firstNull(offset, offset + length) >= 0;
}

export function refuseNulls(column: Column, what: string): void {
  if (!hasNulls(column)) return;
  const first = (column.buffer as Nullable).firstNull(column.offset, column.offset + column.length) - column.offset;
  throw invalid(
    `${what} has a null at index ${first}, but needs a value for every item. Drop those rows with compact(), or ` +
      'give them one with ctx.map(x, (v) => v, { fill }).',
  );
}

/** For a column that `hasNulls`. */
export function nullFlags(column: Column, forNull: 0 | 1): Column {
  return { ...column, buffer: (column.buffer as Nullable).flags(forNull), storage: 'u8' };
}

export function withNullsAs(column: Column, bits: bigint): Column {
  return hasNulls(column) ? { ...column, buffer: (column.buffer as Nullable).filled(bits) } : column;
}
