// An accumulator's total for one operator. A tally never changes, so a call that fails leaves the old one standing.
import { wait, type Work } from '../../base/work';
import { addExact, EXACT_ZERO, type ExactTotal, roundExact } from '../../contract/exact-sum';
import { NO_INDEX } from '../../contract/plan';
import { type Column, hostItems } from '../../execute/column';
import type { Runner } from '../../execute/runner';
import { evaluate } from '../../ir/evaluate';
import type { Folding } from '../../primitives/arguments/operator';
import { toValue } from '../../primitives/decoded-value';
import { type AccumulatorState, decodeExact, encodeExact, encodeParts } from '../../primitives/states/format';
import { partsOf } from '../../primitives/states/open';
import { checkTallies, type Part, RunningState, type State } from '../../primitives/states/running-state';

/** What a chunk reduces to: a host column for each state field, or an exact sum. */
export type Reduced = Part<readonly Column[]> | ExactTotal;

export interface Tally {
  add(runner: Runner, reduced: Reduced): Work<Tally>;
  /** `shift` is how many items come before the state's. */
  merge(runner: Runner, stored: AccumulatorState, shift: number): Work<Tally>;
  fields(): string[];
  result(runner: Runner): Work<unknown>;
}

export function exactTally(from: 'f32' | 'f64', to: 'f32' | 'f64', total = EXACT_ZERO): Tally {
  const plus = (more: ExactTotal): Work<Tally> => wait(exactTally(from, to, addExact(total, more)));
  return {
    add: (_, reduced: ExactTotal) => plus(reduced),
    merge: (_, { fields }) => plus(decodeExact(fields)),
    fields: () => encodeExact(total),
    result: () => wait(roundExact(total, from, to)),
  };
}

export function foldTally(folding: Folding, params: Uint32Array, parts: readonly Part[] = []): Tally {
  const { traced } = folding;
  const indexFields = traced.definition.traits?.indexFields ?? [];
  function plus(more: readonly Part[]): Work<Tally> {
    checkTallies(
      traced,
      [...parts, ...more].map(({ state }) => state),
    );
    const running = new RunningState(traced, params, [...parts]);
    for (const part of more) running.append(part);
    return wait(foldTally(folding, params, running.parts));
  }
  return {
    add: (_, { state, items }: Part<readonly Column[]>) =>
      plus([{ state: state.map((field) => hostItems(field)[0]!), items }]),
    merge(_, stored, shift) {
      const shiftIndex = (value: State[0], field: number): State[0] =>
        indexFields.includes(field) && value !== NO_INDEX ? (value as number) + shift : value;
      return plus(partsOf(stored, folding).map(({ state, items }) => ({ state: state.map(shiftIndex), items })));
    },
    fields: () => encodeParts(traced.state, parts.length ? parts : [{ state: traced.identity, items: 0 }]),
    result() {
      const { total } = new RunningState(traced, params, [...parts]);
      const fault = traced.faults.find(({ when }) => evaluate(when, total, { params })[0]);
      if (fault) throw fault.error();
      return wait(toValue(traced.result, evaluate(traced.finish, total, { params })));
    },
  };
}
