// Reads the arguments of `gather`, `scatter`, `shift` and `searchSorted`.
import { checkChoice, checkFlag, checkInteger, isRecord, type Options } from '../base/checks';
import { MAX_LENGTH } from '../base/dtypes';
import { invalid, show } from '../base/errors';
import { fieldsOf, single } from '../base/fields';
import { wait } from '../base/work';
import { type Axis, NO_INDEX } from '../contract/plan';
import { retype } from '../execute/column';
import * as work from '../execute/indexed';
import type { Indices } from '../execute/indexed/indices';
import type { Call, Job } from '../session/call';
import { applyDType } from '../session/host';
import { Destination } from './arguments/destination';
import { readFillBits } from './arguments/fill';
import { readActiveLength, readGeometry } from './arguments/geometry';
import { groupWork, readGroups } from './arguments/groups';
import { KNOWN_OPTIONS } from './arguments/known-options';
import { checkBroadcast, readSource, type Source } from './arguments/source';
import { closeLike, moverOf } from './moved';

function readIndices(call: Call, value: unknown): Indices {
  const listed = Array.isArray(value)
    ? Uint32Array.from(value, (index, at) => checkInteger(index, `indices[${at}]`, -1, NO_INDEX))
    : value;
  const { dtype, column } = call.borrowIndices(listed, 'indices');
  if (dtype !== 'u32' && dtype !== 'i32') {
    throw invalid(`indices must be u32 or i32, but are ${dtype}. Convert them, as in ctx.map(x, (v) => v.to('i32')).`);
  }
  return { column: retype(column, 'u32'), signed: dtype === 'i32' };
}

function readMoved(call: Call, x: unknown, options: Options): Source {
  const source = readSource(call, x, options);
  checkBroadcast(call, source);
  if (source.numbers.length)
    throw invalid(`${call.name} takes no broadcast number, but x.${source.numbers[0]![0]} is one.`);
  return source;
}

export function gather(call: Call, x: unknown, listed: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.gather);
  const source = readMoved(call, x, options);
  const { layout } = source;
  const indices = readIndices(call, listed);
  const axis = readGeometry(call, options, source.length) as Axis;
  const activeLength = readActiveLength(call, options);
  const move = moverOf(source, options.fill, readFillBits(options.fill, layout));
  const length = (call.total = axis.outer * indices.column.length * axis.inner);
  const host = source.host && !!indices.column.host;
  const destination = new Destination(call, options.out, { layout, length, host, partial: !!activeLength });

  return function* (runner) {
    const outputs = yield* destination.open(runner);
    yield* move(runner, outputs, (cargo) => work.gather(runner, { ...cargo, axis, indices, activeLength }));
    return closeLike(runner, destination, outputs, source);
  };
}

function readScatterLength({ length, out }: Options, { layout }: Source): number | undefined {
  if (length !== undefined) return checkInteger(length, 'The option length', 0, MAX_LENGTH);
  if (out === undefined) throw invalid('scatter needs the length of its result. Pass the option length, or out.');
  // Anything that is no array is refused with the rest of `out`.
  const first = fieldsOf(out, layout.names, 'out')[0] as { length?: unknown } | null | undefined;
  return typeof first?.length === 'number' ? first.length : undefined;
}

export function scatter(call: Call, x: unknown, listed: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.scatter);
  const source = readMoved(call, x, options);
  const { layout } = source;
  const indices = readIndices(call, listed);
  if (indices.column.length !== source.length) {
    throw invalid(`indices has ${indices.column.length} items, but x has ${source.length}. Give each item an index.`);
  }
  const activeLength = readActiveLength(call, options);
  const keeps = options.out !== undefined && options.fill === undefined;
  const fills = keeps ? undefined : (readFillBits(options.fill, layout, () => 0) as bigint[]);
  const length = readScatterLength(options, source);
  const destination = new Destination(call, options.out, {
    layout,
    length,
    host: source.host && !!indices.column.host,
  });
  const mask = options.mask === undefined ? undefined : source.columns[layout.dtypes.length];
  const move = moverOf(source, options.fill, fills);

  return function* (runner) {
    const outputs = yield* destination.open(runner);
    yield* move(runner, outputs, (cargo) => work.scatter(runner, { ...cargo, indices, mask, activeLength }));
    return closeLike(runner, destination, outputs, source);
  };
}

export function shift(call: Call, x: unknown, distance: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.shift);
  const source = readMoved(call, x, options);
  const { layout, length, host } = source;
  const steps = checkInteger(distance, 'The steps of shift', -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const groups = readGroups(call, options, length);
  const geometry = readGeometry(call, options, length);
  const activeLength = readActiveLength(call, options);
  const move = moverOf(source, options.fill, readFillBits(options.fill, layout));
  const destination = new Destination(call, options.out, { layout, length, host, partial: !!activeLength });

  return function* (runner) {
    const outputs = yield* destination.open(runner);
    yield* move(runner, outputs, function* (cargo) {
      const job = { ...cargo, geometry, steps, activeLength };
      if (groups) yield* (yield* wait(groupWork())).shiftGroups(runner, groups, job);
      else yield* work.shift(runner, job);
    });
    return closeLike(runner, destination, outputs, source);
  };
}

export function searchSorted(call: Call, haystack: unknown, wanted: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.searchSorted);
  if (isRecord(haystack) || isRecord(wanted)) {
    throw invalid(`searchSorted takes two flat arrays, but got ${show(isRecord(haystack) ? haystack : wanted)}.`);
  }
  const operands = [call.borrow(haystack, 'sorted'), call.borrow(wanted, 'needles')];
  const anyWords = operands.some(({ dtype }) => dtype === 'u16');
  const [sorted, needles] = operands.map(({ column, dtype, what }) => ({
    column,
    dtype: anyWords && dtype !== 'u16' ? dtype : applyDType(dtype, options.dtype, what),
  }));
  const right = checkChoice(options.side ?? 'left', 'The option side', ['left', 'right']) === 'right';
  const assumeSorted = checkFlag(options.assumeSorted, 'The option assumeSorted');
  const activeLength = readActiveLength(call, options);
  const length = (call.total = needles!.column.length);
  const host = operands.every(({ column }) => column.host);
  const destination = new Destination(call, options.out, {
    layout: single('u32'),
    length,
    host,
    partial: !!activeLength,
  });

  return function* (runner) {
    const outputs = yield* destination.open(runner);
    const search = { sorted: sorted!, needles: needles!, right, assumeSorted, output: outputs[0]!, activeLength };
    yield* work.searchSorted(runner, search);
    return destination.close(runner, outputs);
  };
}
