// The pieces in which a host column goes to the device.
import { itemBytes } from '../base/dtypes';
import { piecesOf } from '../contract/host-views';
import { type Column, isChunked } from './column';

/** A write to a GPU costs as much as copying tens of kilobytes, so smaller pieces are joined. */
const SMALL_PIECE_BYTES = 2 ** 20;
const BATCH_BYTES = 2 ** 23;

/** As `piecesOf`, with small pieces joined. */
export function* batchesOf(column: Column): Iterable<Uint8Array> {
  if (!isChunked(column)) return yield* piecesOf(column);
  let batch: Uint8Array | undefined;
  let filled = 0;
  for (const piece of piecesOf(column)) {
    const isSmall = piece.length < SMALL_PIECE_BYTES;
    if (filled && (!isSmall || filled + piece.length > batch!.length)) {
      yield batch!.subarray(0, filled);
      filled = 0;
    }
    if (isSmall) {
      batch ??= new Uint8Array(Math.min(BATCH_BYTES, column.length * itemBytes(column.storage)));
      batch.set(piece, filled);
      filled += piece.length;
    } else {
      yield piece;
    }
  }
  if (filled) yield batch!.subarray(0, filled);
}
