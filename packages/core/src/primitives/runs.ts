import type { Work } from '../base/work';
import { type Column, retype, slice, sliceAll } from '../execute/column';
import { checkLength } from '../session/host';
import { type Items, mayBeAbsent } from '../fusion/items';
import { lastPresentKernel } from '../fusion/last-present';
import { numberKernel, runHeadKernel } from '../fusion/per-item';
import { fieldsOf, single } from '../base/fields';
import { launch } from '../execute/launch';
import { shifted, START } from '../execute/origin';
import { flat, mapTask } from '../execute/piece';
import type { Runner } from '../execute/runner';
import type { Call, Job } from '../session/call';
import { likeSource } from './compact';
import { Destination } from './arguments/destination';
import { checkRoom, readOutCount, select } from './selection';
import { checkBroadcast, readItems, readSource, type Source } from './arguments/source';
import { KNOWN_OPTIONS } from './arguments/known-options';

/** Gives a function that selects the key and the index of each item that starts a run, or only counts them. */
function* headSelector(
  runner: Runner,
  { columns, length, host }: Source,
  items: Items,
  count: Column,
): Work<(outputs?: Column[]) => Work> {
  if (mayBeAbsent(items) || items.map) {
    const scan = lastPresentKernel(items);
    const inputs = columns.map((column, at) => retype(column, scan.inputs[at]!));
    const previous = yield* runner.scratch(scan.outputs, length, host);
    yield* launch(runner, {
      kind: 'scan',
      kernel: scan,
      inputs,
      outputs: previous,
      geometry: flat(length),
      exclusive: true,
      reverse: false,
    });
    const kernel = runHeadKernel(items, 'present');
    return (outputs) => select(runner, { kernel, inputs: [...columns, ...previous], outputs, count });
  }
  // The first item always starts a run, and each later one is compared with the same columns one item back.
  const first = Math.min(length, 1);
  const start = yield* runner.cell(count.host);
  const pairs = [...sliceAll(columns, first, length - first), ...sliceAll(columns, 0, length - first)];
  return function* (outputs) {
    yield* select(runner, {
      kernel: runHeadKernel(items, 'none'),
      inputs: sliceAll(columns, 0, first),
      outputs,
      count: start,
    });
    yield* select(
      runner,
      { kernel: runHeadKernel(items, 'neighbour'), inputs: pairs, outputs, start, count },
      shifted(START, { index: 1 }),
    );
  };
}

export function runs(call: Call, x: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.runs);
  const source = readSource(call, x, options);
  checkBroadcast(call, source);
  const items = readItems(call.params, source, options);
  const { length, host } = source;
  const outCount = readOutCount(call, options.outCount);
  const [outKeys, outOffsets] = options.out === undefined ? [] : fieldsOf(options.out, ['keys', 'offsets'], 'out');
  const keys = new Destination(call, outKeys, { layout: items.layout, host }, 'out.keys');
  const offsets = new Destination(call, outOffsets, { layout: single('u32'), host }, 'out.offsets');

  return function* (runner) {
    const count = outCount ?? (yield* runner.cell(host));
    const selectHeads = yield* headSelector(runner, source, items, count);
    const countsFirst = !host && !(keys.given && offsets.given);
    if (countsFirst) yield* selectHeads();
    const room = countsFirst ? yield* runner.readNumber(count) : length;
    const keyColumns = yield* keys.open(runner, room);
    const ends = (yield* offsets.open(runner, offsets.given ? 0 : checkLength(room + 1, 'The offsets of runs')))[0]!;
    yield* selectHeads([...keyColumns, ends]);

    // The last offset, the length, goes where the count says.
    const atEnd = shifted(START, { index: length });
    if (length) {
      const anyItem = slice(source.columns[0]!, 0, 1);
      const last = { kernel: numberKernel(true, [anyItem.storage]), inputs: [anyItem], outputs: [ends] };
      yield* select(runner, { ...last, start: count, count: yield* runner.cell(count.host) }, atEnd);
    } else {
      yield* launch(runner, mapTask(numberKernel(false), [], [slice(ends, 0, Math.min(ends.length, 1))]));
    }
    if (call.prepared) return undefined;
    const found = yield* runner.readNumber(count);
    checkRoom(call, keyColumns, found, 'out.keys');
    checkRoom(call, [ends], found + 1, 'out.offsets');
    const heads = keys.close(runner, keyColumns, found);
    return {
      keys: keys.given || items.map ? heads : likeSource(heads, source),
      offsets: offsets.close(runner, [ends], found + 1),
    };
  };
}
