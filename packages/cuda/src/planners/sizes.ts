// Arithmetic on counts and sizes.
import { itemBytes, type Storage } from '@upsweep/core/backend';

export const ceilDiv = (count: number, size: number): number => Math.ceil(count / size);
export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** These three round down, and give at least 1. */
export const floorCount = (value: number): number => Math.max(1, Math.floor(value));
export const floorOdd = (value: number): number => (floorCount(value) - 1) | 1;
export const floorPowerOfTwo = (value: number): number => 2 ** (31 - Math.clz32(floorCount(value)));

export const ceilPowerOfTwo = (value: number): number => (value <= 1 ? 1 : 2 ** Math.ceil(Math.log2(value)));

/** Kernels read the whole 16-byte chunk around an item, so every buffer ends on one. */
export const wholeChunks = (bytes: number): number => 16 * ceilDiv(bytes, 16);

/** The shared memory that stages `count` items of each column: see `slotBytes` in `column.cu`. */
export function slotBytes(storages: readonly Storage[], count: number): number {
  return storages.reduce((sum, storage) => sum + wholeChunks(count * itemBytes(storage)) + 32, 0);
}

/** The entries on the board of a `TileTree`. */
export const treeEntries = (tiles: number): number => tiles + Math.floor(tiles / 31);
