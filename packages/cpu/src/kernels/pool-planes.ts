// Small 2-D windows in one pass. A task takes a band of result rows, a strip of columns at a time. Each input row is
// pooled once into a ring of rows of states, which stays in the cache, and each result row combines those.
// A cell is the `inner` items at one row and column.
import type { Pool2dPlan } from '@upsweep/core/backend';
import { assign, copyOf, type Operator, operatorOf, type State } from '../codegen/operator';
import { type Column, loadPack, storePacks } from '../codegen/simd/columns';
import { forPacks, LANES, ramp, splat, vector, vectorsIn } from '../codegen/simd/pack';
import { apart, columnsOf, digitsOf, phase, readSizes, type Sizes, threadScratch } from '../codegen/tasks';
import { Expr, forRange, type Func, instr, local, loopWhile, type Operand, toExpr, when } from '../codegen/wasm/code';
import { Walk } from './parts/walk';
import { poolRow, type RowSizes, totalOf, unrolledSize } from './pool-direct';

/** The sizes of a row are those of the horizontal window. `stripItems` is a multiple of 4, with a pack to spare. */
export type PlaneSizes = RowSizes &
  Record<'inner' | 'height' | 'resultRows' | 'rows' | 'rowStride' | 'rowDilation' | 'above', number> &
  Record<'bandRows' | 'bands' | 'stripCells' | 'stripItems', number>;

/** As `poolRow` does, for cells of several items. It writes the totals of the items side by side, and some past them. */
function poolCells(
  { operator, inputs }: Walk,
  values: PlaneSizes,
  { length, inner, size, stride, dilation, before, innerStarts }: Sizes<PlaneSizes>,
  [rowStart, first, count]: [Expr, Expr, Expr],
  keep: (item: Expr, totals: State) => void,
): void {
  const [done, itemStep] = [local(0), local(dilation.mul(inner))];
  const lift = (position: Expr): State =>
    operator.lift(
      inputs.map((column) => loadPack(column, position)),
      { index: cellsAt(position.sub(rowStart), inner), position: ramp(position) },
    );
  loopWhile(done.lt(count), () => {
    const cell = local(first.add(done).mul(stride).sub(before));
    const inside = local(local(innerStarts.excessOver(cell)).ceilDiv(stride).min(count.sub(done)));
    const [from, to] = [local(rowStart.add(cell.mul(inner))), local(done.mul(inner))];
    const poolItems = (items: Expr): void =>
      forRange(0, items, LANES, (item) => {
        const stateOf = (tap: Operand): State => lift(local(from.add(item).add(itemStep.mul(tap))));
        keep(to.add(item), totalOf(operator, unrolledSize(values) || size, stateOf));
      });
    const poolInside = (): void => {
      if (values.stride === 1) return poolItems(inside.mul(inner));
      forRange(0, inside, 1, () => {
        poolItems(inner);
        from.advance(stride.mul(inner));
        to.advance(inner);
      });
    };
    const poolEdge = (): void =>
      forRange(0, inner, LANES, (item) => {
        const total = copyOf(operator.identity);
        forRange(0, size, 1, (tap) =>
          when(cell.add(tap.mul(dilation)).lt(length), () =>
            assign(total, operator.combine(total, lift(local(from.add(item).add(itemStep.mul(tap)))))),
          ),
        );
        keep(to.add(item), total);
      });
    when(inside, poolInside, poolEdge);
    done.advance(inside.max(1));
  });
}

/** The cells of four items of a row. It is one expression, so only an operator that reads the index divides. */
function cellsAt(item: Expr, inner: Expr): Expr {
  const cellOf = (lane: number): Expr => item.add(lane).div(inner);
  return [1, 2, 3].reduce(
    (cells, lane) => new Expr('i32x4.replace_lane', [cells, cellOf(lane)], [lane]),
    splat(cellOf(0)),
  );
}

