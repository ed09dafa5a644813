// The quantiles of any ranges, by a wavelet matrix on the ranks of the keys. For each bit of the ranks, from the top, it
// holds that bit of every rank, and then splits the ranks stably by it. A range stays a range through a split, so each
// result goes down the bits by itself, and counts at each how many of its items have a 0.
//
// Short ranges need only the ranks within a tile, which have fewer bits. Tiles overlap so that each range lies in one.
import { itemBytes } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { plainSortKernel } from '../../fusion/ranks';
import { bitsNeeded } from '../../fusion/search';
import * as t from '../../ir/term';
import { type Column, retype, slice } from '../column';
import { launch } from '../launch';
import { checkFits, newColumn } from '../moves';
import { foldPass, mapPass, scatterPass, type Table } from '../pass';
import type { Job, Keyed } from './job';

/** For each result, the positions of its first item and after its last, as `u32` on the device. */
export interface Ranges {
  readonly begin: Column;
  readonly end: Column;
  /** No range has more items. If it is not given, an ordinary call finds it out. */
  readonly widest?: number | undefined;
  /** Whether every range has `widest` items. */
  readonly areWhole?: boolean;
  /** No range reaches past this count on the device. There is then one tile, which ends there. */
  readonly activeItems?: Column | undefined;
}

/** A tile is at least this many ranges long. Longer ones overlap less, but have more bits. */
const RANGES_A_TILE = 3;

interface Tiling {
  readonly tiles: number;
  readonly size: number;
  /** How far apart in the keys the tiles start. */
  readonly step: number;
  readonly levels: number;
  /** The words of one level, which reach to the place after the last. */
  readonly words: number;
  readonly activeItems: Column | undefined;
}

/** A word for each 32 places of each level: their bits, and how many ones the level has before them. */
type Planes = [bits: Column, counts: Column];

function tile({ runner, length, code }: Job, widest: number, activeItems: Column | undefined): Tiling {
  let size = 2 ** Math.max(bitsNeeded(Math.min(RANGES_A_TILE * widest, length) - 1), 5);
  let step = size - Math.max(widest - 1, 0);
  let tiles = Math.ceil(length / step);
  const mostItems = Math.min(runner.backend.limits.maxViewBytes / itemBytes(code.word), 2 ** 31);
  if (activeItems || size >= length || tiles * size > mostItems) [tiles, size, step] = [1, length, length];
  const [levels, words] = [Math.max(bitsNeeded(size - 1), 1), Math.floor((tiles * size) / 32) + 1];
  return { tiles, size, step, levels, words, activeItems };
}

/** How many of the ranks below `size` have a 0 at `bit`. */
function zerosAt(size: t.Term, bit: t.Term): t.Term {
  const [wholePairs, run] = [t.shl(t.shr(t.shr(size, bit), 1), bit), t.shl(t.constant('u32', 1), bit)];
  return t.add(wholePairs, t.min(t.sub(size, t.shl(wholePairs, 1)), run));
}

/** The items in a tile. */
const sizeOf = (size: t.Term, active: Table | undefined): t.Term =>
  active ? t.min(active(t.constant('u32', 0)), size) : size;

function countOnes(word: t.Term): t.Term {
  const pairs = t.sub(word, t.and(t.shr(word, 1), 0x5555_5555));
  const nibbles = t.add(t.and(pairs, 0x3333_3333), t.and(t.shr(pairs, 2), 0x3333_3333));
  return t.shr(t.mul(t.and(t.add(nibbles, t.shr(nibbles, 4)), 0x0f0f_0f0f), 0x0101_0101), 24);
}

/** One level of one tile, with places counted over all the tiles. */
function levelOf(
  [bits, counts]: readonly Table[],
  { tile, size, bit, firstWord }: Record<'tile' | 'size' | 'bit' | 'firstWord', t.Term>,
): (place: t.Term) => [ifZero: t.Term, ifOne: t.Term] {
  const zeros = zerosAt(size, bit);
  const [earlierOnes, firstOne] = [t.mul(tile, t.sub(size, zeros)), t.add(t.mul(tile, size), zeros)];
  return (place) => {
    const word = t.add(firstWord, t.shr(place, 5));
    const before = t.and(bits!(word), t.sub(t.shl(t.constant('u32', 1), place), 1));
    const ones = t.sub(t.add(counts!(word), countOnes(before)), earlierOnes);
    return [t.sub(place, ones), t.add(firstOne, ones)];
  };
}

