// Where a call's results go: the arrays of `out`, or new ones.
import type { Work } from '../../base/work';
import { piecesOf } from '../../contract/host-views';
import { type Column, hostColumn, hostItems, isChunked, newHostArray, slice } from '../../execute/column';
import { DeviceArray } from '../../session/device-array';
import { checkLength, dtypeOfTypedArray } from '../../session/host';
import { HostColumn } from '../../session/host-column';
import type { HostField } from '../../session/host-field';
import { type DType, isHalf, storageOf } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { assemble, fieldName, fieldsOf, type Layout } from '../../base/fields';
import type { Options } from '../../base/checks';
import type { Runner } from '../../execute/runner';
import type { Call, Operand } from '../../session/call';
import { checkApart } from '../../session/overlap';
import { adopt, holds, newDeviceColumn } from '../../session/transfers';

export interface Wanted {
  readonly layout: Layout;
  /** Nothing if it is known only after the call. */
  readonly length?: number | undefined;
  /** Where new arrays go. */
  readonly host: boolean;
  /** The operands that `out` may be. */
  readonly inPlace?: readonly Operand[];
  /** Whether some results may be left unwritten, so that new arrays must start as zeros. */
  readonly partial?: boolean;
}

/** The dtype of `out` if it is one array, before anything else about it has been checked. */
export function peekDType(out: unknown): DType | undefined {
  return out instanceof DeviceArray || out instanceof HostColumn ? out.dtype : dtypeOfTypedArray(out);
}

/** The dtype that `out` asks an operator for. The option `dtype` marks a `Uint16Array` there as it does the input. */
export function wantedDType({ out, dtype }: Options): DType | undefined {
  return dtypeOfTypedArray(out) === 'u16' && isHalf(dtype as DType) ? (dtype as DType) : peekDType(out);
}

export class Destination {
  /** The arrays of `out`. Make this after every other argument has been borrowed, so that overlaps are seen. */
  readonly given: readonly Operand[] | undefined;

  constructor(
    private readonly call: Call,
    private readonly out: unknown,
    private readonly wanted: Wanted,
    what = 'out',
  ) {
    const { layout, length, inPlace } = wanted;
    if (length !== undefined) checkLength(length, `The result of ${call.name}`);
    if (out === undefined) {
      if (call.prepared) throw invalid(`A prepared ${call.name} needs the option out, a device array for its result.`);
      return;
    }
    this.given = fieldsOf(out, layout.names, what).map((value, field) => {
      const operand = call.borrow(value, fieldName(what, layout.names, field), true);
      const dtype = layout.dtypes[field]!;
      if (!holds(operand.dtype, dtype)) {
        throw invalid(
          `${operand.what} is ${operand.dtype}, but the result of ${call.name} is ${dtype}. Use an array of that.`,
        );
      }
      if (length !== undefined && operand.column.length !== length) {
        throw invalid(
          `${operand.what} has ${operand.column.length} items, but the result has ${length}. Use subarray() to fit it.`,
        );
      }
      checkApart(call, operand.column, operand.what, inPlace);
      return operand;
    });
  }

  /** The columns to write to. `length` is that of new ones. */
  *open(runner: Runner, length = this.wanted.length!): Work<Column[]> {
    // Plans write no field of host records, so a copy stands in for it until `close`.
    if (this.given)
      return this.given.map(({ column }) =>
        isChunked(column) ? hostColumn(hostItems(column), column.storage) : column,
      );
    const { layout, host, partial = false } = this.wanted;
    const columns: Column[] = [];
    for (const dtype of layout.dtypes) {
      const storage = storageOf(dtype);
      columns.push(
        host
          ? hostColumn(newHostArray(storage, length), storage)
          : yield* newDeviceColumn(runner, dtype, length, partial),
      );
    }
    return columns;
  }

  /** The call's result. If only the first `filled` items were written, it is cut to those. */
  close(runner: Runner, columns: readonly Column[], filled?: number): unknown {
    const { names, dtypes } = this.wanted.layout;
    this.given?.forEach(({ column }, field) => {
      if (isChunked(column)) (column.buffer as HostField).write(column.offset, piecesOf(columns[field]!, 0, filled));
    });
    if (this.given && filled === undefined) return this.out;
    if (this.given)
      return assemble(
        names,
        this.given.map(({ array, column }) => firstItems(array, column, filled!)),
      );
    const arrays = columns.map((column, field) => {
      const used = slice(column, 0, filled ?? column.length);
      if (!column.host) return adopt(this.call, runner, dtypes[field]!, used);
      return used.length < column.length ? hostItems(used).slice() : hostItems(used);
    });
    return assemble(names, arrays);
  }
}

/** A device array may have been disposed while the call was pending, which must not fail the call. */
function firstItems(array: Operand['array'], column: Column, length: number): unknown {
  return array instanceof DeviceArray ? array.over(slice(column, 0, length)) : array.subarray(0, length);
}
