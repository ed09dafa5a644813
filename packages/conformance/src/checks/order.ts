// Runs `sort`, `argsort` or `topK` in some placements, and compares every bit with the oracle's.
import { type Ordering, sorter } from '../oracles/order';
import type { Options } from '../support/api';
import { type Column, columnOf, NO_INDEX, rangeOf } from '../support/dtypes';
import { exactly, show } from '../support/expect';
import { type Arrangement, arrangementOptions, expectBits, linesOf, take } from '../support/moves';
import type { Stage, Staged } from '../support/stage';
import type { Trial } from '../support/trial';

export interface OrderOptions extends Arrangement, Omit<Ordering, 'nanFirst'> {
  /** On the device only. */
  readonly active?: number;
}

/** One column goes alone, and several as a record. */
const join = (arrays: readonly unknown[]): unknown => (arrays.length > 1 ? { ...arrays } : arrays[0]);
const split = (result: unknown, count: number): unknown[] => (count > 1 ? Object.values(result as Options) : [result]);

async function stageAll(stage: Stage, columns: readonly Column[]): Promise<Staged[]> {
  const staged: Staged[] = [];
  for (const column of columns) staged.push(await stage.input(column));
  return staged;
}

async function outsFor(
  stage: Stage,
  columns: readonly Column[],
  length: number,
  inputs: Staged[] = [],
): Promise<unknown> {
  const outs: unknown[] = [];
  for (const [at, { dtype }] of columns.entries()) outs.push(await stage.outFor(dtype, length, inputs[at]));
  return outs[0] && join(outs);
}

function eachStage(
  trial: Trial,
  keys: readonly Column[],
  given: OrderOptions,
  check: (stage: Stage, inputs: Staged[], options: Options) => Promise<void>,
): Promise<void> {
  const { mask, skipNaN, active } = given;
  const placements = trial.placements(1, active === undefined ? undefined : 'device');
  return trial.staged(`${keys[0]!.items.length} items ${show(given)}`, placements, async (stage) =>
    check(stage, await stageAll(stage, keys), {
      ...stage.dtypeOption(keys[0]!.dtype),
      ...(await arrangementOptions(stage, given)),
      mask: await stage.words(mask),
      activeLength: await stage.words(active === undefined ? undefined : Uint32Array.of(active)),
      skipNaN,
    }),
  );
}

const activeLines = (length: number, options: OrderOptions): number[][] =>
  linesOf(Math.min(length, options.active ?? length), options);

/** For each active place, the position of its item, and that item's index in its line. */
function sortedPlaces(keys: readonly Column[], options: OrderOptions): { places: number[]; indices: number[] } {
  const { length } = keys[0]!.items;
  const places = Array.from({ length: Math.min(length, options.active ?? length) }, (_, at) => at);
  const indices = places.map(() => NO_INDEX);
  const inOrder = sorter(keys, options);
  for (const line of activeLines(length, options)) {
    inOrder(line)
      .flat()
      .forEach((position, k) => {
        places[line[k]!] = position;
        indices[line[k]!] = line.length > 1 ? (position - line[0]!) / (line[1]! - line[0]!) : 0;
      });
  }
  return { places, indices };
}

/** Under an active length, the rest of `out` has to stay as it was. */
function activePart(stage: Stage, result: unknown, count: number): unknown {
  const array = result as Staged;
  if (count === array.length) return array;
  if (stage.placement.out !== 'new') stage.allow(array, count);
  return array.subarray(0, count);
}

export function checkSort(
  trial: Trial,
  keys: Column[],
  given: OrderOptions = {},
  values: Column[] = [],
): Promise<void> {
  const { length } = keys[0]!.items;
  const { places } = sortedPlaces(keys, given);
  return eachStage(trial, keys, given, async (stage, inputs, options) => {
    const riders = await stageAll(stage, values);
    const [outKeys, outValues] = [
      await outsFor(stage, keys, length, inputs),
      await outsFor(stage, values, length, riders),
    ];
    const out = outValues ? { keys: outKeys, values: outValues } : outKeys;
    const { descending } = given;
    const result = (await trial.ctx.sort(join(inputs), {
      ...options,
      descending,
      values: join(riders),
      out,
    })) as Options;
    const arrays = values.length
      ? [...split(result.keys, keys.length), ...split(result.values, values.length)]
      : split(result, keys.length);
    for (const [at, column] of [...keys, ...values].entries()) {
      await expectBits(stage, activePart(stage, arrays[at], places.length), take(column, places), `column ${at}`);
    }
  });
}

export function checkArgsort(trial: Trial, keys: Column[], given: OrderOptions = {}): Promise<void> {
  const { indices } = sortedPlaces(keys, given);
  return eachStage(trial, keys, given, async (stage, inputs, options) => {
    const out = await stage.outFor('u32', keys[0]!.items.length);
    const result = await trial.ctx.argsort(join(inputs), { ...options, descending: given.descending, out });
    await stage.expect(activePart(stage, result, indices.length), exactly(columnOf('u32', indices)));
  });
}

export function checkTopK(trial: Trial, keys: Column[], k: number, given: OrderOptions = {}): Promise<void> {
  const { length } = keys[0]!.items;
  const { shape = [length], axis = shape.length - 1, offsets, descending = true } = given;
  const lines = activeLines(length, given);
  const resultShape = shape.map((size, at) => (at === axis ? Math.min(k, size) : size));
  const results = linesOf(0, offsets ? { shape: [lines.length, k] } : { shape: resultShape, axis });
  const inOrder = sorter(keys, { ...given, descending, nanFirst: true });
  const [places, indices] = [[] as (number | undefined)[], [] as number[]];
  lines.forEach((line, at) => {
    const [best] = inOrder(line);
    results[at]!.forEach((place, rank) => {
      places[place] = best[rank];
      indices[place] = rank < best.length ? line.indexOf(best[rank]!) : NO_INDEX;
    });
  });
  return eachStage(trial, keys, given, async (stage, inputs, options) => {
    const value = await outsFor(stage, keys, places.length);
    const out = value && { value, index: await stage.output('u32', places.length) };
    const result = (await trial.ctx.topK(join(inputs), { ...options, k, smallest: !descending, out })) as Options;
    await stage.expect(result.index, exactly(columnOf('u32', indices)), `index of the top ${k}`);
    for (const [at, column] of keys.entries()) {
      const wanted = take(column, places, rangeOf(column.dtype)[descending ? 0 : 1]);
      await expectBits(stage, split(result.value, keys.length)[at], wanted, `value ${at}`);
    }
  });
}
