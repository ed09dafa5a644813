// Loads Dawn, which gives Node its WebGPU.
import { messageOf, unavailable, type UpsweepError } from '@upsweep/core/backend';

/** Dawn crashes if this is collected before its devices, so it is kept for good. It holds no process open. */
let dawn: GPU | undefined;

/** A name in a variable keeps bundlers from following it. */
const importNative = (name: string): Promise<unknown> => import(/* @vite-ignore */ /* webpackIgnore: true */ name);

function explain(error: unknown): UpsweepError {
  const cause = messageOf(error).split('\nRequire stack')[0]!.replace(/\s+/g, ' ');
  if (/Cannot find (package|module) ['"]webgpu['"]/.test(cause)) {
    const remedy = 'Run "npm install webgpu", or pass your own as webgpu({ gpu }).';
    return unavailable('Dawn, which gives Node its WebGPU, is not installed.', remedy, error);
  }
  return unavailable(
    `Dawn, which gives Node its WebGPU, is installed but did not load: ${cause}.`,
    'It needs macOS 15, Windows, or Linux with glibc 2.34 (so not Alpine), on x64 or arm64. Elsewhere, use the cpu backend.',
    error,
  );
}

export async function loadDawn(allowWorkerThread: boolean): Promise<GPU> {
  const { isMainThread } = (await importNative('node:worker_threads')) as { isMainThread: boolean };
  if (!isMainThread && !allowWorkerThread) {
    throw unavailable(
      'This is a worker thread, and Dawn aborts the whole process if one is ended while it has WebGPU work pending.',
      'Use the main thread or a child process. If this thread always finishes by itself, pass webgpu({ allowWorkerThread: true }).',
    );
  }
  try {
    const { create } = (await importNative('webgpu')) as typeof import('webgpu');
    return (dawn ??= create([]));
  } catch (error) {
    throw explain(error);
  }
}
