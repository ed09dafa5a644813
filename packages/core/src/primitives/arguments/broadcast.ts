import { DeviceArray } from '../../session/device-array';
import { invalid, show } from '../../base/errors';
import { dtypeOfTypedArray } from '../../session/host';
import { HostColumn } from '../../session/host-column';

/** A column that holds one value a row or a segment. See {@link broadcast}. */
export class Broadcast<Values = unknown> {
  /** @internal */
  constructor(values: Values) {
    this.values = values;
  }

  readonly values: Values;
  // Keeps a record with a field named `values` from passing for one of these.
  declare private readonly brand: never;
}

/**
 * Spreads a result of `reduce` back over the items that it came from, as a column of a call with the same `shape` and
 * `axis`, or `offsets`. A JS number takes the type of what it is combined with.
 * @example
 * const top = await ctx.reduce(x, ops.max(), { shape });
 * await ctx.map({ x, top: broadcast(top) }, (v) => v.x.sub(v.top), { shape });
 */
export function broadcast<
  Values extends ArrayBufferView | HostColumn | DeviceArray | readonly number[] | number | bigint,
>(values: Values): Broadcast<Values> {
  const isArray =
    values instanceof DeviceArray || values instanceof HostColumn || Array.isArray(values) || dtypeOfTypedArray(values);
  if (isArray || typeof values === 'number' || typeof values === 'bigint') return new Broadcast(values);
  throw invalid(`broadcast() takes an array or a number, not ${show(values)}. For a record, broadcast each field.`);
}
