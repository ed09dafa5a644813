// A pool that goes on from chunk to chunk.
import type { Options } from '../../base/checks';
import type { Work } from '../../base/work';
import type { FoldKernel } from '../../contract/plan';
import { countWindows } from '../../contract/windows';
import { type Column, hostColumn, sliceAll } from '../../execute/column';
import { launch } from '../../execute/launch';
import { originAfter } from '../../execute/origin';
import { flat, mapTask } from '../../execute/piece';
import type { Runner } from '../../execute/runner';
import { poolKernel } from '../../fusion/pool';
import { fromStates, liftKernel, toStates } from '../../fusion/states';
import { uses } from '../../ir/inspect';
import type { OperatorRecipe } from '../../operators/operator';
import { Destination } from '../../primitives/arguments/destination';
import type { Source } from '../../primitives/arguments/source';
import { placeWindow, type Sliding } from '../../primitives/arguments/window';
import { poolAlongAxis, readPooling } from '../../primitives/pool';
import type { Call, Job } from '../../session/call';
import { hasNulls, nullFlags } from '../../session/nulls';
import { Backlog, copyRows } from './backlog';

/** Pooling this many items again costs less than the further passes that spare it. */
const WORTH_SPARING = 16_384;

/** The windows that a chunk completes. The first starts at the item `start`, which is negative in the padding. */
interface Due {
  readonly start: number;
  readonly results: number;
}

function withAllFlags(chunk: Source): Source {
  const data = chunk.columns.slice(0, chunk.layout.dtypes.length);
  const noNulls = hostColumn(new Uint8Array(chunk.length).fill(1), 'u8');
  const flags = data.map((column) => (hasNulls(column) ? nullFlags(column, 0) : noNulls));
  return { ...chunk, columns: [...data, ...flags], nullable: [...data.keys()] };
}

/**
 * Where windows are much longer than chunks, all of a chunk's windows share a long middle. There the totals of whole
 * blocks, which are kept, stand in for the items, so a chunk costs its own length and the root of the window's.
 */
export class PoolSoFar {
  #items: Backlog | undefined;
  /** For each block, a state for each of the `dilation` strands. */
  #totals: Backlog | undefined;
  /** From then on the kept items have flags for every column, since any of them may get nulls. */
  #hadNulls = false;
  #seen: number;
  #emitted: number;
  /** The items in a block. */
  readonly #block: number;

  constructor(
    private readonly operator: OperatorRecipe,
    private readonly options: Options,
    private readonly sliding: Sliding,
    resumeAt: number,
  ) {
    const { stride, before, span } = sliding;
    this.#seen = Math.max(resumeAt - (span - 1), 0);
    this.#emitted = resumeAt && countWindows({ stride, slack: before - span }, resumeAt);
    this.#block = Math.ceil(Math.sqrt(sliding.size)) * sliding.dilation;
  }

