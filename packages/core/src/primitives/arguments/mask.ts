import { MAX_LENGTH } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import { checkInteger } from '../../base/checks';
import { newHostArray } from '../../execute/column';
import { checkAttached, dtypeOfTypedArray } from '../../session/host';

/**
 * Makes a `mask` from an Arrow validity bitmap. An empty or missing bitmap means that all items are present.
 * @example
 * const { values, nullBitmap, offset, length } = vector.data[0];
 * await ctx.reduce(values, ops.mean(), { mask: maskFromBitmap(nullBitmap, offset, length) });
 */
export function maskFromBitmap(bytes: Uint8Array | null | undefined, bitOffset: number, length: number): Uint32Array {
  if (bytes !== null && bytes !== undefined) {
    if (dtypeOfTypedArray(bytes) !== 'u8') throw invalid(`The bitmap must be a Uint8Array, but is ${show(bytes)}.`);
    checkAttached(bytes, 'the bitmap');
  }
  checkInteger(bitOffset, 'bitOffset', 0, Number.MAX_SAFE_INTEGER);
  checkInteger(length, 'length', 0, MAX_LENGTH);
  if (bytes?.length && bitOffset + length > bytes.length * 8) {
    throw invalid(`The bitmap has ${bytes.length * 8} bits, too few for ${length} items from bit ${bitOffset}.`);
  }

  const mask = newHostArray('u32', Math.ceil(length / 32)) as Uint32Array;
  if (bytes?.length) {
    const maskBytes = new Uint8Array(mask.buffer);
    const [first, shift] = [Math.floor(bitOffset / 8), bitOffset % 8];
    for (let i = 0; i < Math.ceil(length / 8); i++) {
      maskBytes[i] = (bytes[first + i]! | ((bytes[first + i + 1] ?? 0) << 8)) >>> shift;
    }
  } else {
    mask.fill(0xffff_ffff);
  }
  if (length % 32) mask[mask.length - 1]! &= 2 ** (length % 32) - 1;
  return mask;
}
