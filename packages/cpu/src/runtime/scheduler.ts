// Shares out a job's tasks: on the spot, among workers, or in slices on the calling thread. No result depends on it.
import { drive, type Eventually, lazy, wait, type Work } from '@upsweep/core/backend';
import { MAX_CHAINED_BATCHES } from '../codegen/addresses';
import { workOf } from '../planners/cost';
import type { Launch, Phase, Range } from '../planners/launch';
import { PACE } from '../tuning';
import type { Compiled, Machine } from './machine';
import type { Platform } from './platform/platform';
import type { Pause } from './queue';
import type { Batches, Job, Workers } from './workers';

/** Runs the tasks from `first` up to `end` of each phase on the calling thread. */
export function runTasks(
  machine: Machine,
  compiled: Compiled,
  phases: readonly Phase[],
  first = 0,
  end = Infinity,
): void {
  const scratch = machine.scratchOf(0);
  for (const { name, tasks } of phases) compiled.phases[name]!(first, Math.min(end, tasks), scratch);
}

function batchesOf(phases: readonly Phase[], isChained: boolean, cost: number, [first, end]: Range): Batches[] {
  const batchOf = ({ tasks, taskItems, serial }: Phase): number =>
    serial ? tasks : Math.ceil(PACE.batchWork / cost / taskItems);
  const last = phases.at(-1)!;
  const fewest = Math.ceil((Math.min(end, last.tasks) - first) / MAX_CHAINED_BATCHES);
  const chainedBatch = isChained && Math.max(batchOf(last), fewest);
  return phases.map((phase) => ({
    name: phase.name,
    first,
    end: Math.min(end, phase.tasks),
    batch: chainedBatch || batchOf(phase),
  }));
}

/** A launch with its code, and the work of an item. */
export interface Runnable {
  readonly launch: Launch;
  readonly compiled: Compiled;
  readonly cost: number;
}

export interface Threads {
  readonly platform: Platform;
  readonly most: number;
}

export const workerPool = /* @__PURE__ */ lazy(() => import('./workers'));

export class Scheduler {
  /** There once long jobs have added up to enough work. */
  workers: Workers | undefined;
  #workSoFar = 0;

  constructor(
    /** Left out where all work is done on the calling thread. */
    private readonly threads: Threads | undefined,
    readonly pause: Pause,
  ) {}

  get mostThreads(): number {
    return this.threads?.most ?? 1;
  }

  countThreads({ phases, maxThreads = Infinity }: Launch, cost: number): number {
    const work = workOf(phases, cost);
    if (work < PACE.inlineWork) return 1;
    const tasks = Math.max(...phases.map((phase) => phase.tasks));
    return Math.min(this.mostThreads, maxThreads, tasks, Math.floor(work / PACE.threadWork));
  }

  /** Runs a job whose arguments are set. Once `signal` aborts, it skips the tasks that are left. */
  run(machine: Machine, runnable: Runnable, signal?: AbortSignal): Eventually<void> {
    const { launch } = runnable;
    if (!launch.rounds) return this.runPhases(machine, runnable, launch.phases, [0, Infinity], signal);
    return drive(this.#runRounds(machine, runnable, launch.rounds(machine.words), signal));
  }

  runPhases(
    machine: Machine,
    { launch, compiled, cost }: Runnable,
    phases: readonly Phase[],
    tasks: Range,
    signal?: AbortSignal,
  ): Eventually<void> {
    const work = workOf(phases, cost);
    if (work < PACE.inlineWork) return runTasks(machine, compiled, phases, tasks[0], tasks[1]);
    const isChained = !!launch.isChained;
    const job = { compiled, phases: batchesOf(phases, isChained, cost, tasks), isChained, signal };
    this.#workSoFar += work;
    if (this.workers || !this.threads || this.#workSoFar < PACE.startWork) return this.#share(machine, job);
    return this.#loadWorkers(this.threads).then(() => this.#share(machine, job));
  }

  /** Without a network the calling thread does the work, so that a step which was prepared always runs. */
  async #loadWorkers({ platform }: Threads): Promise<void> {
    const loaded = await Promise.resolve(workerPool()).catch(() => undefined);
    this.workers = loaded && new loaded.Workers(platform);
  }

  #share(machine: Machine, job: Job): Eventually<void> {
    this.workers?.start(machine.threads);
    return this.workers?.isAnyUp ? this.workers.run(machine, job) : drive(this.#runInSlices(machine, job));
  }

  *#runRounds(machine: Machine, runnable: Runnable, rounds: Iterable<readonly Phase[]>, signal?: AbortSignal): Work {
    for (const phases of rounds) {
      yield* wait(this.runPhases(machine, runnable, phases, [0, Infinity], signal));
      if (signal?.aborted) return;
    }
  }

  /** Once a worker is up, the workers get what is left. */
  *#runInSlices(machine: Machine, job: Job): Work {
    const { compiled, phases, isChained, signal } = job;
    const scratch = machine.scratchOf(0);
    for (const together of isChained ? [phases] : phases.map((phase) => [phase])) {
      const { first, end, batch } = together[0]!;
      for (let task = first; task < end; task += batch) {
        yield* wait(this.pause());
        if (signal?.aborted) return;
        if (this.workers?.isAnyUp) {
          const later = isChained ? [] : phases.slice(phases.indexOf(together[0]!) + 1);
          const left = [...together.map((phase) => ({ ...phase, first: task })), ...later];
          return yield* wait(this.workers.run(machine, { ...job, phases: left }));
        }
        for (const { name } of together) compiled.phases[name]!(task, Math.min(end, task + batch), scratch);
      }
    }
  }
}
