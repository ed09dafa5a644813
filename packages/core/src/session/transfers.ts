// Making device arrays, and copying to and from them.
import { type Column, hostColumn, newHostArray } from '../execute/column';
import { DeviceArray } from './device-array';
import { applyDType } from './host';
import { checkDType, type DType, isHalf, itemBytes, MAX_LENGTH, storageOf } from '../base/dtypes';
import { invalid } from '../base/errors';
import { checkInteger } from '../base/checks';
import type { Engine } from './session';
import type { Runner } from '../execute/runner';
import type { Call, Operand } from './call';
import { checkApart } from './overlap';

/** Device memory that is freed with the call's scratch, unless `adopt` makes an array of it. */
export async function newDeviceColumn(runner: Runner, dtype: DType, length: number, zeroed: boolean): Promise<Column> {
  const storage = storageOf(dtype);
  const buffer = length ? await runner.allocate(length * itemBytes(storage), zeroed) : undefined;
  return { buffer, storage, offset: 0, length };
}

export function adopt(call: Call, runner: Runner, dtype: DType, column: Column): DeviceArray {
  runner.keep(column.buffer);
  const array = new DeviceArray(
    { engine: call.engine, buffer: column.buffer, owned: true, disposed: false },
    dtype,
    column,
  );
  call.results.push(array);
  return array;
}

/** Whether an array of `actual` can hold items of `wanted`: 16-bit floats also go as plain words. */
export function holds(actual: DType, wanted: DType): boolean {
  return actual === wanted || (actual === 'u16' && isHalf(wanted));
}

function borrowHost(call: Call, value: unknown, what: string, written = false): Operand {
  const host = call.borrow(value, what, written);
  if (host.column.host) return host;
  throw invalid(
    `${what} of ${call.name} is on the device already. To copy it there, use ctx.map(x, (v) => v, { out }).`,
  );
}

/** The host's side of a copy. The call has borrowed `array` already. */
function matching(call: Call, host: Operand, array: DeviceArray): Column {
  checkApart(call, host.column, host.what, call.operands);
  if (holds(host.dtype, array.dtype) && host.column.length === array.length) return host.column;
  throw invalid(
    `${host.what} has ${host.column.length} items of ${host.dtype}, but the device array has ${array.length} of ` +
      `${array.dtype}. Use the same dtype, and subarray() for a part.`,
  );
}

export class Transfers {
  constructor(private readonly engine: Engine) {}

  alloc(dtype: unknown, length: unknown): Promise<DeviceArray> {
    return this.engine.perform('alloc', (call) => {
      const checked = checkDType(dtype, 'The dtype of alloc');
      const items = checkInteger(length, 'The length of alloc', 0, MAX_LENGTH);
      return async (runner) => adopt(call, runner, checked, await newDeviceColumn(runner, checked, items, true));
    });
  }

  upload(data: unknown, options: unknown): Promise<DeviceArray> {
    return this.engine.perform('upload', (call) => {
      const host = borrowHost(call, data, 'The array');
      const dtype = applyDType(host.dtype, call.options(options, ['dtype', 'signal']).dtype, 'the array');
      call.total = host.column.length;
      return async (runner) => {
        const column = await newDeviceColumn(runner, dtype, host.column.length, false);
        await runner.copy(host.column, column);
        return adopt(call, runner, dtype, column);
      };
    });
  }

  read(array: DeviceArray, into: unknown): Promise<unknown> {
    return this.engine.perform('read', (call) => {
      const { column } = call.borrow(array, 'The array');
      const given = into === undefined ? undefined : matching(call, borrowHost(call, into, 'into', true), array);
      call.total = array.length;
      return async (runner) => {
        const items = given ? undefined : newHostArray(column.storage, column.length);
        await runner.copy(column, given ?? hostColumn(items!, column.storage));
        return items ?? into;
      };
    });
  }

  write(array: DeviceArray, data: unknown): Promise<void> {
    return this.engine.perform('write', (call) => {
      const { column } = call.borrow(array, 'The array');
      const host = matching(call, borrowHost(call, data, 'The data'), array);
      call.total = array.length;
      return (runner) => runner.copy(host, column);
    });
  }
}
