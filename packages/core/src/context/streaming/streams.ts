// `scan`, `pool` and `compact` as transform streams. Each keeps only what the next chunk needs.
import { hostItems, newHostArray } from '../../execute/column';
import { Call } from '../../session/call';
import { perform } from '../../session/perform';
import { compact } from '../../primitives/compact';
import { Destination } from '../../primitives/arguments/destination';
import { poolAlongAxis } from '../../primitives/pool';
import { readItems, type Source, testAndOptions } from '../../primitives/arguments/source';
import { readMinCount, readSlidings, type Sliding, WINDOW_OPTIONS } from '../../primitives/arguments/window';
import { storageOf, type TypedArray } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { countWindows } from '../../contract/windows';
import { uses } from '../../ir/inspect';
import { foldKernel } from '../../fusion/fold';
import { continuing, finishStates } from '../../fusion/states';
import { assemble, checkLayout, fieldsOf, type Layout, takeApart } from '../../base/fields';
import { checkOperatorArgument } from '../../operators/operator';
import { checkFlag, checkFunction, checkOptions, type Options } from '../../base/checks';
import type { Session } from '../../session/session';
import { launch } from '../../execute/launch';
import { originAfter } from '../../execute/origin';
import { flat, mapTask } from '../../execute/piece';
import { readChunk, reduceToPart } from './chunks';
import { RunningState } from './running-state';

/** A copy, since every chunk reads them and the caller may go on to change the object. */
function keepOptions(given: unknown, own: readonly string[], what: string): Options {
  return { ...checkOptions(given, [...own, 'map', 'skipNaN', 'dtype', 'signal'], what) };
}

/** Holds a stream's chunks to the layout of the first. */
class ChunkReader {
  #layout: Layout | undefined;

  constructor(private readonly options: Options) {
    if (options.map !== undefined) checkFunction(options.map, 'map');
    checkFlag(options.skipNaN, 'The option skipNaN');
    if (options.dtype !== undefined) checkLayout(options.dtype, 'dtype');
  }

