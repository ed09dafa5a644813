// Plans on the caller's own arrays. Kernels cannot address those, and a whole copy costs more than most kernels, so the
// data passes through memory that stays in the cache: whole, or else a piece at a time. The tasks are those of a device
// array, so the bits are too.
import {
  type AnyPlan,
  type Checkpoint,
  Chunked,
  type Eventually,
  itemBytes,
  NO_INDEX,
  UpsweepError,
  type View,
  wait,
  type Work,
} from '@upsweep/core/backend';
import { ADDRESS } from '../codegen/addresses';
import { columnViews } from '../planners';
import { costOf, workOf } from '../planners/cost';
import type { Launch, Range } from '../planners/launch';
import { PACE, SHAPES } from '../tuning';
import { aligned } from './heap';
import type { Machine } from './machine';
import { Windows } from './packed-windows';
import { runTasks, type Scheduler } from './scheduler';
import { type Scratch, scratchFor } from './scratch';

export { packWindows } from './packed-windows';

type HostView = View<ArrayBufferLike>;

/** The memory for a job that runs `tasks` tasks at a time. Each column that goes in pieces has a place on each shelf. */
interface Room {
  readonly tasks: number;
  readonly scratch: Scratch;
  /** For each shelf, where each column lies, from the start of the scratch. */
  readonly shelves: readonly (readonly number[])[];
  readonly bytes: number;
}

/** The bytes that hold a view's items from `from` up to `to`. */
function bytesOf({ buffer, storage, offset }: HostView, from: number, to: number): Uint8Array {
  const size = itemBytes(storage);
  const start = Math.floor((offset + from) * size);
  return new Uint8Array(buffer, start, Math.ceil((offset + to) * size) - start);
}

/** One after another. A view of the bytes of each would take a sixth of the time, where they are a few kilobytes. */
function copyArrays(machine: Machine, address: number, arrays: Iterable<ArrayBufferView>): void {
  let target: Float64Array | undefined;
  for (const array of arrays as Iterable<Float64Array>) {
    const { byteLength, BYTES_PER_ELEMENT: size } = array;
    if (machine.isShared || size === 1)
      machine.copyIn(address, new Uint8Array(array.buffer, array.byteOffset, byteLength));
    else {
      if (target?.constructor !== array.constructor)
        target = new (array.constructor as typeof Float64Array)(machine.bytes.buffer as ArrayBuffer);
      target.set(array, address / size);
    }
    address += byteLength;
  }
}

function wordIn({ buffer, offset }: HostView): Uint32Array {
  return new Uint32Array(buffer, offset * 4, 1);
}

/** The range that some tasks cover, which may run backward. */
function rangeOf(ofTask: (task: number) => Range, [first, end]: Range): Range {
  const [a, b] = [ofTask(first), ofTask(end - 1)];
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
}

/** Runs the `hasty` plan, and then the `careful` one if that gave up. */
export function* runHastily(
  hasty: AnyPlan<ArrayBufferLike>,
  careful: AnyPlan<ArrayBufferLike>,
  run: (plan: AnyPlan<ArrayBufferLike>) => Eventually<boolean>,
): Work<boolean> {
  const status: HostView = { buffer: new ArrayBuffer(4), storage: 'u32', offset: 0, length: 1 };
  const hasRun = yield* wait(run({ ...hasty, status }));
  if (!wordIn(status)[0]) return hasRun;
  return yield* wait(run({ ...careful, kernel: { ...careful.kernel, hasty: undefined } } as typeof careful));
}

export class HostJob {
  readonly cost: number;
  readonly isSmall: boolean;
  readonly #views: HostView[];
  /** The columns below this number go in pieces, and the others whole. */
  #piecewise = 0;
  #machine!: Machine;
  #base = 0;
  /** How far a `select` has filled its outputs. */
  #filled = 0;

