// The workers of one context. They start when a job first needs them, and hold the process only while one runs.
import { messageOf, UpsweepError } from '@upsweep/core/backend';
import { ADDRESS } from '../codegen/addresses';
import { PACE } from '../tuning';
import type { Compiled, Machine } from './machine';
import type { Platform, Thread } from './platform/platform';
import workerSource from './worker.js?raw';

export interface Batches {
  readonly name: string;
  readonly first: number;
  readonly end: number;
  /** The tasks that a thread takes at a time. */
  readonly batch: number;
}

export interface Job {
  readonly compiled: Compiled;
  readonly phases: readonly Batches[];
  /** As in the launch. All phases then have the same batches, at most `MAX_CHAINED_BATCHES`. */
  readonly isChained: boolean;
  readonly signal: AbortSignal | undefined;
}

interface Member {
  readonly thread: Thread;
  /** The modules that the worker has instantiated. */
  readonly modules: Set<number>;
}

export class Workers {
  /** Set for good once a worker has died. */
  lost: UpsweepError | undefined;
  readonly #members: Member[] = [];
  #canStart = true;
  #starting = 0;
  #nextTicket = 0;
  #settle: ((error?: UpsweepError) => void) | undefined;
  #closed: Promise<unknown> | undefined;

  constructor(private readonly platform: Platform) {}

  get isAnyUp(): boolean {
    return this.#starting < this.#members.length;
  }

  /** Starts workers until there are `wanted`. A sandbox may forbid them. */
  start(wanted: number): void {
    try {
      while (this.#canStart && this.#members.length < wanted) {
        let isUp = false;
        const finished = (): void => {
          if (isUp) return this.#settle?.();
          isUp = true;
          this.#starting--;
        };
        const thread = this.platform.spawn(workerSource, finished, (cause) => this.#lose(cause));
        this.#members.push({ thread, modules: new Set() });
        this.#starting++;
      }
    } catch {
      this.#canStart = false;
    }
  }

  run(machine: Machine, { compiled, phases, isChained, signal }: Job): Promise<void> {
    const { memory, bytes, words } = machine;
    const members = this.#members.slice(0, machine.threads);
    const batches = phases.map(({ first, end, batch }) => Math.ceil((end - first) / batch));
    const tickets = batches.reduce((count, more) => (isChained ? count : count + more));
    const firstTicket = this.#nextTicket;
    this.#nextTicket = (firstTicket + tickets) | 0;
    const marks = isChained && ADDRESS.marks;
    if (marks) bytes.fill(0, marks, marks + tickets);
    words[ADDRESS.carried / 4] = firstTicket;
    words[ADDRESS.stop / 4] = Number(!!signal?.aborted);
    const stop = (): void => void Atomics.store(words, ADDRESS.stop / 4, 1);
    signal?.addEventListener('abort', stop);

    return new Promise((resolve, reject) => {
      this.#settle = (error) => {
        this.#settle = undefined;
        signal?.removeEventListener('abort', stop);
        for (const { thread } of members) thread.hold(false);
        if (error) reject(error);
        else resolve();
      };
      const { id, module } = compiled;
      try {
        members.forEach(({ thread, modules }, number) => {
          const job = { id, phases, tickets, firstTicket, marks, scratch: machine.scratchOf(number) };
          const forget = modules.size >= PACE.cachedKernels;
          thread.hold(true);
          thread.post(modules.has(id) ? job : { ...job, module, forget, memory: modules.size ? undefined : memory });
          if (forget && !modules.has(id)) modules.clear();
          modules.add(id);
        });
      } catch (error) {
        this.#lose(error);
      }
    });
  }

  close(): Promise<unknown> {
    this.#canStart = false;
    return (this.#closed ??= Promise.all(this.#members.splice(0).map(({ thread }) => thread.stop())));
  }

  /** The others may be waiting for the dead worker's task, or still writing, so they stop before the job fails. */
  #lose(cause: unknown): void {
    if (this.lost || this.#closed) return;
    const remedy = 'Create a new context; cpu({ threads: 1 }) needs no workers.';
    this.lost = new UpsweepError('device-lost', `A CPU worker died (${messageOf(cause)}). ${remedy}`, { cause });
    void this.close().then(() => this.#settle?.(this.lost));
  }
}
