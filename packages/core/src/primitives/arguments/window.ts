// Reads the options that place a pool's windows, and works out where they fall.
import { checkLength } from '../../session/host';
import type { Window } from '../../contract/plan';
import { countWindows, spanOf, trimWindow } from '../../contract/windows';
import { MAX_LENGTH } from '../../base/dtypes';
import { invalid, readingArguments, show } from '../../base/errors';
import { checkChoice, checkFlag, checkInteger, checkOptions, type Options } from '../../base/checks';
import { checkAxis, checkShape, product } from './geometry';
import type { AxisOptions, WindowOptions } from './options';
import { KNOWN_OPTIONS, RAGGED_OPTIONS } from './known-options';

/** `poolShape` takes a pool's own options object, unless its windows follow the data. */
const SHAPE_OPTIONS = KNOWN_OPTIONS.pool.filter((option) => !RAGGED_OPTIONS.some((ragged) => ragged === option));

/** The windows along one axis, whatever its length. */
export interface Sliding {
  readonly size: number;
  readonly stride: number;
  readonly dilation: number;
  readonly span: number;
  readonly before: number;
  readonly after: number;
  /** As in `Window`. */
  readonly slack: number;
}

function checkPair(value: unknown, what: string, form: string): readonly unknown[] {
  if (Array.isArray(value) && value.length === 2) return value;
  throw invalid(`${what} must be ${form}, but is ${show(value)}.`);
}

function readPadding(padding: unknown, span: number, what: string): [before: number, after: number] {
  if (typeof padding !== 'string') {
    const [before, after] = checkPair(padding, what, `'valid', 'causal', 'centered' or [before, after]`);
    return [checkInteger(before, `${what}[0]`, 0, MAX_LENGTH), checkInteger(after, `${what}[1]`, 0, MAX_LENGTH)];
  }
  const name = checkChoice(padding, what, ['valid', 'causal', 'centered']);
  if (name === 'valid') return [0, 0];
  const before = name === 'causal' ? span - 1 : Math.floor(span / 2);
  return [before, span - 1 - before];
}

function readSliding(options: Options, dimension: number | undefined): Sliding {
  const read = (name: string, fallback?: unknown): [value: unknown, what: string] => {
    const value = options[name] === undefined ? fallback : options[name];
    if (dimension === undefined || !Array.isArray(value)) return [value, name];
    const form = name === 'padding' ? 'a name or [[top, bottom], [left, right]]' : 'one number or a pair of them';
    return [checkPair(value, name, form)[dimension], `${name}[${dimension}]`];
  };
  const size = checkInteger(...read('window'), 1, MAX_LENGTH);
  const stride = checkInteger(...read('stride', 1), 1, MAX_LENGTH);
  const dilation = checkInteger(...read('dilation', 1), 1, MAX_LENGTH);
  const span = checkLength(spanOf({ size, dilation }), "A window's span");
  const [padding, what] = read('padding', 'valid');
  const [before, after] = readPadding(padding, span, what);
  const floor = before + after - span;
  // Rounding up adds one window, unless that would start past the data.
  const slack = checkFlag(options.ceil, 'ceil') ? Math.max(floor, Math.min(floor + stride - 1, before - 1)) : floor;
  return { size, stride, dilation, span, before, after, slack };
}

/** One for each pooled axis. */
export function readSlidings(options: Options): Sliding[] {
  if (!Array.isArray(options.window)) return [readSliding(options, undefined)];
  if (options.stride === undefined && options.window.length === 2) {
    throw invalid(
      'A 2-D window needs a stride, since frameworks disagree on the default. Pass 1, or the window itself.',
    );
  }
  return [readSliding(options, 0), readSliding(options, 1)];
}

export function readMinCount({ minCount = 1 }: Options, slidings: readonly Sliding[]): number {
  return checkInteger(minCount, 'minCount', 0, Math.min(product(slidings.map(({ size }) => size)), MAX_LENGTH));
}

/** The windows on `length` items, less the taps that reach none of them. */
export function placeWindow(sliding: Sliding, length: number, results = countWindows(sliding, length)): Window {
  const { stride, slack } = sliding;
  const { size, before } = trimWindow(
    { size: sliding.size, stride, dilation: sliding.dilation, before: sliding.before, results },
    length,
  );
  const dilation = size > 1 ? sliding.dilation : 1;
  if (Math.max(Math.max(results - 1, 0) * stride + spanOf({ size, dilation }), before + length) > MAX_LENGTH) {
    throw invalid(`With its padding the axis would have more than ${MAX_LENGTH} items. Use less padding, or a stream.`);
  }
  return { size, stride, dilation, before, results, slack };
}

/** The fewest items in any of the windows, or a lower bound of that. With `anyLength`, on up to `length` items. */
export function fewestItems(sliding: Sliding, length: number, results: number, anyLength = false): number {
  const { size, stride, dilation, span, before, slack } = sliding;
  if (anyLength)
    return before === 0 && slack === -span
      ? size
      : Number(dilation === 1 && before < span && slack < Math.min(before, 0));
  const inWindow = (result: number): number => {
    const start = result * stride - before;
    return Math.max(Math.min(start + span, length) - Math.max(start, 0), 0);
  };
  const shortest = Math.min(inWindow(0), inWindow(results - 1));
  return shortest === span ? size : Math.floor(shortest / dilation);
}

/**
 * The shape of the result of `pool` with these options, on data of `shape`.
 * @example
 * poolShape([1, 3, 224, 224], { window: [2, 2], stride: 2 }); // [1, 3, 112, 112]
 */
export function poolShape(shape: readonly number[], options: WindowOptions & Pick<AxisOptions, 'axis'>): number[] {
  return readingArguments('poolShape', () => {
    const checked = checkOptions(options, SHAPE_OPTIONS, 'poolShape');
    const sizes = checkShape(shape);
    const slidings = readSlidings(checked);
    const axis = checkAxis(checked.axis, sizes.length, slidings.length);
    slidings.forEach((sliding, at) => (sizes[axis + at] = countWindows(sliding, sizes[axis + at]!)));
    checkLength(Math.max(product(sizes), ...sizes), 'The result of pool');
    return sizes;
  });
}
