// Several operators as one, whose state is theirs side by side.
import { widened } from '../base/dtypes';
import { fieldName, type Layout } from '../base/fields';
import { buildFn, inline } from '../ir/build';
import { mayRound } from '../ir/rounding';
import type { Term } from '../ir/term';
import type { Fn } from '../ir/types';
import { cachedOperator } from './derived';
import { itemsKey } from './items';
import type { Joint, JointMember } from './members';

/** Cuts a list into one part for each member. */
export function byMember<Field>(fields: readonly Field[], sizes: readonly number[]): Field[][] {
  let end = 0;
  return sizes.map((size) => fields.slice(end, (end += size)));
}

function liftMember({ items, traced }: JointMember, item: Term[]): Term[] {
  const values = (items.map ? inline(items.map, item) : item).slice(0, items.layout.dtypes.length);
  return inline(traced.lift, [...values, item.at(-1)!]);
}

/** The fields of a member's state or result, named by their paths. */
export function fieldsIn(name: string, { names, dtypes }: Layout): string[] {
  return dtypes.map((_, field) => fieldName(name, names, field));
}

export function joint(members: readonly JointMember[]): Joint {
  const all = members.map(({ traced }) => traced);
  const key = `joint ${members.map(({ items, traced }) => `(${itemsKey(items)} ${traced.key})`)}`;
  const names = members.flatMap(({ name, traced }) => fieldsIn(name, traced.result));
  const result = { names, dtypes: all.flatMap((traced) => traced.result.dtypes) };
  const joined = cachedOperator(key, result, () => {
    const state = all.flatMap((traced) => traced.state);
    const sizes = all.map((traced) => traced.state.length);
    const ofMember = (at: number, fn: Fn, fields: Term[]): Term[] => inline(fn, byMember(fields, sizes)[at]!);
    const sideBySide = (joins: readonly Fn[]): Fn =>
      buildFn([...state, ...state], (both) => {
        const halves = byMember(both, [...sizes, ...sizes]);
        return joins.flatMap((join, at) => inline(join, [...halves[at]!, ...halves[at + all.length]!]));
      });
    const places = byMember([...state.keys()], sizes);
    const tallies = all.flatMap(
      ({ definition }, at) => definition.traits?.tallies?.map((field) => places[at]![field]!) ?? [],
    );
    return {
      definition: {
        name: 'record',
        state: { names: state.map((_, field) => `field${field}`), dtypes: state },
        traits: { tallies },
      },
      state,
      result,
      identity: all.flatMap((traced) => traced.identity),
      commutative: all.every((traced) => traced.commutative),
      lift: buildFn([...members[0]!.items.source.dtypes.map(widened), 'u32'], (item) =>
        members.flatMap((member) => liftMember(member, item)),
      ),
      fuses:
        all.some(({ fuses }) => fuses) && all.every((traced) => traced.fuses || !traced.combine.nodes.some(mayRound)),
      combine: sideBySide(all.map(({ combine }) => combine)),
      append: all.some(({ append }) => append)
        ? sideBySide(all.map(({ append, combine }) => append ?? combine))
        : undefined,
      finish: buildFn(state, (fields) => all.flatMap(({ finish }, at) => ofMember(at, finish, fields))),
      faults: all.flatMap(({ faults }, at) =>
        faults.map(({ when, error }) => ({ when: buildFn(state, (fields) => ofMember(at, when, fields)), error })),
      ),
    };
  });
  return { ...joined, members };
}
