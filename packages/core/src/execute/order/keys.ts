// The items of a call as keys: columns of bits, with the map applied.
import { itemBytes, loadedType, storageOf } from '../../base/dtypes';
import type { Work } from '../../base/work';
import type { Geometry } from '../../contract/plan';
import type { Filling } from '../../fusion/filling';
import { type Items, itemsKey, readItems } from '../../fusion/items';
import { constant, flag } from '../../ir/term';
import { mapPass } from '../pass';
import { mapKernel } from '../../fusion/per-item';
import type { Ranking } from '../../fusion/ranks';
import { type Column, retype, slice } from '../column';
import { launch } from '../launch';
import { inLines, linesIn, oneAfterAnother } from '../lines';
import { asBits, checkFits, resident } from '../moves';
import { flat } from '../piece';
import type { Runner } from '../runner';

/** A call's data, as its arguments give it. */
export interface Data {
  /** As the source has them. */
  readonly columns: readonly Column[];
  /** For each of `columns`. Default: none is. */
  readonly broadcast?: readonly boolean[];
  readonly items: Items;
  readonly geometry: Geometry<unknown>;
  readonly activeLength?: Column | undefined;
  /** For mapped items that have no value, where those are part of the result. */
  readonly filling?: Filling;
}

export interface Keys extends Ranking {
  /** Unsigned bits for each of `dtypes`, then the mask. */
  readonly columns: readonly Column[];
  readonly geometry: Geometry<unknown>;
  readonly activeLength: Column | undefined;
}

/** The mask, less the items that are made of a null. The data's own columns play no part in it. */
function* maskOfNulls(runner: Runner, { columns, items }: Data, length: number): Work<Column> {
  const [words] = yield* runner.scratch(['u32'], Math.ceil(length / 32));
  const mask = slice(retype(words!, 'bit'), 0, length);
  const { dtypes } = items.source;
  const pass = { name: `present ${itemsKey(items)}`, inputs: columns.slice(dtypes.length), outputs: [mask] };
  const unread = dtypes.map((dtype) => constant(loadedType(storageOf(dtype)), 0));
  yield* mapPass(runner, pass, ({ items: flags }) => [
    flag(readItems({ ...items, skipNaN: false }, [...unread, ...flags]).present ?? constant('bool', true)),
  ]);
  return mask;
}

/** `what` names the work, should the items not fit the device. */
export function* keysOf(runner: Runner, data: Data, what: string): Work<Keys> {
  const { items, geometry, activeLength, broadcast = data.columns.map(() => false) } = data;
  const { skipNaN, layout } = items;
  const masked = items.masked || !!items.nullable;
  const { length } = data.columns[broadcast.indexOf(false)]!;
  let columns = data.columns.slice(0, items.source.dtypes.length);
  const kernel = items.map || broadcast.includes(true) ? mapKernel(items, data.filling) : undefined;
  const storages = kernel?.outputs ?? columns.map(({ storage }) => storage);
  checkFits(runner, what, length, Math.max(4, ...storages.map(itemBytes)));
  if (kernel) {
    const outputs = yield* runner.scratch(kernel.outputs, length);
    const task = { kind: 'map', kernel, inputs: data.columns, outputs, broadcast, activeLength } as const;
    if (linesIn(geometry)) yield* launch(runner, { ...task, geometry });
    else if (!broadcast.includes(true)) yield* launch(runner, { ...task, geometry: flat(length) });
    columns = outputs;
  }
  if (masked) columns.push(items.nullable ? yield* maskOfNulls(runner, data, length) : data.columns.at(-1)!);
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
