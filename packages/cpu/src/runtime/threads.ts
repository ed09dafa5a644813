// The workers of one context. They start when a job first needs them, and hold the process only while one runs.
import { messageOf, UpsweepError } from '@upsweep/core/backend';
import { ADDRESS } from '../addresses';
import type { Platform, Thread } from '../platform/platform';
import { PACE } from '../tuning';
import type { Machine, Program } from './machine';
import workerSource from './worker.js?raw';

export interface Batches {
  readonly name: string;
  readonly tasks: number;
  /** The tasks that a thread takes at a time. */
  readonly batch: number;
}

export interface Job {
  readonly program: Program;
  readonly phases: readonly Batches[];
  /** As in the layout. All phases then have the same batches, at most `MAX_CHAINED_BATCHES`. */
  readonly isChained: boolean;
  /** The address of each thread's scratch. */
  readonly scratch: readonly number[];
}

interface Member {
  readonly thread: Thread;
  /** The programs that the worker has instantiated. */
  readonly programs: Set<number>;
}

export class Threads {
  /** Set for good once a worker has died. */
  lost: UpsweepError | undefined;
  readonly #platform: Platform;
  readonly #members: Member[] = [];
  #canStart = true;
  #nextTicket = 0;
  #settle: ((error?: UpsweepError) => void) | undefined;
  #closed: Promise<unknown> | undefined;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** Starts workers until there are `wanted`, and says whether there is any. A sandbox may forbid them. */
  start(wanted: number): boolean {
    try {
      while (this.#canStart && this.#members.length < wanted) {
        const finished = (): void => this.#settle?.();
        const thread = this.#platform.spawn(workerSource, finished, (cause) => this.#lose(cause));
        this.#members.push({ thread, programs: new Set() });
      }
    } catch {
      this.#canStart = false;
    }
    return this.#members.length > 0;
  }

  run({ memory, bytes, words }: Machine, { program, phases, isChained, scratch }: Job): Promise<void> {
    const members = this.#members.slice(0, scratch.length);
    const batches = phases.map(({ tasks, batch }) => Math.ceil(tasks / batch));
    const tickets = batches.reduce((count, more) => (isChained ? count : count + more));
    const firstTicket = this.#nextTicket;
    this.#nextTicket = (firstTicket + tickets) | 0;
    const marks = isChained && ADDRESS.marks;
    if (marks) bytes.fill(0, marks, marks + tickets);
    words[ADDRESS.carried / 4] = firstTicket;

    return new Promise((resolve, reject) => {
      this.#settle = (error) => {
        this.#settle = undefined;
        for (const { thread } of members) thread.hold(false);
        if (error) reject(error);
        else resolve();
      };
      const { id, module } = program;
      try {
        members.forEach(({ thread, programs }, number) => {
          const job = { id, phases, tickets, firstTicket, marks, scratch: scratch[number] };
          const forget = programs.size >= PACE.cachedKernels;
          thread.hold(true);
          thread.post(programs.has(id) ? job : { ...job, module, forget, memory: programs.size ? undefined : memory });
          if (forget && !programs.has(id)) programs.clear();
          programs.add(id);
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
