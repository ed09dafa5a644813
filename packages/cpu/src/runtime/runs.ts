// Copies only the items of a host array that windows with a long stride read.
import { Chunked, itemBytes, type View } from '@upsweep/core/backend';
import type { Range, Runs } from '../planners/launch';
import { PACE } from '../tuning';

type Units = Uint8Array | Int32Array;

export function isWorthSkipping({ buffer, storage }: View<unknown>, { period, items }: Runs): boolean {
  if (buffer instanceof Chunked || storage === 'bit') return false;
  const [runBytes, skippedBytes] = [items, period - items].map((count) => count * itemBytes(storage));
  return skippedBytes! >= PACE.skippedBytes + PACE.loopSlowdown * Math.min(runBytes!, PACE.loopBytes);
}

/** Puts each run where a copy of the whole range to `address` would have it. */
export function copyRuns(
  memory: Uint8Array,
  address: number,
  view: View<ArrayBufferLike>,
  runs: Runs,
  [from, to]: Range,
): void {
  const size = itemBytes(view.storage);
  // Words keep the bits of floats, and are quicker than bytes.
  const [Units, unit] = size < 4 ? [Uint8Array, 1] : [Int32Array, 4];
  const scale = size / unit;
  const length = (to - from) * scale;
  const source = new Units(view.buffer as ArrayBuffer, (view.offset + from) * size, length);
  const target = new Units(memory.buffer as ArrayBuffer, address, length);
  const first = -((from - runs.first) % runs.period) * scale;
  copyUnits(source, target, first | 0, (runs.period * scale) | 0, (runs.items * scale) | 0);
}

/** Its own function, on small integers, so that V8 soon makes a tight loop of it. */
function copyUnits(source: Units, target: Units, first: number, period: number, run: number): void {
  const { length } = source;
  const isShort = run * source.BYTES_PER_ELEMENT <= PACE.loopBytes;
  for (let start = first; start < length; start += period) {
    const begin = Math.max(start, 0);
    const end = Math.min(start + run, length);
    if (isShort) for (let at = begin; at < end; at++) target[at] = source[at]!;
    else if (begin < end) target.set(source.subarray(begin, end), begin);
  }
}
