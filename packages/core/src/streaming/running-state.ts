import { evaluate } from '../ir/evaluate';
import type { KernelOperator, Scalar } from '../ir/types';

export type State = readonly Scalar[];

/** The combined state of a growing sequence of states. They pair up like a binary counter, so floats stay accurate. */
export class RunningState {
  /** From oldest to newest, each standing for a power of two of the states. */
  readonly #stack: { state: State; weight: number }[] = [];

  constructor(
    private readonly operator: Pick<KernelOperator, 'combine' | 'identity'>,
    private readonly params: Uint32Array,
  ) {}

  append(next: State): void {
    let [state, weight] = [next, 1];
    for (; this.#stack.at(-1)?.weight === weight; weight *= 2) state = this.#combine(this.#stack.pop()!.state, state);
    this.#stack.push({ state, weight });
  }

  get total(): State {
    const states = this.#stack.map(({ state }) => state);
    return states.length ? states.reduceRight((later, state) => this.#combine(state, later)) : this.operator.identity;
  }

  #combine(left: State, right: State): State {
    return evaluate(this.operator.combine, [...left, ...right], { params: this.params });
  }
}
