import { UpsweepError } from '../../base/errors';
import { evaluate } from '../../ir/evaluate';
import type { KernelOperator, Scalar } from '../../ir/types';
import type { TracedOperator } from '../../operators/definition';
import { canHold } from '../../operators/trace/recording';

export type State = readonly Scalar[];

/** The state of some neighbouring items. */
export interface Part<Fields = State> {
  readonly state: Fields;
  readonly items: number;
}

/**
 * Where two neighbouring parts are due to be combined, or -1. Only those of like size are, as in a binary counter, so
 * floats stay accurate. The sizes of those that remain at least double up to the largest, and then at least halve.
 */
export function nextJoin(parts: readonly { readonly items: number }[]): number {
  return parts.slice(1).findIndex((right, at) => {
    const left = parts[at]!;
    const [smaller, larger] = [Math.min(left.items, right.items), Math.max(left.items, right.items)];
    // A part between two larger ones would wait for ever, so it joins the smaller of them.
    const beyond = parts[left.items < right.items ? at - 1 : at + 2];
    return larger < 2 * smaller || (beyond?.items ?? 0) >= larger;
  });
}

/** The combined state of a growing sequence of states. Its `parts` go from oldest to newest. */
export class RunningState {
  constructor(
    private readonly operator: Pick<KernelOperator, 'combine' | 'identity'>,
    private readonly params: Uint32Array,
    readonly parts: Part[] = [],
  ) {}

  append(part: Part): void {
    const { parts } = this;
    if (part.items) parts.push(part);
    for (let at; (at = nextJoin(parts)) >= 0;) {
      const [left, right] = [parts[at]!, parts[at + 1]!];
      parts.splice(at, 2, { state: this.#combine(left.state, right.state), items: left.items + right.items });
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
