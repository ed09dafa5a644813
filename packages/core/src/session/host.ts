// Recognises the arrays that users pass from the host.
import { isRecord } from '../base/checks';
import { checkArity } from '../base/arity';
import { checkDType, type DType, isHalf, MAX_LENGTH, type TypedArray } from '../base/dtypes';
import { invalid, show } from '../base/errors';

const DTYPE_OF_TAG: Readonly<Record<string, DType>> = {
  Int8Array: 'i8',
  Uint8Array: 'u8',
  Uint8ClampedArray: 'u8',
  Int16Array: 'i16',
  Uint16Array: 'u16',
  Int32Array: 'i32',
  Uint32Array: 'u32',
  BigInt64Array: 'i64',
  BigUint64Array: 'u64',
  Float16Array: 'f16',
  Float32Array: 'f32',
  Float64Array: 'f64',
};

/** By its tag rather than `instanceof`, since it may come from another realm. */
export function dtypeOfTypedArray(value: unknown): DType | undefined {
  return ArrayBuffer.isView(value) ? DTYPE_OF_TAG[(value as TypedArray)[Symbol.toStringTag]] : undefined;
}

/** By its shape, so that core depends on no Arrow library. */
export function arrowKind(value: unknown): 'vector' | 'table' | undefined {
  const { schema, getChildAt, type, data } = Object(value) as Record<string, { typeId?: unknown } | undefined>;
  if (schema && typeof getChildAt === 'function') return 'table';
  return typeof type?.typeId === 'number' && Array.isArray(data) ? 'vector' : undefined;
}

export function checkLength(length: number, what: string): number {
  if (length <= MAX_LENGTH) return length;
  throw invalid(`${what} would have ${length} items, but the limit is ${MAX_LENGTH}. Split the data, or use a stream.`);
}

/** The arguments of a `subarray`, as where it begins and how long it is. */
export function checkRange(args: readonly unknown[], length: number): [begin: number, length: number] {
  checkArity('subarray', args, 2);
  const [begin, end] = ['begin', 'end'].map((what, at) => {
    const value = args[at] === undefined ? at * length : args[at];
    if (typeof value !== 'number' || !(Number.isInteger(value) || Math.abs(value) === Infinity)) {
      throw invalid(`The ${what} of subarray() must be an integer, but is ${show(value)}.`);
    }
    return value < 0 ? Math.max(length + value, 0) : Math.min(value, length);
  }) as [number, number];
  return [begin, Math.max(end - begin, 0)];
}

function remedyFor(item: unknown): string {
  if (item === null || item === undefined) return 'Use NaN for a gap.';
  if (typeof item === 'bigint') return 'Use a BigInt64Array.';
  if (isRecord(item)) return 'Pass one record of arrays, as in { a, b }.';
  return item instanceof Date ? 'Use getTime().' : 'Give each value a number.';
}

/** Gives how far it got. Four at a time share the engine's checks of the two arrays, which pays for those of the items. */
function copyFours(items: readonly unknown[], numbers: Float64Array): number {
  let i = 0;
  for (; i + 3 < numbers.length; i += 4) {
    const a = items[i];
    const b = items[i + 1];
    const c = items[i + 2];
    const d = items[i + 3];
    if (typeof a !== 'number' || typeof b !== 'number' || typeof c !== 'number' || typeof d !== 'number') break;
    numbers[i] = a;
    numbers[i + 1] = b;
    numbers[i + 2] = c;
    numbers[i + 3] = d;
  }
  return i;
}

export function fromNumbers(items: readonly unknown[], what: string): Float64Array {
  const refuse = (i: number): Error =>
    invalid(`${what}[${i}] is ${show(items[i])}, but a plain array must hold numbers. ${remedyFor(items[i])}`);
  // A sparse array of huge length is refused before memory is taken for it.
  for (let i = 0; i < items.length; i = 2 * i + 1) {
    if (typeof items[i] !== 'number') throw refuse(items.findIndex((item) => typeof item !== 'number'));
  }
  const numbers = new Float64Array(items.length);
  for (let i = copyFours(items, numbers); i < numbers.length; i++) {
    const item = items[i];
    if (typeof item !== 'number') throw refuse(i);
    numbers[i] = item;
  }
  return numbers;
}

/** A detached or out-of-bounds array would otherwise pass for an empty one. */
export function checkAttached(array: TypedArray, what: string): void {
  if (array.length) return;
  try {
    array.at(0);
  } catch {
    throw invalid(`The buffer of ${what} is detached or has shrunk. Pass an array that still has its memory.`);
  }
}

/** The dtype of an array under the option `dtype`, which can only say that 16-bit words are floats. */
export function applyDType(actual: DType, option: unknown, what: string): DType {
  if (option === undefined) return actual;
  const wanted = checkDType(option, 'The option dtype');
  if (wanted === actual || (actual === 'u16' && isHalf(wanted))) return wanted;
  throw invalid(
    `The option dtype is ${wanted}, but ${what} is ${actual}. It only marks a Uint16Array as f16 or bf16; ` +
      `to convert, use the option map, as in { map: (v) => v.to('${wanted}') }.`,
  );
}
