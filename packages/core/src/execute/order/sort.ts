// `sort` and `argsort`. A lone key goes through a `sort` plan itself. Compound keys, and masked ones in lines, are sorted
// by their ranks, and then fetched in that order.
import { bitsOf, itemBytes, type Storage } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { NO_INDEX } from '../../contract/plan';
import { presence, sortKernel } from '../../fusion/ranks';
import { not } from '../../ir/term';
import { type Column, overlap } from '../column';
import { launch } from '../launch';
import { inLines, isFlat, isInterleaved, linesIn, writeLines } from '../lines';
import { asBits, checkFits, copyColumn, fillColumn, fillPositions, gatherColumns, newColumn } from '../moves';
import { selectPass } from '../pass';
import type { Runner } from '../runner';
import { type Data, type Keys, keysInLines, keysOf } from './keys';
import { orderOf } from './words';

const isLone = ({ dtypes, masked, geometry }: Keys): boolean => dtypes.length === 1 && (!masked || isFlat(geometry));

/** Moves the present items ahead of the absent ones, and sorts just those, in place. */
function* sortPresent(runner: Runner, keys: Keys, sorted?: Column, rider?: Column, values?: Column): Work {
  const { dtypes, skipNaN, activeLength } = keys;
  const inputs = yield* runner.resident(values ? [...keys.columns, values] : keys.columns);
  const { storage, length } = inputs[0]!;
  const onDevice = function* (wanted: Column | undefined, as: Storage): Work<Column> {
    return wanted && !wanted.host ? wanted : yield* newColumn(runner, as, length);
  };
  const outputs = [yield* onDevice(sorted, storage), ...(rider ? [yield* onDevice(rider, 'u32')] : [])];
  const [present, all] = [yield* runner.cell(), yield* runner.cell()];
  for (const cells of [{ count: present }, { start: present, count: all }]) {
    const pass = { name: `present ${!cells.start} ${dtypes} ${skipNaN}`, inputs, outputs, activeLength, ...cells };
    yield* selectPass(runner, pass, ({ items, at }) => {
      const isPresent = presence(keys, items)!;
      return [cells.start ? not(isPresent) : isPresent, items[0]!, ...(rider ? [items[2] ?? at] : [])];
    });
  }
  const [front, riding] = outputs as [Column, Column?];
  yield* sortLoneKey(
    runner,
    { ...keys, columns: [front], masked: false, activeLength: present },
    front,
    riding,
    riding,
  );
  for (const [at, wanted] of [sorted, rider].entries())
    if (wanted?.host) yield* copyColumn(runner, outputs[at]!, wanted, activeLength);
}

/** Without `sorted` the keys are dropped. `rider` gets `values`, or without those the indices. */
function* sortLoneKey(runner: Runner, keys: Keys, sorted?: Column, rider?: Column, values?: Column): Work {
  if (keys.masked) return yield* sortPresent(runner, keys, sorted, rider, values);
  const { geometry, activeLength, descending = false } = keys;
  const [dtype, column] = [keys.dtypes[0]!, keys.columns[0]!];
  const bits = bitsOf(dtype);
  const isNarrow = bits < 32;
  const output = (!isNarrow && sorted) || (yield* newColumn(runner, isNarrow ? 'u32' : column.storage, column.length));
  if (isNarrow) yield* copyColumn(runner, column, output, activeLength);
  const input = isNarrow ? output : column;
  yield* launch(runner, {
    kind: 'sort',
    kernel: sortKernel(dtype, descending, values ? 'values' : rider ? 'index' : 'none'),
    bits,
    inputs: values ? [input, values] : [input],
    outputs: rider ? [output, rider] : [output],
    geometry,
    activeLength,
  });
  if (isNarrow && sorted) yield* copyColumn(runner, output, sorted, activeLength);
}

/**
 * Has `work` write to scratch in place of the outputs that are also inputs. The copies back allocate nothing, so running
 * out of memory leaves all those whole.
 */