  constructor(
    private readonly plan: AnyPlan<ArrayBufferLike>,
    readonly launch: Launch,
    private readonly params: Uint32Array,
  ) {
    this.cost = costOf(plan);
    this.#views = columnViews(plan);
    this.isSmall =
      this.#bytesFor(0) <= SHAPES.smallHostBytes && workOf(launch.phases, this.cost) <= SHAPES.smallHostWork;
    if (this.isSmall || !launch.pieces) return;
    this.#piecewise = plan.inputs.length + (launch.pieces.outputs || plan.kind === 'select' ? plan.outputs.length : 0);
  }

  get fitsInPieces(): boolean {
    const { pieces } = this.launch;
    return !!pieces && this.#bytesFor(pieces.maxItems) <= SHAPES.hostTaskBytes;
  }

  /**
   * As many as the calling thread's copies can keep busy. A search may end in the first piece, and the tasks of a
   * scatter would meet in its outputs.
   */
  mostThreads(available: number): number {
    if (this.plan.kind === 'find' || this.plan.kind === 'scatter') return 1;
    const work = workOf(this.launch.phases, this.cost);
    const byteWork = work / this.#bytesFor(Infinity);
    if (work < PACE.hostWork[available > 2 ? 'spare' : 'tight']) return 1;
    if (byteWork < PACE.hostByteWork[this.plan.kind === 'reduce' ? 'reduce' : 'other']) return 1;
    return Math.min(available, 1 + Math.ceil(byteWork / PACE.hostThreadByteWork));
  }

