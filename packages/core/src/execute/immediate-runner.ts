// Runs plans at once, staging their host columns through the device.
import { byteRange, type Column, hostBytes, hostColumn, hostItems, newHostArray, slice, type Task } from './column';
import type { Backend, Checkpoint, Eventually } from '../contract/backend';
import type { Plan } from '../contract/plan';
import { itemBytes, type TypedArray } from '../base/dtypes';
import { type Origin, paramsAt } from './origin';
import { Runner } from './runner';

/** Long copies go in pieces, between which they can be stopped. No `Uint8Array` could span the longest. */
const COPY_PIECE_BYTES = 2 ** 26;

export class ImmediateRunner extends Runner {
  /** Whether work has been queued whose success no read has shown yet. */
  unconfirmed = false;
  /** If set, it collects the source of each step. */
  sources: Set<string> | undefined;
  #download: { done: Promise<unknown>; buffers: unknown[] } | undefined;

  constructor(
    backend: Backend,
    private readonly params: Uint32Array,
    readonly checkpoint: Checkpoint,
  ) {
    super(backend);
  }

  tryOnHost(task: Task, origin: Origin): Eventually<boolean> {
    if (!this.backend.runOnHost || this.sources) return false;
    return this.backend.runOnHost(task as Plan<ArrayBufferLike>, paramsAt(this.params, task, origin), this.checkpoint);
  }

  async dispatch(task: Task, origin: Origin): Promise<void> {
    const uploaded: unknown[] = [];
    const inputs: Column[] = [];
    for (const input of task.inputs as Column[])
      inputs.push(input.host ? await this.#stage(input, true, uploaded) : input);
    const awaited: unknown[] = [];
    const outputs: Column[] = [];
    for (const output of task.outputs as Column[]) {
      // Under an active length some results stay as they were, so these have to go to the device too.
      outputs.push(output.host ? await this.#stage(output, !!task.activeLength, awaited) : output);
    }
    // Node 20 is several times slower at a spread that is followed by keys.
    const staged: Task = Object.assign({}, task, { inputs, outputs });
    if ('geometry' in task && task.geometry.kind === 'segments' && (task.geometry.offsets as Column).host) {
      const offsets = await this.#stage(task.geometry.offsets, true, uploaded);
      Object.assign(staged, { geometry: { ...task.geometry, offsets } });
    }

    const step = await this.backend.prepare(staged, false);
    try {
      this.sources?.add(step.source);
      step.run(paramsAt(this.params, task, origin));
      this.unconfirmed = true;
    } finally {
      step.dispose();
    }
    for (const buffer of uploaded) this.free(buffer);
    if (awaited.length)
      await this.#startDownload(
        awaited,
        task.outputs.filter((output: Column) => output.host),
      );
  }

  async withResident(columns: readonly Column[], work: (resident: Column[]) => Promise<void>): Promise<void> {
    const temporary: unknown[] = [];
    const resident: Column[] = [];
    for (const column of columns) resident.push(column.host ? await this.#stage(column, true, temporary) : column);
    await work(resident);
    for (const buffer of temporary) this.free(buffer);
  }

  flush(): Eventually<void> {
    const download = this.#download;
    this.#download = undefined;
    return download?.done.then(() => download.buffers.forEach((buffer) => this.free(buffer)));
  }

  async read(column: Column): Promise<TypedArray> {
    await this.flush();
    if (column.host) return hostItems(column);
    const items = newHostArray(column.storage, column.length);
    await this.copy(column, hostColumn(items, column.storage));
    return items;
  }

  async copy(from: Column, to: Column): Promise<void> {
    await this.flush();
    const piece = COPY_PIECE_BYTES / itemBytes(from.storage);
    for (let done = 0; done < from.length; done += piece) {
      if (done) await this.checkpoint(0);
      const length = Math.min(piece, from.length - done);
      const [source, target] = [slice(from, done, length), slice(to, done, length)];
      if (from.host) await this.backend.write(to.buffer, byteRange(target).start, hostBytes(source));
      else await this.backend.read(from.buffer, byteRange(source).start, hostBytes(target));
    }
    this.unconfirmed = from.host ? true : this.unconfirmed && !from.length;
  }

  /** The last read is not awaited, so that the next piece is uploaded while this one is worked on and comes back. */
  async #startDownload(buffers: unknown[], targets: readonly Column[]): Promise<void> {
    if (this.#download) await this.flush();
    for (let at = targets.length - 1; at > 0; at--) await this.backend.read(buffers[at], 0, hostBytes(targets[at]!));
    const done = Promise.resolve(this.backend.read(buffers[0], 0, hostBytes(targets[0]!)));
    done.catch(() => {});
    this.#download = { done, buffers };
    this.unconfirmed = false;
  }

  async #stage(column: Column, upload: boolean, temporary: unknown[]): Promise<Column> {
    const buffer = await this.allocate(byteRange(column).bytes, false, !upload);
    temporary.push(buffer);
    if (upload) await this.backend.write(buffer, 0, hostBytes(column));
    return {
      buffer,
      storage: column.storage,
      offset: column.storage === 'bit' ? column.offset % 32 : 0,
      length: column.length,
    };
  }
}
