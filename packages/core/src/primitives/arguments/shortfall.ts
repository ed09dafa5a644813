// Reads what a fold gives where it has too few items.
import { isRecord, type Options } from '../../base/checks';
import type { Fill } from '../../fusion/fill';
import { isJoint } from '../../fusion/members';
import type { Shortfall } from '../../fusion/min-count';
import type { TracedOperator } from '../../operators/definition';
import { readFill } from './fill';
import { partOf } from './joint-recipe';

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
