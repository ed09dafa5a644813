// For a backend that cannot take a strided view in some plan: its items go through dense scratch.
import { loadedType, type Storage } from '../../base/dtypes';
import type { Work } from '../../base/work';
import type { FoldKernel, PoolPlan } from '../../contract/plan';
import { extentOf, isStrided } from '../../contract/views';
import { cachedFold, cachedItem } from '../../fusion/kernel';
import { copyKernel } from '../../fusion/per-item';
import { buildFn } from '../../ir/build';
import { constant, eq, or, select } from '../../ir/term';
import { CALL_INDEX } from '../../fusion/items';
import { type Column, slice, type Task } from '../column';
import { launch } from '../launch';
import { asBits, newColumn } from '../moves';
import type { Origin } from '../origin';
import { flat, mapTask } from '../piece';
import type { Runner } from '../runner';
import { throughScratch } from './through-scratch';

/** All that lies from a column's first item to its last. */
function spanned(column: Column): Column {
  return { buffer: column.buffer, storage: column.storage, offset: column.offset, length: extentOf(column) };
}

/** A fold that gives a lone item back as it is. */
function loneItemKernel(storage: Storage): FoldKernel {
  const type = loadedType(storage);
  return cachedFold(`lone ${storage}`, () => ({
    inputs: [storage],
    outputs: [storage],
    operator: {
      state: [type],
      identity: [(constant(type, 0) as { value: number | bigint }).value],
      lift: buildFn([type], (item) => item),
      combine: buildFn([type, type], ([left, right]) => [or(left!, right!)]),
      finish: buildFn([type], (state) => state),
      commutative: true,
    },
  }));
}

/** A pool of one item a window. A stride of 0 is a broadcast. */
function pack(runner: Runner, from: Column, to: Column): Work {
  const [inputs, outputs, { length, storage, stride }] = [[spanned(from)], [to], from];
  if (!stride) return launch(runner, { ...mapTask(copyKernel(storage), inputs, outputs), broadcast: [true] });
  const window = { size: 1, stride, dilation: 1, before: 0, results: length, slack: -1 };
  const geometry = flat(extentOf(from));
  const task: PoolPlan<unknown> = { kind: 'pool', kernel: loneItemKernel(storage), inputs, outputs, geometry, window };
  return launch(runner, task);
}

/** Each record is a row, whose first item is replaced in place. The last record may end with that item. */
function* unpack(runner: Runner, from: Column, to: Column): Work {
  const { storage } = to;
  const [rows, stride] = [to.length - 1, to.stride!];
  const records = slice(spanned(to), 0, rows * stride);
  const kernel = cachedItem(`unpack ${storage}`, () => ({
    inputs: [storage, storage],
    outputs: [storage],
    item: ([item, old]) => [select(eq(CALL_INDEX, 0), item!, old!)],
  }));
  const geometry = { ...flat(stride), outer: rows };
  const inputs = [slice(from, 0, rows), records];
  yield* launch(runner, { ...mapTask(kernel, inputs, [records], geometry), broadcast: [true, false] });
  yield* launch(runner, mapTask(copyKernel(storage), [slice(from, rows, 1)], [slice(to, rows, 1)]));
}

/** Between device columns, of which one at most is strided. It may copy more than `activeLength` items. */
function copyItems(runner: Runner, source: Column, target: Column, activeLength?: Column): Work {
  const [from, to] = [asBits(source), asBits(target)];
  const direct = { ...mapTask(copyKernel(from.storage), [from], [to]), activeLength };
  if (!runner.lacks(direct)) return launch(runner, direct);
  return isStrided(from) ? pack(runner, from, to) : unpack(runner, from, to);
}

/** Between the host and a strided column, in either direction. */
export function copyStrided(runner: Runner, from: Column, to: Column): Work {
  return runner.scoped(function* () {
    const dense = yield* newColumn(runner, (from.host ? to : from).storage, from.length);
    yield* from.host ? runner.copy(from, dense) : copyItems(runner, from, dense);
    yield* from.host ? copyItems(runner, dense, to) : runner.copy(dense, to);
  });
}

export function lower(runner: Runner, task: Task, origin: Origin): Work {
  return throughScratch(runner, task, { moves: isStrided, copy: copyItems }, (dense) => launch(runner, dense, origin));
}
