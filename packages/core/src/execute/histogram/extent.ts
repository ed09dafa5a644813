// The range of a histogram that is given none.
import { isFloat, loadedType, rangeOf, widened } from '../../base/dtypes';
import type { Work } from '../../base/work';
import type { FoldKernel } from '../../contract/plan';
import { inputStorages, type Items, itemsKey, readItems } from '../../fusion/items';
import { cachedFold } from '../../fusion/kernel';
import { buildFn } from '../../ir/build';
import { allOf, and, gt, lt, max, min, select, type Term } from '../../ir/term';
import { type Column, hostItems } from '../column';
import { launch } from '../launch';
import { flat } from '../piece';
import type { Runner } from '../runner';
import { evenEdges, firstFall, roundedDown, roundedUp } from './edges';

type Extent = readonly [least: number | bigint, greatest: number | bigint];

function extentKernel(items: Items): FoldKernel {
  return cachedFold(`finite extent ${itemsKey(items)}`, () => {
    const type = widened(items.layout.dtypes[0]!);
    const [inputs, state, [lowest, highest]] = [inputStorages(items), [type, type], rangeOf(type)];
    const lift = buildFn(inputs.map(loadedType), (loaded) => {
      const { values, present } = readItems(items, loaded);
      const x = values[0]!;
      const counts = allOf([present, isFloat(type) ? and(gt(x, lowest), lt(x, highest)) : undefined]);
      return counts ? [select(counts, x, highest), select(counts, x, lowest)] : [x, x];
    });
    const combine = buildFn([...state, ...state], (both: Term[]) => [min(both[0]!, both[2]!), max(both[1]!, both[3]!)]);
    const finish = buildFn(state, (fields) => fields);
    const operator = { state, identity: [highest, lowest], lift, combine, finish, commutative: true };
    return { inputs, outputs: state, operator };
  });
}

/** Of no finite items, the least is above the greatest. */
export function* finiteExtent(
  runner: Runner,
  items: Items,
  inputs: readonly Column[],
  activeLength?: Column,
): Work<Extent> {
  const kernel = extentKernel(items);
  const outputs = yield* runner.scratch(kernel.outputs, 1, true);
  yield* launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry: flat(inputs[0]!.length), activeLength });
  return [hostItems(outputs[0]!)[0]!, hostItems(outputs[1]!)[0]!];
}

/** Edges that rise and take in the whole extent. */
export function edgesAround([least, greatest]: Extent, bins: number): Float64Array {
  if (least > greatest) return evenEdges(0, 1, bins);
  const margin = least === greatest ? 0.5 : 0;
  const [low, high] = [roundedDown(least, 'f64') - margin, roundedUp(greatest, 'f64') + margin];
  const spacing = Math.max(Math.max(-low, high) * Number.EPSILON, Number.MIN_VALUE);
  for (let more = 0; ; more = more ? 2 * more : spacing * Math.ceil(bins / 4)) {
    const edges = evenEdges(Math.max(low - more, -Number.MAX_VALUE), Math.min(high + more, Number.MAX_VALUE), bins);
    if (!firstFall(edges)) return edges;
  }
}