  read(call: Call, chunk: unknown): Source {
    call.options({ signal: this.options.signal }, ['signal']);
    const source = readChunk(call, chunk, this.options, this.#layout);
    if (!source.columns.every((column) => column.host))
      throw invalid(`${call.name} takes typed arrays, not device arrays.`);
    this.#layout ??= source.layout;
    return source;
  }

  /** A chunk of no items, or nothing if neither a chunk nor the option `dtype` has told of what. */
  empty(): unknown {
    const { dtype } = this.options;
    const layout = this.#layout ?? (dtype === undefined ? undefined : checkLayout(dtype, 'dtype'));
    return (
      layout &&
      assemble(
        layout.names,
        layout.dtypes.map((column) => newHostArray(storageOf(column), 0)),
      )
    );
  }
}

function transformer(
  step: (chunk: unknown) => Promise<unknown>,
  end?: () => Promise<unknown> | undefined,
): TransformStream {
  function emit(result: unknown, controller: TransformStreamDefaultController): void {
    if (result && (takeApart(result, 'The result').values[0] as TypedArray).length) controller.enqueue(result);
  }
  return new TransformStream({
    transform: async (chunk, controller) => emit(await step(chunk), controller),
    flush: async (controller) => emit(await end?.(), controller),
  });
}

export function scanStream(session: Session, op: unknown, given: unknown): TransformStream {
  const options = keepOptions(given, ['exclusive', 'total'], 'stream.scan');
  const operator = checkOperatorArgument(op, 'stream.scan');
  const exclusive = checkFlag(options.exclusive, 'The option exclusive');
  const total = checkFlag(options.total, 'The option total');
  if (total && !exclusive) throw invalid('total goes with { exclusive: true }.');
  const reader = new ChunkReader(options);
  let running: RunningState | undefined;
  let seen = 0;

  const step = (chunk: unknown, isTotal = false): Promise<unknown> =>
    perform(new Call(session, 'stream.scan'), (call) => {
      const source = reader.read(call, chunk);
      const { columns: inputs, length } = source;
      const items = readItems(call.params, source, options, operator.inputDType);
      const traced = operator.trace(items.layout, { reduces: false }, call.params);
      const fold = foldKernel(items, traced);
      const carry = (running ??= new RunningState(fold.operator, call.params.snapshot()));
      const kernel = continuing(fold, carry.total, call.params);
      const origin = originAfter(seen, length, uses(fold.operator.lift, 'index'));
      const destination = new Destination(call, undefined, {
        layout: traced.result,
        length: isTotal ? 1 : length,
        host: true,
      });
      return function* (runner) {
        const outputs = yield* destination.open(runner);
        const scan = {
          kind: 'scan',
          kernel,
          inputs,
          outputs,
          geometry: flat(length),
          exclusive,
          reverse: false,
        } as const;
        yield* launch(runner, isTotal ? mapTask(finishStates(kernel, 0), [], outputs) : scan, origin);
        if (length) carry.append(yield* reduceToPart(runner, fold, inputs, origin));
        seen += length;
        return destination.close(runner, outputs);
      };
    });
  return transformer(step, () => (total ? step(reader.empty() ?? new Float64Array(), true) : undefined));
}

/** `kept`, then `chunk`, less the first `dropped` items. */
function joined(kept: TypedArray | undefined, chunk: TypedArray, dropped: number): TypedArray {
  const rest = chunk.subarray(dropped);
  if (!kept?.length) return rest;
  const both = new (chunk.constructor as Uint8ArrayConstructor)(kept.length + rest.length);
  both.set(kept as Uint8Array);
  both.set(rest as Uint8Array, kept.length);
  return both;
}

export function poolStream(session: Session, op: unknown, given: unknown): TransformStream {
  const options = keepOptions(given, WINDOW_OPTIONS, 'stream.pool');
  const operator = checkOperatorArgument(op, 'stream.pool');
  if (Array.isArray(options.window))
    throw invalid('stream.pool takes one number as its window: a stream has one axis.');
  const sliding = readSlidings(options)[0] as Sliding;
  const minCount = readMinCount(options, [sliding]);
  const reader = new ChunkReader(options);
  const { stride, before, span } = sliding;
  /** The items from the start of the next window on. */
  let kept: unknown;
  let [seen, emitted] = [0, 0];

  const step = (chunk: unknown, isLast = false): Promise<unknown> =>
    perform(new Call(session, 'stream.pool'), (call) => {
      const fresh = reader.read(call, chunk);
      const { names } = fresh.layout;
      const start = emitted * stride - before;
      const held = kept ? (fieldsOf(kept, names, 'A chunk') as TypedArray[]) : [];
      const arrays = fresh.columns.map((column, at) => joined(held[at], hostItems(column), Math.max(start - seen, 0)));
      const source = reader.read(call, assemble(names, arrays));
      seen += fresh.length;
      const ready = Math.max(countWindows(isLast ? sliding : { ...sliding, slack: before - span }, seen) - emitted, 0);
      emitted += ready;
      const used = Math.max(emitted * stride - before, 0) - Math.max(start, 0);
      kept = assemble(
        names,
        arrays.map((array) => array.slice(used)),
      );

      const items = readItems(call.params, source, options, operator.inputDType);
      const traced = operator.trace(items.layout, { reduces: false }, call.params);
      const windows = {
        geometry: flat(source.length),
        sliding: { ...sliding, before: Math.max(-start, 0) },
        results: ready,
      };
      return poolAlongAxis(call, { source, items, traced, minCount }, { ...windows, seen: seen - source.length }, {});
    });
  return transformer(step, () => (reader.empty() ? step(reader.empty(), true) : undefined));
}

export function compactStream(session: Session, ...rest: [test: unknown, options: unknown]): TransformStream {
  const [test, given] = testAndOptions(...rest);
  const options = keepOptions(given, [], 'stream.compact');
  if (test !== undefined) checkFunction(test, 'The test of stream.compact');
  const reader = new ChunkReader(options);
  let seen = 0;
  return transformer((chunk) =>
    perform(new Call(session, 'stream.compact'), (call) => {
      const { length } = reader.read(call, chunk);
      seen += length;
      return compact(call, 'values', chunk, [test, options], seen - length);
    }),
  );
}
