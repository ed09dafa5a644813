// A plan with its code compiled and its scratch memory in hand.
import type { AnyPlan, Eventually, Step, View } from '@upsweep/core/backend';
import { ADDRESS } from '../codegen/addresses';
import { link } from '../codegen/wasm/link';
import { printModule } from '../codegen/wasm/print';
import { columnViews, lengthOf, spacingOf } from '../planners';
import { hastyPlanOf } from '../planners/cost';
import type { Planner } from '../planners/launch';
import type { Block } from './heap';
import type { Machine } from './machine';
import type { Runnable, Scheduler } from './scheduler';
import type { Scratch } from './scratch';

export interface Prepared extends Runnable {
  readonly plan: AnyPlan<Block>;
  readonly planner: Planner;
  readonly scratch: Scratch;
  /** Holds the scratch. */
  readonly block: Block;
}

interface Owner {
  enqueue(prepared: Prepared, params: Uint32Array, signal: AbortSignal | undefined): void;
  free(block: Block): void;
}

export class CpuStep implements Step<Block> {
  /** `family` counts the steps that share the scratch, which they can since runs are in order. */
  constructor(
    private readonly owner: Owner,
    private readonly prepared: Prepared,
    private readonly family = { steps: 0 },
  ) {
    family.steps++;
  }

  get source(): string {
    return printModule(link(this.prepared.launch.write()));
  }

  get scratchBytes(): number {
    return this.prepared.block.bytes;
  }

  run(params: Uint32Array, signal?: AbortSignal): void {
    this.owner.enqueue(this.prepared, params, signal);
  }

  rebind(plan: AnyPlan<Block>): Step<Block> {
    return new CpuStep(this.owner, { ...this.prepared, plan }, this.family);
  }

  dispose(): void {
    if (!--this.family.steps) this.owner.free(this.prepared.block);
  }
}

/** Nothing else may be running on the machine. The plan that a hasty one stands for is compiled when it is needed. */
export function runStep(
  machine: Machine,
  scheduler: Scheduler,
  prepared: Prepared,
  params: Uint32Array,
  signal: AbortSignal | undefined,
): Eventually<void> {
  const { plan, planner } = prepared;
  const hasty = hastyPlanOf(plan);
  if (!hasty) return runPlan(machine, scheduler, prepared, params, signal);
  const mend = (): Eventually<void> => {
    if (!machine.fault) return;
    const launch = planner(plan, lengthOf(plan), scheduler.mostThreads);
    const compiled = machine.compiled(plan.kernel, launch, spacingOf(plan));
    return runPlan(machine, scheduler, { ...prepared, launch, compiled }, params, signal);
  };
  const running = runPlan(machine, scheduler, { ...prepared, plan: hasty }, params, signal);
  return running ? running.then(mend) : mend();
}

/** Sets a plan's arguments and runs it. */
function runPlan(
  machine: Machine,
  scheduler: Scheduler,
  prepared: Prepared,
  params: Uint32Array,
  signal: AbortSignal | undefined,
): Eventually<void> {
  const { plan, planner, compiled, cost, scratch, block } = prepared;
  const { words } = machine;
  const wordAt = ({ buffer, offset }: View<Block>): number => buffer.address / 4 + offset;
  const length = plan.activeLength && Math.min(lengthOf(plan), words[wordAt(plan.activeLength)]!);
  const launch = length === undefined ? prepared.launch : planner(plan, length, scheduler.mostThreads);
  machine.setArguments(launch, params, plan.kernel, scratch, block.address);
  columnViews(plan).forEach((view, column) =>
    machine.setColumn(column, view.storage, view.buffer.address, view.offset, view.stride),
  );
  if (plan.kind === 'select') words[ADDRESS.start / 4] = plan.start ? words[wordAt(plan.start)]! : 0;

  const running = scheduler.run(machine, { launch, compiled, cost }, signal);
  const { status } = plan;
  if (!status) return running;
  const report = (): void => void (words[wordAt(status)] = Math.max(words[wordAt(status)]!, machine.fault));
  return running ? running.then(report) : report();
}
