import { UpsweepError } from '../../base/errors';
import { evaluate } from '../../ir/evaluate';
import type { KernelOperator, Scalar } from '../../ir/types';
import type { TracedOperator } from '../../operators/definition';
import { canHold } from '../../operators/trace/recording';

export type State = readonly Scalar[];

/** The state of some neighbouring items. */
export interface Part {
  readonly state: State;
  readonly items: number;
}

/**
 * The combined state of a growing sequence of states. Only parts of like size are combined, as in a binary counter, so
 * floats stay accurate. The sizes of those that remain at least double up to the largest, and then at least halve.
 */
export class RunningState {
  /** From oldest to newest. */
  readonly parts: Part[] = [];

  constructor(
    private readonly operator: Pick<KernelOperator, 'combine' | 'identity'>,
    private readonly params: Uint32Array,
  ) {}

  append(part: Part): void {
    const { parts } = this;
    if (part.items) parts.push(part);
    for (let at = 1; at < parts.length; at++) {
      const [left, right] = [parts[at - 1]!, parts[at]!];
      const [items, larger] = [left.items + right.items, Math.max(left.items, right.items)];
      // A part between two larger ones would wait for ever, so it joins the smaller of them.
      const beyond = parts[left.items < right.items ? at - 2 : at + 1];
      if (larger >= 2 * (items - larger) && (beyond?.items ?? 0) < larger) continue;
      parts.splice(at - 1, 2, { state: this.#combine(left.state, right.state), items });
      at = 0;
    }
  }

  get total(): State {
    const states = this.parts.map(({ state }) => state);
    return states.length ? states.reduceRight((later, state) => this.#combine(state, later)) : this.operator.identity;
  }

  #combine(left: State, right: State): State {
    return evaluate(this.operator.combine, [...left, ...right], { params: this.params });
  }
}

/** Refuses states whose integer totals would wrap when they are combined. */
export function checkTallies({ definition, state: types }: TracedOperator, states: readonly State[]): void {
  for (const field of definition.traits?.tallies ?? []) {
    const total = states.reduce((sum, state) => sum + BigInt(state[field]!), 0n);
    if (canHold(types[field]!, total)) continue;
    throw new UpsweepError(
      types[field] === 'u32' ? 'invalid-argument' : 'overflow',
      `The total would be ${total}, which ${types[field]} cannot hold. Start anew before it is reached.`,
    );
  }
}
