// The names by which a stored state is matched with the operator that takes it in.
import type { Options } from '../../base/checks';
import { invalid } from '../../base/errors';
import { describeLayout, type Layout, single } from '../../base/fields';
import { hash } from '../../base/hash';
import { ParamTable } from '../../ir/params';
import type { Definition } from '../../operators/definition';
import type { OperatorRecipe } from '../../operators/operator';
import { spell } from '../../operators/spelling';
import { guarded } from '../../operators/trace/branches';
import type { UserFunction } from '../../operators/trace/steps';
import { type Folding, mapsOf } from '../arguments/operator';
import { readItems } from '../arguments/source';
import { type AccumulatorState, otherOperator, type StateName } from './format';

const INDEX = single('u32');

export function describeItems({ names, dtypes }: Layout): string {
  return names
    ? `{${names
        .map((name, at) => `${name}: ${dtypes[at]}`)
        .sort()
        .join(', ')}}`
    : dtypes[0]!;
}

/** A user's operator goes by what it computes. Its `finish` may change, since states do not depend on it. */
function ownName({ name, input, state, identity, lift, combine }: Definition): string {
  const parts = [describeLayout(state), identity, spell(lift, [input, INDEX]), spell(combine, [state, state])];
  return `${name}#${hash(parts.join(' '))}`;
}

function spellMaps(source: Layout, maps: readonly unknown[]): string | null {
  let layout = source;
  const spelt = maps.map((map) => {
    const name = spell(guarded(map as UserFunction, 'the map function'), [layout, INDEX]);
    layout = readItems(new ParamTable(), { layout }, { map }).layout;
    return name;
  });
  return spelt.join(' ') || null;
}

/** Built-ins go by name, so that their definitions can improve. */
export function nameState(operator: OperatorRecipe, options: Options, { items }: Folding): StateName {
  return {
    operator: `${operator.recipe.signature ?? ownName(operator.recipe.define(items.layout, { reduces: true }))} over ${describeItems(items.layout)}`,
    map: spellMaps(items.source, mapsOf(operator, options)),
    skipNaN: options.skipNaN === true,
  };
}

export function checkName(stored: AccumulatorState, { operator, map, skipNaN, groupCount }: StateName): void {
  if (stored.operator !== operator) throw otherOperator(stored, operator);
  if (stored.map !== map) {
    const made = stored.map ? `with ${map ? 'another' : 'a'} map` : 'without a map';
    throw invalid(
      `This state was made ${made}, so it is of other items. Use the same map, and the same of(), for both.`,
    );
  }
  if (stored.groupCount !== groupCount) {
    throw invalid(
      `This state has a groupCount of ${stored.groupCount}, but here it is ${groupCount}. They must match.`,
    );
  }
  if (stored.skipNaN !== skipNaN) {
    throw invalid(`This state was made with skipNaN: ${stored.skipNaN}, but here it is ${skipNaN}. They must match.`);
  }
}
