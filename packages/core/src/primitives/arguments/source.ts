// Reads a call's data, and traces the functions that each item passes through.
import { checkChoice, checkFlag, checkFunction, isRecord, type Options } from '../../base/checks';
import { type DType, isHalf, widened } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { assemble, fieldName, type Layout, takeApart } from '../../base/fields';
import type { Geometry } from '../../contract/plan';
import { type Column, isDense, retype, slice } from '../../execute/column';
import type { Items } from '../../fusion/items';
import type { ParamTable } from '../../ir/params';
import { ne } from '../../ir/term';
import type { NumberType } from '../../ir/types';
import { guarded } from '../../operators/trace/branches';
import { conditionTerm, toNumber, traced } from '../../operators/trace/expr';
import { isNumeric } from '../../operators/trace/recording';
import { present, readResults, trace } from '../../operators/trace/trace';
import type { Call, Operand } from '../../session/call';
import { applyDType } from '../../session/host';
import { hasNulls, nullFlags } from '../../session/nulls';
import { Broadcast } from './broadcast';
import { lineCount } from './geometry';

export interface Source {
  readonly layout: Layout;
  readonly operands: readonly Operand[];
  /** The data's columns, then the mask, then the flags of those with nulls. */
  readonly columns: readonly Column[];
  /** As in `Items`. */
  readonly nullable?: readonly number[] | undefined;
  /** For each of `columns`. */
  readonly broadcast: readonly boolean[];
  /** Broadcast JS numbers, which are no columns. */
  readonly numbers: readonly (readonly [name: string, value: number | bigint])[];
  readonly length: number;
  /** Whether results go to the host. */
  readonly host: boolean;
}

/** In a record, a lone `f16` or `bf16` marks the `Uint16Array` columns. */
function dtypeOption(option: unknown, name: string | undefined, actual: DType, anyWords: boolean): unknown {
  if (name === undefined) return option;
  if (isRecord(option)) return Object.hasOwn(option, name) ? option[name] : undefined;
  return anyWords && actual !== 'u16' && isHalf(option as DType) ? undefined : option;
}

function readMask(call: Call, value: unknown, length: number): Column {
  const { dtype, column } = call.borrow(value, 'mask');
  const words = Math.ceil(length / 32);
  if (!isDense(column)) throw invalid('mask must be an array of its own, not a column. Make one with vote.ballot().');
  if (dtype === 'u32' && column.length === words) return slice(retype(column, 'bit'), 0, length);
  throw invalid(
    `mask must be ${words} words of u32, a bit for each of ${length} items, but is ${column.length} of ${dtype}. ` +
      'Make one with vote.ballot() or maskFromBitmap().',
  );
}

export function readSource(call: Call, x: unknown, options: Options, name = 'x'): Source {
  const fields = takeApart(x, 'The input');
  const operands: Operand[] = [];
  const broadcast: boolean[] = [];
  const numbers: [string, number | bigint][] = [];
  const names = fields.names && ([] as string[]);
  fields.values.forEach((value, field) => {
    const spread = value instanceof Broadcast && !!names;
    if (spread && isNumeric(value.values)) return void numbers.push([fields.names![field]!, value.values]);
    const what = fieldName(name, fields.names, field);
    operands.push(spread ? call.borrow(value.values, what) : call.borrowNullable(value, what));
    broadcast.push(spread);
    names?.push(fields.names![field]!);
  });

  const data = operands.filter((_, at) => !broadcast[at]);
  if (!data.length) throw invalid(`${call.name} needs at least one column that is not broadcast.`);
  const { length } = data[0]!.column;
  const odd = data.find(({ column }) => column.length !== length);
  if (odd)
    throw invalid(`${odd.what} has ${odd.column.length} items, but ${data[0]!.what} has ${length}. They must match.`);
  call.total = length;

  if (names && isRecord(options.dtype)) for (const key in options.dtype) checkChoice(key, 'A key of dtype', names);
  const anyWords = operands.some(({ dtype }) => dtype === 'u16');
  const dtypes = operands.map(({ dtype, what }, at) =>
    applyDType(dtype, dtypeOption(options.dtype, names?.[at], dtype, anyWords), what),
  );
  const columns = operands.map(({ column }) => column);
  if (options.mask !== undefined) {
    columns.push(readMask(call, options.mask, length));
    broadcast.push(false);
  }
  let nullable: number[] | undefined;
  for (let at = 0; at < operands.length; at++) {
    const { column } = operands[at]!;
    if (!hasNulls(column)) continue;
    (nullable ??= []).push(at);
    columns.push(nullFlags(column, 0));
    broadcast.push(false);
  }
  const host = data.every(({ column }) => column.host);
  return { layout: { names, dtypes }, operands, columns, nullable, broadcast, numbers, length, host };
}

