// For what a backend's package offers beside the plugin: its own buffers as arrays, and its own commands in call order.
import { byteRange } from '../execute/column';
import { DeviceArray } from '../session/device-array';
import type { Context } from './context-types';
import { checkDType, type DType, itemBytes, MAX_LENGTH, storageOf } from '../base/dtypes';
import { invalid, show } from '../base/errors';
import { checkInteger } from '../base/checks';
import type { Session } from '../session/session';
import { deviceArray } from '../session/transfers';
import type { Backend, Eventually } from '../contract/backend';

const sessions = new WeakMap<object, Session>();

export function remember(context: Context, session: Session): void {
  sessions.set(context, session);
}

export function openSession(context: unknown): Session {
  const session = sessions.get(context as object);
  if (!session) throw invalid(`Expected a context from createContext(), but got ${show(context)}.`);
  session.checkOpen();
  return session;
}

export function backendOf(context: Context): Backend<unknown, boolean> {
  return openSession(context).backend;
}

/** Runs `work`, which may give commands to the backend, after all earlier calls and before all later ones. */
export async function enqueue<Result>(context: Context, work: () => Eventually<Result>): Promise<Result> {
  return openSession(context).enqueue(work);
}

/**
 * Where an array lies. An empty one may have no buffer. From now on only `dispose` frees the array, not the garbage
 * collector.
 */
export function viewOf(array: DeviceArray): {
  backend: Backend<unknown, boolean>;
  buffer: unknown;
  byteOffset: number;
  byteLength: number;
} {
  if (!(array instanceof DeviceArray))
    throw invalid(`Expected a DeviceArray, but got ${show(array)}. Use ctx.upload().`);
  const column = array.expose();
  const { start, bytes } = byteRange(column);
  return { backend: array.session.backend, buffer: column.buffer, byteOffset: start, byteLength: bytes };
}

/** An array over a buffer that core never frees. Overlaps are seen only between arrays of the same `buffer` object. */
export function borrowArray<D extends DType>(
  context: Context,
  buffer: unknown,
  range: { readonly dtype: D; readonly byteOffset: number; readonly length: number },
): DeviceArray<D> {
  const session = openSession(context);
  const storage = storageOf(checkDType(range.dtype, 'dtype'));
  const length = checkInteger(range.length, 'length', 0, MAX_LENGTH);
  const offset = checkInteger(range.byteOffset, 'The offset', 0, Number.MAX_SAFE_INTEGER) / itemBytes(storage);
  if (!Number.isInteger(offset)) {
    throw invalid(
      `The offset is ${range.byteOffset} bytes, but must be a multiple of ${itemBytes(storage)} for ${range.dtype}.`,
    );
  }
  return deviceArray(session, range.dtype, { buffer, storage, offset, length }, false);
}