const tileAt = (place: t.Term, { tiles }: Tiling, levels: t.Term): t.Term =>
  tiles > 1 ? t.shr(place, levels) : t.constant('u32', 0);

/** Gives each tile's keys in order, and the position in its tile that each came from. It may use up `keys`. */
function* sortTiles(
  job: Job,
  keys: Column,
  { tiles, size, step, levels, activeItems }: Tiling,
): Work<[Column, Column]> {
  const { runner } = job;
  const { word, bits } = job.code;
  const sorted = tiles > 1 ? yield* newColumn(runner, word, tiles * size) : keys;
  if (tiles > 1) {
    const pass = { name: 'tiles', tables: [keys], outputs: [sorted], numbers: { levels, overlap: size - step } };
    yield* mapPass(runner, pass, ({ at, tables: [key], numbers }) => [
      key!(t.sub(at, t.mul(t.shr(at, numbers.levels), numbers.overlap))),
    ]);
  }
  const outputs: [Column, Column] = [sorted, yield* newColumn(runner, 'u32', sorted.length)];
  const geometry = { kind: 'axis', outer: tiles, length: size, inner: 1 } as const;
  const kernel = plainSortKernel(word, 'index');
  yield* launch(runner, { kind: 'sort', kernel, bits, inputs: [sorted], outputs, geometry, activeLength: activeItems });
  return outputs;
}

/** It uses up `order`. */
function* buildPlanes({ runner }: Job, order: Column, tiling: Tiling): Work<Planes> {
  const { size, levels, words, tiles, activeItems: activeLength } = tiling;
  const planes = [yield* newColumn(runner, 'u32', levels * words), yield* newColumn(runner, 'u32', levels * words)];
  let [ranks, spare] = [yield* newColumn(runner, 'u32', order.length), order];
  const inverting = {
    name: `ranks in tiles ${tiles > 1}`,
    inputs: [order],
    outputs: [ranks],
    numbers: { levels, size },
    activeLength,
  };
  yield* scatterPass(runner, { ...inverting, combine: 'store' }, ({ items: [origin], at, numbers }) => {
    const start = t.mul(tileAt(at, tiling, numbers.levels), numbers.size);
    return [t.add(start, origin!), t.sub(at, start)];
  });

  for (let bit = levels - 1; bit >= 0; bit--) {
    const [bits, counts] = planes.map((plane) => slice(plane, bit * words, words)) as Planes;
    const plane = { inputs: [ranks], outputs: [slice(retype(bits, 'bit'), 0, ranks.length)], numbers: { bit } };
    yield* mapPass(runner, { name: 'plane', ...plane, activeLength }, ({ items, numbers }) => [
      t.and(t.shr(items[0]!, numbers.bit), 1),
    ]);
    const counting = { name: 'ones', kind: 'scan', exclusive: true, inputs: [bits], outputs: [counts] } as const;
    yield* foldPass(runner, counting, ({ items }) => items.map(countOnes));
    if (!bit) break;

    const split = {
      name: `split ${tiles > 1}`,
      inputs: [ranks],
      tables: activeLength ? [bits, counts, activeLength] : [bits, counts],
      outputs: [spare],
      numbers: { bit, levels, size },
      activeLength,
    };
    yield* scatterPass(runner, { ...split, combine: 'store' }, ({ items: [rank], at, tables, numbers }) => {
      const tile = tileAt(at, tiling, numbers.levels);
      const size = sizeOf(numbers.size, tables[2]);
      const [ifZero, ifOne] = levelOf(tables, { ...numbers, tile, size, firstWord: t.constant('u32', 0) })(at);
      return [t.select(t.eq(t.and(t.shr(rank!, numbers.bit), 1), 0), ifZero, ifOne), rank!];
    });
    [ranks, spare] = [spare, ranks];
  }
  return planes as Planes;
}

