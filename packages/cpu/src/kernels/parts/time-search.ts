// Where the windows of neighbouring results begin and end. Neither place ever falls, so each search goes on from the last.
import { type NumberType, outputTypes, type TimePoolPlan } from '@upsweep/core/backend';
import { bitsOf } from '../../codegen/items';
import { type Column, loadPack, loadSplat } from '../../codegen/simd/columns';
import { vectorize } from '../../codegen/simd/functions';
import { operate } from '../../codegen/simd/operations';
import {
  firstLanes,
  joinWords,
  laneOf,
  LANES,
  type Pack,
  ramp,
  resizeMask,
  splat,
  vector,
} from '../../codegen/simd/pack';
import { type Expr, forRange, instr, local, loopWhile, store, type Variable, when } from '../../codegen/wasm/code';

/** How many items four results are compared with at a time. With one item a result, that is nearly always enough. */
const PROBES = 8;

interface Sizes {
  readonly items: Expr;
  readonly reachLow: Expr;
  readonly reachHigh: Expr;
}

/** For four results. The items of a lane's line that pass `comesFirst` all lie before those that do not. */
interface Query {
  readonly lineBegin: Expr;
  readonly lineEnd: Expr;
  comesFirst(time: Pack): Pack;
}

/** Writes the range of each of `count` results, from that of item `first` on, as words at `begins` and at `ends`. */
export function findRanges(
  { kernel, holdsOwnTime, resamples }: TimePoolPlan<unknown>,
  [times, ...others]: readonly Column[],
  sizes: Sizes,
  { first, count, begins, ends }: Record<'first' | 'count' | 'begins' | 'ends', Expr>,
): void {
  const [asked, lines] = resamples ? [others[0]!, []] : [times!, others];
  const type = outputTypes(kernel.clock!)[0] as NumberType;
  const reach = joinWords(splat(sizes.reachLow), splat(sizes.reachHigh));
  const clock = vectorize('clock', kernel.clock!);
  const timeOf = vectorize('time', { ...kernel.clock!, outputs: kernel.clock!.outputs.slice(0, 1) });

  function queriesAt(offset: Expr): [Query, Query] {
    const position = local(first.add(offset));
    const [time, earliest] = clock([loadPack(asked, position), reach]) as [Pack, Pack];
    const [lineBegin = splat(0), bound] = lines.map((column) => loadPack(column, position)[0]!);
    const lineEnd = bound ? vector('i32x4.min_u', bound, splat(sizes.items)) : splat(sizes.items);
    const below = (op: 'lt' | 'le', limit: Pack): Query => ({
      lineBegin,
      // Spare lanes find nothing.
      lineEnd: vector('v128.and', lineEnd, firstLanes(count.sub(offset))[0]!),
      comesFirst: (other) => resizeMask(operate(op, 'bool', type, [other, limit], false), 1),
    });
    return [below('lt', earliest), below(holdsOwnTime ? 'le' : 'lt', time)];
  }

  /** The lanes whose place lies beyond `place`, but for the ends of their lines. */
  const liesBeyond = (query: Query, place: Expr): Expr => {
    const [passes] = query.comesFirst(timeOf([loadSplat(times!, place), reach])[0]!);
    return lines.length ? vector('v128.or', passes!, instr('i32x4.lt_u', splat(place), query.lineBegin)) : passes!;
  };

  function bisect(query: Query): Variable {
    const [low, high] = [local(0), local(laneOf([query.lineEnd], 'i32', 0))];
    loopWhile(low.lt(high), () => {
      const middle = local(low.add(high.sub(low).shr(1)));
      when(
        bitsOf([liesBeyond(query, middle)]).and(1),
        () => low.set(middle.add(1)),
        () => high.set(middle),
      );
    });
    return low;
  }

  /** Moves `from` on to the place of the last lane. */
  function walk(query: Query, from: Variable): Expr {
    const places = local(splat(from), 'v128');
    const moving = local(splat(-1), 'v128');
    loopWhile(bitsOf([moving]), () => {
      for (let probe = 0; probe < PROBES; probe++) {
        moving.set(instr('v128.and', moving, liesBeyond(query, local(from.add(probe)))));
        places.set(instr('i32x4.sub', places, moving));
      }
      places.set(instr('i32x4.min_u', places, query.lineEnd));
      from.advance(PROBES);
      moving.set(instr('i32x4.eq', places, splat(from)));
    });
    from.set(laneOf([places], 'i32', LANES - 1));
    return places;
  }

  /** Unless the next item has the same time, a window that holds its own time ends with its own item. */
  function findEnds(query: Query, from: Variable, position: Expr): Expr {
    if (!holdsOwnTime || resamples) return walk(query, from);
    const ends = local(instr('i32x4.min_u', ramp(position.add(1)), query.lineEnd), 'v128');
    when(
      bitsOf(query.comesFirst(timeOf([loadPack(times!, position, 1), reach])[0]!)),
      () => ends.set(walk(query, from)),
      () => from.set(laneOf([ends], 'i32', LANES - 1)),
    );
    return ends;
  }

  const cursors = queriesAt(local(0)).map(bisect);
  forRange(0, count, LANES, (offset) => {
    const [ofBegin, ofEnd] = queriesAt(offset);
    const [begin, end] = [walk(ofBegin, cursors[0]!), findEnds(ofEnd, cursors[1]!, local(first.add(offset)))];
    store('v128.store', begins.add(offset.shl(2)), begin);
    store('v128.store', ends.add(offset.shl(2)), instr('i32x4.max_u', begin, end));
  });
}
