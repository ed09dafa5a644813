// `pool` over time, or within segments or groups. Groups become segments, and a long series becomes pieces.
import { itemBytes } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { NO_INDEX } from '../../contract/plan';
import type { Blanks } from '../../fusion/fill';
import { rearranged } from '../../fusion/rearranged';
import { finishStates } from '../../fusion/states';
import { add, eq, flag, select, sub } from '../../ir/term';
import { type Column, hostItems, slice, sliceAll } from '../column';
import { arrangeGroups } from '../groups/arrangement';
import type { Groups } from '../groups/groups';
import type { Fold } from '../groups/reduce';
import { launch } from '../launch';
import { offsetsOf, segmentPass } from '../lines';
import { asBits, bitsFor, checkFits, fillPositions, newColumn, resident } from '../moves';
import { mapPass, scatterPass } from '../pass';
import { flat, mapTask } from '../piece';
import type { Raises, Runner } from '../runner';
import { carryBytes } from '../split/carry';
import { readOffsets } from '../split/segments';
import { poolOverCounts } from './counts';
import { type Cut, Cutter, needsOfCounts, needsOfTimes } from './cuts';
import type { Ranges, TimeWindows, Windows } from './series';
import { checkTimes, timeFault } from './time-order';
import { poolOverTime } from './times';

export interface Pooling extends Fold {
  readonly length: number;
  readonly windows: Windows;
  readonly offsets: Column | undefined;
  readonly groups: Groups | undefined;
  /** For the items outside every segment or group. */
  readonly blanks: Blanks;
}

/** Items whose segments lie one after another. `inputs` are those that the kernel reads, but for the index. */
interface Series extends Omit<Pooling, 'groups' | 'blanks'> {
  readonly indexed: boolean;
  /** The position that each item had, if they have moved. */
  readonly order: Column | undefined;
  /** Nothing if those places are seen to later. */
  readonly blanks: Blanks | undefined;
}

function* linesOf(
  runner: Runner,
  { offsets, items: [begin, end] }: Cut,
  activeLength?: Column,
): Work<Ranges | undefined> {
  if (!offsets && !activeLength) return undefined;
  const length = end - begin;
  const lines = (yield* runner.scratch(['u32', 'u32'], length)) as [Column, Column];
  if (offsets?.length === 1) {
    for (const column of lines) yield* fillPositions(runner, column);
    return lines;
  }
  const bounds = yield* offsetsOf(runner, offsets ? { kind: 'segments', length, offsets } : flat(length), activeLength);
  yield* segmentPass(runner, bounds, { name: 'lines of items', outputs: lines }, (line) =>
    [line.begin, line.end].map((edge) => select(line.inside, edge, line.position)),
  );
  return lines;
}

function* indicesOf(runner: Runner, { items: [begin, end], skipped }: Cut, lines?: Ranges): Work<Column> {
  const indices = yield* newColumn(runner, 'u32', end - begin);
  const pass = { name: 'indices in lines', inputs: lines?.slice(0, 1), outputs: [indices], numbers: { skipped } };
  yield* mapPass(runner, pass, ({ at, items: [first], numbers: { skipped } }) => [
    first ? select(eq(first, 0), add(at, skipped), sub(at, first)) : add(at, skipped),
  ]);
  return indices;
}

function* blankOutside(runner: Runner, lines: Column[], outputs: readonly Column[], { bits, error }: Blanks): Work {
  for (const [field, output] of outputs.map(asBits).entries()) {
    const raises = bits[field] === undefined ? error : undefined;
    const numbers = { blank: bitsFor(output, bits[field] ?? 0n) };
    const pass = {
      name: 'blank outside',
      combine: 'store',
      inputs: lines,
      outputs: [output],
      numbers,
      raises,
    } as const;
    yield* scatterPass(runner, pass, ({ at, items: [begin, end], numbers: { blank } }) => {
      const isOutside = eq(begin!, end!);
      return [select(isOutside, at, NO_INDEX), blank, ...(raises ? [flag(isOutside)] : [])];
    });
  }
}

const part = (column: Column, [begin, end]: Cut['items']): Column => slice(column, begin, end - begin);

function checkCut(
  runner: Runner,
  { windows, order }: Series,
  cut: Cut,
  lines: Ranges | undefined,
  raises: Raises,
): Work {
  const { by, dtype } = windows as TimeWindows;
  const indices = order ? part(order, cut.items) : cut.items[0];
  return checkTimes(runner, { column: part(by, cut.items), dtype, raises, lines, indices });
}

function* poolCut(runner: Runner, series: Series, cut: Cut, lines: Ranges | undefined): Work {
  const { kernel, windows, order, activeLength, blanks } = series;
  const outputs = series.outputs.map((output) => part(output, cut.results));
  if (cut.items[0] === cut.items[1]) return yield* launch(runner, mapTask(finishStates(kernel, 0), [], outputs));
  const inputs = yield* runner.resident(series.inputs.map((input) => part(input, cut.items)));
  if (series.indexed)
    inputs.push(yield* order ? resident(runner, part(order, cut.items)) : indicesOf(runner, cut, lines));
  const first = cut.results[0] - cut.items[0];
  const piece = { kernel, inputs, lines, first, outputs, activeLength };
  if ('by' in windows) {
    const by = yield* resident(runner, part(windows.by, cut.items));
    const at = windows.at && (yield* resident(runner, part(windows.at, cut.results)));
    yield* poolOverTime(runner, piece, { ...windows, by, at });
  } else {
    yield* poolOverCounts(runner, piece, windows);
  }
  if (blanks) yield* blankOutside(runner, sliceAll(lines!, first, outputs[0]!.length), outputs, blanks);
}

