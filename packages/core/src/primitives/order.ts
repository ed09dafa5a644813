// Reads the arguments of `sort`, `argsort` and `topK`.
import { checkFlag, checkInteger, isRecord, type Options } from '../base/checks';
import { MAX_LENGTH, rangeOf } from '../base/dtypes';
import { invalid } from '../base/errors';
import { fieldName, fieldsOf, single, takeApart } from '../base/fields';
import * as work from '../execute/order';
import type { Data } from '../execute/order/keys';
import type { Call, Job } from '../session/call';
import { Destination } from './arguments/destination';
import { readFillBits, readFilling } from './arguments/fill';
import { lineCount, readActiveLength, readGeometry } from './arguments/geometry';
import { KNOWN_OPTIONS } from './arguments/known-options';
import { checkBroadcast, readItems, readSource, type Source } from './arguments/source';
import { closeLike, withNullsFilled } from './moved';

function readKeys(call: Call, x: unknown, options: Options): [Source, Data] {
  const source = readSource(call, x, options);
  const items = readItems(call.params, source, options);
  const geometry = readGeometry(call, options, source.length);
  checkBroadcast(call, source, geometry);
  const { columns, broadcast } = source;
  return [source, { columns, broadcast, items, geometry, activeLength: readActiveLength(call, options) }];
}

function readValues(call: Call, value: unknown, length: number): Source {
  const { names, values } = takeApart(value, 'values');
  const operands = values.map((array, field) => call.borrowNullable(array, fieldName('values', names, field)));
  const odd = operands.find(({ column }) => column.length !== length);
  if (odd) throw invalid(`${odd.what} has ${odd.column.length} items, but x has ${length}. Give each key a value.`);
  const columns = operands.map(({ column }) => column);
  const layout = { names, dtypes: operands.map(({ dtype }) => dtype) };
  return { layout, operands, columns, broadcast: [], numbers: [], length, host: columns.every(({ host }) => host) };
}

export function sort(call: Call, x: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.sort);
  const descending = checkFlag(options.descending, 'The option descending');
  const [source, keyData] = readKeys(call, x, options);
  const values = options.values === undefined ? undefined : readValues(call, options.values, source.length);
  const [keyFill, valueFill] =
    values && isRecord(options.fill)
      ? fieldsOf(options.fill, ['keys', 'values'], 'fill')
      : [options.fill, options.fill];
  const data: Data = keyData.items.map
    ? { ...keyData, filling: readFilling(call, keyFill, keyData.items.layout) }
    : { ...keyData, columns: withNullsFilled(call, source, keyFill, keyData.activeLength) };
  const moved = values ? withNullsFilled(call, values, valueFill, keyData.activeLength) : [];
  const { out } = options;
  const [outKeys, outValues] = values && out !== undefined ? fieldsOf(out, ['keys', 'values'], 'out') : [out];
  const wanted = { length: source.length, host: source.host && (values?.host ?? true), partial: !!data.activeLength };
  const keys = new Destination(
    call,
    outKeys,
    { ...wanted, layout: data.items.layout, inPlace: source.operands.filter((_, at) => !source.broadcast[at]) },
    values ? 'out.keys' : 'out',
  );
  const riders =
    values &&
    new Destination(call, outValues, { ...wanted, layout: values.layout, inPlace: values.operands }, 'out.values');

  return function* (runner) {
    const keyColumns = yield* keys.open(runner);
    const valueColumns = riders ? yield* riders.open(runner) : [];
    yield* work.sort(runner, data, descending, moved, [...keyColumns, ...valueColumns]);
    const sorted = closeLike(runner, keys, keyColumns, data.items.map ? undefined : source);
    return riders ? { keys: sorted, values: closeLike(runner, riders, valueColumns, values) } : sorted;
  };
}

export function argsort(call: Call, x: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.argsort);
  const descending = checkFlag(options.descending, 'The option descending');
  const [{ length, host }, data] = readKeys(call, x, options);
  const wanted = { layout: single('u32'), length, host, partial: !!data.activeLength };
  const destination = new Destination(call, options.out, wanted);

  return function* (runner) {
    const outputs = yield* destination.open(runner);
    yield* work.argsort(runner, data, descending, outputs[0]!);
    return destination.close(runner, outputs);
  };
}

export function topK(call: Call, x: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.topK);
  const most = checkInteger(options.k, 'The option k of topK', 0, MAX_LENGTH);
  const smallest = checkFlag(options.smallest, 'The option smallest');
  const [source, data] = readKeys(call, x, options);
  const { geometry, items } = data;
  const k = geometry.kind === 'axis' ? Math.min(most, geometry.length) : most;
  const fills = readFillBits(options.fill, items.layout, (dtype) => rangeOf(dtype)[smallest ? 1 : 0]) as bigint[];
  const [outValue, outIndex] = options.out === undefined ? [] : fieldsOf(options.out, ['value', 'index'], 'out');
  const wanted = { length: k * lineCount(geometry), host: source.host };
  const value = new Destination(call, outValue, { ...wanted, layout: items.layout }, 'out.value');
  const index = new Destination(call, outIndex, { ...wanted, layout: single('u32') }, 'out.index');

  return function* (runner) {
    const [values, indices] = [yield* value.open(runner), yield* index.open(runner)];
    yield* work.topK(runner, data, { k, smallest, fills, values, index: indices[0]! });
    return {
      value: closeLike(runner, value, values, items.map ? undefined : source),
      index: index.close(runner, indices),
    };
  };
}
