/**
 * Reads NumPy's `.npy` files, in Node and in browsers.
 * @module
 */
import { type Header, NpyError, readHeader } from './header';

export { NpyError };

const TYPES = {
  b1: { dtype: 'u8', Items: Uint8Array },
  i1: { dtype: 'i8', Items: Int8Array },
  u1: { dtype: 'u8', Items: Uint8Array },
  i2: { dtype: 'i16', Items: Int16Array },
  u2: { dtype: 'u16', Items: Uint16Array },
  i4: { dtype: 'i32', Items: Int32Array },
  u4: { dtype: 'u32', Items: Uint32Array },
  i8: { dtype: 'i64', Items: BigInt64Array },
  u8: { dtype: 'u64', Items: BigUint64Array },
  f2: { dtype: 'f16', Items: Uint16Array },
  f4: { dtype: 'f32', Items: Float32Array },
  f8: { dtype: 'f64', Items: Float64Array },
} as const;

type NpyType = (typeof TYPES)[keyof typeof TYPES];

const REFUSED: Readonly<Record<string, string>> = {
  c: 'complex numbers. Save x.real or abs(x) instead.',
  f: "extended-precision floats. Save x.astype('float64') instead.",
  M: "dates. Save x.astype('int64') instead.",
  m: "time spans. Save x.astype('int64') instead.",
  O: "pickled Python objects. Save x.astype('float64') instead.",
  S: 'byte strings. Save an array of numbers instead.',
  U: 'text. Save an array of numbers instead.',
  V: 'raw records. Save an array of numbers instead.',
};

/** The contents of a `.npy` file. */
export interface NpyArray {
  /** Booleans come as `u8`. */
  readonly dtype: NpyType['dtype'];
  readonly shape: readonly number[];
  /** A row-major copy of the items. For `f16` it holds their bits, so pass `dtype` along with it. */
  readonly data: InstanceType<NpyType['Items']>;
}

/**
 * Reads a `.npy` file of version 1 to 3, in either byte order, in C or Fortran order.
 * Throws an `NpyError` that names the cause for anything else.
 *
 * @example
 * const { data, dtype } = readNpy(await file.arrayBuffer());
 */
export function readNpy(file: ArrayBuffer | Uint8Array): NpyArray {
  const bytes = file instanceof Uint8Array ? file : new Uint8Array(file);
  const header = readHeader(bytes);
  const { dtype, Items } = typeOf(header.descr);
  const width = Items.BYTES_PER_ELEMENT;
  const needed = header.shape.includes(0) ? 0 : header.shape.reduce((product, size) => product * size, width);
  const present = bytes.length - header.dataOffset;
  if (needed > present) {
    throw new NpyError(
      `The file is cut short: shape (${header.shape.join(', ')}) needs ${needed} bytes of data, and it has ${present}.`,
    );
  }

  const source = bytes.subarray(header.dataOffset, header.dataOffset + needed);
  const items = header.fortranOrder ? toRowMajor(source, header, width) : new Uint8Array(source);
  if (header.descr.startsWith('>')) swapBytes(items, width);
  return { dtype, shape: header.shape, data: new Items(items.buffer) };
}

function typeOf(descr: string): NpyType {
  const code = descr.replace(/^[<>|=]/, '');
  if (Object.hasOwn(TYPES, code)) return TYPES[code as keyof typeof TYPES];
  const refusal = REFUSED[code.charAt(0)] ?? 'an unknown kind of item. Save integers or floats instead.';
  throw new NpyError(`The dtype ${JSON.stringify(descr.slice(0, 20))} holds ${refusal}`);
}

function swapBytes(items: Uint8Array, width: number): void {
  for (let start = 0; start < items.length; start += width) {
    for (let low = start, high = start + width - 1; low < high; low++, high--) {
      const byte = items[low]!;
      items[low] = items[high]!;
      items[high] = byte;
    }
  }
}

function toRowMajor(source: Uint8Array, header: Header, width: number): Uint8Array<ArrayBuffer> {
  const shape = header.shape.filter((size) => size !== 1);
  const strides = shape.map((_, axis) => shape.slice(0, axis).reduce((product, size) => product * size, width));
  const position = shape.map(() => 0);
  const items = new Uint8Array(source.length);
  for (let to = 0, from = 0; to < items.length; to += width) {
    for (let byte = 0; byte < width; byte++) items[to + byte] = source[from + byte]!;
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      from += strides[axis]!;
      if (++position[axis]! < shape[axis]!) break;
      from -= strides[axis]! * shape[axis]!;
      position[axis] = 0;
    }
  }
  return items;
}
