// What core needs of apache-arrow and of flechette, by shape alone, and their types as dtypes.
import type { DType } from '../../base/dtypes';
import { invalid } from '../../base/errors';

/** A vector of apache-arrow, or a column of flechette. */
export interface ArrowVector {
  readonly type: { readonly typeId: number };
  readonly length: number;
  readonly data: readonly object[];
}

/** A table or a record batch of either library. */
export interface ArrowTable {
  readonly schema: { readonly fields: readonly { readonly name: string }[] };
  getChildAt(index: number): ArrowVector | null | undefined;
}

export interface ArrowType {
  readonly typeId: number;
  readonly bitWidth?: number;
  readonly isSigned?: boolean;
  readonly signed?: boolean;
  readonly precision?: number;
  readonly unit?: number;
  readonly indices?: ArrowType;
}

export interface Dictionary {
  readonly length: number;
  get(index: number): unknown;
}

/** apache-arrow calls it data, and flechette a batch. Only the first has `nullBitmap` and `offset`. */
export interface Batch {
  readonly length: number;
  readonly nullCount: number;
  readonly values: ArrayBufferView;
  readonly nullBitmap?: Uint8Array;
  readonly validity?: Uint8Array;
  readonly offset?: number;
  readonly dictionary?: Dictionary;
}

/** By their numbers in Arrow's schema. */
const TYPE_NAMES = (
  'None Null Int Float Binary Utf8 Bool Decimal Date Time Timestamp Interval List Struct Union FixedSizeBinary ' +
  'FixedSizeList Map Duration LargeBinary LargeUtf8 LargeList RunEndEncoded BinaryView Utf8View ListView LargeListView'
).split(' ');
const DICTIONARY = -1;
const DAYS = 0;

export function typeName({ typeId }: ArrowType): string {
  return typeId === DICTIONARY ? 'Dictionary' : (TYPE_NAMES[typeId] ?? `number ${typeId}`);
}

export function dtypeOfArrow(type: ArrowType, what: string): DType {
  const name = typeName(type);
  if (name === 'Dictionary') return dtypeOfArrow(type.indices!, what);
  if (name === 'Int') return `${(type.isSigned ?? type.signed) ? 'i' : 'u'}${type.bitWidth}` as DType;
  if (name === 'Float') return (['f16', 'f32', 'f64'] as const)[type.precision!]!;
  if (name === 'Bool') return 'u8';
  if (name === 'Date' && type.unit === DAYS) return 'i32';
  if (name === 'Date' || name === 'Timestamp' || name === 'Duration') return 'i64';
  const remedy = name.includes('Utf8') ? 'Encode it as a dictionary' : 'Cast it to an integer or a float';
  throw invalid(
    `${what} has the Arrow type ${name}, which fromArrow does not take. ${remedy}, or leave it out, as in ` +
      "fromArrow(table, ['a', 'b']).",
  );
}
