// The device's one in-order stream, and waiting on it without blocking the event loop.
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Eventually } from '@upsweep/core/backend';
import type { Mark } from './device';
import type { Faults } from './faults';
import type { Handle, NativeDevice } from './native';

/** A small call is over within this time, sooner than the event loop could turn and come back. */
const SPIN_MICROSECONDS = 100;
/** Until then a wait looks at each turn of the event loop. Later, a millisecond's sleep adds little. */
const EAGER_MILLISECONDS = 25;
/** The hardware has no more queues than this, so further streams would gain nothing. */
const MAX_SIDE_STREAMS = 32;

interface TimedMark extends Mark {
  readonly event: Handle;
}

export class Stream {
  readonly main: Handle;
  /** Where work goes now: the main stream, except inside `concurrently`. */
  current: Handle;
  readonly #sides: Handle[] = [];
  readonly #spareEvents: Handle[] = [];
  readonly #spareTimedEvents: Handle[] = [];
  /** Settles when every slow wait so far is over. */
  #waits: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly native: NativeDevice,
    private readonly faults: Faults,
  ) {
    this.main = this.current = native.createStream();
  }

  /** Waits for an event of the main stream. */
  wait(event: Handle): Eventually<void> {
    if (this.#poll(event, SPIN_MICROSECONDS)) return;
    // Events pass in order, so one poller at a time serves any number of waits.
    const passed = this.#waits.then(() => this.#pollUntilPassed(event));
    this.#waits = passed.catch(() => {});
    return passed;
  }

  /** Waits for the work queued so far. */
  drain(): Eventually<void> {
    const event = this.#record(this.main, false);
    const waiting = this.wait(event);
    if (waiting) return waiting.then(() => void this.#spareEvents.push(event));
    this.#spareEvents.push(event);
  }

  concurrently(queues: readonly (() => void)[]): void {
    const count = Math.min(queues.length, MAX_SIDE_STREAMS);
    while (this.#sides.length < count) this.#sides.push(this.native.createStream());
    const sides = this.#sides.slice(0, count);
    this.#link(this.main, sides);
    try {
      queues.forEach((queue, index) => {
        this.current = sides[index % count]!;
        queue();
      });
    } finally {
      this.current = this.main;
      for (const side of sides) this.#link(side, [this.main]);
    }
  }

  mark(): Mark {
    const event = this.#record(this.main, true);
    const mark: TimedMark = {
      event,
      since: async (start) => {
        const earlier = (start as TimedMark).event;
        try {
          await this.wait(event);
          return this.native.elapsed(earlier, event);
        } catch (error) {
          throw this.faults.explain(error, 'Reading the time');
        } finally {
          this.#spareTimedEvents.push(earlier, event);
        }
      },
    };
    return mark;
  }

  /** Makes the later work of `followers` wait for the earlier work of `leader`. */
  #link(leader: Handle, followers: readonly Handle[]): void {
    const event = this.#record(leader, false);
    for (const follower of followers) this.native.follow(follower, event);
    this.#spareEvents.push(event);
  }

  #record(stream: Handle, timed: boolean): Handle {
    const event = (timed ? this.#spareTimedEvents : this.#spareEvents).pop() ?? this.native.createEvent(timed);
    this.native.record(stream, event);
    return event;
  }

  async #pollUntilPassed(event: Handle): Promise<void> {
    const eagerUntil = performance.now() + EAGER_MILLISECONDS;
    while (!this.#poll(event, 0)) await (performance.now() < eagerUntil ? setImmediate() : setTimeout(1));
  }

  /** Work that fails while it runs leaves the device unusable, whatever the status is called. */
  #poll(event: Handle, microseconds: number): boolean {
    try {
      return this.native.poll(event, microseconds);
    } catch (error) {
      throw this.faults.lose(error);
    }
  }
}
