// Reads the arguments of `group`.
import { fieldsOf, single } from '../base/fields';
import { wait } from '../base/work';
import { type Column, sliceAll } from '../execute/column';
import { flat } from '../execute/piece';
import type { Call, Job } from '../session/call';
import { Destination } from './arguments/destination';
import { readActiveLength } from './arguments/geometry';
import { groupWork } from './arguments/groups';
import { checkBroadcast, readItems, readSource } from './arguments/source';
import { likeSource } from './compact';
import { checkRoom, readOutCount } from './selection';
import { KNOWN_OPTIONS } from './arguments/known-options';

export function group(call: Call, x: unknown, given: unknown): Job {
  const options = call.options(given, KNOWN_OPTIONS.group);
  const source = readSource(call, x, options);
  checkBroadcast(call, source);
  const items = readItems(call.params, source, options);
  const { columns, length, host } = source;
  const activeLength = readActiveLength(call, options);
  const outCount = readOutCount(call, options.outCount);
  const [outKeys, outGroups] = options.out === undefined ? [] : fieldsOf(options.out, ['keys', 'groups'], 'out');
  const keys = new Destination(call, outKeys, { layout: items.layout, host }, 'out.keys');
  const wanted = { layout: single('u32'), length, host, partial: !!activeLength };
  const groups = new Destination(call, outGroups, wanted, 'out.groups');

  return function* (runner) {
    const [count, numbers] = [outCount ?? (yield* runner.cell()), yield* groups.open(runner)];
    const data = { columns, items, geometry: flat(length), activeLength };
    const numbering = yield* (yield* wait(groupWork())).numberKeys(runner, data, numbers[0]!, count);
    if (call.prepared) return yield* numbering.fetchKeys(yield* keys.open(runner));
    const found = yield* runner.readNumber(count);
    const keyColumns: Column[] = yield* keys.open(runner, found);
    checkRoom(call, keyColumns, found, 'out.keys');
    yield* numbering.fetchKeys(sliceAll(keyColumns, 0, found));
    const distinct = keys.close(runner, keyColumns, found);
    return {
      keys: keys.given || items.map ? distinct : likeSource(distinct, source),
      groups: groups.close(runner, numbers),
    };
  };
}
