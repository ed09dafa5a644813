// Reads `shape`, `axis`, `offsets` and `activeLength`.
import { type Column, hostItems, retype, slice } from '../../execute/column';
import { checkLength } from '../../session/host';
import type { Axis, Geometry } from '../../contract/plan';
import { MAX_LENGTH } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import { checkInteger, type Options } from '../../base/checks';
import { launch } from '../../execute/launch';
import { flat, mapTask } from '../../execute/piece';
import { cachedItem } from '../../fusion/kernel';
import { TracedNumber } from '../../operators/trace/expr';
import type { Call, Job } from '../../session/call';
import { wait } from '../../base/work';
import { verify } from '../../execute/verify';
import { checkKernel, faultAt, indexOfFault } from '../../fusion/faults';
import { CALL_INDEX } from '../../fusion/items';
import { add, gt, lt, max, or, type Term, type Variable } from '../../ir/term';

const MAX_DIMENSIONS = 8;

export function product(sizes: readonly number[]): number {
  return sizes.reduce((all, size) => all * size, 1);
}

export function checkShape(value: unknown): number[] {
  if (!Array.isArray(value) || !value.length || value.length > MAX_DIMENSIONS) {
    throw invalid(`shape must be an array of 1 to ${MAX_DIMENSIONS} sizes, but is ${show(value)}.`);
  }
  const shape = Array.from(value, (size, axis) => checkInteger(size, `shape[${axis}]`, 0, MAX_LENGTH));
  checkLength(product(shape), `The shape ${show(shape)}`);
  return shape;
}

export function readShape(options: Options, length: number): number[] {
  if (options.shape === undefined) return [length];
  const shape = checkShape(options.shape);
  if (product(shape) === length) return shape;
  throw invalid(`The shape ${show(shape)} holds ${product(shape)} items, but the data has ${length}.`);
}

/** The first of `count` neighbouring axes. By default they are the last ones. */
export function checkAxis(value: unknown, dimensions: number, count = 1): number {
  if (dimensions < count)
    throw invalid(`A 2-D window needs a shape of at least 2 dimensions, as in { shape: [h, w] }.`);
  const axis = value === undefined ? -count : checkInteger(value, 'axis', -dimensions, dimensions - 1);
  const first = axis < 0 ? axis + dimensions : axis;
  if (first + count > dimensions) throw invalid(`A 2-D window needs an axis after axis ${axis}, but that is the last.`);
  return first;
}

export function alongAxis(shape: readonly number[], axis: number): Axis {
  return {
    kind: 'axis',
    outer: product(shape.slice(0, axis)),
    length: shape[axis]!,
    inner: product(shape.slice(axis + 1)),
  };
}

function checkOffsets(offsets: ArrayLike<unknown>, length: number): void {
  let previous = 0;
  for (let i = 0; i < offsets.length; i++) {
    const offset = offsets[i] as number;
    if (!(Number.isInteger(offset) && offset >= previous && offset <= length)) {
      throw invalid(
        `offsets[${i}] is ${show(offset)}, but must be an integer from ${previous} to ${length}: ` +
          'offsets never fall, and stay within the data.',
      );
    }
    previous = offset;
  }
}

/** Each offset is compared with the one before it. A lone one is compared with itself. */
function verifyOffsets(call: Call, offsets: Column, length: number): Job {
  const key = `offsets ${call.params.size}`;
  const most = call.params.add('u32', length);
  const kernel = checkKernel(key, () => ({
    inputs: ['u32', 'u32'],
    code: ([before, offset]) =>
      max(faultAt(gt(before!, most)), faultAt(or(lt(offset!, before!), gt(offset!, most)), add(CALL_INDEX, 1))),
    raises: (code) =>
      invalid(
        `offsets[${indexOfFault(code)}] falls or lies outside the data. Offsets never fall, and stay within the data.`,
      ),
  }));
  const pairs = Math.max(offsets.length - 1, 1);
  const inputs = [slice(offsets, 0, pairs), slice(offsets, offsets.length - pairs, pairs)];
  return (runner) => verify(runner, kernel, inputs);
}

function readOffsets(call: Call, value: unknown, length: number): Column {
  if (Array.isArray(value)) checkOffsets(value, length);
  const { dtype, column } = call.borrow(Array.isArray(value) ? Uint32Array.from(value) : value, 'offsets');
  if (dtype !== 'u32' && dtype !== 'i32') throw invalid(`offsets must be u32 or i32, but are ${dtype}. Convert them.`);
  if (!column.length)
    throw invalid('offsets is empty, but has one more item than there are segments. For none, pass [0].');
  const offsets = retype(column, 'u32');
  if (column.host) call.checks.push(() => wait(checkOffsets(hostItems(column), length)));
  else call.checks.push(verifyOffsets(call, offsets, dtype === 'i32' ? Math.min(length, 2 ** 31 - 1) : length));
  return offsets;
}

export function readGeometry(call: Call, options: Options, length: number): Geometry<unknown> {
  const shaped = options.shape !== undefined || options.axis !== undefined;
  if (options.offsets !== undefined) {
    if (shaped) throw invalid('offsets cannot go with shape or axis: the data is either ragged or rectangular.');
    return { kind: 'segments', length, offsets: readOffsets(call, options.offsets, length) };
  }
  if (!shaped) return flat(length);
  const shape = readShape(options, length);
  return alongAxis(shape, checkAxis(options.axis, shape.length));
}

/** How many lines or segments there are. */
export function lineCount(geometry: Geometry<unknown>): number {
  return geometry.kind === 'axis' ? geometry.outer * geometry.inner : geometry.offsets.length - 1;
}

/** A one-item `u32` device array. */
export function readCell(call: Call, value: unknown, what: string, written = false): Column | undefined {
  if (value === undefined) return undefined;
  const { dtype, column } = call.borrow(value, what, written);
  if (!column.host && dtype === 'u32' && column.length === 1) return column;
  throw invalid(`${what} must be a device array of one u32, as ctx.alloc('u32', 1) gives, but is ${show(value)}.`);
}

export function readActiveLength(call: Call, options: Options): Column | undefined {
  if (options.activeLength !== undefined && (options.shape !== undefined || options.offsets !== undefined)) {
    throw invalid('activeLength works on flat data, so it cannot go with shape or offsets.');
  }
  const { activeLength } = options;
  if (typeof activeLength !== 'number' && !(activeLength instanceof TracedNumber))
    return readCell(call, activeLength, 'activeLength');
  return cellOf(call, checkActiveNumber(activeLength));
}

function checkActiveNumber(value: number | TracedNumber): Variable {
  if (typeof value === 'number')
    return { op: 'variable', type: 'u32', value: checkInteger(value, 'activeLength', 0, MAX_LENGTH), captured: false };
  const { term } = value;
  if (term.op === 'variable' && term.type === 'u32') return term;
  throw invalid(
    `activeLength must be a number, a device array or a param('u32', n), but is an expression of ${value.dtype}.`,
  );
}

/** A cell that holds the variable by the time that the call's job runs. */
function cellOf(call: Call, variable: Variable): Column {
  const value = call.params.place(variable) as Extract<Term, { op: 'param' }>;
  const kernel = cachedItem(`word ${value.word}`, () => ({ inputs: [], outputs: ['u32'], item: () => [value] }));
  const cell: Column = { buffer: undefined, storage: 'u32', offset: 0, length: 1 };
  call.checks.push(function* (runner) {
    yield* launch(runner, mapTask(kernel, [], [Object.assign(cell, yield* runner.cell())]));
  });
  return cell;
}
