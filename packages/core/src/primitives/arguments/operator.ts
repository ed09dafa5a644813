// Reads the operator of a call, and traces it for the items that it receives.
import { type Options } from '../../base/checks';
import { chained, type Items, mayBeAbsent } from '../../fusion/items';
import type { ParamTable } from '../../ir/params';
import type { TracedOperator } from '../../operators/definition';
import type { OperatorRecipe, Use } from '../../operators/operator';
import { extras } from './extras';
import type { JointRecipe } from './joint-recipe';
import { readItems, type Source } from './source';

export interface Folding {
  readonly items: Items;
  readonly traced: TracedOperator;
}

export type Columns = Pick<Source, 'layout'> & Partial<Source>;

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
  if ('readFold' in operator) return (operator as JointRecipe).readFold(params, source, options, use);
  const items = readReceived(params, source, operator, options);
  const traced = operator.trace(items.layout, use, params);
  const scansGaps = !use.reduces && !use.window && (mayBeAbsent(items) || options.offsets !== undefined);
  return { items, traced: scansGaps && !traced.definition.traits ? extras.now().steadied(traced) : traced };
}
