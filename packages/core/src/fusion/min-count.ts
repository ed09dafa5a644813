// What `minCount` and `fill` add to an operator: a count of its items, and a result for when they are too few.
import { isFloat, loadedType, storageOf } from '../base/dtypes';
import { buildFn, inline, mapJoins } from '../ir/build';
import type { ParamTable } from '../ir/params';
import * as t from '../ir/term';
import type { KernelOperator } from '../ir/types';
import type { Fault, TracedOperator } from '../operators/definition';
import { cachedOperator } from './derived';
import { blankOf, type Fill, missingFill } from './fill';
import { identityTerms } from './fold';
import { byMember, joint } from './joint';
import { isJoint } from './members';

export interface Shortfall {
  readonly minCount: number;
  readonly fill?: Fill | undefined;
}

/** Up to here an `f32` counts exactly. */
const F32_COUNTS = 2 ** 24;

/** Whether a state field is just the number of items. */
export function isCount({ state, identity, lift, combine }: KernelOperator, field: number): boolean {
  const [lifted, combined] = [lift.nodes[lift.outputs[field]!]!, combine.nodes[combine.outputs[field]!]!];
  if (lifted.op !== 'const' || Number(lifted.value) !== 1 || Number(identity[field]) !== 0) return false;
  const slots = combined.op === 'add' ? combined.args.map((arg) => combine.nodes[arg]!) : [];
  return `${slots.map((node) => node.op === 'input' && node.slot)}` === `${field},${field + state.length}`;
}

/** The operator with a count in its state, which is one of its own fields if it has such a one. */
function counted(traced: TracedOperator, inFloats: boolean): [operator: KernelOperator, field: number] {
  const own = traced.state.findIndex((type, field) => (inFloats || type !== 'f32') && isCount(traced, field));
  if (own >= 0) return [traced, own];
  const fields = traced.state.length;
  const state = [...traced.state, 'u32' as const];
  const joins = mapJoins(traced, (join) =>
    buildFn([...state, ...state], (both) => [
      ...inline(join, [...both.slice(0, fields), ...both.slice(fields + 1, -1)]),
      t.add(both[fields]!, both.at(-1)!),
    ]),
  );
  const lift = buildFn(traced.lift.inputs, (item) => [...inline(traced.lift, item), t.constant('u32', 1)]);
  return [{ ...traced, state, identity: [...traced.identity, 0], lift, ...joins }, fields];
}

/** Where fewer than `minCount` items are present, the result is `fill`, or NaN, or else a fault. */
export function withMinCount(
  traced: TracedOperator,
  { minCount, fill = [] }: Shortfall,
  params: ParamTable,
): TracedOperator {
  if (isJoint(traced)) {
    const fills = byMember(
      fill,
      traced.members.map((member) => member.traced.result.dtypes.length),
    );
    return joint(
      traced.members.map((member, at) => ({
        ...member,
        traced: withMinCount(member.traced, { minCount, fill: fills[at] }, params),
      })),
    );
  }
  const { dtypes } = traced.result;
  const ofNoItems = traced.definition.traits?.ofNoItems;
  const isRight = ofNoItems === 'NO_INDEX' || (ofNoItems === 'right' && minCount === 1);
  const kinds = dtypes.map((dtype, field) => {
    if (fill[field] !== undefined) return 'fill';
    if (isFloat(dtype)) return ofNoItems === 'NaN' ? 'own' : 'NaN';
    return isRight ? 'own' : 'fault';
  });
  if (!minCount || (minCount === 1 && kinds.every((kind) => kind === 'own'))) return traced;

  const inFloats = minCount <= F32_COUNTS;
  const key = `at least ${params.size} ${inFloats} ${kinds} ${traced.key}`;
  const least = params.add(inFloats ? 'f32' : 'f64', minCount);
  const leastWhole = params.add('u32', minCount);
  const fills = fill.map((value, at) =>
    value === undefined ? value : params.add(loadedType(storageOf(dtypes[at]!)), value),
  );
  const hasty = traced.hasty && withMinCount(traced.hasty, { minCount, fill }, params);
  return cachedOperator(key, traced.result, () => {
    const [operator, field] = counted(traced, inFloats);
    const { state } = operator;
    const isShort = (fields: t.Term[]): t.Term => {
      const count = fields[field]!;
      return t.lt(count, t.convert(isFloat(count.type) ? least : leastWhole, state[field]!));
    };
    const standIns = inline(traced.finish, identityTerms(traced)).map(
      (own, at) => fills[at] ?? (isFloat(dtypes[at]!) ? blankOf(dtypes[at]!) : own),
    );
    const faults: Fault[] = traced.faults.map(({ when, error }) => ({
      when: buildFn(state, (fields) => [t.and(inline(when, fields)[0]!, t.not(isShort(fields)))]),
      error,
    }));
    const lacking = dtypes[kinds.indexOf('fault')];
    if (lacking) {
      const error = (): Error => missingFill('A result has fewer present items than minCount', lacking);
      faults.push({ when: buildFn(state, (fields) => [isShort(fields)]), error });
    }
    const finish = buildFn(state, (fields) =>
      inline(traced.finish, fields).map((stored, at) => t.select(isShort(fields), standIns[at]!, stored)),
    );
    return { ...traced, ...operator, finish, faults, wrapping: undefined, hasty };
  });
}
