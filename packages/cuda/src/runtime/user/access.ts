// From a user's context and arrays to the device and its addresses.
import type { Context, DeviceArray } from '@upsweep/core';
import { backendOf, invalid, show, UpsweepError, viewOf } from '@upsweep/core/backend';
import type { CudaBackend, CudaBuffer } from '../device';
import { OpenDevice } from '../open-device';

export function deviceOf(ctx: Context): OpenDevice {
  const { driver } = backendOf(ctx) as Partial<CudaBackend>;
  if (driver instanceof OpenDevice) return driver;
  throw invalid(`The context's backend is ${show(ctx.info.name)}. Make it with createContext({ backend: cuda() }).`);
}

/** Where a device array lies. An empty one may have no memory, and is then a null pointer. */
export function addressOf(device: OpenDevice, array: unknown, what: string): { address: number; bytes: number } {
  const { backend, buffer, byteOffset, byteLength } = viewOrExplain(array, what);
  if ((backend as Partial<CudaBackend>).driver !== device) {
    throw invalid(`${what} belongs to another context. Read it there, and upload it to this one.`);
  }
  return { address: buffer ? (buffer as CudaBuffer).address + byteOffset : 0, bytes: byteLength };
}

function viewOrExplain(array: unknown, what: string): ReturnType<typeof viewOf> {
  try {
    return viewOf(array as DeviceArray);
  } catch (error) {
    if (!(error instanceof UpsweepError) || error.code !== 'invalid-argument') throw error;
    throw invalid(`${what} must be a DeviceArray, but is ${show(array)}. Make one with ctx.upload() or ctx.alloc().`);
  }
}
