// The chunks of an Arrow column, read in place.
import { arrayConstructor, itemBytes, type Storage, type TypedArray } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { type Chunked, PIECE_BYTES } from '../../contract/host-views';
import type { View } from '../../contract/plan';
import { Nullable } from '../../session/nulls';

/** Items that have to be converted come in pieces that stay in the cache. */
const CONVERTED_ITEMS = 2 ** 15;

export interface Chunk {
  /** The number of its first item in the column. No chunk is empty. */
  readonly start: number;
  readonly length: number;
  readonly values: ArrayBufferView;
  /** Only if it has nulls. */
  readonly validity: Uint8Array | undefined;
  /** Of its first item, in `validity` and in boolean `values`. */
  readonly firstBit: number;
  /** For each code of its dictionary, that of the column's. Nothing where they agree. */
  readonly codes: Uint32Array | undefined;
}

/** The bytes for some items of a chunk. */
type Read = (chunk: Chunk, begin: number, end: number) => Uint8Array;

const isSet = (bits: Uint8Array, bit: number): boolean => !!((bits[bit >>> 3]! >>> (bit & 7)) & 1);
const bytesOf = (items: ArrayBufferView): Uint8Array =>
  new Uint8Array(items.buffer, items.byteOffset, items.byteLength);

/** A byte for each bit, four at a time. */
function spreadBits(bits: Uint8Array, firstBit: number, count: number, flip = 0): Uint8Array {
  const [first, lead] = [firstBit >>> 3, firstBit & 7];
  const words = new Uint32Array(2 * Math.ceil((lead + count) / 8));
  for (let at = 0; at < words.length; at += 2) {
    const byte = bits[first + (at >>> 1)]! ^ flip;
    words[at] = Math.imul(byte & 15, 0x20_4081) & 0x0101_0101;
    words[at + 1] = Math.imul(byte >>> 4, 0x20_4081) & 0x0101_0101;
  }
  return new Uint8Array(words.buffer, lead, count);
}

/** Calls `visit` with the place, from `begin`, of each null, until it gives true. */
function findNull(
  { validity, firstBit }: Chunk,
  begin: number,
  end: number,
  visit: (place: number) => unknown,
): number {
  for (let bit = firstBit + begin; validity && bit < firstBit + end; bit++) {
    if (validity[bit >>> 3] === 0xff) bit |= 7;
    else if (!isSet(validity, bit) && visit(bit - firstBit - begin) === true) return bit - firstBit;
  }
  return -1;
}

export class ArrowChunks extends Nullable {
  /** `storage` is `bit` for booleans, which are read as `u8`. Chunks with a `read` of their own have no nulls. */
  constructor(
    private readonly chunks: readonly Chunk[],
    private readonly storage: Storage,
    private readonly read?: Read,
  ) {
    super();
  }

  *pieces(begin: number, end: number): Iterable<Uint8Array> {
    for (const [chunk, from, to] of this.#spans(begin, end)) {
      const step = this.read || chunk.codes || this.storage === 'bit' ? CONVERTED_ITEMS : PIECE_BYTES / 8;
      for (let first = from; first < to; first += step)
        yield (this.read ?? this.#stored)(chunk, first, Math.min(first + step, to));
    }
  }

  places(begin: number, end: number): View<ArrayBufferLike>[] {
    return Array.from(this.#spans(begin, end), ([{ values }, from, to]) => {
      const size = itemBytes(this.storage);
      const [first, last] = size < 1 ? [0, values.byteLength] : [from * size, to * size];
      return { buffer: values.buffer, storage: 'u8', offset: values.byteOffset + first, length: last - first };
    });
  }

  firstNull(begin: number, end: number): number {
    if (this.read) return -1;
    for (const [chunk, from, to] of this.#spans(begin, end)) {
      const found = findNull(chunk, from, to, () => true);
      if (found >= 0) return chunk.start + found;
    }
    return -1;
  }

  flags(forNull: 0 | 1): Chunked {
    return this.#through(({ validity, firstBit }, begin, end) =>
      validity
        ? spreadBits(validity, firstBit + begin, end - begin, forNull * 0xff)
        : new Uint8Array(end - begin).fill(1 - forNull),
    );
  }

  filled(bits: bigint): Chunked {
    const filler = bytesOf(BigUint64Array.of(bits));
    return this.#through((chunk, begin, end) => {
      if (!chunk.validity) return this.#stored(chunk, begin, end);
      const bytes = this.#stored(chunk, begin, end).slice();
      const size = bytes.length / (end - begin);
      findNull(chunk, begin, end, (place) => {
        for (let byte = 0; byte < size; byte++) bytes[place * size + byte] = filler[byte]!;
      });
      return bytes;
    });
  }

  asIndices(): Chunked {
    return this.#through((chunk, begin, end) => {
      const indices = new Int32Array(this.#typed(this.#stored(chunk, begin, end)) as Int32Array);
      findNull(chunk, begin, end, (place) => void (indices[place] = -1));
      return bytesOf(indices);
    });
  }

  #through(read: Read): Chunked {
    return new ArrowChunks(this.chunks, this.storage, read);
  }

  #typed({ buffer, byteOffset, length }: Uint8Array): TypedArray {
    const storage = this.storage === 'bit' ? 'u8' : this.storage;
    return new (arrayConstructor(storage))(buffer, byteOffset, length / itemBytes(storage));
  }

  readonly #stored: Read = ({ values, firstBit, codes }, begin, end) => {
    if (!values.byteLength) throw invalid('The buffer of this Arrow column has been detached. Read the data again.');
    if (this.storage === 'bit') return spreadBits(values as Uint8Array, firstBit + begin, end - begin);
    const size = itemBytes(this.storage);
    const bytes = new Uint8Array(values.buffer, values.byteOffset + begin * size, (end - begin) * size);
    if (!codes) return bytes;
    const own = this.#typed(bytes) as Int32Array;
    // The code under a null may be anything.
    return bytesOf(own.map((code) => codes[code] ?? 0));
  };

  /** Each chunk that holds some of the items, and which of its own those are. */
  *#spans(begin: number, end: number): Iterable<[chunk: Chunk, from: number, to: number]> {
    const { chunks } = this;
    let at = 0;
    for (let step = 2 ** (31 - Math.clz32(chunks.length)); step >= 1; step /= 2)
      if (at + step < chunks.length && chunks[at + step]!.start <= begin) at += step;
    for (; begin < end; at++) {
      const chunk = chunks[at]!;
      const next = Math.min(end, chunk.start + chunk.length);
      yield [chunk, begin - chunk.start, next - chunk.start];
      begin = next;
    }
  }
}
