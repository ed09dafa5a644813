// Views of host memory, whose items need not lie side by side.
import { itemBytes } from '../base/dtypes';
import type { View } from './plan';

/** Host items that lie apart: a field of records, or the chunks of an Arrow column. It stands as a view's buffer. */
export abstract class Chunked {
  /** The bytes of the items from `begin` to before `end`, in order. */
  abstract pieces(begin: number, end: number): Iterable<Uint8Array>;
  /** The same as typed arrays of any kind, which may spare making a view of each. */
  arrays(begin: number, end: number): ArrayBufferView[] {
    return [...this.pieces(begin, end)];
  }
  /** Where those items lie, as far as they do in `buffer`. With no `buffer`, in any. */
  abstract places(begin: number, end: number, buffer?: unknown): View<ArrayBufferLike>[];
}

/** No `Uint8Array` could span the longest arrays, and a copy can be stopped only between pieces. */
export const PIECE_BYTES = 2 ** 26;

/** The bytes that hold a host view's items from `begin` to before `end`, in order. */
export function piecesOf(view: View<unknown>, begin = 0, end = view.length): Iterable<Uint8Array> {
  const { buffer, offset } = view;
  if (buffer instanceof Chunked) return buffer.pieces(offset + begin, offset + end);
  const size = itemBytes(view.storage);
  const last = Math.ceil((offset + end) * size);
  const pieces: Uint8Array[] = [];
  for (let start = Math.floor((offset + begin) * size); start < last; start += PIECE_BYTES)
    pieces.push(new Uint8Array(buffer as ArrayBufferLike, start, Math.min(PIECE_BYTES, last - start)));
  return pieces;
}
