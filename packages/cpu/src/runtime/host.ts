// Plans on the caller's own arrays. Kernels cannot address those, and a whole copy costs more than most kernels, so the
// data passes through a small unshared memory that stays in one core's cache: whole, or else a tile at a time.
import {
  type Checkpoint,
  type Eventually,
  itemBytes,
  NO_INDEX,
  type Plan,
  UpsweepError,
  type View,
} from '@upsweep/core/backend';
import { ADDRESS } from '../addresses';
import type { Layout, Range, Stream } from '../kernels/layout';
import { costOf, layOut, lengthOf, viewsOf, workOf } from '../kernels/plans';
import { PACE, SHAPES } from '../tuning';
import { aligned } from './heap';
import { Machine, type Program } from './machine';
import { sharedBytesOf } from './schedule';

type HostPlan = Plan<ArrayBufferLike>;
type HostView = View<ArrayBufferLike>;

/** The bytes that hold a view's items from `from` up to `to`. */
function bytesOf({ buffer, storage, offset }: HostView, from: number, to: number): Uint8Array {
  const start = Math.floor((offset + from) * itemBytes(storage));
  return new Uint8Array(buffer, start, Math.ceil((offset + to) * itemBytes(storage)) - start);
}

function wordOf({ buffer, offset }: HostView): number {
  return new Uint32Array(buffer, offset * 4, 1)[0]!;
}

/** One run, with room in the machine for `roomItems` items of each view. */
class HostRun {
  readonly views: HostView[];
  readonly addresses: number[] = [];
  readonly threadScratch: number;
  readonly program: Program;
  /** How far a `select` has filled its outputs. */
  #filled = 0;

  constructor(
    readonly machine: Machine,
    readonly plan: HostPlan,
    readonly layout: Layout,
    params: Uint32Array,
    roomItems: number,
  ) {
    const streamed = roomItems < Infinity;
    this.threadScratch = ADDRESS.heap + sharedBytesOf(layout, streamed);
    let end = this.threadScratch + aligned(layout.threadBytes);
    this.views = viewsOf(plan);
    for (const { storage, length } of this.views) {
      this.addresses.push(end);
      end += aligned(Math.min(length, roomItems) * itemBytes(storage) + 4);
    }
    if (!machine.extendTo(end)) throw new UpsweepError('out-of-memory', `No ${end} bytes are left for scratch memory.`);
    this.program = machine.program(plan.kernel, layout);
    machine.setArguments(layout, params, plan.kernel.paramWords, ADDRESS.heap, streamed);
    this.views.forEach(({ storage }, column) => machine.setColumn(column, storage, this.addresses[column]!, 0));
    if (plan.kind === 'select') machine.words[ADDRESS.start / 4] = this.#filled = plan.start ? wordOf(plan.start) : 0;
  }

  /** The first word of the last view: a `select`'s count, or what a `find` has found. */
  get lastWord(): number {
    return this.machine.words[this.addresses.at(-1)! / 4]!;
  }

