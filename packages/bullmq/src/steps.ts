// What is computed at the leaves and the nodes of the tree. Workers and the run in one process both use just this.
import { Readable } from 'node:stream';
import { type Accumulator, type AccumulatorState, type Context, UpsweepError } from '@upsweep/core';
import {
  checkOptions,
  chunkOfRows,
  invalid,
  isRecord,
  lastRows,
  messageOf,
  type Options,
  type Rows,
  rowsOf,
  show,
} from '@upsweep/core/shards';
import type { Job } from './job';

export interface Request {
  readonly kind: 'reduce' | 'scan' | 'pool';
  /** Those of the stream. */
  readonly options: Options;
}

/** All that later shards need to know of some earlier ones. */
export interface Summary {
  readonly items: number;
  /** For `reduce` and `scan`. */
  readonly state?: AccumulatorState;
  /** For `pool`: the last items, as many as a window can reach back. */
  readonly tail?: readonly Rows[];
}

interface Piece {
  readonly chunk: unknown;
  readonly groups?: unknown;
  readonly mask?: unknown;
}

/** A context with the types that a job has at run time. */
interface Untyped {
  accumulator(
    op: unknown,
    options: Options,
  ): Omit<Accumulator, 'add'> & { add(chunk: unknown, options: Options): Promise<void> };
  readonly stream: Record<'scan' | 'pool', (op: unknown, options: Options) => TransformStream<unknown, unknown>>;
}

/** The error of a call whose shard failed. */
export function shardError(job: Job, shard: unknown, error: unknown): UpsweepError {
  const code = error instanceof UpsweepError ? error.code : 'invalid-argument';
  return new UpsweepError(code, `Shard ${JSON.stringify(shard)} of job ${show(job.name)} failed: ${messageOf(error)}`, {
    cause: error,
  });
}

/** Whether another try could end otherwise. Upsweep's complaints about the data would only be repeated. */
export function isWorthRetrying(error: unknown): boolean {
  return !(error instanceof UpsweepError && ['invalid-argument', 'overflow', 'unsupported'].includes(error.code));
}

/** Keeps the last `reach` rows of all that it is given. */
class Tail {
  readonly pieces: Rows[] = [];
  #length = 0;

  constructor(private readonly reach: number) {}

