// One field of interleaved records in host memory.
import { itemBytes, type Storage } from '../base/dtypes';
import { invalid } from '../base/errors';
import { Chunked } from '../contract/host-views';
import type { View } from '../contract/plan';

/** Items are packed into pieces that stay in the cache. */
const PIECE_ITEMS = 2 ** 14;

type Units = Uint8Array | Uint16Array | Uint32Array;

/** Copies `count` units, stepping through each side at its own pace. */
function copyUnits(
  from: Units,
  read: number,
  readStep: number,
  to: Units,
  write: number,
  writeStep: number,
  count: number,
): void {
  for (let i = 0; i < count; i++, read += readStep, write += writeStep) to[write] = from[read]!;
}

export class HostField extends Chunked {
  readonly #byteLength: number;
  readonly #size: number;
  /** The widest integers on which the field is aligned. A file's records may start at any byte. */
  readonly #Units: Uint8ArrayConstructor | Uint16ArrayConstructor | Uint32ArrayConstructor;

  /** `start` counts bytes from the start of the records' buffer, and `stride` bytes too. */
  constructor(
    private readonly records: ArrayBufferView,
    private readonly storage: Storage,
    private readonly start: number,
    private readonly stride: number,
  ) {
    super();
    this.#byteLength = records.byteLength;
    this.#size = itemBytes(storage);
    const misalignment = (start % 4) | this.#size;
    this.#Units = misalignment & 1 ? Uint8Array : misalignment & 2 ? Uint16Array : Uint32Array;
  }

  *pieces(begin: number, end: number): Iterable<Uint8Array> {
    for (let first = begin; first < end; first += PIECE_ITEMS) {
      const piece = new Uint8Array(Math.min(end - first, PIECE_ITEMS) * this.#size);
      this.#move(first, piece, 'pack');
      yield piece;
    }
  }

  /** Replaces the items from `begin` on with those of `pieces`, which are aligned. */
  write(begin: number, pieces: Iterable<Uint8Array>): void {
    for (const piece of pieces) {
      this.#move(begin, piece, 'unpack');
      begin += piece.length / this.#size;
    }
  }

  places(begin: number, end: number): View<ArrayBufferLike>[] {
    const [offset, length] = [(this.start + begin * this.stride) / this.#size, end - begin];
    const stride = length > 1 && this.stride > this.#size ? this.stride / this.#size : undefined;
    return [{ buffer: this.records.buffer, storage: this.storage, offset, length, stride }];
  }

  #move(first: number, piece: Uint8Array, direction: 'pack' | 'unpack'): void {
    if (this.records.byteLength < this.#byteLength) {
      throw invalid(
        'The buffer of these records is detached or has shrunk. Call columns() on one that has its memory.',
      );
    }
    const unit = this.#Units.BYTES_PER_ELEMENT;
    const [count, width, step] = [piece.length / this.#size, this.#size / unit, this.stride / unit];
    const start = this.start + first * this.stride;
    const spread = new this.#Units(this.records.buffer as ArrayBuffer, start, (count - 1) * step + width);
    const dense = new this.#Units(piece.buffer as ArrayBuffer, piece.byteOffset, count * width);
    for (let part = 0; part < width; part++) {
      if (direction === 'pack') copyUnits(spread, part, step, dense, part, width, count);
      else copyUnits(dense, part, width, spread, part, step, count);
    }
  }
}
