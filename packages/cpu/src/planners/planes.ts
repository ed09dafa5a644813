// Small 2-D windows: bands of rows, as kernels/pool-planes.ts explains.
import { itemsUnder, type Pool2dPlan, spanOf } from '@upsweep/core/backend';
import { packBytes } from '../codegen/operator';
import { LANES } from '../codegen/simd/pack';
import { rowVariant, unrolledSize } from '../kernels/pool-direct';
import { writePlanes } from '../kernels/pool-planes';
import { SHAPES } from '../tuning';
import type { Launch, Range } from './launch';
import { innerStartsOf, settled } from './windows';

/** `instruction` stands in for the operator's `combine`. */
export function planPlanes(plan: Pool2dPlan<unknown>, instruction?: string): Launch {
  const { outer, height, width, inner } = plan;
  const [vertical, horizontal] = [settled(plan.vertical), settled(plan.horizontal)];
  const { results, size, stride, dilation, before } = horizontal;
  const [rowItems, resultItems] = [width * inner, results * inner];
  const cellBytes = (vertical.size * inner * packBytes(plan.kernel)) / LANES;
  const stripCells = Math.min(results, LANES * Math.ceil(SHAPES.ringBytes / cellBytes / LANES));
  const stripItems = LANES * Math.ceil((stripCells * inner) / LANES + 1);
  // Each band pools again the rows that it shares with the one before.
  const sharedRows = vertical.dilation === 1 ? Math.max(0, vertical.size - vertical.stride) : 0;
  const wantedRows = Math.max(SHAPES.tileItems / rowItems, SHAPES.bandRowsAShared * sharedRows) / vertical.stride;
  const bandRows = Math.min(vertical.results, Math.ceil(wantedRows));
  const bands = Math.ceil(vertical.results / bandRows);
  const sizes = {
    ...{ length: width, results, size, stride, dilation, before, inner, height },
    innerStarts: innerStartsOf(horizontal, width, inner > 1 ? 1 : LANES),
    resultRows: vertical.results,
    rows: vertical.size,
    rowStride: vertical.stride,
    rowDilation: vertical.dilation,
    above: vertical.before,
    ...{ bandRows, bands, stripCells, stripItems },
  };

  const rangeOf = (task: number, planeRows: number, items: number, rowsOf: (first: number) => Range): Range => {
    const [from, to] = rowsOf((task % bands) * bandRows);
    const planeStart = Math.floor(task / bands) * planeRows;
    return [(planeStart + from) * items, (planeStart + to) * items];
  };
  // A task's share includes the rows that no window reads, before the first band of the next plane.
  const lastStart = Math.max(0, (bands - 1) * bandRows * vertical.stride - vertical.before);
  const mostRows = Math.min(height, Math.max(bandRows * vertical.stride + spanOf(vertical), height - lastStart));
  return {
    variant: `pool planes ${inner > 1} ${rowVariant(sizes)} ${unrolledSize({ size: vertical.size, dilation: 1 })}`,
    write: () => [writePlanes(plan, sizes, instruction)],
    sizes,
    phases: [{ name: 'results', tasks: outer * bands, taskItems: bandRows * (resultItems + 32) * vertical.size }],
    sharedBytes: 0,
    slotBytes: 0,
    threadBytes: (vertical.size * stripItems * packBytes(plan.kernel)) / LANES,
    pieces: {
      maxItems: Math.max(mostRows * rowItems, bandRows * resultItems),
      inputs: (task) => rangeOf(task, height, rowItems, (first) => itemsUnder(vertical, height, first, bandRows)),
      outputs: (task) =>
        rangeOf(task, vertical.results, resultItems, (first) => [first, Math.min(vertical.results, first + bandRows)]),
    },
  };
}
