// Interleaved records as columns.
import { checkArity } from '../../base/arity';
import { checkInteger, checkOptions, isRecord } from '../../base/checks';
import { checkDType, type DType, itemBytes, storageOf } from '../../base/dtypes';
import { invalid, readingArguments, show } from '../../base/errors';
import { byteRange, slice } from '../../execute/column';
import { DeviceArray } from '../../session/device-array';
import { checkAttached, checkLength, dtypeOfTypedArray } from '../../session/host';
import { HostColumn } from '../../session/host-column';
import { HostField } from '../../session/host-field';

/** The dtype of each field, and the byte of its record at which it starts. */
export type RecordFields = Readonly<Record<string, readonly [dtype: DType, byteOffset: number]>>;

export interface RecordLayout<F extends RecordFields = RecordFields> {
  /** The bytes from one record to the next: a multiple of each field's size. */
  readonly stride: number;
  /** Each as `[dtype, byteOffset]`, where the offset is a multiple of the field's size. */
  readonly fields: F;
}

/** What `columns` gives for records that lie in `A`. */
export type Columns<A, F extends RecordFields> = {
  -readonly [Name in keyof F]: A extends DeviceArray ? DeviceArray<F[Name][0]> : HostColumn<F[Name][0]>;
};

interface Field {
  readonly what: string;
  readonly dtype: DType;
  readonly offset: number;
  readonly stride: number;
}

function checkField(value: unknown, what: string, stride: number): Field {
  if (!Array.isArray(value) || value.length !== 2)
    throw invalid(`${what} must be [dtype, byteOffset], as in ['f32', 4], but is ${show(value)}.`);
  const dtype = checkDType(value[0], `The dtype of ${what}`);
  const offset = checkInteger(value[1], `The offset of ${what}`, 0, Number.MAX_SAFE_INTEGER);
  const size = itemBytes(storageOf(dtype));
  if (offset + size > stride)
    throw invalid(`${what} ends at byte ${offset + size}, past its record of ${stride}. Both count bytes, not items.`);
  if (offset % size || stride % size) {
    throw invalid(
      `${what} is ${dtype}, so its offset (${offset}) and the stride (${stride}) must be multiples of ${size} bytes.`,
    );
  }
  return { what, dtype, offset, stride };
}

function onDevice(array: DeviceArray, { what, dtype, offset, stride }: Field): DeviceArray {
  const whole = array.columnFor(array.session, 'The array of columns()');
  if (whole.stride) throw invalid('columns() takes the array of the records, but this is one of their fields.');
  const { start, bytes } = byteRange(whole);
  const storage = storageOf(dtype);
  const size = itemBytes(storage);
  if (start % size)
    throw invalid(`The records start at byte ${start} of their buffer, but ${what} needs a multiple of ${size}.`);
  const length = checkLength(Math.floor(bytes / stride), what);
  const field = { buffer: whole.buffer, storage, offset: (start + offset) / size, length };
  return array.over(stride > size ? slice({ ...field, stride: stride / size }, 0, length) : field, dtype);
}

function onHost(array: unknown, { what, dtype, offset, stride }: Field): HostColumn {
  if (!dtypeOfTypedArray(array))
    throw invalid(
      `columns() takes a typed array or a DeviceArray, but got ${show(array)}. Wrap a buffer in a Uint8Array.`,
    );
  const records = array as Uint8Array;
  checkAttached(records, 'the array of columns()');
  const storage = storageOf(dtype);
  const buffer = new HostField(records, storage, records.byteOffset + offset, stride);
  const length = checkLength(Math.floor(records.byteLength / stride), what);
  return new HostColumn(dtype, { buffer, storage, offset: 0, length, host: true });
}

/**
 * Views interleaved records as columns, with no copy. Each serves as any input and as `out`, and writing it leaves the
 * other bytes alone. There are `floor(bytes / stride)` items.
 * @example
 * const p = columns(particles, { stride: 32, fields: { x: ['f32', 0], y: ['f32', 4], life: ['f32', 12] } });
 * const alive = await ctx.indices(p.life, (v) => v.gt(0));
 */
export function columns<A extends ArrayBufferView | DeviceArray, const F extends RecordFields>(
  array: A,
  layout: RecordLayout<F>,
  ...surplus: []
): Columns<A, F> {
  return readingArguments('columns', () => {
    checkArity('columns', [array, layout, ...surplus], 2);
    const { stride: given, fields } = checkOptions(layout, ['stride', 'fields'], 'columns');
    const stride = checkInteger(given, 'The stride of columns', 1, 2 ** 32 - 1);
    if (!isRecord(fields) || !Object.keys(fields).length)
      throw invalid(`fields must be a record such as { x: ['f32', 0] }, but is ${show(fields)}.`);
    const entries = Object.entries(fields).map(([name, value]) => {
      const field = checkField(value, `fields.${name}`, stride);
      return [name, array instanceof DeviceArray ? onDevice(array, field) : onHost(array, field)];
    });
    return Object.fromEntries(entries) as Columns<A, F>;
  });
}
