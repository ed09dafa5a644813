// Chunks as plain typed arrays, absent items included, so that the end of one can be sent to where the next is pooled.
import { storageOf, type TypedArray } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { assemble, checkLayout } from '../../base/fields';
import { type Column, hostItems } from '../../execute/column';
import type { Fields } from '../../operators/types';
import type { HostArray } from '../../primitives/arguments/inference';
import { ArrowChunks } from '../../primitives/arrow/chunks';
import { Call } from '../../session/call';
import { HostColumn } from '../../session/host-column';
import { hasNulls, nullFlags } from '../../session/nulls';
import { openSession } from '../access';
import type { Context } from '../context-types';
import { readChunk } from './chunks';

export interface Rows {
  readonly length: number;
  /** In the order of the dtype's fields. `present` has 1 or 0 for each item, unless all are. */
  readonly columns: readonly { readonly items: TypedArray; readonly present: Uint8Array | undefined }[];
}

/** Checks a chunk of host arrays against `dtype`. Its arrays are not copied, unless they lie in pieces. */
export function rowsOf(ctx: Context, dtype: Fields, chunk: unknown, mask?: unknown): Rows {
  return new Call(openSession(ctx), 'this job').read((call) => {
    const { columns, layout, length } = readChunk(call, chunk, { mask }, checkLayout(dtype, 'dtype'));
    if (!columns.every(({ host }) => host))
      throw invalid('A scan or a pool over shards takes host arrays, not device arrays.');
    const words = mask === undefined ? undefined : (call.operands.at(-1)!.array as Uint32Array);
    function presence(column: Column): Uint8Array | undefined {
      const flags = hasNulls(column) ? (hostItems(nullFlags(column, 0)) as Uint8Array) : undefined;
      if (!words) return flags;
      const present = flags ?? new Uint8Array(length).fill(1);
      for (let at = 0; at < length; at++) present[at]! &= words[at >>> 5]! >>> (at & 31);
      return present;
    }
    const data = columns.slice(0, layout.dtypes.length);
    return { length, columns: data.map((column) => ({ items: hostItems(column), present: presence(column) })) };
  });
}

/** A copy of the last `count` rows, or of all if there are fewer. */
export function lastRows({ length, columns }: Rows, count: number): Rows {
  const begin = Math.max(length - count, 0);
  return {
    length: length - begin,
    columns: columns.map(({ items, present }) => ({ items: items.slice(begin), present: present?.slice(begin) })),
  };
}

/** What a stream takes. Absent items become nulls. */
export function chunkOfRows(dtype: Fields, { length, columns }: Rows): HostArray | Record<string, HostArray> {
  const { names, dtypes } = checkLayout(dtype, 'dtype');
  const arrays = columns.map(({ items, present }, field) => {
    if (!present?.includes(0)) return items;
    const validity = new Uint8Array(Math.ceil(length / 8));
    for (let at = 0; at < length; at++) validity[at >>> 3]! |= present[at]! << (at & 7);
    const storage = storageOf(dtypes[field]!);
    const chunks = new ArrowChunks(
      [{ start: 0, length, values: items, validity, firstBit: 0, codes: undefined }],
      storage,
    );
    return new HostColumn(dtypes[field]!, { buffer: chunks, storage, offset: 0, length, host: true });
  });
  return assemble<HostArray>(names, arrays);
}