  /** With `isLast` the chunk is empty, and the windows that reach into the padding are due. */
  next(call: Call, given: Source, isLast = false): Job {
    this.#hadNulls ||= !!given.nullable;
    const chunk = this.#hadNulls ? withAllFlags(given) : given;
    const { sliding } = this;
    const { start, results } = this.#takeIn(chunk, isLast);
    const pooling = readPooling(call, chunk, this.operator, [sliding], this.options);
    const { items, traced } = pooling;
    const begin = Math.min(Math.max(start, 0), this.#seen);
    const length = results && this.#seen - begin;
    const [firstBlock, endBlock] = this.#sharedBlocks({ start, results });

    if (!results || (endBlock - firstBlock) * this.#block < Math.max(WORTH_SPARING, length / 2)) {
      const source = { ...chunk, length, columns: this.#items!.rows(begin, begin + length) };
      const windows = {
        geometry: flat(length),
        sliding: { ...sliding, before: Math.max(-start, 0) },
        results,
        seen: begin,
      };
      return poolAlongAxis(call, { ...pooling, source }, windows, {});
    }
    const kernel = poolKernel(items, traced, pooling, { fewest: 0, uniform: false }, call.params);
    const destination = new Destination(call, undefined, { layout: traced.result, length: results, host: true });
    return (runner) => this.#poolOverBlocks(runner, kernel, { start, results }, destination);
  }

  #takeIn({ columns, length }: Source, isLast: boolean): Due {
    const { stride, before, span } = this.sliding;
    const start = this.#emitted * stride - before;
    const backlog = (this.#items ??= new Backlog(columns.map(({ storage }) => storage)));
    backlog.widen(columns.length);
    if (backlog.end < this.#seen) backlog.dropBefore(this.#seen);
    const skipped = Math.min(Math.max(start - this.#seen, 0), length);
    backlog.dropBefore(Math.min(start, this.#seen + skipped));
    copyRows(sliceAll(columns, skipped, length - skipped), backlog.extend(length - skipped));
    this.#seen += length;
    const complete = countWindows(isLast ? this.sliding : { stride, slack: before - span }, this.#seen);
    const results = Math.max(complete - this.#emitted, 0);
    this.#emitted += results;
    return { start, results };
  }

  /** The range of the blocks that lie in every one of the windows. */
  #sharedBlocks({ start, results }: Due): [first: number, end: number] {
    const { stride, span } = this.sliding;
    const lastStart = Math.max(start + (results - 1) * stride, 0);
    return [Math.ceil(lastStart / this.#block), Math.floor(Math.min(start + span, this.#seen) / this.#block)];
  }

  *#lift(runner: Runner, kernel: FoldKernel, begin: number, outputs: Column[]): Work {
    const { length } = outputs[0]!;
    const origin = originAfter(begin, length, uses(kernel.operator.lift, 'index'));
    yield* launch(runner, mapTask(liftKernel(kernel), this.#items!.rows(begin, begin + length), outputs), origin);
  }

  *#totalsOf(runner: Runner, kernel: FoldKernel, firstBlock: number, endBlock: number): Work<Column[]> {
    const { dilation: inner } = this.sliding;
    const totals = (this.#totals ??= new Backlog(kernel.operator.state));
    totals.dropBefore(firstBlock * inner);
    const known = totals.end / inner;
    if (known < endBlock) {
      const outer = endBlock - known;
      const inputs = yield* runner.between(kernel.operator.state, outer * this.#block, true);
      yield* this.#lift(runner, kernel, known * this.#block, inputs);
      const geometry = { kind: 'axis', outer, length: this.#block / inner, inner } as const;
      const outputs = totals.extend(outer * inner);
      yield* launch(runner, { kind: 'reduce', kernel: toStates(fromStates(kernel)), inputs, outputs, geometry });
    }
    return totals.rows(firstBlock * inner, endBlock * inner);
  }

  *#poolOverBlocks(runner: Runner, kernel: FoldKernel, due: Due, destination: Destination): Work<unknown> {
    const [firstBlock, endBlock] = this.#sharedBlocks(due);
    const middle = yield* this.#totalsOf(runner, kernel, firstBlock, endBlock);
    const begin = Math.max(due.start, 0);
    const [head, tail] = [firstBlock * this.#block - begin, this.#seen - endBlock * this.#block];
    const length = head + middle[0]!.length + tail;
    const inputs = yield* runner.scratch(kernel.operator.state, length, true);
    yield* this.#lift(runner, kernel, begin, sliceAll(inputs, 0, head));
    copyRows(middle, sliceAll(inputs, head, middle[0]!.length));
    yield* this.#lift(runner, kernel, this.#seen - tail, sliceAll(inputs, length - tail, tail));

    const size = this.sliding.size - (this.#seen - begin - length) / this.sliding.dilation;
    const window = placeWindow({ ...this.sliding, size, before: begin - due.start }, length, due.results);
    const outputs = yield* destination.open(runner);
    yield* launch(runner, {
      kind: 'pool',
      kernel: fromStates(kernel),
      inputs,
      outputs,
      geometry: flat(length),
      window,
    });
    return destination.close(runner, outputs);
  }
}
