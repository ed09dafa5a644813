// Threads in a browser. Only a cross-origin-isolated page may share memory with its workers.
import { messageOf } from '@upsweep/core/backend';
import type { Platform, Thread } from './platform';

const BOOT = `
const handle = serve(() => postMessage(0));
onmessage = ({ data }) => handle(data);
onmessageerror = () => { throw new Error('a message was lost'); };`;

/** A content security policy refuses a worker only after a while, so one is tried before any work depends on it. */
async function tryWorker(): Promise<void> {
  let thread: Thread | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      thread = web.spawn('const serve = (finished) => finished;', resolve, reject);
      thread.post(new SharedArrayBuffer(4));
    });
  } finally {
    await thread?.stop();
  }
}

export const web: Platform = {
  countProcessors: () => globalThis.navigator?.hardwareConcurrency || 1,

  async whyNoWorkers() {
    if (!globalThis.crossOriginIsolated) return 'the page is not cross-origin isolated';
    if (typeof SharedArrayBuffer !== 'function') return 'there is no SharedArrayBuffer';
    return tryWorker().then(
      () => undefined,
      (error: unknown) => `a worker did not start: ${messageOf(error)}`,
    );
  },

  spawn(source, finished, died) {
    const url = URL.createObjectURL(new Blob([source, BOOT], { type: 'text/javascript' }));
    const worker = new Worker(url);
    worker.onmessage = finished;
    worker.onerror = (event) => {
      event.preventDefault();
      died(new Error(event.message || 'it failed to load; a content security policy must allow worker-src blob:'));
    };
    return {
      post: (message) => worker.postMessage(message),
      hold() {},
      async stop() {
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  },
};
