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
  /** It may be longer than the chunk. */
  readonly values: ArrayBufferView;
  /** Only if it has nulls. */
  readonly validity: Uint8Array | undefined;
  /** Of its first item, in `validity` and among boolean values. */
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

const meets = ({ start, length }: Chunk, begin: number, end: number): boolean => start < end && start + length > begin;

export class ArrowChunks extends Nullable {
  readonly #size: number;
  #withNulls: Chunk[] | undefined;

  /** `storage` is `bit` for booleans, which are read as `u8`. Chunks with a `read` of their own have no nulls. */
  constructor(
    private readonly chunks: readonly Chunk[],
    private readonly storage: Storage,
    private readonly read?: Read,
  ) {
    super();
    this.#size = itemBytes(storage);
  }

  *pieces(begin: number, end: number): Iterable<Uint8Array> {
    const converts = !!this.read || this.storage === 'bit';
    const read = this.read ?? this.#stored;
    for (let at = this.#chunkAt(begin); begin < end;) {
      const chunk = this.chunks[at]!;
      const [from, left] = [begin - chunk.start, chunk.start + chunk.length - begin];
      const count = Math.min(end - begin, left, converts || chunk.codes ? CONVERTED_ITEMS : PIECE_BYTES / 8);
      yield read(chunk, from, from + count);
      begin += count;
      if (count === left) at++;
    }
  }

  override arrays(begin: number, end: number): ArrayBufferView[] {
    if (this.read || this.storage === 'bit') return super.arrays(begin, end);
    const Items = arrayConstructor(this.storage);
    const arrays: ArrayBufferView[] = [];
    for (let at = this.#chunkAt(begin); begin < end; at++) {
      const { start, length, values, codes } = this.chunks[at]!;
      const stop = Math.min(end, start + length);
      const bytes = (stop - begin) * this.#size;
      const isWhole = begin === start && values.byteLength === bytes && bytes <= PIECE_BYTES;
      if (isWhole && !codes && values instanceof Items) arrays.push(values);
      else for (const piece of this.pieces(begin, stop)) arrays.push(piece);
      begin = stop;
    }
    return arrays;
  }

  places(begin: number, end: number, within?: unknown): View<ArrayBufferLike>[] {
    const size = this.#size;
    const met = this.chunks.filter((chunk) => (!within || chunk.values.buffer === within) && meets(chunk, begin, end));
    return met.map(({ values: { buffer, byteOffset }, start, length, firstBit }) => {
      const lead = size < 1 ? firstBit : 0;
      const first = Math.floor((lead + Math.max(begin - start, 0)) * size);
      const last = Math.ceil((lead + Math.min(end - start, length)) * size);
      return { buffer, storage: 'u8', offset: byteOffset + first, length: last - first };
    });
  }

  firstNull(begin: number, end: number): number {
    if (this.read) return -1;
    for (const chunk of (this.#withNulls ??= this.chunks.filter(({ validity }) => validity))) {
      const { start, length } = chunk;
      const found = findNull(chunk, Math.max(begin - start, 0), Math.min(end - start, length), () => true);
      if (found >= 0) return start + found;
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
    const { buffer, byteOffset } = values;
    if (!values.byteLength) throw invalid('The buffer of this Arrow column has been detached. Read the data again.');
    if (this.storage === 'bit') return spreadBits(new Uint8Array(buffer, byteOffset), firstBit + begin, end - begin);
    const bytes = new Uint8Array(buffer, byteOffset + begin * this.#size, (end - begin) * this.#size);
    // The code under a null may be anything.
    return codes ? bytesOf((this.#typed(bytes) as Int32Array).map((code) => codes[code] ?? 0)) : bytes;
  };

  #chunkAt(item: number): number {
    const { chunks } = this;
    let at = 0;
    for (let step = 2 ** (31 - Math.clz32(chunks.length)); step >= 1; step /= 2)
      if (at + step < chunks.length && chunks[at + step]!.start <= item) at += step;
    return at;
  }
}
