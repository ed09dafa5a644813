// Lines and segments for passes, which see only flat data: where each begins, which an item is in, and transposition.
import type { Work } from '../base/work';
import { type Axis, type Geometry, NO_INDEX, type Segments } from '../contract/plan';
import { add, and, constant, div, ge, lt, min, mul, POSITION, select, sub, type Term } from '../ir/term';
import { type Column, slice } from './column';
import { asBits, checkFits, fillPositions, newColumn, resident } from './moves';
import { mapPass, type Pass, type Scope } from './pass';
import type { Runner } from './runner';

export function linesIn(geometry: Geometry<unknown>): number {
  return geometry.kind === 'axis' ? geometry.outer * geometry.inner : geometry.offsets.length - 1;
}

export function isFlat(geometry: Geometry<unknown>): boolean {
  return geometry.kind === 'axis' && linesIn(geometry) === 1;
}

export function divide(dividend: Term, divisor: Term): [quotient: Term, remainder: Term] {
  const quotient = div(dividend, divisor);
  return [quotient, sub(dividend, mul(quotient, divisor))];
}

/** Offsets on the device for segments, for lines that lie one after another, or for the active part of flat data. */
export function* offsetsOf(runner: Runner, geometry: Geometry<unknown>, activeLength?: Column): Work<Column> {
  if (geometry.kind === 'segments') return yield* resident(runner, geometry.offsets);
  const offsets = yield* newColumn(runner, 'u32', linesIn(geometry) + 1);
  yield* mapPass(
    runner,
    {
      name: 'offsets',
      tables: activeLength && [activeLength],
      outputs: [offsets],
      numbers: { length: geometry.length },
    },
    ({ at, tables: [active], numbers: { length } }) => [mul(at, active ? min(active(at), length) : length)],
  );
  return offsets;
}

export interface Bounds {
  readonly position: Term;
  readonly begin: Term;
  readonly end: Term;
  /** False for an item outside every segment. */
  readonly inside: Term;
}

/**
 * A map that knows the bounds of each item's segment. There must be a segment, and all columns must be on the device.
 * The first `broadcast` inputs hold one value a segment.
 */
export function segmentPass<Name extends string = never>(
  runner: Runner,
  offsets: Column,
  pass: Omit<Pass<Name>, 'tables' | 'activeLength'> & { readonly broadcast?: number },
  body: (bounds: Bounds, scope: Scope<Name>) => Term[],
): Work {
  const { length } = pass.outputs[0]!;
  const count = offsets.length - 1;
  // In a piece, positions would start anew.
  checkFits(runner, 'Work by segments', Math.max(length, offsets.length), 4);
  return mapPass(
    runner,
    {
      ...pass,
      inputs: [slice(offsets, 0, count), slice(offsets, 1, count), ...(pass.inputs ?? [])],
      geometry: { kind: 'segments', length, offsets },
      broadcast: 2 + (pass.broadcast ?? 0),
    },
    (scope) => {
      const [begin, end, ...items] = scope.items as [Term, Term, ...Term[]];
      const inside = and(ge(POSITION, begin), lt(POSITION, end));
      return body({ position: POSITION, begin, end, inside }, { ...scope, items });
    },
  );
}

/** As `segmentPass`, for lines that lie one after another too. Under `activeLength`, only the active items are visited. */
export function* linePass<Name extends string = never>(
  runner: Runner,
  geometry: Geometry<unknown>,
  pass: Omit<Pass<Name>, 'tables'>,
  body: (bounds: Bounds, scope: Scope<Name>) => Term[],
): Work {
  const offsets = yield* offsetsOf(runner, geometry, pass.activeLength);
  if (!pass.activeLength) return yield* segmentPass(runner, offsets, pass, body);
  yield* mapPass(runner, { ...pass, name: `${pass.name} of active items`, tables: [offsets] }, (scope) => {
    const [begin, end] = [constant('u32', 0), scope.tables[0]!(constant('u32', 1))];
    return body({ position: scope.at, begin, end, inside: constant('bool', true) }, scope);
  });
}

/** The number of each item's segment. Those before the first get `NO_INDEX`, and those after the last their count. */
export function* segmentNumbers(runner: Runner, { offsets, length }: Segments<unknown>): Work<Column> {
  const [each, numbers] = [
    yield* newColumn(runner, 'u32', offsets.length - 1),
    yield* newColumn(runner, 'u32', length),
  ];
  yield* fillPositions(runner, each);
  yield* segmentPass(
    runner,
    yield* resident(runner, offsets),
    { name: 'segment numbers', inputs: [each], broadcast: 1, outputs: [numbers] },
    ({ position, begin, inside }, { items: [own] }) => [
      select(inside, own!, select(lt(position, begin), NO_INDEX, add(own!, 1))),
    ],
  );
  return numbers;
}

/** Turns `outer × length × inner` items into `outer × inner × length`. */
function transpose(runner: Runner, from: Column, to: Column, { length, inner }: Omit<Axis, 'kind'>): Work {
  return mapPass(
    runner,
    { name: 'transpose', tables: [asBits(from)], outputs: [asBits(to)], numbers: { length, inner } },
    ({ at, tables: [items], numbers }) => {
      const [line, index] = divide(at, numbers.length);
      const [slab, column] = divide(line, numbers.inner);
      return [items!(add(mul(add(mul(slab, numbers.length), index), numbers.inner), column))];
    },
  );
}

/** Whether the items of a line lie apart. */
export function isInterleaved(geometry: Geometry<unknown>): geometry is Axis {
  return geometry.kind === 'axis' && geometry.inner > 1;
}

/** The geometry of what `inLines` gives. */
export function oneAfterAnother(geometry: Geometry<unknown>): Geometry<unknown> {
  return isInterleaved(geometry) ? { ...geometry, outer: linesIn(geometry), inner: 1 } : geometry;
}

/** The columns with their lines one after another. A mask that has to be moved comes as bytes. */
export function* inLines(runner: Runner, columns: readonly Column[], geometry: Geometry<unknown>): Work<Column[]> {
  if (!isInterleaved(geometry)) return [...columns];
  const moved: Column[] = [];
  for (const column of columns) {
    moved.push(yield* newColumn(runner, column.storage === 'bit' ? 'u8' : column.storage, column.length));
    yield* transpose(runner, column, moved.at(-1)!, geometry);
  }
  return moved;
}

/** Has `work` write its results line after line, and puts them along the axis in `outputs`. */
export function* writeLines(
  runner: Runner,
  outputs: readonly Column[],
  geometry: Geometry<unknown>,
  work: (outputs: readonly Column[]) => Work,
): Work {
  if (!isInterleaved(geometry)) return yield* work(outputs);
  const { outer, inner } = geometry;
  const { length } = outputs[0]!;
  const lines = yield* runner.scratch(
    outputs.map(({ storage }) => storage),
    length,
  );
  yield* work(lines);
  for (const [field, output] of outputs.entries()) {
    yield* transpose(runner, lines[field]!, output, { outer, length: inner, inner: length / (outer * inner) });
  }
}
