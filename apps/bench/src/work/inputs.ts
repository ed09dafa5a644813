// Keeps the last few inputs, on the host and on each device, since most rows share theirs.
import type { Context } from '@upsweep/core';
import { LruCache } from '@upsweep/core/backend';
import { alloc, type OnDevice } from '../base/calls';
import type { HostArray } from '../base/dtypes';
import type { Column } from './columns/column';

/** The two that one row uses, and the one that measures a copy. */
const KEPT = 3;

const onHost = new LruCache<string, HostArray>(KEPT);
const onDevices = new Map<Context, LruCache<string, OnDevice>>();

export function hostInput(column: Column): HostArray {
  const array = onHost.get(column.name) ?? column.toHost();
  onHost.set(column.name, array);
  return array;
}

/** The column on the device, `offset` items into its buffer. It stays valid until three other inputs are asked for. */
export async function deviceInput(ctx: Context, column: Column, offset = 0): Promise<OnDevice> {
  const cache = onDevices.get(ctx) ?? new LruCache<string, OnDevice>(KEPT, (array) => array.dispose());
  onDevices.set(ctx, cache);
  const key = `${column.name} ${offset}`;
  const known = cache.get(key);
  const array = known ?? (await alloc(ctx, column.dtype, offset + column.length));
  const view = array.subarray(offset, offset + column.length);
  if (known) return view;
  await column.writeTo(view, ctx);
  cache.set(key, array);
  return view;
}

export function releaseInputs(): void {
  onHost.clear();
  for (const cache of onDevices.values()) cache.clear();
  onDevices.clear();
}
