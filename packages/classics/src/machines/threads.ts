// Worker threads, in Node or in a browser.
import { UpsweepError } from '@upsweep/core/backend';
import type { Counts } from '../counts';
import workerSource from './worker.js?raw';

interface Answer {
  readonly counts?: Counts;
  readonly failure?: string;
}

export interface Thread {
  /** One job at a time. */
  work(job: unknown): Promise<Counts | undefined>;
  dispose(): unknown;
}

const inBrowser = (): boolean => typeof Worker === 'function';

/** The name is not a literal, so that a bundler for the browser leaves it alone. */
const nodeModule = <T>(name: string): Promise<T> => import(/* @vite-ignore */ `node:${name}`) as Promise<T>;

export const moduleUrl = (source: string): string =>
  inBrowser()
    ? URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))
    : `data:text/javascript,${encodeURIComponent(source)}`;

export async function cores(): Promise<number> {
  if (inBrowser()) return navigator.hardwareConcurrency;
  return (await nodeModule<typeof import('node:os')>('os')).availableParallelism();
}

let workerUrl: string | undefined;

export async function startThread(): Promise<Thread> {
  workerUrl ??= moduleUrl(workerSource);
  let deliver: (answer: Answer) => void = () => {};
  const fail = ({ message }: { message: string }): void => deliver({ failure: message });
  const worker = inBrowser()
    ? new Worker(workerUrl, { type: 'module' })
    : new (await nodeModule<typeof import('node:worker_threads')>('worker_threads')).Worker(new URL(workerUrl), {
        execArgv: [],
      });
  if ('on' in worker) worker.on('message', (answer: Answer) => deliver(answer)).on('error', fail);
  else Object.assign(worker, { onmessage: ({ data }: MessageEvent<Answer>) => deliver(data), onerror: fail });

  // Only a thread that owes an answer keeps the process alive.
  async function answer(): Promise<Counts | undefined> {
    if ('ref' in worker) worker.ref();
    const { counts, failure } = await new Promise<Answer>((resolve) => (deliver = resolve));
    if ('unref' in worker) worker.unref();
    if (failure !== undefined) throw new UpsweepError('internal', `A kernel's thread failed: ${failure}`);
    return counts;
  }

  await answer();
  return {
    work(job) {
      worker.postMessage(job);
      return answer();
    },
    dispose: () => worker.terminate(),
  };
}
