// `shift`: a copy between two views for rectangular data, and a gather where the lines' ends are on the device.
import { type DType, itemBytes } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { type Axis, type Geometry, NO_INDEX } from '../../contract/plan';
import { missingFill } from '../../fusion/fill';
import { add, and, constant, eq, flag, ge, gt, lt, select, sub } from '../../ir/term';
import { type Column, slice } from '../column';
import { divide, linePass, linesIn } from '../lines';
import { asBits, bitsFor, checkFits, copyColumn, fillColumn, newColumn } from '../moves';
import { mapPass } from '../pass';
import type { Runner } from '../runner';

export interface Shift {
  readonly columns: readonly Column[];
  readonly dtypes: readonly DType[];
  readonly geometry: Geometry<unknown>;
  readonly steps: number;
  /** The bits for a place that gets no item. Where there are none, such a place is a fault. */
  readonly fills: readonly (bigint | undefined)[];
  readonly outputs: readonly Column[];
  readonly activeLength: Column | undefined;
}

export function unfilled({ dtypes, fills }: Shift): Error {
  return missingFill('shift leaves a place with no item', dtypes[fills.indexOf(undefined)]!);
}

function* shiftAxis(runner: Runner, job: Shift, { outer, length, inner }: Axis): Work {
  const { columns, steps, fills, outputs } = job;
  if (steps && fills.includes(undefined)) throw unfilled(job);
  const gap = Math.min(Math.abs(steps), length) * inner;
  const moved = outer * length * inner - gap;
  for (const [field, column] of columns.entries()) {
    const [output, fill] = [asBits(outputs[field]!), fills[field] ?? 0n];
    const [from, to] = [slice(asBits(column), steps < 0 ? gap : 0, moved), slice(output, steps < 0 ? 0 : gap, moved)];
    yield* fillColumn(runner, slice(output, steps < 0 ? moved : 0, gap), fill);
    if (outer === 1) {
      yield* copyColumn(runner, from, to);
      continue;
    }
    // Seen from these views, whichever way they lie, it is the last `gap` items of each slab that would cross over.
    const numbers = { fill: bitsFor(column, fill), slab: length * inner, kept: length * inner - gap };
    yield* mapPass(runner, { name: 'shift slabs', inputs: [from], outputs: [to], numbers }, (scope) => {
      const { fill, slab, kept } = scope.numbers;
      return [select(lt(divide(scope.at, slab)[1], kept), scope.items[0]!, fill)];
    });
  }
}

/** Where each place takes its item from, or `NO_INDEX`. */
function* sourcePlaces(runner: Runner, { geometry, steps, activeLength }: Shift): Work<Column> {
  const places = yield* newColumn(runner, 'u32', geometry.length);
  if (!linesIn(geometry)) {
    yield* fillColumn(runner, places, BigInt(NO_INDEX));
    return places;
  }
  const distance = Math.min(Math.abs(steps), geometry.length);
  const numbers = { back: steps > 0 ? distance : 0, ahead: steps < 0 ? distance : 0 };
  yield* linePass(
    runner,
    geometry,
    { name: 'shifted places', outputs: [places], numbers, activeLength },
    ({ position, begin, end, inside }, { numbers: { back, ahead } }) => {
      const exists = and(inside, and(ge(sub(position, begin), back), gt(sub(end, position), ahead)));
      return [select(exists, add(sub(position, back), ahead), constant('u32', NO_INDEX))];
    },
  );
  return places;
}

export function* shift(runner: Runner, job: Shift): Work {
  const { columns, geometry, fills, outputs, activeLength } = job;
  if (!outputs[0]!.length) return;
  if (geometry.kind === 'axis' && !activeLength) return yield* shiftAxis(runner, job, geometry);
  for (const { length, storage } of columns) checkFits(runner, 'This shift', length, Math.max(itemBytes(storage), 4));
  const places = yield* sourcePlaces(runner, job);
  const raises = (): Error => unfilled(job);
  for (const [field, column] of columns.entries()) {
    const fill = fills[field];
    yield* mapPass(
      runner,
      {
        name: 'shifted items',
        inputs: [places],
        tables: [asBits(column)],
        outputs: [asBits(outputs[field]!)],
        numbers: { fill: bitsFor(column, fill ?? 0n) },
        activeLength,
        raises: fill === undefined ? raises : undefined,
      },
      ({ items: [place], tables: [source], numbers }) => {
        const none = eq(place!, NO_INDEX);
        return [select(none, numbers.fill, source!(place!)), ...(fill === undefined ? [flag(none)] : [])];
      },
    );
  }
}
