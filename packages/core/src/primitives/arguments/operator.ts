// Reads the operator of a call, and traces it for the items that it receives.
import { isRecord, type Options } from '../../base/checks';
import { chained, type Items, mayBeAbsent } from '../../fusion/items';
import type { Shortfall } from '../../fusion/min-count';
import { steadied } from '../../fusion/steady';
import type { ParamTable } from '../../ir/params';
import type { TracedOperator } from '../../operators/definition';
import type { OperatorRecipe, Use } from '../../operators/operator';
import { readFill } from './fill';
import { readItems, type Source } from './source';

export interface Folding {
  readonly items: Items;
  readonly traced: TracedOperator;
}

type Columns = Pick<Source, 'layout'> & Partial<Source>;

/** The functions that an item passes through on its way to the operator. */
export function mapsOf({ picks }: OperatorRecipe, { map }: Options): readonly unknown[] {
  return map === undefined ? picks : [map, ...picks];
}

/** What the operator receives: the items after `mask`, `map`, its own `of`, and `skipNaN`. */
export function readReceived(params: ParamTable, source: Columns, operator: OperatorRecipe, options: Options): Items {
  const { picks, inputDType } = operator;
  if (!picks.length) return readItems(params, source, options, inputDType);
  const maps = mapsOf(operator, options);
  let items: Items | undefined;
  for (const [at, map] of maps.entries()) {
    const wanted = at === maps.length - 1 ? inputDType : undefined;
    const next = readItems(params, items ? { layout: items.layout } : source, { ...options, map }, wanted);
    items = items ? chained(items, next) : next;
  }
  return items!;
}

export function readFold(
  params: ParamTable,
  source: Columns,
  operator: OperatorRecipe,
  options: Options,
  use: Use,
): Folding {
  const items = readReceived(params, source, operator, options);
  const traced = operator.trace(items.layout, use, params);
  const scansGaps = !use.reduces && !use.window && (mayBeAbsent(items) || options.offsets !== undefined);
  return { items, traced: scansGaps ? steadied(traced) : traced };
}

/** One value of `fill` is no index, so it leaves that of `argmin` and `argmax` at `NO_INDEX`. */
export function readShortfall({ result, definition }: TracedOperator, minCount: number, { fill }: Options): Shortfall {
  if (fill === undefined) return { minCount };
  const hasIndex = definition.traits?.ofNoItems === 'NO_INDEX';
  return { minCount, fill: readFill(hasIndex && !isRecord(fill) ? { value: fill } : fill, result) };
}
