// A reduction that is fed chunk by chunk, and whose state can be stored and merged elsewhere.
import { NO_INDEX } from '../../contract/plan';
import { checkArity } from '../../base/arity';
import { wait, type Work } from '../../base/work';
import { Call } from '../../session/call';
import { perform } from '../../session/perform';
import { exactType, sumExactly, toValue } from '../../primitives/reduce';
import { type Folding, readFold } from '../../primitives/arguments/operator';
import type { Source } from '../../primitives/arguments/source';
import { nameState } from '../../primitives/states/names';
import { matchState, partsOf } from '../../primitives/states/open';
import { show, unsupported } from '../../base/errors';
import { addExact, EXACT_ZERO, roundExact } from '../../contract/exact-sum';
import { evaluate } from '../../ir/evaluate';
import { readsInput, uses } from '../../ir/inspect';
import { ParamTable } from '../../ir/params';
import { foldKernel } from '../../fusion/fold';
import type { Items } from '../../fusion/items';
import type { Layout } from '../../base/fields';
import { checkHasState, checkOperatorArgument, declaredInput, type OperatorRecipe } from '../../operators/operator';
import { checkOptions } from '../../base/checks';
import type { Session } from '../../session/session';
import { type Origin, originAfter } from '../../execute/origin';
import type { Runner } from '../../execute/runner';
import { readChunk, reduceToPart } from './chunks';
import { checkTallies, type Part, RunningState, type State } from '../../primitives/states/running-state';
import {
  type AccumulatorState,
  checkState,
  decodeExact,
  encodeExact,
  encodeParts,
  type StateName,
  storeState,
} from '../../primitives/states/format';

/** The total so far. A method that throws leaves it as it was. */
interface Tally {
  /** Reduces a chunk, and gives the function that takes its total in. */
  reduce(runner: Runner, columns: Source['columns'], items: Items, origin: Origin): Work<() => void>;
  /** `shift` is how many items come before the state's. */
  merge(stored: AccumulatorState, shift: number): void;
  fields(): string[];
  result(): unknown;
}

function exactTally(from: 'f32' | 'f64', to: 'f32' | 'f64'): Tally {
  let total = EXACT_ZERO;
  return {
    *reduce(runner, columns, items, origin) {
      const sum = yield* sumExactly(runner, columns, items, undefined, origin);
      return () => void (total = addExact(total, sum));
    },
    merge: ({ fields }) => void (total = addExact(total, decodeExact(fields))),
    fields: () => encodeExact(total),
    result: () => roundExact(total, from, to),
  };
}

function foldTally(folding: Folding, params: Uint32Array): Tally {
  const { traced } = folding;
  const indexFields = traced.definition.traits?.indexFields ?? [];
  const running = new RunningState(traced, params);
  function append(parts: readonly Part[]): void {
    checkTallies(
      traced,
      [...running.parts, ...parts].map(({ state }) => state),
    );
    for (const part of parts) running.append(part);
  }
  return {
    *reduce(runner, columns, items, origin) {
      const part = yield* reduceToPart(runner, foldKernel(items, traced), columns, origin);
      return () => append([part]);
    },
    merge(stored, shift) {
      const shiftIndex = (value: State[0], field: number): State[0] =>
        indexFields.includes(field) && value !== NO_INDEX ? (value as number) + shift : value;
      append(partsOf(stored, folding).map(({ state, items }) => ({ state: state.map(shiftIndex), items })));
    },
    fields: () =>
      encodeParts(traced.state, running.parts.length ? running.parts : [{ state: running.total, items: 0 }]),
    result() {
      const { total } = running;
      const fault = traced.faults.find(({ when }) => evaluate(when, total, { params })[0]);
      if (fault) throw fault.error();
      return toValue(traced.result, evaluate(traced.finish, total, { params }));
    },
  };
}

export class ChunkAccumulator {
  readonly #session: Session;
  readonly #operator: OperatorRecipe;
  readonly #input: Layout;
  readonly #folding: Folding;
  readonly #params = new ParamTable();
  readonly #name: StateName;
  readonly #tally: Tally;
  readonly #usesIndex: boolean;
  readonly #merges: boolean;
  #seen = 0;

  constructor(session: Session, op: unknown, given: unknown) {
    const options = checkOptions(given, ['dtype', 'map', 'skipNaN'], 'accumulator');
    const operator = checkHasState(checkOperatorArgument(op, 'accumulator'), 'An accumulator');
    this.#session = session;
    this.#operator = operator;
    this.#input = declaredInput(operator, options.dtype);
    this.#folding = readFold(this.#params, { layout: this.#input }, operator, options, { reduces: true });
    const { items, traced } = this.#folding;
    const exact = operator.recipe.exact && exactType(items);
    this.#tally = exact
      ? exactTally(exact, traced.result.dtypes[0] as 'f32' | 'f64')
      : foldTally(this.#folding, this.#params.snapshot());
    this.#name = nameState(operator, options, this.#folding);
    this.#usesIndex = uses(foldKernel(items, traced).operator.lift, 'index');
    const mapUsesIndex = items.map && readsInput(items.map, this.#input.dtypes.length);
    this.#merges = !this.#usesIndex || (!!traced.definition.traits?.indexFields && !mapUsesIndex);
  }

  add(...args: [chunk: unknown, options?: unknown]): Promise<void> {
    const [chunk, given] = args;
    const call = new Call(this.#session, 'accumulator.add', false, this.#params);
    return perform(call, () => {
      checkArity(call.name, args, 2);
      const options = call.options(given, ['mask', 'signal', 'onProgress']);
      const { columns, nullable } = readChunk(call, chunk, options, this.#input);
      const items = { ...this.#folding.items, masked: options.mask !== undefined, nullable };
      return (runner) => this.#add(call, runner, columns, items);
    });
  }

  *#add(call: Call, runner: Runner, columns: Source['columns'], items: Items): Work {
    const { length } = columns[0]!;
    const takeIn = yield* this.#tally.reduce(runner, columns, items, originAfter(this.#seen, length, this.#usesIndex));
    // Whatever could still fail the call must do so before the total changes.
    yield* runner.checkFaults();
    call.finish();
    takeIn();
    this.#seen += length;
  }

  merge(...args: [state: unknown]): Promise<void> {
    return perform(new Call(this.#session, 'accumulator.merge'), (call) => {
      checkArity(call.name, args, 1);
      const stored = checkState(args[0], 'merge');
      matchState(stored, this.#name, this.#operator, this.#folding);
      if (!this.#merges) {
        throw unsupported(
          `States of ${show(this.#operator.name)} do not merge, since it uses the index. Add the chunks in order.`,
        );
      }
      return () => wait(this.#merge(stored));
    });
  }

  #merge(stored: AccumulatorState): void {
    originAfter(this.#seen, stored.items, this.#usesIndex);
    this.#tally.merge(stored, this.#seen);
    this.#seen += stored.items;
  }

  async state(...args: []): Promise<AccumulatorState> {
    checkArity('accumulator.state', args, 0);
    return this.#session.enqueue(() => storeState(this.#name, this.#seen, this.#tally.fields()));
  }

  async result(...args: []): Promise<unknown> {
    checkArity('accumulator.result', args, 0);
    return this.#session.enqueue(() => this.#tally.result());
  }
}