  add(rows: Rows): void {
    const { pieces } = this;
    if (!rows.length || !this.reach) return;
    pieces.push(lastRows(rows, this.reach));
    this.#length += pieces.at(-1)!.length;
    while (this.#length - pieces[0]!.length >= this.reach) this.#length -= pieces.shift()!.length;
  }

  /** Exactly those rows. */
  trimmed(): Rows[] {
    const [first, ...rest] = this.pieces;
    return first ? [lastRows(first, first.length - Math.max(this.#length - this.reach, 0)), ...rest] : [];
  }
}

export class Steps {
  readonly #untyped: Untyped;

  constructor(
    private readonly ctx: Context,
    private readonly job: Job,
    private readonly request: Request,
    private readonly signal?: AbortSignal,
  ) {
    this.#untyped = ctx as unknown as Untyped;
  }

  async summarize(shard: unknown): Promise<Summary> {
    if (this.request.kind === 'pool') {
      const tail = this.#newTail();
      let items = 0;
      for await (const rows of this.#rows(shard)) {
        tail.add(rows);
        items += rows.length;
      }
      return { items, tail: tail.trimmed() };
    }
    const total = this.#newTotal();
    for await (const { chunk, ...options } of this.#pieces(shard)) await total.add(chunk, options);
    const state = await total.state();
    return { items: state.items, state };
  }

  async merge(summaries: readonly Summary[]): Promise<Summary> {
    const items = summaries.reduce((sum, summary) => sum + summary.items, 0);
    if (this.request.kind === 'pool') {
      const tail = this.#newTail();
      for (const rows of summaries.flatMap((summary) => summary.tail!)) tail.add(rows);
      return { items, tail: tail.trimmed() };
    }
    return { items, state: await (await this.#merged(summaries)).state() };
  }

  /** What comes before each of some neighbours. `before` is what comes before them all. */
  async prefixes(before: Summary | undefined, summaries: readonly Summary[]): Promise<Summary[]> {
    const prefixes = [before ?? (await this.merge([]))];
    for (const summary of summaries.slice(0, -1)) prefixes.push(await this.merge([prefixes.at(-1)!, summary]));
    return prefixes;
  }

  async finish(summary: Summary): Promise<unknown> {
    return (await this.#merged([summary])).result();
  }

  /** `items` is how many the shard had when it was summarized. */
  async write(shard: unknown, before: Summary, items: number): Promise<void> {
    const { job, request } = this;
    const start = request.kind === 'scan' ? { after: before.state } : { resumeAt: before.items };
    const stream = this.#untyped.stream[request.kind as 'scan' | 'pool'](job.op, {
      ...job.fold,
      ...request.options,
      ...start,
    });
    const input = Readable.toWeb(Readable.from(this.#chunks(shard, before, items), { highWaterMark: 1 }));
    let outcome = undefined as { error: unknown } | 'complete' | undefined;
    async function* results(): AsyncGenerator<unknown> {
      try {
        yield* (input as ReadableStream).pipeThrough(stream);
        outcome = 'complete';
      } catch (error) {
        outcome = { error };
        throw error;
      }
    }
    const chunks = results();
    try {
      await job.write!(shard, chunks);
    } catch (error) {
      throw typeof outcome === 'object' ? outcome.error : error;
    } finally {
      await (input.locked ? chunks.return(undefined) : input.cancel());
    }
    // A `write` that swallowed an error, or did not wait for its chunks, must not pass for one that stored them.
    if (typeof outcome === 'object') throw outcome.error;
    if (!outcome) throw invalid('write returned before it had taken all its chunks. Is an await missing?');
  }

  #newTotal(): ReturnType<Untyped['accumulator']> {
    return this.#untyped.accumulator(this.job.op, { ...this.job.fold, groupCount: this.job.groupCount });
  }

  #newTail(): Tail {
    const { window, dilation = 1 } = this.request.options as { window: number; dilation?: number };
    return new Tail(dilation * (window - 1));
  }

  async #merged(summaries: readonly Summary[]): Promise<Pick<Accumulator, 'state' | 'result'>> {
    const total = this.#newTotal();
    for (const { state } of summaries) await total.merge(state!);
    return total;
  }

  async *#pieces(shard: unknown): AsyncGenerator<Piece> {
    const { read, dtype } = this.job;
    const pieces = (await read(shard)) as AsyncIterable<unknown>;
    if (ArrayBuffer.isView(pieces) || !(Symbol.iterator in Object(pieces) || Symbol.asyncIterator in Object(pieces))) {
      throw invalid(`read must give an iterable of chunks, such as [chunk], but gave ${show(pieces)}.`);
    }
    const hasChunkColumn = isRecord(dtype) && 'chunk' in dtype;
    for await (const piece of pieces) {
      this.signal?.throwIfAborted();
      const isWrapped = isRecord(piece) && (hasChunkColumn ? isRecord(piece.chunk) : 'chunk' in piece);
      yield isWrapped
        ? (checkOptions(piece, ['chunk', 'groups', 'mask'], 'What read gives') as Options & Piece)
        : { chunk: piece };
      // A worker that never lets the event loop turn cannot renew its lock.
      await new Promise(setImmediate);
    }
  }

  async *#rows(shard: unknown): AsyncGenerator<Rows> {
    for await (const { chunk, groups, mask } of this.#pieces(shard)) {
      if (groups !== undefined)
        throw invalid(`read gave groups, which ${this.request.kind} over shards does not take.`);
      yield rowsOf(this.ctx, this.job.dtype, chunk, mask);
    }
  }

  /** They are copies, since the stream reads ahead and `read` may fill one buffer again and again. */
  async *#chunks(shard: unknown, before: Summary, expected: number): AsyncGenerator<unknown> {
    const { dtype } = this.job;
    for (const rows of before.tail ?? []) yield chunkOfRows(dtype, rows);
    let items = 0;
    for await (const rows of this.#rows(shard)) {
      items += rows.length;
      yield chunkOfRows(dtype, lastRows(rows, rows.length));
    }
    if (items !== expected)
      throw invalid(`read gave ${expected} items at first, and now ${items}. A shard must not change during a run.`);
  }
}
