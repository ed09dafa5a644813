// What the streams share: their options, the reading of chunks, and the `TransformStream` around them.
import { checkFlag, checkFunction, checkOptions, type Options } from '../../base/checks';
import { storageOf, type TypedArray } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { assemble, checkLayout, type Layout, takeApart } from '../../base/fields';
import { lazy } from '../../base/lazy';
import { newHostArray } from '../../execute/column';
import { extras } from '../../primitives/arguments/extras';
import type { Source } from '../../primitives/arguments/source';
import { abortedBy, Call, checkSignal, type Job } from '../../session/call';
import { perform } from '../../session/perform';
import { readChunk } from './chunks';

/** The job for a chunk, which has been read as `source`. The one that `isLast` has no items, and follows the input's end. */
export type ChunkJob = (call: Call, source: Source, isLast: boolean, chunk: unknown) => Job;

export const streamWork = lazy(() => import('./so-far'));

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
    private readonly making: Call,
    given: unknown,
    ownOptions: readonly string[],
  ) {
    const options = (this.options = {
      ...checkOptions(given, [...ownOptions, 'map', 'skipNaN', 'dtype', 'signal'], making.name),
    });
    if (options.map !== undefined) checkFunction(options.map, 'map');
    checkFlag(options.skipNaN, 'The option skipNaN');
    if (options.dtype !== undefined) checkLayout(options.dtype, 'dtype');
    this.#signal = checkSignal(options.signal);
  }

  /** `ends` says when there is a last chunk. Where nothing has told its dtype and it comes `always`, that is `f64`. */
  open(
    begin: (work: ReturnType<typeof streamWork.now>) => ChunkJob,
    ends: 'always' | 'if typed' | 'never',
  ): TransformStream {
    const [signal, { session, name }] = [this.#signal, this.making];
    let job: ChunkJob | undefined;
    let abort: () => void;
    const stopListening = (): void => signal?.removeEventListener('abort', abort);
    const step = async (
      chunk: unknown,
      controller: TransformStreamDefaultController,
      isLast = false,
    ): Promise<void> => {
      // Reading a chunk changes what the stream keeps, so it must not be cut short for a part.
      job ??= begin((await Promise.all([streamWork(), extras()]))[0]);
      const result = await perform(new Call(session, name), (call) =>
        job!(call, this.#read(call, chunk), isLast, chunk),
      );
      if (hasItems(result)) controller.enqueue(result);
    };
    const transformer: Transformer & { cancel(): void } = {
      start: (controller) => {
        abort = () => controller.error(abortedBy(signal!, name));
        if (signal?.aborted) abort();
        else signal?.addEventListener('abort', abort, { once: true });
      },
      transform: (chunk, controller) =>
        step(chunk, controller).catch((error: unknown) => {
          stopListening();
          throw error;
        }),
      flush: async (controller) => {
        stopListening();
        const chunk = this.#empty() ?? (ends === 'always' ? new Float64Array() : undefined);
        if (ends !== 'never' && chunk) await step(chunk, controller, true);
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