/** The operator for a row whose first cell has the index `first`. */
function inRow(operator: Operator, first: Expr): Operator {
  return {
    ...operator,
    lift: (items, { index, position }) =>
      operator.lift(items, { index: instr('i32x4.add', index, splat(first)), position }),
  };
}

export function writePlanes(plan: Pool2dPlan<unknown>, values: PlaneSizes, instruction?: string): Func {
  const sizes = readSizes(values);
  const { length, results, inner, height, resultRows, rows, rowStride, rowDilation, above } = sizes;
  const { bandRows, bands, stripCells, stripItems } = sizes;
  const { inputs, outputs } = columnsOf(plan);
  const given = operatorOf(plan.kernel, outputs);
  const combine = ([left]: State, [right]: State): State => [[vector(instruction!, left![0]!, right![0]!)]];
  const operator = instruction ? { ...given, combine } : given;

  /** A row of the ring has a column for each field. */
  const ringRow = (number: Expr): Column[] => {
    let address = threadScratch.add(
      number
        .rem(rows)
        .mul(stripItems)
        .mul(operator.bytes / LANES),
    );
    return operator.fields.map((storage) => {
      const column = { storage, address: local(address) };
      address = column.address.add(stripItems.mul(4 * vectorsIn(storage)));
      return column;
    });
  };

  const fillRingRow = (number: Expr, plane: Expr, row: Expr, firstCell: Expr, cells: Expr): void => {
    const columns = ringRow(number);
    const keep = (item: Expr, totals: State): void => storePacks(columns, item, totals, LANES);
    const pool = (): void => {
      const walk = new Walk(inRow(operator, row.mul(length)), inputs);
      const rowStart = local(plane.mul(height).add(row).mul(length).mul(inner));
      if (values.inner > 1) return poolCells(walk, values, sizes, [rowStart, firstCell, cells], keep);
      poolRow(walk, values, sizes, [rowStart, firstCell, cells], (cell, totals) => keep(cell.sub(firstCell), totals));
    };
    when(row.lt(height), pool, () => forRange(0, cells.mul(inner), LANES, (item) => keep(item, operator.identity)));
  };

  const combineRingRows = (oldest: Expr, position: Expr, items: Expr): void => {
    const unrolled = unrolledSize({ size: values.rows, dilation: 1 });
    const known = Array.from({ length: unrolled || 1 }, (_, tap) => ringRow(oldest.add(tap)));
    forPacks(toExpr(0), items, (item, count) => {
      const stateOf = (tap: Operand): State =>
        (typeof tap === 'number' ? known[tap]! : ringRow(oldest.add(tap))).map((column) => loadPack(column, item));
      storePacks(outputs, position.add(item), operator.finish(totalOf(operator, unrolled || rows, stateOf)), count);
    });
  };

  return phase('results', (task) => {
    const [band, plane] = digitsOf(task, bands) as [Expr, Expr];
    const firstRow = local(band.mul(bandRows));
    const shared = local(rowDilation.eq(1).select(rows.excessOver(rowStride), 0));
    forRange(0, results.ceilDiv(stripCells), 1, (strip) => {
      const firstCell = local(strip.mul(stripCells));
      const cells = local(results.sub(firstCell).min(stripCells));
      const filled = local(0);
      forRange(firstRow, firstRow.add(resultRows.sub(firstRow).min(bandRows)), 1, (resultRow) => {
        forRange(filled.select(shared, 0), rows, 1, (tap) => {
          const row = local(resultRow.mul(rowStride).add(tap.mul(rowDilation)).sub(above));
          apart('row', () => fillRingRow(filled, plane, row, firstCell, cells));
          filled.advance(1);
        });
        const position = local(plane.mul(resultRows).add(resultRow).mul(results).add(firstCell).mul(inner));
        apart('column', () => combineRingRows(filled, position, local(cells.mul(inner))));
      });
    });
  });
}
