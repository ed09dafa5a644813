// Where a job's scratch lies: what the threads share, and then each thread's own.
import { THREAD_HEADER_BYTES } from '../codegen/addresses';
import type { Launch } from '../planners/launch';
import { aligned } from './heap';

export interface Scratch {
  readonly threads: number;
  /** Picks a task's slot from its number. */
  readonly slotMask: number;
  /** From the start of it all. */
  readonly firstThread: number;
  readonly threadStep: number;
  readonly bytes: number;
}

/** Tasks that run only `atOnce` at a time take turns at their slots. */
export function scratchFor(launch: Launch, threads: number, atOnce?: number): Scratch {
  const slotMask = atOnce ? -1 >>> Math.clz32(atOnce) : -1;
  const sharedBytes = aligned(
    launch.sharedBytes + ((atOnce ? slotMask : launch.phases[0]!.tasks) + 1) * launch.slotBytes,
  );
  const threadStep = THREAD_HEADER_BYTES + aligned(launch.threadBytes);
  const firstThread = sharedBytes + THREAD_HEADER_BYTES;
  return { threads, slotMask, firstThread, threadStep, bytes: sharedBytes + threads * threadStep };
}
