import { single } from '../base/fields';
import type { Work } from '../base/work';
import type { ItemKernel } from '../contract/plan';
import type { Column } from '../execute/column';
import { originAfter } from '../execute/origin';
import { selectKernel } from '../fusion/per-item';
import { uses } from '../ir/inspect';
import type { Call, Job } from '../session/call';
import { Destination } from './arguments/destination';
import { readFilling } from './arguments/fill';
import { readActiveLength } from './arguments/geometry';
import { KNOWN_OPTIONS } from './arguments/known-options';
import { checkBroadcast, readItems, readSource, type Source, testAndOptions, withTest } from './arguments/source';
import type { Read } from './by-name';
import { checkRoom, countKept, readOutCount, select } from './selection';

/** Selection keeps the bits, so a `Float16Array` gives one back. */
export function likeSource(result: unknown, { operands }: Source): unknown {
  const [only] = operands;
  if (operands.length > 1 || only!.dtype !== 'f16' || !(result instanceof Uint16Array)) return result;
  if (!ArrayBuffer.isView(only!.array)) return result;
  return new (only!.array.constructor as Uint16ArrayConstructor)(result.buffer, result.byteOffset, result.length);
}

/** In a stream, `seen` items come before these. */
export function keepPassing(
  call: Call,
  keeps: 'values' | 'indices',
  x: unknown,
  rest: [test: unknown, options: unknown],
  seen = 0,
): Job {
  const [test, given] = testAndOptions(...rest);
  const options = call.options(given, KNOWN_OPTIONS[keeps === 'values' ? 'compact' : 'indices']);
  const source = readSource(call, x, options);
  checkBroadcast(call, source);
  const untested = readItems(call.params, source, options);
  const items = test === undefined && (untested.masked || untested.skipNaN) ? untested : withTest(call, untested, test);
  const activeLength = readActiveLength(call, options);
  const outCount = readOutCount(call, options.outCount);
  const outKept = readOutCount(call, options.outKept, 'outKept');
  const layout = keeps === 'values' ? items.layout : single('u32');
  const destination = new Destination(call, options.out, { layout, host: source.host });
  const kernel = selectKernel(items, keeps, true, readFilling(call, options.fill, layout));
  const origin = originAfter(seen, source.length, seen > 0 && uses(kernel.item, 'index'));

  return function* (runner) {
    const count = outCount ?? (yield* runner.cell(source.host));
    const run = (outputs?: Column[]): Work =>
      select(runner, { kernel, inputs: source.columns, outputs, count, activeLength }, origin);
    // Device memory is scarce, so a new array there is sized by a first pass that only counts.
    const countsFirst = !destination.given && !source.host;
    if (countsFirst) yield* run();
    const outputs = yield* destination.open(runner, countsFirst ? yield* runner.readNumber(count) : source.length);
    yield* run(outputs);
    if (outKept) yield* countKept(runner, count, outputs, outKept);
    if (call.prepared) return undefined;
    const passed = yield* runner.readNumber(count);
    checkRoom(call, outputs, passed);
    const result = destination.close(runner, outputs, passed);
    return destination.given || items.map ? result : likeSource(result, source);
  };
}

export const compact: Read = (call, x, ...rest) => keepPassing(call, 'values', x, rest);
export const indices: Read = (call, x, ...rest) => keepPassing(call, 'indices', x, rest);

export function partition(call: Call, x: unknown, ...rest: [test: unknown, options: unknown]): Job {
  const [test, given] = testAndOptions(...rest);
  const options = call.options(given, KNOWN_OPTIONS.partition);
  const source = readSource(call, x, options);
  checkBroadcast(call, source);
  const untested = readItems(call.params, source, options);
  const items = withTest(call, untested, test);
  const activeLength = readActiveLength(call, options);
  const outCount = readOutCount(call, options.outCount);
  const destination = new Destination(call, options.out, {
    layout: items.layout,
    length: source.length,
    host: source.host,
  });
  const filling = readFilling(call, options.fill, items.layout);
  const kernel = (wanted: boolean): ItemKernel => selectKernel(items, 'values', wanted, filling);

  return function* (runner) {
    const outputs = yield* destination.open(runner);
    const [passed, present] = [outCount ?? (yield* runner.cell(source.host)), yield* runner.cell(source.host)];
    const shared = { inputs: source.columns, outputs, activeLength };
    yield* select(runner, { ...shared, kernel: kernel(true), count: passed });
    yield* select(runner, { ...shared, kernel: kernel(false), start: passed, count: present });
    if (call.prepared) return undefined;
    const [count, filled] = [yield* runner.readNumber(passed), yield* runner.readNumber(present)];
    const values = destination.close(runner, outputs, filled < source.length ? filled : undefined);
    return { values: destination.given || items.map ? values : likeSource(values, source), count };
  };
}
