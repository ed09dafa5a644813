// Views of host memory, whose items need not lie side by side.
import { itemBytes } from '../base/dtypes';
import type { View } from './plan';

/** Host items that lie apart: a field of records, or the chunks of an Arrow column. It stands as a view's buffer. */
export abstract class Chunked {
  /** The bytes of the items from `begin` to before `end`, in order. A piece is valid until the next is asked for. */
  abstract pieces(begin: number, end: number): Iterable<Uint8Array>;
  /** Where those items lie. */
  abstract places(begin: number, end: number): View<ArrayBufferLike>[];
}

/** No `Uint8Array` could span the longest arrays, and a copy can be stopped only between pieces. */
export const PIECE_BYTES = 2 ** 26;

/** The bytes that hold a host view's items from `begin` to before `end`, in order. */
export function* piecesOf(view: View<unknown>, begin = 0, end = view.length): Iterable<Uint8Array> {
  const { buffer, offset } = view;
  if (buffer instanceof Chunked) return yield* buffer.pieces(offset + begin, offset + end);
  const size = itemBytes(view.storage);
  const last = Math.ceil((offset + end) * size);
  for (let start = Math.floor((offset + begin) * size); start < last; start += PIECE_BYTES) {
    yield new Uint8Array(buffer as ArrayBufferLike, start, Math.min(PIECE_BYTES, last - start));
  }
}
