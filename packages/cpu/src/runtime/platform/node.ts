// Threads in Node.
import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { cpuQuota } from './cpu-quota';
import type { Platform } from './platform';

/** The revision of conda-forge's build of Bun 1.3.11. That of its makers is sound. */
const BROKEN_BUN = 'b165350f';

const BOOT = `
const { parentPort } = require('node:worker_threads');
parentPort.on('message', serve(() => parentPort.postMessage(0)));`;

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** Node fills a buffer with a pattern by `memcpy`, which takes two thirds of the time of V8's copy of shared memory. */
function copyByFilling(target: Uint8Array, source: Uint8Array): void {
  Buffer.from(target.buffer, target.byteOffset, target.length).fill(source);
}

export const node: Platform = {
  // Other runtimes may fill byte by byte.
  copy: process.versions.bun || process.versions.deno ? undefined : copyByFilling,

  countProcessors: () => Math.min(availableParallelism(), Math.ceil(cpuQuota(readOrEmpty))),

  async whyNoWorkers() {
    if (typeof SharedArrayBuffer !== 'function') return 'there is no SharedArrayBuffer';
    if ((process as { revision?: string }).revision?.startsWith(BROKEN_BUN))
      return 'this build of Bun crashes when a worker ends';
    return process.permission?.has('worker') === false ? 'the process lacks --allow-worker' : undefined;
  },

  spawn(source, finished, died) {
    // The parent's flags and NODE_OPTIONS would load its preloads again, or make the source an ES module.
    const worker = new Worker(source + BOOT, { eval: true, execArgv: [], env: {} });
    worker.on('message', finished);
    worker.on('error', died);
    worker.on('messageerror', died);
    worker.on('exit', (code) => died(new Error(`it exited with code ${code}`)));
    worker.unref();
    return {
      post: (message) => worker.postMessage(message),
      hold: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  },
};
