// Reads the operator of a call, and traces it for the items that it receives.
import { isRecord, type Options } from '../../base/checks';
import type { Fill } from '../../fusion/fill';
import { isJoint, joint } from '../../fusion/joint';
import { chained, type Items, mayBeAbsent, plainItems } from '../../fusion/items';
import type { Shortfall } from '../../fusion/min-count';
import { steadied } from '../../fusion/steady';
import type { ParamTable } from '../../ir/params';
import type { TracedOperator } from '../../operators/definition';
import type { OperatorRecipe, Use } from '../../operators/operator';
import { JointRecipe } from '../../operators/record';
import { wantedDType } from './destination';
import { readFill } from './fill';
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
function readReceived(params: ParamTable, source: Columns, operator: OperatorRecipe, options: Options): Items {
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
  if (operator instanceof JointRecipe) return readJoint(params, source, operator, options, use);
  const items = readReceived(params, source, operator, options);
  const traced = operator.trace(items.layout, use, params);
  const scansGaps = !use.reduces && !use.window && (mayBeAbsent(items) || options.offsets !== undefined);
  return { items, traced: scansGaps ? steadied(traced) : traced };
}

/** The options `out` and `fill` go by the members' names. */
function readJoint(params: ParamTable, source: Columns, operator: JointRecipe, options: Options, use: Use): Folding {
  const members = operator.members.map(({ name, operator: member }) => {
    const out = wantedDType({ ...options, out: partOf(options.out, name) });
    return { name, ...readFold(params, source, member, options, { ...use, out }) };
  });
  const { masked, nullable } = members[0]!.items;
  const patchy = members.some(({ items }) => mayBeAbsent(items));
  return { items: { ...plainItems(source.layout), masked, nullable, patchy }, traced: joint(members) };
}

/** A member's part of an option of a joint operator. */
export function partOf(option: unknown, name: string): unknown {
  return isRecord(option) && Object.hasOwn(option, name) ? option[name] : undefined;
}

/** One value of `fill` is no index, so it leaves that of `argmin` and `argmax` at `NO_INDEX`. */
function fillOf(traced: TracedOperator, fill: unknown, what = 'fill'): Fill {
  if (isJoint(traced)) {
    return traced.members.flatMap(({ name, traced: member }) => fillOf(member, partOf(fill, name), `fill.${name}`));
  }
  const hasIndex = traced.definition.traits?.ofNoItems === 'NO_INDEX';
  return readFill(hasIndex && !isRecord(fill) ? { value: fill } : fill, traced.result, what);
}

export function readShortfall(traced: TracedOperator, minCount: number, { fill }: Options): Shortfall {
  return fill === undefined ? { minCount } : { minCount, fill: fillOf(traced, fill) };
}
