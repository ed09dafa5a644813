// A scan that goes on from chunk to chunk.
import type { Options } from '../../base/checks';
import { type Column, hostItems, sliceAll } from '../../execute/column';
import { launch } from '../../execute/launch';
import { originAfter } from '../../execute/origin';
import { flat, mapTask } from '../../execute/piece';
import { foldKernel } from '../../fusion/fold';
import { finishAfter, finishStates, placeStates, toStates } from '../../fusion/states';
import { uses } from '../../ir/inspect';
import type { TracedOperator } from '../../operators/definition';
import type { OperatorRecipe } from '../../operators/operator';
import { Destination } from '../../primitives/arguments/destination';
import { readFold } from '../../primitives/arguments/operator';
import type { Source } from '../../primitives/arguments/source';
import { readAfter } from '../../primitives/states/open';
import { checkTallies, type State } from '../../primitives/states/running-state';
import type { Call, Job } from '../../session/call';

/** A carry gathers this many chunks, or carries of the level within, so that no chain of float combines is longer. */
const FAN_OUT = 64;

/**
 * A prefix is `outer + (... + (inner + within the chunk))`. What a chunk hands on is the very value that its last item
 * had at that level, worked out by the same device, so the running value never strays at a cut.
 */
export class ScanSoFar {
  /** The outermost first. */
  #carries: State[] = [];
  #chunks = 0;
  #seen = 0;

  constructor(
    private readonly operator: OperatorRecipe,
    private readonly options: Options,
    private readonly exclusive: boolean,
  ) {}

  /** With `isTotal` the chunk is empty, and the one result is that of all the items. */
  next(call: Call, source: Source, isTotal: boolean): Job {
    const { columns: inputs, length } = source;
    const { items, traced } = readFold(call.params, source, this.operator, this.options, { reduces: false });
    if (this.options.after !== undefined && !this.#carries.length) {
      const before = readAfter(source, this.operator, this.options, traced);
      [this.#carries, this.#seen] = [[before.state, traced.identity], before.items];
    }
    const fold = foldKernel(items, traced);
    const states = toStates(fold);
    const carries = placeStates(fold.operator, this.#carries, call.params);
    const origin = originAfter(this.#seen, length, uses(fold.operator.lift, 'index'));
    const results = isTotal ? 1 : length;
    const destination = new Destination(call, undefined, { layout: traced.result, length: results, host: true });
    const lead = Number(this.exclusive);
    const filled = this.#levelsFilled();
    const handOn = (last: Column[]): void => this.#handOn(last, filled, traced, length);

    return function* (runner) {
      const outputs = yield* destination.open(runner);
      const prefixes = yield* runner.between(states.outputs, lead + length, true);
      if (lead) yield* launch(runner, mapTask(finishStates(states, 0), [], sliceAll(prefixes, 0, 1)));
      const within = { kernel: states, inputs, outputs: sliceAll(prefixes, lead, length), geometry: flat(length) };
      yield* launch(runner, { kind: 'scan', ...within, exclusive: false, reverse: false }, origin);
      yield* launch(runner, mapTask(finishAfter(fold, carries), sliceAll(prefixes, 0, results), outputs));
      if (length) {
        const last = yield* runner.scratch(states.outputs, 1, true);
        const kernel = finishAfter(states, carries.slice(-filled - 1));
        yield* launch(runner, mapTask(kernel, sliceAll(prefixes, lead + length - 1, 1), last));
        handOn(last);
      }
      return destination.close(runner, outputs);
    };
  }

  /** How many of the inner carries the next chunk fills up. */
  #levelsFilled(): number {
    let levels = 0;
    while ((this.#chunks + 1) % FAN_OUT ** (levels + 1) === 0) levels++;
    return levels;
  }

  #handOn(last: Column[], filled: number, traced: TracedOperator, length: number): void {
    const state = last.map((field) => hostItems(field)[0]!);
    this.#carries = [...this.#carries.slice(0, -filled - 1), state, ...Array<State>(filled).fill(traced.identity)];
    checkTallies(traced, this.#carries);
    this.#chunks++;
    this.#seen += length;
  }
}