function* widestOf({ runner, length }: Job, { begin, end, widest }: Ranges, activeLength?: Column): Work<number> {
  if (widest !== undefined || runner.records) return widest ?? length;
  const cell = yield* runner.cell();
  const pass = { name: 'widest', kind: 'reduce', combine: t.max, inputs: [end, begin], outputs: [cell] } as const;
  yield* foldPass(runner, { ...pass, activeLength }, ({ items }) => [t.sub(items[0]!, items[1]!)]);
  return Math.min(yield* runner.readNumber(cell), length);
}

/** Running counts of the present items if there are gaps, and then of the NaNs if they spread. */
function* runningCounts(job: Job, keys: Keyed, activeLength: Column | undefined): Work<Column[]> {
  const wanted = [job.code.hasGaps, job.code.spreadsNaN];
  const storages = wanted.filter(Boolean).map(() => 'u32' as const);
  if (!storages.length) return [];
  const outputs = yield* job.runner.scratch(storages, job.length);
  const pass = { ...job.pass('running counts', keys), kind: 'scan', inputs: keys.columns, outputs } as const;
  yield* foldPass(job.runner, { ...pass, activeLength }, ({ items }) => {
    const { key, present } = keys.read(items);
    return [present, job.nanFlag(key)].filter((_, at) => wanted[at]);
  });
  return outputs;
}

/** `keys` are stored ones, which it uses up. `activeLength` ends the results. */
export function* selectInRanges(
  job: Job,
  keys: Keyed,
  ranges: Ranges,
  { outputs, activeLength }: { outputs: readonly Column[]; activeLength?: Column | undefined },
): Work {
  checkFits(job.runner, 'A quantile', outputs[0]!.length, 4);
  const widest = yield* widestOf(job, ranges, activeLength);
  const { activeItems } = ranges;
  const tiling = tile(job, widest, activeItems);
  const running = yield* runningCounts(job, keys, activeItems);
  const [sorted, order] = yield* sortTiles(job, keys.columns[0]!, tiling);
  const planes = yield* buildPlanes(job, order, tiling);

  const { tiles, size, step, levels, words } = tiling;
  const whole = job.placesAmong(widest);
  const needsOne = !!ranges.areWhole && !job.code.hasGaps && whole.low === whole.high;
  const pass = {
    ...job.pass(`wavelet ${tiles > 1} ${levels} ${needsOne} ${!!activeItems}`, keys),
    inputs: [ranges.begin, ranges.end],
    tables: [...planes, sorted, ...running, ...(activeItems ? [activeItems] : [])],
    outputs,
    numbers: { size, step, words },
    activeLength,
  };
  yield* job.resultPass(pass, ({ items, tables, numbers, placesAmong }) => {
    const [begin, end] = items as [t.Term, t.Term];
    const { step, words } = numbers;
    const size = sizeOf(numbers.size, activeItems && tables.at(-1));
    const tile = tiles > 1 ? t.div(begin, step) : t.constant('u32', 0);
    const keyAt = (wanted: t.Term): t.Term => {
      let bounds = [begin, end].map((position) => t.add(position, t.mul(tile, t.sub(size, step))));
      let [place, found] = [wanted, t.mul(tile, size)];
      for (let bit = levels - 1; bit >= 0; bit--) {
        const next = bounds.map(
          levelOf(tables, { tile, size, bit: t.constant('u32', bit), firstWord: t.mul(words, bit) }),
        );
        const zeros = t.sub(next[1]![0], next[0]![0]);
        const isZero = t.lt(place, zeros);
        bounds = next.map(([ifZero, ifOne]) => t.select(isZero, ifZero, ifOne));
        [place, found] = [
          t.select(isZero, place, t.sub(place, zeros)),
          t.select(isZero, found, t.add(found, 2 ** bit)),
        ];
      }
      return tables[2]!(found);
    };
    const inRange = (counts: Table): t.Term => {
      const [before, upTo] = [begin, end].map((bound) => t.select(t.eq(bound, 0), 0, counts(t.sub(bound, 1))));
      return t.sub(upTo!, before!);
    };
    const count = job.code.hasGaps ? inRange(tables[3]!) : t.sub(end, begin);
    const places = placesAmong(count);
    const [low, high] = [keyAt(places.low), keyAt(needsOne ? places.low : places.high)];
    return { count, low, high, nans: inRange(tables[2 + running.length]!) };
  });
}
