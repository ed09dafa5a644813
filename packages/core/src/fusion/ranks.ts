// Ranks: unsigned integers in the order of the keys. They are made from a key's bits, so no float is ever touched.
import { bitsOf, type DType, isFloat } from '../base/dtypes';
import type { ItemKernel } from '../contract/plan';
import * as t from '../ir/term';
import { cachedItem } from './kernel';

export type Word = 'u32' | 'u64';

/** What decides the order of items. */
export interface Ranking {
  /** A compound key has several, and the first counts most. */
  readonly dtypes: readonly DType[];
  /** Whether a column that is 0 for absent items follows the keys. */
  readonly masked: boolean;
  readonly skipNaN: boolean;
  readonly descending?: boolean;
  /** NaN is last otherwise, in either direction. */
  readonly nanFirst?: boolean;
}

const INFINITIES = { f16: 0x7c00n, bf16: 0x7f80n, f32: 0x7f80_0000n, f64: 0x7ff0_0000_0000_0000n };

export const wordFor = (bits: number): Word => (bits > 32 ? 'u64' : 'u32');

/** The greatest rank of `bits` bits. */
export function allOnes(bits: number): t.Term {
  return wordOf(bits, 2n ** BigInt(bits) - 1n);
}

function wordOf(bits: number, value: bigint): t.Term {
  return t.constant(wordFor(bits), bits > 32 ? value : Number(value));
}

const signOf = (width: number): t.Term => wordOf(width, 1n << BigInt(width - 1));

/** All ones if the top one of `width` bits is set, and else 0. */
function spreadSign(bits: t.Term, width: number): t.Term {
  const [word, signed] = width > 32 ? (['u64', 'i64'] as const) : (['u32', 'i32'] as const);
  if (width >= 32) return t.bitcast(t.shr(t.bitcast(bits, signed), width - 1), word);
  return t.mul(t.shr(bits, width - 1), allOnes(width));
}

/** Nothing for an integer. */
function isNaNBits(dtype: DType, bits: t.Term): t.Term | undefined {
  if (!isFloat(dtype)) return undefined;
  const width = bitsOf(dtype);
  return t.gt(t.and(bits, wordOf(width, 2n ** BigInt(width - 1) - 1n)), wordOf(width, INFINITIES[dtype]));
}

/** Rises with the value, with -0 below 0. A NaN lies beyond the infinity of its sign. */
export function rankOfBits(dtype: DType, bits: t.Term): t.Term {
  const width = bitsOf(dtype);
  if (isFloat(dtype)) return t.xor(bits, t.or(spreadSign(bits, width), signOf(width)));
  return dtype[0] === 'i' ? t.xor(bits, signOf(width)) : bits;
}

export function bitsOfRank(dtype: DType, rank: t.Term): t.Term {
  const width = bitsOf(dtype);
  if (!isFloat(dtype)) return rankOfBits(dtype, rank);
  return t.xor(rank, t.or(spreadSign(t.xor(rank, allOnes(width)), width), signOf(width)));
}

/** No float takes the very greatest rank, which is kept for absent items. */
function fieldRank(dtype: DType, bits: t.Term, { descending, nanFirst }: Partial<Ranking>): t.Term {
  const width = bitsOf(dtype);
  const rank = descending ? t.xor(rankOfBits(dtype, bits), allOnes(width)) : rankOfBits(dtype, bits);
  const isNaN = isNaNBits(dtype, bits);
  return isNaN ? t.select(isNaN, wordOf(width, nanFirst ? 0n : 2n ** BigInt(width) - 2n), rank) : rank;
}

export function hasAbsent({ dtypes, masked, skipNaN }: Ranking): boolean {
  return masked || (skipNaN && dtypes.some(isFloat));
}

/** Nothing if every item is present. */
export function presence({ dtypes, masked, skipNaN }: Ranking, loaded: readonly t.Term[]): t.Term | undefined {
  const nans = skipNaN ? dtypes.map((dtype, field) => isNaNBits(dtype, loaded[field]!)) : [];
  return t.allOf([masked ? t.ne(loaded[dtypes.length]!, 0) : undefined, ...nans.map((nan) => nan && t.not(nan))]);
}

/** The ranks of a key's fields, packed into as few words as they fit. The first word counts most. */
export interface RankWords {
  readonly key: string;
  /** How many low bits of each word are used. */
  readonly bits: readonly number[];
  /** From the keys' bits, then the mask. An absent item has all ones, which the first word of no other has. */
  of(loaded: readonly t.Term[]): t.Term[];
}

export function rankWords(ranking: Ranking): RankWords {
  const { dtypes, masked, skipNaN, descending = false, nanFirst = false } = ranking;
  const words: { bits: number; fields: [field: number, shift: number][] }[] = [];
  const reserve = (width: number): number => {
    if (!words[0] || words[0].bits + width > 64) words.unshift({ bits: 0, fields: [] });
    return (words[0]!.bits += width) - width;
  };
  for (let field = dtypes.length - 1; field >= 0; field--) {
    const shift = reserve(bitsOf(dtypes[field]!));
    words[0]!.fields.push([field, shift]);
  }
  // Integers use every rank, so absent ones need a bit of their own.
  if (hasAbsent(ranking) && !isFloat(dtypes[0]!)) reserve(1);

  return {
    key: `${dtypes} ${masked} ${skipNaN} ${descending} ${nanFirst}`,
    bits: words.map(({ bits }) => bits),
    of(loaded) {
      const present = presence(ranking, loaded);
      return words.map(({ bits, fields }) => {
        const parts = fields.map(([field, shift]) => {
          const rank = t.convert(fieldRank(dtypes[field]!, loaded[field]!, ranking), wordFor(bits));
          return shift ? t.shl(rank, shift) : rank;
        });
        const word = parts.length ? parts.reduce((all, part) => t.or(all, part)) : wordOf(bits, 0n);
        return present ? t.select(present, word, allOnes(bits)) : word;
      });
    },
  };
}

/** What a sort gives besides the keys. */
export type Rider = 'none' | 'values' | 'index';

/** For a `sort` plan on the bits of one key, padded to a word. */
export function sortKernel(dtype: DType, descending: boolean, rider: Rider): ItemKernel {
  const word = wordFor(bitsOf(dtype));
  const kernel = cachedItem(`sort ${dtype} ${descending} ${rider}`, () => ({
    inputs: [word],
    outputs: rider === 'none' ? [word] : [word, 'u32'],
    item: ([bits]) => [fieldRank(dtype, bits!, { descending })],
  }));
  // Values are an input of the plan, but not of `item`.
  return rider === 'values' ? { ...kernel, inputs: kernel.outputs } : kernel;
}

/** For keys that are their own ranks. */
export function plainSortKernel(word: Word, rider: Rider): ItemKernel {
  return sortKernel(word, false, rider);
}