  runWhole(): void {
    const { plan, views } = this;
    if ('geometry' in plan && plan.geometry.kind === 'segments') {
      this.#copyIn(views.length - 1, 0, plan.geometry.offsets.length);
    }
    plan.inputs.forEach(({ length }, column) => this.#copyIn(column, 0, length));
    this.#runTasks(0, Infinity);
    this.copyTotals();
  }

  runTask(task: number, stream: Stream): void {
    const [from, to] = stream.inputs(task);
    for (let column = 0; column < this.plan.inputs.length; column++) this.#copyIn(column, from, to);
    this.machine.words[ADDRESS.anchor / 4] = from;
    this.#runTasks(task, task + 1, stream.outputs?.(task));
  }

  /** Copies out what no range has covered: the count of a `select`, and all outputs of any other plan. */
  copyTotals(): void {
    const { plan, views } = this;
    if (plan.kind === 'select') return this.#copyOut(views.length - 1, 0, 1);
    plan.outputs.forEach(({ length }, output) => this.#copyOut(plan.inputs.length + output, 0, length));
  }

  /** Runs some tasks of each phase, and copies out the range that they write, if it is given or a `select` tells. */
  #runTasks(first: number, end: number, outputs?: Range): void {
    const { machine, plan, views, program, threadScratch } = this;
    const firstOutput = plan.inputs.length;
    const endOutput = firstOutput + plan.outputs.length;
    const from = outputs?.[0] ?? this.#filled;
    for (let column = firstOutput; column < endOutput; column++) {
      machine.setColumn(column, views[column]!.storage, this.addresses[column]!, -from);
    }

    for (const { name, tasks } of this.layout.phases) program.phases[name]!(first, Math.min(end, tasks), threadScratch);

    const to = plan.kind === 'select' ? (this.#filled = this.lastWord) : outputs?.[1];
    if (to === undefined) return;
    for (let column = firstOutput; column < endOutput; column++) this.#copyOut(column, from, to);
  }

  #copyIn(column: number, from: number, to: number): void {
    const view = this.views[column]!;
    this.machine.bytes.set(bytesOf(view, from, to), this.addresses[column]);
    const firstBit = view.storage === 'bit' ? (view.offset + from) % 8 : 0;
    this.machine.setColumn(column, view.storage, this.addresses[column]!, firstBit - from);
  }

  #copyOut(column: number, from: number, to: number): void {
    const view = this.views[column]!;
    const end = view.storage === 'bit' ? Math.ceil(to / 32) * 32 : Math.min(to, view.length);
    if (from >= end) return;
    const target = bytesOf(view, from, end);
    target.set(new Uint8Array(this.machine.bytes.buffer, this.addresses[column], target.length));
  }
}

async function runStreamed(run: HostRun, stream: Stream, cost: number, checkpoint: Checkpoint): Promise<boolean> {
  const { plan, layout } = run;
  const { tasks, taskItems } = layout.phases.at(-1)!;
  const batch = Math.ceil(PACE.batchWork / cost / Math.max(taskItems, stream.maxItems));
  const lines = 'geometry' in plan && plan.geometry.kind === 'axis' ? plan.geometry.outer : 1;
  for (let task = 0; task < tasks; task++) {
    if (task && task % batch === 0) {
      const pause = checkpoint(Math.floor((lines * lengthOf(plan) * task) / tasks));
      if (pause) await pause;
    }
    run.runTask(task, stream);
    if (plan.kind === 'find' && run.lastWord !== NO_INDEX) break;
  }
  if (!stream.outputs) run.copyTotals();
  return true;
}

export class Host {
  #machine: Machine | undefined;

  /** Declines by the plan's sizes and cost alone, because the two ways group floats differently. */
  run(plan: HostPlan, params: Uint32Array, checkpoint: Checkpoint): Eventually<boolean> {
    if (plan.activeLength) return false;
    const layout = layOut(plan, lengthOf(plan));
    const cost = costOf(plan);
    const { stream } = layout;
    const bytesFor = (items: number): number =>
      viewsOf(plan).reduce((bytes, view) => bytes + Math.min(items, view.length) * itemBytes(view.storage), 0);
    const isSmall = bytesFor(Infinity) <= SHAPES.smallHostBytes && workOf(layout, cost) <= SHAPES.smallHostWork;
    const isStreamed =
      !isSmall && stream && cost <= SHAPES.hostItemCost && bytesFor(stream.maxItems) <= SHAPES.hostTileBytes;
    if (!isSmall && !isStreamed) return false;

    const machine = (this.#machine ??= new Machine(false));
    const run = new HostRun(machine, plan, layout, params, isStreamed ? stream.maxItems : Infinity);
    if (isStreamed) return runStreamed(run, stream, cost, checkpoint);
    run.runWhole();
    return true;
  }
}