function* poolWhole(runner: Runner, given: Series, timesFall: Raises | undefined): Work {
  const { length, offsets, outputs, activeLength } = given;
  let { windows } = given;
  checkFits(runner, 'This pool', length + 1, widestItem(given));
  if ('by' in windows) windows = { ...windows, by: yield* resident(runner, windows.by) };
  const series = { ...given, windows };
  const cut = { items: [0, length], results: [0, outputs[0]!.length], offsets, skipped: 0 } as const;
  const lines = length ? yield* linesOf(runner, cut, activeLength) : undefined;
  if (timesFall) yield* checkCut(runner, series, cut, lines, timesFall);
  if (cut.results[1]) yield* poolCut(runner, series, cut, lines);
}

function* poolInCuts(runner: Runner, series: Series, timesFall: Raises | undefined): Work {
  const { kernel, windows, length, offsets } = series;
  const { maxViewBytes, hostChunkBytes } = runner.backend.limits;
  // The states of a scan then share one buffer.
  const most = Math.floor(maxViewBytes / Math.max(carryBytes(kernel) + 8, 2 * widestItem(series)));
  const usual = Math.min(Math.floor(hostChunkBytes / widestItem(series)), most);
  const bounds = offsets && (yield* readOffsets(runner, { kind: 'segments', length, offsets }));
  const cutter = new Cutter(length, bounds, { usual, most });
  const visit = (cut: Cut, work: (lines: Ranges | undefined) => Work): Work =>
    runner.scoped(function* () {
      yield* work(yield* linesOf(runner, cut));
    });

  // Windows cannot be found among times that fall.
  for (const cut of timesFall ? cutter.cuts(needsOfCounts({ size: 2, dilation: 1, before: 1 })) : []) {
    yield* visit(cut, (lines) => checkCut(runner, series, cut, lines, timesFall!));
    yield* runner.checkpoint(0);
  }
  yield* runner.checkFaults();
  const isTimed = 'by' in windows;
  const needs = isTimed ? yield* needsOfTimes(runner, windows) : needsOfCounts(windows);
  for (const cut of cutter.cuts(needs, isTimed ? windows.at?.length : undefined)) {
    yield* visit(cut, (lines) => poolCut(runner, series, cut, lines));
    yield* runner.checkpoint(cut.items[1]);
  }
}

function columnsOf({ inputs, outputs, windows }: Omit<Fold, 'kernel'> & { windows: Windows }): Column[] {
  return [...inputs, ...outputs, ...('by' in windows ? [windows.by, windows.at ?? windows.by] : [])];
}

function widestItem(series: Series): number {
  return Math.max(
    4,
    ...[...series.kernel.operator.state, ...columnsOf(series).map(({ storage }) => storage)].map(itemBytes),
  );
}

function* poolSeries(runner: Runner, series: Series, within?: 'segment' | 'group'): Work {
  const { windows, offsets, activeLength } = series;
  const timesFall = 'by' in windows ? timeFault('by', windows.dtype, within) : undefined;
  if ('by' in windows && windows.at) {
    const { dtype } = windows;
    yield* checkTimes(runner, { column: windows.at, dtype, raises: timeFault('at', dtype), indices: 0 });
  }
  const { maxViewBytes, hostChunkBytes } = runner.backend.limits;
  const columns = [...columnsOf(series), ...(offsets ? [offsets] : [])];
  const longest = Math.max(series.length, ...columns.map(({ length }) => length));
  const limit = columnsOf(series).some(({ host }) => host) ? Math.min(hostChunkBytes, maxViewBytes) : maxViewBytes;
  const isWhole = (longest + 1) * widestItem(series) <= limit || !!activeLength || runner.records;
  yield* isWhole ? poolWhole(runner, series, timesFall) : poolInCuts(runner, series, timesFall);
}

function leavesItemsOut(offsets: Column | undefined, length: number): boolean {
  if (!offsets?.host) return !!offsets;
  return [0, offsets.length - 1].some((at, end) => hostItems(slice(offsets, at, 1))[0] !== end * length);
}

export function* poolWindows(runner: Runner, pooling: Pooling): Work {
  const { windows, length, offsets, groups, outputs, activeLength, blanks } = pooling;
  const keepsBits = !groups && ('by' in windows || windows.dilation === 1);
  const { kernel, slots, indexed } = rearranged(pooling.kernel, keepsBits);
  const inputs = slots.map((slot) => pooling.inputs[slot]!);
  const series = { ...pooling, kernel, inputs, indexed, order: undefined, blanks: undefined };
  if (!groups) {
    const outside = leavesItemsOut(offsets, length) ? blanks : undefined;
    return yield* poolSeries(runner, { ...series, blanks: outside }, offsets && 'segment');
  }
  if (!length) return;
  const arrangement = yield* arrangeGroups(runner, groups, columnsOf(series), activeLength);
  const { order, segments } = arrangement;
  const moved = {
    inputs: yield* arrangement.arrange(inputs),
    windows: 'by' in windows ? { ...windows, by: (yield* arrangement.arrange([windows.by]))[0]! } : windows,
    outputs: yield* runner.scratch(kernel.outputs, length, !!order.host),
  };
  yield* runner.scoped(() => poolSeries(runner, { ...series, ...moved, order, offsets: segments.offsets }, 'group'));
  yield* arrangement.restore(moved.outputs, outputs, blanks);
}
