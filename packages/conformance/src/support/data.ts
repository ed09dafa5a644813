// Random inputs, masks and offsets, and the lengths worth trying.
import { bitsOf, type Column, type DType, isBig, isFloat, isHalf, makeColumn, type Value } from './dtypes';
import type { Random } from './random';

type Source = (position: number) => Value;
type Recipe = (dtype: DType, length: number, random: Random) => Source;

const any: Recipe = (dtype, _, random) => {
  if (isFloat(dtype)) return () => (random.unit() - 0.3) * (1 << random.below(4));
  return isBig(dtype) ? () => random.big() : () => random.word();
};

const rareBit: Recipe = (dtype, length, random) => {
  const share = Math.min(0.3, bitsOf(dtype) / length);
  return () => (random.chance(share) ? 1n << BigInt(random.below(bitsOf(dtype))) : 0n);
};

/** Each kind of data keeps some operator's running value changing, so that a lost or repeated item shows. */
const RECIPES = {
  any,
  rareBit,
  rareGap: (dtype, length, random) => {
    const bit = rareBit(dtype, length, random);
    return (i) => ~bit(i);
  },
  small: (dtype, length, random) => {
    if (isFloat(dtype)) return any(dtype, length, random);
    return () => random.below(101) - (dtype[0] === 'i' ? 50 : 0);
  },
  /** Integers as large as they can be while every total of them fits 32 bits, or 64 for those types. */
  addends: (dtype, length, random) => {
    const signed = dtype[0] === 'i';
    const limit = Math.min(2 ** (bitsOf(dtype) - +signed), 2 ** ((isBig(dtype) ? 64 : 32) - +signed) / (length + 1));
    return () => Math.trunc((signed ? 2 * random.unit() - 1 : random.unit()) * limit) + 0;
  },
  /** Integers of which every product fits 32 bits. */
  units: (dtype, length, random) => {
    let others = 15;
    return () =>
      (dtype[0] === 'i' && random.chance(0.5) ? -1 : 1) *
      (random.chance(10 / length) && others-- > 0 ? 2 + random.below(3) : 1);
  },
  /** New records keep coming, in one direction or the other. */
  records: (dtype, length, random) => {
    const reach = isFloat(dtype) ? 1000 : 2 ** (bitsOf(dtype) - 1) * 0.999;
    const centre = dtype[0] === 'u' ? reach : 0;
    const [start, slope] = random.pick<[number, number]>([
      [0.01, 0.99],
      [1, -0.99],
      [1, 0],
    ]);
    return (i) => {
      const value = centre + (2 * random.unit() - 1) * reach * (start + (slope * i) / length);
      return isFloat(dtype) ? value : Math.floor(value);
    };
  },
  /** A long product stays finite and apart from 0. */
  factors: (dtype, length, random) => {
    if (!isFloat(dtype)) return isBig(dtype) ? () => random.big() | 1n : () => random.word() | 1;
    const ripple = isHalf(dtype) ? 0 : 0.002;
    return () => {
      const spread = random.chance(100 / length) ? 0.6 : ripple;
      return (random.chance(0.5) ? 1 : -1) * Math.exp((random.unit() - 0.5) * spread);
    };
  },
  decays: (dtype, _, random) => {
    if (!isFloat(dtype)) return () => (random.chance(0.01) ? 0 : dtype[0] === 'i' && random.chance(0.1) ? -1 : 1);
    return () => (random.chance(0.02) ? -1 : 1) * (1 - 0.05 * random.unit() ** 4);
  },
  /** Stretches of zeros, short or longer than a tile. */
  sparse: (dtype, length, random) => {
    const share = random.pick([0.3, 0.01, 4 / (length + 8)]);
    const item = any(dtype, length, random);
    return (i) => (random.chance(share) ? item(i) : 0);
  },
} satisfies Record<string, Recipe>;

export type DataKind = keyof typeof RECIPES;

export function randomColumn(random: Random, dtype: DType, length: number, kind: DataKind = 'any', nans = 0): Column {
  const item = RECIPES[kind](dtype, length, random);
  return makeColumn(dtype, length, nans && isFloat(dtype) ? (i) => (random.chance(nans) ? NaN : item(i)) : item);
}

export function packBits(length: number, isSet: (position: number) => boolean): Uint32Array {
  const words = new Uint32Array(Math.ceil(length / 32));
  for (let i = 0; i < length; i++) if (isSet(i)) words[i >>> 5]! |= 1 << (i & 31);
  return words;
}

export function isPresent(mask: Uint32Array | undefined, position: number): boolean {
  return !mask || ((mask[position >>> 5]! >>> (position & 31)) & 1) === 1;
}

/** The bits past the end are set, as they may be in a user's mask. */
export function randomMask(random: Random, length: number, share = random.pick([0.5, 0.9, 0.02])): Uint32Array {
  return packBits(Math.ceil(length / 32) * 32, (i) => i >= length || random.chance(share));
}

const SEGMENT_LENGTHS = {
  'of 1': () => 1,
  'of 4': () => 4,
  'of 1024': () => 1024,
  tiny: (random) => random.below(5),
  middling: (random) => random.below(300),
  'mostly empty': (random) => (random.chance(0.002) ? random.below(1500) : 0),
  'power law': (random) => Math.floor(random.unit() ** -1.2) - 1,
  'huge among tiny': (random, length) => (random.chance(0.15) ? Math.ceil(length * 0.45) : random.below(3)),
  single: (_, length) => length,
} satisfies Record<string, (random: Random, length: number) => number>;

type SegmentKind = keyof typeof SEGMENT_LENGTHS;
export const SEGMENT_KINDS = Object.keys(SEGMENT_LENGTHS) as SegmentKind[];

/** `sliced` leaves items before the first offset and after the last. */
export function randomOffsets(random: Random, length: number, kind: SegmentKind, sliced = false): Uint32Array {
  const margin = (): number => (sliced ? random.below(length / 3) : 0);
  const end = length - margin();
  const offsets = [margin()];
  do offsets.push(Math.min(end, offsets.at(-1)! + SEGMENT_LENGTHS[kind](random, length)));
  while (offsets.at(-1)! < end);
  if (kind === 'tiny' || kind === 'mostly empty') offsets.push(end, end);
  return Uint32Array.from(offsets);
}

/** Every power of two and some other likely tiles, up to `limit`, each with its two neighbours. */
export function edgeLengths(limit: number): number[] {
  const tiles = Array.from({ length: 21 }, (_, power) => 2 ** power);
  tiles.push(96, 3 * 256, 7 * 256, 3 * 1024, 33 * 128, 17 * 256, 33 * 256, 3 * 4096, 33 * 512, 33 * 4096, 33 * 16384);
  const lengths = tiles.filter((tile) => tile <= limit).flatMap((tile) => [tile - 1, tile, tile + 1]);
  return [...new Set(lengths)].sort((a, b) => a - b);
}

/** A few lengths from none to several tiles. */
export const SOME_LENGTHS = [0, 1, 2, 7, 33, 256, 1031, 4096, 9001, 35_003];
