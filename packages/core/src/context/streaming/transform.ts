// What the streams share: their options, the reading of chunks, and the `TransformStream` around them.
import { checkFlag, checkFunction, checkOptions, type Options } from '../../base/checks';
import { storageOf, type TypedArray } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { assemble, checkLayout, type Layout, takeApart } from '../../base/fields';
import { newHostArray } from '../../execute/column';
import type { Source } from '../../primitives/arguments/source';
import { abortedBy, Call, checkSignal, type Job } from '../../session/call';
import { perform } from '../../session/perform';
import type { Session } from '../../session/session';
import { readChunk } from './chunks';

/** The job for a chunk, which has been read as `source`. */
export type ChunkJob = (call: Call, source: Source, chunk: unknown) => Job;

function hasItems(result: unknown): boolean {
  return result !== undefined && takeApart(result, 'The result').values.every(isFilled);
}

function isFilled(field: unknown): boolean {
  return ArrayBuffer.isView(field) ? (field as TypedArray).length > 0 : hasItems(field);
}

export class Transform {
  /** A copy, since every chunk reads them and the caller may go on to change the object. */
  readonly options: Options;
  readonly #signal: AbortSignal | undefined;
  /** That of the first chunk, to which the others are held. */
  #layout: Layout | undefined;

  constructor(
    private readonly session: Session,
    private readonly name: string,
    given: unknown,
    ownOptions: readonly string[],
  ) {
    const options = (this.options = {
      ...checkOptions(given, [...ownOptions, 'map', 'skipNaN', 'dtype', 'signal'], name),
    });
    if (options.map !== undefined) checkFunction(options.map, 'map');
    checkFlag(options.skipNaN, 'The option skipNaN');
    if (options.dtype !== undefined) checkLayout(options.dtype, 'dtype');
    this.#signal = checkSignal(options.signal);
  }

  /** `last` gets a chunk of no items when the input ends. Where nothing has told of what, they are `f64`, if `always`. */
  open(each: ChunkJob, last?: { job: ChunkJob; always: boolean }): TransformStream {
    const signal = this.#signal;
    let abort: () => void;
    const stopListening = (): void => signal?.removeEventListener('abort', abort);
    const step = async (job: ChunkJob, chunk: unknown, controller: TransformStreamDefaultController): Promise<void> => {
      const result = await perform(new Call(this.session, this.name), (call) =>
        job(call, this.#read(call, chunk), chunk),
      );
      if (hasItems(result)) controller.enqueue(result);
    };
    const transformer: Transformer & { cancel(): void } = {
      start: (controller) => {
        abort = () => controller.error(abortedBy(signal!, this.name));
        if (signal?.aborted) abort();
        else signal?.addEventListener('abort', abort, { once: true });
      },
      transform: (chunk, controller) =>
        step(each, chunk, controller).catch((error: unknown) => {
          stopListening();
          throw error;
        }),
      flush: async (controller) => {
        stopListening();
        const chunk = this.#empty() ?? (last?.always ? new Float64Array() : undefined);
        if (last && chunk) await step(last.job, chunk, controller);
      },
      cancel: stopListening,
    };
    return new TransformStream(transformer);
  }

  #read(call: Call, chunk: unknown): Source {
    call.signal = this.#signal;
    const source = readChunk(call, chunk, this.options, this.#layout);
    if (!source.columns.every((column) => column.host))
      throw invalid(`${call.name} takes typed arrays, not device arrays.`);
    this.#layout ??= source.layout;
    return source;
  }

  #empty(): unknown {
    const { dtype } = this.options;
    const layout = this.#layout ?? (dtype === undefined ? undefined : checkLayout(dtype, 'dtype'));
    const columns = layout?.dtypes.map((column) => newHostArray(storageOf(column), 0));
    return layout && assemble(layout.names, columns!);
  }
}