/** `geometry` is what broadcast columns follow. Without one there may be none. */
export function checkBroadcast(call: Call, { operands, broadcast }: Source, geometry?: Geometry<unknown>): void {
  operands.forEach(({ what, column }, at) => {
    if (!broadcast[at]) return;
    if (!geometry)
      throw invalid(`${call.name} takes no broadcast array, but ${what} is one. Apply it with map() first.`);
    if (column.length === lineCount(geometry)) return;
    throw invalid(
      `${what} has ${column.length} items, but there are ${lineCount(geometry)} rows or segments to spread it over. ` +
        'Pass the shape and axis, or the offsets, of the reduce that made it.',
    );
  });
}

function typesOf({ dtypes }: Layout): NumberType[] {
  return [...dtypes.map(widened), 'u32'];
}

/** Traces the options `map` and `skipNaN`. `wanted` gives the dtype for a result that is only JS numbers. */
export function readItems(
  params: ParamTable,
  { layout: source, nullable, numbers = [] }: Pick<Source, 'layout'> & Partial<Source>,
  options: Options,
  wanted?: (name: string | undefined) => DType | undefined,
): Items {
  const masked = options.mask !== undefined;
  const skipNaN = checkFlag(options.skipNaN, 'The option skipNaN');
  if (options.map === undefined) {
    if (numbers.length) throw invalid(`x.${numbers[0]![0]} is a broadcast number, which only a map function can use.`);
    return { source, masked, nullable, map: undefined, layout: source, skipNaN, test: undefined };
  }
  const fn = guarded(checkFunction(options.map, 'map'), 'the map function');
  const preferred = widened(source.dtypes[0]!);
  let layout!: Layout;
  const map = trace({ what: 'the map function', inputs: typesOf(source), params, captures: true }, (inputs) => {
    const item = assemble(source.names && [...source.names, ...numbers.map(([name]) => name)], [
      ...source.dtypes.map((dtype, column) => traced(inputs[column]!, dtype)),
      ...numbers.map(([name, value]) => toNumber(value, preferred, name)),
    ]);
    const { names, dtypes, values, stored } = readResults(
      fn(item, traced(inputs.at(-1)!)),
      'The result of map',
      preferred,
      wanted,
    );
    layout = { names, dtypes };
    return [...values, ...stored];
  });
  return { source, masked, nullable, map, layout, skipNaN, test: undefined };
}

/** Without a function, the test is "is not zero". */
export function withTest(call: Call, { source, masked, nullable, map, layout, skipNaN }: Items, test: unknown): Items {
  if (test === undefined && layout.names) {
    throw invalid(`${call.name} needs a test for a record of columns, as in (v) => v.${layout.names[0]}.gt(0).`);
  }
  const fn = test === undefined ? undefined : guarded(checkFunction(test, `The test of ${call.name}`), 'the test');
  const passes = trace({ what: 'the test', inputs: typesOf(layout), params: call.params, captures: true }, (inputs) => {
    if (!fn) return [ne(inputs[0]!, 0)];
    return [conditionTerm(fn(present(layout, inputs), traced(inputs.at(-1)!)), 'The result of the test')];
  });
  return { source, masked, nullable, map, layout, skipNaN, test: passes };
}

/** Where the test is left out, the options may take its place. */
export function testAndOptions(test: unknown, options: unknown): [test: unknown, options: unknown] {
  return isRecord(test) && options === undefined ? [undefined, test] : [test, options];
}