function* sparing(runner: Runner, data: Data, inputs: Column[], outputs: Column[], work: (to: Column[]) => Work): Work {
  const targets: Column[] = [];
  for (const output of outputs) {
    const isInput = inputs.some((input) => overlap(input, output) !== 'none');
    targets.push(isInput ? yield* newColumn(runner, output.storage, output.length) : output);
    // The host takes only whole columns without a buffer in between.
    if (isInput && output.host && data.activeLength) yield* copyColumn(runner, output, targets.at(-1)!);
  }
  yield* work(targets);
  for (const [field, output] of outputs.entries()) {
    if (targets[field] === output) continue;
    yield* copyColumn(runner, targets[field]!, output, output.host ? undefined : data.activeLength);
  }
}

/** Whether one `sort` plan moves the keys and the values. */
function takesOnePlan(keys: Keys, values: readonly Column[]): boolean {
  const rides = values.length === 1 && itemBytes(values[0]!.storage) === 4 && bitsOf(keys.dtypes[0]!) >= 32;
  return isLone(keys) && (!values.length || rides) && linesIn(keys.geometry) > 0;
}

/** `outputs` are for the keys, then for the values. Unless it takes one plan and no mask, they overlap neither. */
function* sortLines(runner: Runner, keys: Keys, values: Column[], outputs: readonly Column[]): Work {
  const { geometry, activeLength } = keys;
  const moved = [...keys.columns.slice(0, keys.dtypes.length), ...values];
  if (takesOnePlan(keys, values)) {
    yield* sortLoneKey(runner, keys, outputs[0], outputs[1], values[0]);
  } else if (!linesIn(geometry)) {
    for (const [field, column] of moved.entries()) yield* copyColumn(runner, column, outputs[field]!);
  } else if (isLone(keys)) {
    const order = yield* newColumn(runner, 'u32', moved[0]!.length);
    if (!isFlat(geometry)) yield* fillPositions(runner, order);
    yield* sortLoneKey(runner, keys, outputs[0], order, isFlat(geometry) ? undefined : order);
    yield* gatherColumns(runner, values, order, outputs.slice(1), { activeLength });
  } else {
    yield* gatherColumns(runner, moved, yield* orderOf(runner, keys), outputs, { activeLength });
  }
}

/** `outputs` are for the keys, then for the values. They may be those very columns. */
export function* sort(
  runner: Runner,
  data: Data,
  descending: boolean,
  values: readonly Column[],
  outputs: readonly Column[],
): Work {
  if (!outputs[0]!.length) return;
  // Offsets that fall would scramble an input that is sorted in place.
  yield* runner.checkFaults();
  for (const { length, storage } of values) checkFits(runner, 'A sort', length, itemBytes(storage));
  const keys = yield* keysInLines(runner, yield* keysOf(runner, data, 'A sort'));
  const riders = yield* inLines(runner, values.map(asBits), data.geometry);
  const work = (targets: Column[]): Work =>
    writeLines(runner, targets, data.geometry, (lines) => sortLines(runner, { ...keys, descending }, riders, lines));
  const writesInSteps = isInterleaved(data.geometry) || (!!data.activeLength && outputs.some(({ host }) => host));
  const isSafe = takesOnePlan(keys, values) && !keys.masked && !(values.length && writesInSteps);
  yield* sparing(runner, data, isSafe ? [] : [...data.columns, ...values], outputs.map(asBits), work);
}

export function* argsort(runner: Runner, data: Data, descending: boolean, output: Column): Work {
  if (!output.length) return;
  if (!linesIn(data.geometry)) return yield* fillColumn(runner, output, BigInt(NO_INDEX));
  const keys = { ...(yield* keysInLines(runner, yield* keysOf(runner, data, 'A sort'))), descending };
  yield* writeLines(runner, [output], data.geometry, function* ([order]) {
    if (isLone(keys)) yield* sortLoneKey(runner, keys, undefined, order);
    else yield* copyColumn(runner, yield* orderOf(runner, keys, 'indices'), order!, keys.activeLength);
  });
}
