// Copies between the host's memory and shared memory.

import { PACE } from '../tuning';
import type { Platform } from './platform/platform';

const WORD = 8;
const DETOUR_BYTES = 1 << 15;
let detour: Uint8Array | undefined;
let quickCopy: Platform['copy'];

export function copyAsOn({ copy }: Platform): void {
  quickCopy = copy;
}

/**
 * V8 copies shared memory by the word only where both sides are aligned alike, and else by the byte, several times
 * slower. A detour through a small unshared buffer lines them up.
 */
export function copyBytes(target: Uint8Array, source: Uint8Array, sharedOffset: number): void {
  if (quickCopy && source.length >= PACE.quickCopyBytes) return quickCopy(target, source);
  if (source.length < 1024 || (target.byteOffset - source.byteOffset) % WORD === 0) return target.set(source);
  detour ??= new Uint8Array(DETOUR_BYTES + WORD);
  const shift = sharedOffset % WORD;
  for (let from = 0; from < source.length; from += DETOUR_BYTES) {
    const piece = source.subarray(from, from + DETOUR_BYTES);
    detour.set(piece, shift);
    target.set(detour.subarray(shift, shift + piece.length), from);
  }
}
