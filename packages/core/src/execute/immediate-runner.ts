// Runs plans at once, staging their host columns through the device.
import { itemBytes, type TypedArray } from '../base/dtypes';
import { drive, type Eventually, wait, type Work } from '../base/work';
import type { Checkpoint } from '../contract/backend';
import { type Chunked, PIECE_BYTES, piecesOf } from '../contract/host-views';
import type { AnyPlan } from '../contract/plan';
import { viewsOf } from '../contract/views';
import { pageOf } from '../ir/params';
import {
  byteRange,
  type Column,
  hostBytes,
  hostColumn,
  hostItems,
  hostScratch,
  isChunked,
  newHostArray,
  slice,
  type Task,
  wholeItems,
} from './column';
import { strideLowering } from './launch';
import { type Origin, paramsAt } from './origin';
import { type AnyBackend, type Raises, Runner } from './runner';
import { batchesOf } from './uploads';

export class ImmediateRunner extends Runner {
  readonly records = false;
  /** Whether work has been queued whose success no read has shown yet. */
  unconfirmed = false;
  /** If set, it collects the source of each step. */
  sources: Set<string> | undefined;
  #download: { done: Eventually<void>; buffers: unknown[] } | undefined;
  #statuses: Map<Raises, Column> | undefined;

  constructor(
    backend: AnyBackend,
    private readonly onCheckpoint: Checkpoint,
  ) {
    super(backend);
  }

