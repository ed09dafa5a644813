// Totals of short segments. Where they are too short to fill vectors one at a time, each lane takes one.
import { assign, totalOfItems, copyOf, onlyWhere, transposeStates } from '../../codegen/operator';
import { type Column, loadItem, loadPack } from '../../codegen/simd/columns';
import { LANES, lanesOf, splat, vector } from '../../codegen/simd/pack';
import type { Tile } from '../../codegen/tasks';
import { type Expr, instr, local, loopWhile, toExpr, type Variable, when } from '../../codegen/wasm/code';
import { SHAPES } from '../../tuning';
import type { Walk } from './walk';

/** Outputs the totals from `segment` on, four at a time, while those are short, lie in the tile and end before `last`. */
export function reduceShortSegments(
  { operator, inputs }: Walk,
  offsets: Column,
  tile: Tile,
  segment: Variable,
  last: Expr,
): void {
  const goesOn = local(1);
  loopWhile(goesOn.and(last.sub(segment).ge(LANES)), () => {
    const [origins] = loadPack(offsets, segment) as [Expr];
    const counts = vector('i32x4.sub', loadPack(offsets, segment, 1)[0]!, origins);
    const isOutside = instr('i32x4.gt_u', instr('i32x4.sub', origins, splat(tile.begin)), splat(tile.count));
    const isLong = instr('i32x4.gt_u', counts, splat(SHAPES.shortRowItems));
    goesOn.set(instr('v128.any_true', instr('v128.or', isOutside, isLong)).eq(0));
    when(goesOn, () => {
      const [starts, total, index] = [lanesOf([origins]), copyOf(operator.identity), local(0)];
      loopWhile(instr('v128.any_true', instr('i32x4.gt_s', counts, splat(index))), () => {
        const runs = starts.map((start) => inputs.map((column) => loadPack(column, start.add(index))));
        const states = transposeStates(runs).map((values, step) => {
          const indices = vector('i32x4.splat', index.add(step));
          const lifted = operator.lift(values, { index: indices, position: instr('i32x4.add', origins, indices) });
          return onlyWhere(operator, [vector('i32x4.gt_s', counts, indices)], lifted);
        });
        assign(total, operator.combine(total, totalOfItems(operator, states)));
        index.advance(LANES);
      });
      operator.output(segment, total, LANES);
      segment.advance(LANES);
    });
  });
}

/** The same one at a time, for longer ones. A loop with no call in it keeps its variables in registers. */
export function reduceMiddlingSegments(walk: Walk, offsets: Column, tile: Tile, segment: Variable, last: Expr): void {
  const origin = local(loadItem(offsets, segment));
  const count = local(loadItem(offsets, segment.add(1)).sub(origin));
  const room = local(tile.end.sub(origin));
  const fits = segment
    .lt(last)
    .and(count.lt(SHAPES.shortFoldPacks * LANES + 1))
    .and(room.ge(count));
  when(tile.count.ge(room), () =>
    loopWhile(fits, () => {
      walk.operator.output(segment, walk.shortTotal({ position: origin, index: toExpr(0) }, count), 1);
      segment.advance(1);
      origin.advance(count);
      room.set(room.sub(count));
      count.set(loadItem(offsets, segment.add(1)).sub(origin));
    }),
  );
}
