// Making device arrays, and copying to and from them.
import { type Column, hostColumn, isDense, newHostArray } from '../execute/column';
import { DeviceArray } from './device-array';
import { applyDType } from './host';
import { checkDType, type DType, isFloat, isHalf, itemBytes, MAX_LENGTH, storageOf } from '../base/dtypes';
import { invalid } from '../base/errors';
import { checkInteger } from '../base/checks';
import type { Session } from './session';
import type { Runner } from '../execute/runner';
import { Call, type Job, type Operand } from './call';
import { perform } from './perform';
import type { Work } from '../base/work';
import { checkArity } from '../base/arity';
import { refuseNulls, withNullsAs } from './nulls';
import { checkApart } from './overlap';

/** Device memory that is freed with the call's scratch, unless `adopt` makes an array of it. */
export function* newDeviceColumn(runner: Runner, dtype: DType, length: number, zeroed: boolean): Work<Column> {
  const storage = storageOf(dtype);
  const buffer = length ? yield* runner.allocate(length * itemBytes(storage), zeroed) : undefined;
  return { buffer, storage, offset: 0, length };
}

/** An array over `column`. Its buffer is freed with it if it is `owned`. */
export function deviceArray<D extends DType>(
  session: Session,
  dtype: D,
  column: Column,
  owned: boolean,
): DeviceArray<D> {
  return new DeviceArray({ session, transfer, buffer: column.buffer, owned, disposed: false }, dtype, column);
}

export function adopt(call: Call, runner: Runner, dtype: DType, column: Column): DeviceArray {
  runner.keep(column.buffer);
  const array = deviceArray(call.session, dtype, column, true);
  call.results.push(array);
  return array;
}

/** Whether an array of `actual` can hold items of `wanted`: 16-bit floats also go as plain words. */
export function holds(actual: DType, wanted: DType): boolean {
  return actual === wanted || (actual === 'u16' && isHalf(wanted));
}

function borrowHost(call: Call, value: unknown, what: string, written = false): Operand {
  const host = call.borrowNullable(value, what, written);
  if (!isFloat(host.dtype)) refuseNulls(host.column, what);
  // All bits set are a NaN in every float.
  if (host.column.host) return { ...host, column: withNullsAs(host.column, 2n ** 64n - 1n) };
  throw invalid(
    `${what} of ${call.name} is on the device already. To copy it there, use ctx.map(x, (v) => v, { out }).`,
  );
}

/** The host's side of a copy. The call has borrowed `array` already. */
function matching(call: Call, host: Operand, array: DeviceArray): Column {
  if (host.written && !isDense(host.column)) throw invalid(`${host.what} must be a typed array, not a column.`);
  checkApart(call, host.column, host.what, call.operands);
  if (holds(host.dtype, array.dtype) && host.column.length === array.length) return host.column;
  throw invalid(
    `${host.what} has ${host.column.length} items of ${host.dtype}, but the device array has ${array.length} of ` +
      `${array.dtype}. Use the same dtype, and subarray() for a part.`,
  );
}

export function alloc(call: Call, dtype: unknown, length: unknown): Job<DeviceArray> {
  const checked = checkDType(dtype, 'The dtype of alloc');
  const items = checkInteger(length, 'The length of alloc', 0, MAX_LENGTH);
  return function* (runner) {
    return adopt(call, runner, checked, yield* newDeviceColumn(runner, checked, items, true));
  };
}

export function upload(call: Call, data: unknown, options: unknown): Job<DeviceArray> {
  const host = borrowHost(call, data, 'The array');
  const dtype = applyDType(host.dtype, call.options(options, ['dtype', 'signal']).dtype, 'the array');
  call.total = host.column.length;
  return function* (runner) {
    const column = yield* newDeviceColumn(runner, dtype, host.column.length, false);
    yield* runner.copy(host.column, column);
    return adopt(call, runner, dtype, column);
  };
}

function read(call: Call, array: DeviceArray, into: unknown): Job {
  const { column } = call.borrow(array, 'The array');
  const given = into === undefined ? undefined : matching(call, borrowHost(call, into, 'into', true), array);
  call.total = array.length;
  return function* (runner) {
    yield* call.session.stepFaults.report();
    const items = given ? undefined : newHostArray(column.storage, column.length);
    yield* runner.copy(column, given ?? hostColumn(items!, column.storage));
    return items ?? into;
  };
}

function write(call: Call, array: DeviceArray, data: unknown): Job<void> {
  const { column } = call.borrow(array, 'The array');
  const host = matching(call, borrowHost(call, data, 'The data'), array);
  call.total = array.length;
  return (runner) => runner.copy(host, column);
}

function transfer(name: string, array: DeviceArray, args: readonly unknown[]): Promise<unknown> {
  return perform(new Call(array.session, name), (call) => {
    checkArity(name, args, 1);
    return (name === 'read' ? read : write)(call, array, args[0]);
  });
}