  tryOnHost(task: Task, origin: Origin, views: readonly Column[] = viewsOf(task)): Eventually<boolean> {
    if (!this.backend.runOnHost || this.sources) return false;
    if (views.some((view, at) => isChunked(view) && !(this.backend.readsPieces && at < task.inputs.length)))
      return false;
    return task.kernel.raises ? drive(this.#checkedOnHost(task, origin)) : this.#onHost(task, origin);
  }

  *dispatch(task: Task, origin: Origin): Work {
    const uploaded: unknown[] = [];
    const inputs: Column[] = [];
    for (const input of task.inputs as Column[])
      inputs.push(input.host ? yield* this.#stage(input, true, uploaded) : input);
    const awaited: unknown[] = [];
    const outputs: Column[] = [];
    for (const output of task.outputs as Column[]) {
      // Under an active length some results stay as they were, so these have to go to the device too.
      outputs.push(output.host ? yield* this.#stage(output, !!task.activeLength, awaited) : output);
    }
    // Node 20 is several times slower at a spread that is followed by keys.
    const staged: Task = Object.assign({}, task, { inputs, outputs, label: this.label });
    if ('geometry' in task && task.geometry.kind === 'segments' && (task.geometry.offsets as Column).host) {
      const offsets = yield* this.#stage(task.geometry.offsets, true, uploaded);
      Object.assign(staged, { geometry: { ...task.geometry, offsets } });
    }
    if (task.kernel.raises) Object.assign(staged, { status: yield* this.status(task.kernel.raises) });

    const step = yield* wait(this.backend.prepare(staged, false));
    try {
      this.sources?.add(step.source);
      step.run(paramsAt(pageOf(this.params, this.page), task, origin), this.signal);
      this.unconfirmed = true;
    } finally {
      step.dispose();
    }
    for (const buffer of uploaded) this.free(buffer);
    if (!awaited.length) return;
    const targets = task.outputs.filter((output: Column) => output.host);
    yield* this.#startDownload(awaited, targets);
  }

  *status(raises: Raises): Work<Column> {
    let cell = (this.#statuses ??= new Map()).get(raises) as Column | undefined;
    if (!cell) {
      cell = { buffer: yield* wait(this.backend.alloc(4, true)), storage: 'u32', offset: 0, length: 1 };
      this.#statuses.set(raises, cell);
    }
    return cell;
  }

  *checkFaults(): Work {
    if (!this.#statuses) return;
    for (const [raises, cell] of this.#statuses) {
      const code = yield* this.readNumber(cell);
      if (code) throw raises(code);
    }
    this.#freeStatuses();
  }

  *resident(columns: readonly Column[]): Work<Column[]> {
    const resident: Column[] = [];
    for (const column of columns) resident.push(column.host ? yield* this.#stage(column, true, []) : column);
    return resident;
  }

  *flush(): Work {
    const download = this.#download;
    if (!download) return;
    this.#download = undefined;
    try {
      yield* wait(download.done);
    } finally {
      for (const buffer of download.buffers) this.backend.free(buffer);
    }
  }

  *read(column: Column): Work<TypedArray> {
    yield* this.flush();
    if (column.host) return hostItems(column);
    const items = newHostArray(column.storage, column.length);
    yield* this.copy(column, hostColumn(items, column.storage));
    return items;
  }

  *copy(from: Column, to: Column): Work {
    yield* this.flush();
    if (from.stride || to.stride) return yield* (yield* wait(strideLowering())).copyStrided(this, from, to);
    const piece = PIECE_BYTES / itemBytes(from.storage);
    for (let done = 0; done < from.length; done += piece) {
      if (done) yield* this.checkpoint(0);
      const length = Math.min(piece, from.length - done);
      const [source, target] = [slice(from, done, length), slice(to, done, length)];
      if (from.host) yield* this.#upload(source, to.buffer, byteRange(target).start);
      else yield* wait(this.backend.read(from.buffer, byteRange(source).start, hostBytes(target)));
    }
    this.unconfirmed = from.host ? true : this.unconfirmed && !from.length;
  }

  checkpoint(done: number): Work {
    return wait(this.onCheckpoint(done));
  }

  override freeAll(): void {
    this.#freeStatuses();
    super.freeAll();
  }

  #freeStatuses(): void {
    this.#statuses?.forEach(({ buffer }) => this.backend.free(buffer));
    this.#statuses = undefined;
  }

  #onHost(task: Task, origin: Origin): Eventually<boolean> {
    const params = paramsAt(pageOf(this.params, this.page), task, origin);
    return this.backend.runOnHost!(task as AnyPlan<ArrayBufferLike>, params, this.onCheckpoint);
  }

  *#checkedOnHost(task: Task, origin: Origin): Work<boolean> {
    const status = hostScratch('u32', 1);
    const ran = yield* wait(this.#onHost(Object.assign({}, task, { status }), origin));
    const code = hostItems(status)[0] as number;
    if (!code) return ran;
    // An earlier fault may be the cause of this one.
    yield* this.checkFaults();
    throw task.kernel.raises!(code);
  }

  /** The last read is not awaited, so that the next piece is uploaded while this one is worked on and comes back. */
  *#startDownload(buffers: unknown[], targets: readonly Column[]): Work {
    yield* this.flush();
    for (let at = targets.length - 1; at > 0; at--)
      yield* wait(this.backend.read(buffers[at], 0, hostBytes(targets[at]!)));
    const done = this.backend.read(buffers[0], 0, hostBytes(targets[0]!));
    if (done instanceof Promise) done.catch(() => {});
    for (const buffer of buffers) this.keep(buffer);
    this.#download = { done, buffers };
    this.unconfirmed = false;
  }

  *#stage(column: Column, upload: boolean, temporary: unknown[]): Work<Column> {
    const buffer = yield* this.allocate(byteRange(column).bytes || 1, false, !upload);
    temporary.push(buffer);
    const offset = column.storage === 'bit' ? column.offset % 32 : 0;
    if (upload) yield* this.#upload(wholeItems(column), buffer, 0);
    return { buffer, storage: column.storage, offset, length: column.length };
  }

  *#upload(column: Column, buffer: unknown, byteOffset: number): Work {
    if (this.backend.writePieces && isChunked(column) && column.length) {
      const pieces = (column.buffer as Chunked).arrays(column.offset, column.offset + column.length);
      return yield* wait(this.backend.writePieces(buffer, byteOffset, pieces));
    }
    // Where the host can see device memory, a write is a plain copy however small.
    for (const piece of this.backend.map ? piecesOf(column) : batchesOf(column)) {
      yield* wait(this.backend.write(buffer, byteOffset, piece));
      byteOffset += piece.length;
    }
  }
}