  roomFor(threads: number): Room {
    const { maxItems } = this.launch.pieces ?? { maxItems: 0 };
    const tasks = Math.max(
      threads,
      threads > 1 ? this.#tasksAPiece(maxItems) : Math.floor(SHAPES.tileItems / (maxItems || Infinity)),
    );
    const scratch = scratchFor(this.launch, threads, this.isSmall ? undefined : tasks);
    let { bytes } = scratch;
    const shelves: number[][] = threads > 1 ? [[], []] : [[]];
    this.#views.forEach(({ storage, length }, column) => {
      const isPiecewise = column < this.#piecewise;
      const columnBytes = aligned(Math.min(length, isPiecewise ? tasks * maxItems : length) * itemBytes(storage) + 4);
      shelves.forEach((shelf, number) => shelf.push(bytes + (isPiecewise ? number * columnBytes : 0)));
      bytes += isPiecewise ? shelves.length * columnBytes : columnBytes;
    });
    return { tasks, scratch, shelves, bytes };
  }

  runWhole(machine: Machine): true {
    const { launch } = this;
    const shelf = this.#settle(machine).shelves[0]!;
    const compiled = machine.compiled(this.plan.kernel, launch);
    if (launch.rounds) for (const phases of launch.rounds(machine.words)) runTasks(machine, compiled, phases);
    else runTasks(machine, compiled, launch.phases);
    return this.#finish(shelf);
  }

  /** About a tile at a time, through a memory that no other thread sees, which is quicker to copy to. */
  *runAlone(machine: Machine, checkpoint: Checkpoint): Work<true> {
    const { plan, launch } = this;
    const room = this.#settle(machine);
    const shelf = room.shelves[0]!;
    const compiled = machine.compiled(plan.kernel, launch);
    const { tasks, taskItems } = launch.phases.at(-1)!;
    const batch =
      Math.ceil(PACE.batchWork / this.cost / Math.max(taskItems, launch.pieces!.maxItems) / room.tasks) * room.tasks;
    for (let task = 0; task < tasks; task += room.tasks) {
      if (task && task % batch === 0) yield* wait(checkpoint(this.#itemsBefore(task)));
      const piece: Range = [task, Math.min(tasks, task + room.tasks)];
      this.#fetch(shelf, piece);
      this.#aim(shelf, piece);
      runTasks(machine, compiled, launch.phases, ...piece);
      this.#deliver(shelf, this.#written(shelf, piece));
      if (plan.kind === 'find' && this.#lastWord(shelf) !== NO_INDEX) break;
    }
    return this.#finish(shelf);
  }

  /** While the workers are at one shelf, the calling thread empties and fills the other. */
  *runShared(machine: Machine, address: number, room: Room, scheduler: Scheduler, checkpoint: Checkpoint): Work<true> {
    const { plan, launch, cost } = this;
    const runnable = { launch, cost, compiled: machine.compiled(plan.kernel, launch) };
    const { tasks } = launch.phases.at(-1)!;
    const pieceFrom = (task: number): Range => [task, Math.min(tasks, task + room.tasks)];
    let [shelf, other] = room.shelves as [readonly number[], readonly number[]];
    let written: Range = [0, 0];
    this.#start(machine, address, room);
    this.#fetch(shelf, pieceFrom(0));
    for (let task = 0; task < tasks; task += room.tasks) {
      if (task) yield* wait(checkpoint(this.#itemsBefore(task)));
      const piece = pieceFrom(task);
      this.#aim(shelf, piece);
      const running = scheduler.runPhases(machine, runnable, launch.phases, piece);
      try {
        this.#deliver(other, written);
        if (piece[1] < tasks) this.#fetch(other, pieceFrom(piece[1]));
      } finally {
        yield* wait(running);
      }
      written = this.#written(shelf, piece);
      [shelf, other] = [other, shelf];
    }
    this.#deliver(other, written);
    return this.#finish(shelf);
  }

  /** The bytes of all columns, with at most `items` of those that go in pieces. */
  #bytesFor(items: number): number {
    let bytes = 0;
    for (let column = 0; column < this.#views.length; column++) {
      const { length, storage } = this.#views[column]!;
      bytes += (column < this.#piecewise ? Math.min(items, length) : length) * itemBytes(storage);
    }
    return bytes;
  }

  /** With too few pieces, the copying would not overlap with the work. */
  #tasksAPiece(maxItems: number): number {
    const fitting = PACE.hostPieceBytes / (this.#bytesFor(maxItems) + 1);
    return Math.floor(Math.min(fitting, this.launch.phases.at(-1)!.tasks / PACE.hostPieces));
  }

  #itemsBefore(task: number): number {
    const { inputs } = this.launch.pieces!;
    const [first, next] = [inputs(0), inputs(task)];
    return next[0] < first[0] ? first[1] - next[1] : next[0];
  }

  /** Takes a private machine, whose heap is all this job's. */
  #settle(machine: Machine): Room {
    const room = this.roomFor(1);
    if (!machine.extendTo(ADDRESS.heap + room.bytes)) {
      throw new UpsweepError('out-of-memory', `No ${room.bytes} bytes are left for scratch memory.`);
    }
    this.#start(machine, ADDRESS.heap, room);
    return room;
  }

  /** Sets the arguments, and copies in the whole columns that are read. */
  #start(machine: Machine, address: number, { scratch, shelves: [shelf] }: Room): void {
    const { plan } = this;
    this.#machine = machine;
    this.#base = address;
    machine.setArguments(this.launch, this.params, plan.kernel, scratch, address);
    if (plan.kind === 'select')
      machine.words[ADDRESS.start / 4] = this.#filled = plan.start ? wordIn(plan.start)[0]! : 0;
    for (let column = this.#piecewise; column < this.#views.length; column++) {
      const isRead = this.#isOutput(column)
        ? plan.kind === 'scatter'
        : plan.kind !== 'select' || column < this.#views.length - 1;
      if (isRead) this.#copyIn(shelf!, column, 0, this.#views[column]!.length);
      this.#place(shelf!, column, 0);
    }
  }

  /** Copies out the whole columns that are written, and any fault. */
  #finish(shelf: readonly number[]): true {
    const { plan } = this;
    const isSelect = plan.kind === 'select';
    for (let column = this.#piecewise; column < this.#views.length; column++) {
      if (!this.#isOutput(column)) continue;
      this.#copyOut(
        shelf,
        column,
        0,
        isSelect ? this.#filled : 0,
        isSelect ? this.#lastWord(shelf) : this.#views[column]!.length,
      );
    }
    if (isSelect) wordIn(plan.count)[0] = this.#lastWord(shelf);
    if (plan.kind === 'groups') wordIn(plan.strays)[0] = this.#lastWord(shelf);
    const fault = plan.status && this.#machine.fault;
    if (fault) wordIn(plan.status)[0] = Math.max(wordIn(plan.status)[0]!, fault);
    return true;
  }

  #isOutput(column: number): boolean {
    const { inputs, outputs } = this.plan;
    return column >= inputs.length && column < inputs.length + outputs.length;
  }

  /** The first word of the last column: a `select`'s count, the strays of `groups`, or what a `find` has found. */
  #lastWord(shelf: readonly number[]): number {
    return this.#machine.words[(this.#base + shelf.at(-1)!) / 4]!;
  }

  #inputRange(piece: Range): Range {
    return rangeOf(this.launch.pieces!.inputs, piece);
  }

  #fetch(shelf: readonly number[], piece: Range): void {
    const [from, to] = this.#inputRange(piece);
    for (let column = 0; column < this.plan.inputs.length; column++) this.#copyIn(shelf, column, from, to);
  }

  /** Points the columns at a shelf that holds a piece. */
  #aim(shelf: readonly number[], piece: Range): void {
    const { outputs, itemsALane = 1 } = this.launch.pieces!;
    const [firstRead] = this.#inputRange(piece);
    const firstWritten = outputs ? rangeOf(outputs, piece)[0] : this.#filled;
    this.#machine.words[ADDRESS.standIn / 4] = firstRead / itemsALane;
    for (let column = 0; column < this.#piecewise; column++) {
      this.#place(shelf, column, this.#isOutput(column) ? firstWritten : firstRead);
    }
  }

  /** What the piece that has just run wrote. */
  #written(shelf: readonly number[], piece: Range): Range {
    const { outputs } = this.launch.pieces!;
    if (outputs) return rangeOf(outputs, piece);
    return this.plan.kind === 'select' ? [this.#filled, (this.#filled = this.#lastWord(shelf))] : [0, 0];
  }

  #deliver(shelf: readonly number[], [from, to]: Range): void {
    for (let column = this.plan.inputs.length; column < this.#piecewise; column++) {
      this.#copyOut(shelf, column, from, from, to);
    }
  }

  /** Says that a column's place on a shelf starts with item `first`. */
  #place(shelf: readonly number[], column: number, first: number): void {
    const { storage, offset } = this.#views[column]!;
    const firstBit = storage === 'bit' ? (offset + first) % 8 : 0;
    this.#machine.setColumn(column, storage, this.#base + shelf[column]!, firstBit - first);
  }

  #copyIn(shelf: readonly number[], column: number, from: number, to: number): void {
    const view = this.#views[column]!;
    const { buffer, offset } = view;
    const address = this.#base + shelf[column]!;
    if (!(buffer instanceof Chunked)) return this.#machine.copyIn(address, bytesOf(view, from, to));
    const [begin, end] = [offset + from, offset + to];
    copyArrays(
      this.#machine,
      address,
      buffer instanceof Windows ? buffer.pieces(begin, end) : buffer.arrays(begin, end),
    );
  }

  #copyOut(shelf: readonly number[], column: number, first: number, from: number, to: number): void {
    const view = this.#views[column]!;
    const end = view.storage === 'bit' ? Math.ceil(to / 32) * 32 : Math.min(to, view.length);
    const address = this.#base + shelf[column]! + (from - first) * itemBytes(view.storage);
    if (from < end) this.#machine.copyOut(address, bytesOf(view, from, end));
  }
}
