// A reduction that is fed chunk by chunk, and whose state can be stored and merged elsewhere.
import { NO_INDEX } from '../../contract/plan';
import { checkArity } from '../../base/arity';
import { wait, type Work } from '../../base/work';
import { Call } from '../../session/call';
import { perform } from '../../session/perform';
import { exactType, sumExactly, toValue } from '../../primitives/reduce';
import { readItems, type Source } from '../../primitives/arguments/source';
import { isFloat } from '../../base/dtypes';
import { invalid, show, unsupported } from '../../base/errors';
import { addExact, EXACT_ZERO, roundExact } from '../../contract/exact-sum';
import { evaluate } from '../../ir/evaluate';
import { loneOperation, readsInput, uses } from '../../ir/inspect';
import { ParamTable } from '../../ir/params';
import { foldKernel } from '../../fusion/fold';
import type { Items } from '../../fusion/items';
import { describeLayout, type Layout } from '../../base/fields';
import type { TracedOperator } from '../../operators/definition';
import { checkOperatorArgument, declaredInput, type Recipe } from '../../operators/operator';
import { checkOptions } from '../../base/checks';
import type { Session } from '../../session/session';
import { type Origin, originAfter } from '../../execute/origin';
import type { Runner } from '../../execute/runner';
import { canHold } from '../../operators/trace/recording';
import { readChunk, reduceToPart } from './chunks';
import { type Part, RunningState, type State } from './running-state';
import {
  type AccumulatorState,
  decodeExact,
  decodeParts,
  encodeExact,
  encodeParts,
  hash,
  openState,
  storeState,
} from './stored-state';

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

function foldTally({ signature, indexField, counts }: Recipe, traced: TracedOperator, params: Uint32Array): Tally {
  const running = new RunningState({ combine: traced.combine, identity: traced.definition.identity }, params);
  const type = traced.state[0]!;
  // Where a built-in adds integers to give a float, nobody has asked it to wrap.
  const addsIntegers = !isFloat(type) && loneOperation(traced, 0) === 'add';
  const mustFit = counts || (signature && addsIntegers && isFloat(traced.result.dtypes[0]!));
  function append(parts: readonly Part[]): void {
    const total = mustFit && [...running.parts, ...parts].reduce((sum, { state }) => sum + BigInt(state[0]!), 0n);
    if (total && !canHold(type, total)) {
      throw invalid(`The total would be ${total}, which ${type} cannot hold. Start a new accumulator.`);
    }
    for (const part of parts) running.append(part);
  }
  return {
    *reduce(runner, columns, items, origin) {
      const part = yield* reduceToPart(runner, foldKernel(items, traced), columns, origin);
      return () => append([part]);
    },
    merge(stored, shift) {
      const shiftIndex = (value: State[0], field: number): State[0] =>
        field === indexField && value !== NO_INDEX ? (value as number) + shift : value;
      append(decodeParts(traced.state, stored).map(({ state, items }) => ({ state: state.map(shiftIndex), items })));
    },
    fields: () =>
      encodeParts(traced.state, running.parts.length ? running.parts : [{ state: running.total, items: 0 }]),
    result: () => toValue(traced.result, evaluate(traced.finish, running.total, { params })),
  };
}

/** Built-ins go by name, so that their definitions can improve. A user's operator also goes by what it computes. */
function identify({ name, signature }: Recipe, item: Layout, { definition, lift, combine }: TracedOperator): string {
  const computes = `${describeLayout(definition.state)} ${definition.identity} ${lift.key} ${combine.key}`;
  const columns = item.names?.map((column, at) => `${column}: ${item.dtypes[at]}`).sort();
  return `${signature ?? `${name}#${hash(computes)}`} over ${columns ? `{${columns.join(', ')}}` : item.dtypes[0]}`;
}

export class ChunkAccumulator {
  readonly #session: Session;
  readonly #recipe: Recipe;
  readonly #input: Layout;
  readonly #items: Items;
  readonly #params = new ParamTable();
  readonly #identity: string;
  readonly #tally: Tally;
  readonly #usesIndex: boolean;
  readonly #merges: boolean;
  #seen = 0;

  constructor(session: Session, op: unknown, given: unknown) {
    const options = checkOptions(given, ['dtype', 'map', 'skipNaN'], 'accumulator');
    const operator = checkOperatorArgument(op, 'accumulator');
    const { recipe } = operator;
    this.#session = session;
    this.#recipe = recipe;
    this.#input = declaredInput(operator, options.dtype);
    const items = (this.#items = readItems(this.#params, { layout: this.#input }, options, operator.inputDType));
    const traced = operator.trace(items.layout, { reduces: true }, this.#params);
    const exact = recipe.exact && exactType(items);
    this.#tally = exact
      ? exactTally(exact, traced.result.dtypes[0] as 'f32' | 'f64')
      : foldTally(recipe, traced, this.#params.snapshot());
    this.#identity = identify(recipe, items.layout, traced);
    this.#usesIndex = uses(foldKernel(items, traced).operator.lift, 'index');
    const mapUsesIndex = items.map && readsInput(items.map, this.#input.dtypes.length);
    this.#merges = !this.#usesIndex || (recipe.indexField !== undefined && !mapUsesIndex);
  }

  add(...args: [chunk: unknown, options?: unknown]): Promise<void> {
    const [chunk, given] = args;
    const call = new Call(this.#session, 'accumulator.add', false, this.#params);
    return perform(call, () => {
      checkArity(call.name, args, 2);
      const options = call.options(given, ['mask', 'signal', 'onProgress']);
      const source = readChunk(call, chunk, options, this.#input);
      const { names } = this.#input;
      const order = names?.map((name) => source.layout.names!.indexOf(name)) ?? [];
      const columns = source.columns.map((column, at) => source.columns[order[at]!] ?? column);
      const items = { ...this.#items, masked: options.mask !== undefined };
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
      const stored = openState(args[0], this.#identity);
      if (!this.#merges) {
        throw unsupported(
          `States of ${show(this.#recipe.name)} do not merge, since it uses the index. Add the chunks in order.`,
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
    return this.#session.enqueue(() => storeState(this.#identity, this.#seen, this.#tally.fields()));
  }

  async result(...args: []): Promise<unknown> {
    checkArity('accumulator.result', args, 0);
    return this.#session.enqueue(() => this.#tally.result());
  }
}
