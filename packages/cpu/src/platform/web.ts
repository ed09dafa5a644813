// Threads in a browser. Only a cross-origin-isolated page may share memory with its workers.
import type { Platform } from './platform';

const BOOT = `
const handle = serve(() => postMessage(0));
onmessage = ({ data }) => handle(data);
onmessageerror = () => { throw new Error('a message was lost'); };`;

export const web: Platform = {
  countThreads: (wanted) => (globalThis.crossOriginIsolated ? (wanted ?? (navigator.hardwareConcurrency || 1)) : 1),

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

  // A timer would wait 4 ms, or a second in a hidden tab.
  nextTurn: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve();
      };
      port2.postMessage(0);
    }),
};
