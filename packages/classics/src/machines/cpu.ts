// Runs a JS kernel on a team of threads, straight on the memory of the CPU backend's arrays.
import { unsupported } from '@upsweep/core/backend';
import type { Counts } from '../counts';
import { sourceOf } from '../kernels';
import type { Loader } from './program';
import { moduleUrl, startThread } from './threads';

const urls = new Map<string, string>();

/** A CPU classic is a single launch, with barriers where a GPU would launch again. */
export const loadOnCpu: Loader = async (space, [launch]) => {
  const { kernel, size: count } = launch!;
  await space.ctx.sync();
  const arrays = launch!.arrays.map((array) => array.view());
  if (arrays.some(({ buffer }) => buffer instanceof ArrayBuffer)) {
    throw unsupported(
      `${kernel} needs memory that threads can share. In a browser, serve the page with COOP and COEP headers.`,
    );
  }
  if (!urls.has(kernel)) urls.set(kernel, moduleUrl(sourceOf('cpu', kernel)));
  const job = { url: urls.get(kernel), count, arrays, gate: new Int32Array(new SharedArrayBuffer(8)) };
  const team = await Promise.all(Array.from({ length: count }, async () => space.own(await startThread())));
  let counts: (Counts | undefined)[] = [];
  let running = Promise.resolve();
  const runOnce = async (): Promise<void> => {
    counts = await Promise.all(team.map((thread, id) => thread.work({ ...job, id })));
  };
  space.own({ dispose: () => running.catch(() => {}) });
  return {
    run: () => (running = running.then(runOnce)),
    wait: () => running,
    notes: () => ({
      threads: count,
      ...(counts[0] && {
        additions: counts.reduce((sum, each) => sum + each!.additions, 0),
        steps: Math.max(...counts.map((each) => each!.steps)),
      }),
    }),
  };
};
