// What calls by groups and accumulators both refuse. Accumulators do so before the readers of groups have loaded.
import { checkInteger } from '../../base/checks';
import { unsupported } from '../../base/errors';
import { MAX_GROUPS } from '../../execute/groups/groups';

export function readGroupCount(value: unknown, what = 'groupCount'): number {
  return checkInteger(value, what, 0, MAX_GROUPS);
}

export function exactByGroups(): Error {
  return unsupported('sum({ exact: true }) works on a whole array, not by groups. A plain sum() repeats its bits too.');
}
