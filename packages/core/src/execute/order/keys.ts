// The items of a call as keys: columns of bits, with the map applied.
import { itemBytes } from '../../base/dtypes';
import type { Work } from '../../base/work';
import type { Geometry } from '../../contract/plan';
import type { Items } from '../../fusion/items';
import { mapKernel } from '../../fusion/per-item';
import type { Ranking } from '../../fusion/ranks';
import type { Column } from '../column';
import { launch } from '../launch';
import { inLines, linesIn, oneAfterAnother } from '../lines';
import { asBits, checkFits, resident } from '../moves';
import { flat } from '../piece';
import type { Runner } from '../runner';

/** A call's data, as its arguments give it. */
export interface Data {
  /** The source's columns, then the mask. */
  readonly columns: readonly Column[];
  /** For each of `columns`. Default: none is. */
  readonly broadcast?: readonly boolean[];
  readonly items: Items;
  readonly geometry: Geometry<unknown>;
  readonly activeLength?: Column | undefined;
}

export interface Keys extends Ranking {
  /** Unsigned bits for each of `dtypes`, then the mask. */
  readonly columns: readonly Column[];
  readonly geometry: Geometry<unknown>;
  readonly activeLength: Column | undefined;
}

/** `what` names the work, should the items not fit the device. */
export function* keysOf(runner: Runner, data: Data, what: string): Work<Keys> {
  const { items, geometry, activeLength, broadcast = data.columns.map(() => false) } = data;
  const { masked, skipNaN, layout } = items;
  const { length } = data.columns[broadcast.indexOf(false)]!;
  let columns = data.columns;
  const kernel = items.map || broadcast.includes(true) ? mapKernel(items) : undefined;
  const storages = kernel?.outputs ?? columns.map(({ storage }) => storage);
  checkFits(runner, what, length, Math.max(4, ...storages.map(itemBytes)));
  if (kernel) {
    const outputs = yield* runner.scratch(kernel.outputs, length);
    const task = { kind: 'map', kernel, inputs: columns, outputs, broadcast, activeLength } as const;
    if (linesIn(geometry)) yield* launch(runner, { ...task, geometry });
    else if (!broadcast.includes(true)) yield* launch(runner, { ...task, geometry: flat(length) });
    columns = masked ? [...outputs, columns.at(-1)!] : outputs;
  }
  return { columns: columns.map(asBits), dtypes: layout.dtypes, masked, skipNaN, geometry, activeLength };
}

/** The keys on the device, for work that reads them more than once. */
export function* residentKeys(runner: Runner, keys: Keys): Work<Keys> {
  const columns = yield* runner.resident(keys.columns);
  let { geometry } = keys;
  if (geometry.kind === 'segments') geometry = { ...geometry, offsets: yield* resident(runner, geometry.offsets) };
  return { ...keys, columns, geometry };
}

/** The keys with their lines one after another. */
export function* keysInLines(runner: Runner, keys: Keys): Work<Keys> {
  const columns = yield* inLines(runner, keys.columns, keys.geometry);
  return { ...keys, columns, geometry: oneAfterAnother(keys.geometry) };
}
