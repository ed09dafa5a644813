// Keeps the last few inputs, on the host and on each device, since most rows share theirs.
import type { Context } from '@upsweep/core';
import { LruCache } from '@upsweep/core/backend';
import { alloc, type OnDevice } from './calls';
import type { HostArray } from './dtypes';
import type { Series } from './series';

/** As many as one row uses. */
const KEPT = 2;

const onHost = new LruCache<string, HostArray>(KEPT);
const onDevices = new Map<Context, LruCache<string, OnDevice>>();

export function hostInput(series: Series): HostArray {
  const key = `${series.blockName} ${series.length}`;
  const array = onHost.get(key) ?? series.toHost();
  onHost.set(key, array);
  return array;
}

/** The series on the device, `offset` items into its buffer. It stays valid until two other inputs are asked for. */
export async function deviceInput(ctx: Context, series: Series, offset = 0): Promise<OnDevice> {
  const cache = onDevices.get(ctx) ?? new LruCache<string, OnDevice>(KEPT, (array) => array.dispose());
  onDevices.set(ctx, cache);
  const key = `${series.blockName} ${series.length} ${offset}`;
  let array = cache.get(key);
  if (!array) {
    array = await alloc(ctx, series.dtype, offset + series.length);
    for (const [start, items] of series.parts()) {
      await array.subarray(offset + start, offset + start + items.length).write(items);
    }
    cache.set(key, array);
  }
  return array.subarray(offset, offset + series.length);
}

export function releaseInputs(): void {
  onHost.clear();
  for (const cache of onDevices.values()) cache.clear();
  onDevices.clear();
}
