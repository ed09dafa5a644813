// Reads `shape`, `axis`, `offsets` and `activeLength`.
import { checkInteger, type Options } from '../../base/checks';
import { MAX_LENGTH } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import type { Axis, Geometry } from '../../contract/plan';
import { type Column } from '../../execute/column';
import { flat } from '../../execute/piece';
import { TracedNumber } from '../../operators/trace/expr';
import type { Call } from '../../session/call';
import { checkLength } from '../../session/host';
import { extras } from './extras';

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

export function readGeometry(call: Call, options: Options, length: number): Geometry<unknown> {
  const shaped = options.shape !== undefined || options.axis !== undefined;
  if (options.offsets !== undefined) {
    if (shaped) throw invalid('offsets cannot go with shape or axis: the data is either ragged or rectangular.');
    return { kind: 'segments', length, offsets: extras.now().readOffsets(call, options.offsets, length) };
  }
  if (!shaped) return flat(length);
  const shape = readShape(options, length);
  return alongAxis(shape, checkAxis(options.axis, shape.length));
}

export function namesGroups({ groups, groupCount }: Options): boolean {
  return groups !== undefined || groupCount !== undefined;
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
  return extras.now().activeCell(call, activeLength);
}
