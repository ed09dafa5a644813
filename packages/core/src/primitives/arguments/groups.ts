// Reads `groups` and `groupCount`, and what stands in the place of an item that is in no group or segment.
import { checkInteger, isRecord, type Options } from '../../base/checks';
import { bitsOf, isFloat } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import type { Layout } from '../../base/fields';
import { lazy } from '../../base/lazy';
import { NO_INDEX } from '../../contract/plan';
import type { Groups } from '../../execute/groups/groups';
import { type Blanks, missingFill } from '../../fusion/fill';
import { isJoint } from '../../fusion/members';
import { evaluate } from '../../ir/evaluate';
import type { TracedOperator } from '../../operators/definition';
import type { Call } from '../../session/call';
import { readFillBits } from './fill';
import { readGroupCount } from './group-checks';
import { partOf } from './joint-recipe';

export const groupWork = lazy(() => import('../../execute/groups'));

/** The length of the first array of `out`. Anything that is no array is refused with the rest of `out`. */
function lengthOf(out: unknown): number {
  const length = isRecord(out) ? lengthOf(Object.values(out)[0]) : (out as { length?: unknown } | undefined)?.length;
  return typeof length === 'number' ? length : 0;
}

/** With `perGroup`, there is one result a group, so `out` tells how many there are. */
export function readGroups(call: Call, options: Options, length: number, perGroup = false): Groups | undefined {
  const { groups, groupCount, out } = options;
  if (groups === undefined) {
    if (groupCount !== undefined)
      throw invalid('groupCount goes with the option groups, which gives each item its group.');
    return undefined;
  }
  const other = ['shape', 'axis', 'offsets'].find((name) => options[name] !== undefined);
  if (other) throw invalid(`groups cannot go with ${other}: it says by itself which items belong together.`);
  const listed = Array.isArray(groups)
    ? Uint32Array.from(groups, (group, at) => checkInteger(group, `groups[${at}]`, -1, NO_INDEX))
    : groups;
  const { dtype, column } = call.borrowIndices(listed, 'groups');
  if (isFloat(dtype) || bitsOf(dtype) > 32) {
    throw invalid(`groups must be integers of up to 32 bits, but are ${dtype}. Number other keys with ctx.group().`);
  }
  if (column.length !== length) {
    throw invalid(`groups has ${column.length} items, but x has ${length}. Give each item a group.`);
  }
  if (groupCount !== undefined) return { column, count: readGroupCount(groupCount) };
  if (perGroup && out !== undefined) return { column, count: readGroupCount(lengthOf(out), 'The length of out') };
  if (!call.prepared) return { column, count: undefined };
  throw invalid(`A prepared ${call.name} with groups needs the option ${perGroup ? 'out' : 'groupCount'}.`);
}

/** `why` is a sentence, less its full stop, that says which places have no value. */
function readBlanks(fill: unknown, layout: Layout, why: string): Blanks {
  const bits = readFillBits(fill, layout);
  return { bits, error: () => missingFill(why, layout.dtypes[bits.indexOf(undefined)]!) };
}

/** For the results of an operator. With `argmin` and `argmax`, `NO_INDEX` says that there is none. */
export function readResultBlanks(fill: unknown, traced: TracedOperator, why: string): Blanks {
  if (isJoint(traced)) {
    const parts = traced.members.map((member) => readResultBlanks(partOf(fill, member.name), member.traced, why));
    const error = (): Error => parts.find(({ bits }) => bits.includes(undefined))!.error();
    return { bits: parts.flatMap(({ bits }) => bits), error };
  }
  const { result, definition, finish, identity } = traced;
  if (definition.traits?.ofNoItems !== 'NO_INDEX') return readBlanks(fill, result, why);
  const given = isRecord(fill) ? fill : { value: fill };
  const value = given.value ?? (isFloat(result.dtypes[0]!) ? NaN : evaluate(finish, identity)[0]);
  return readBlanks({ ...given, value, index: given.index ?? NO_INDEX }, result, why);
}
