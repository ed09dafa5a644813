// Random groups and times.
import { bitsOf, type Column, type DType, isBig, isFloat, makeColumn, NO_INDEX, rangeOf } from './dtypes';
import type { Random } from './random';

const SPREADS = {
  even: (random, count) => random.below(count),
  lopsided: (random, count) => (random.chance(0.97) ? count >> 1 : random.below(count)),
  zipf: (random, count) => Math.floor((count + 1) ** random.unit()) - 1,
  sorted: (_, count, share) => Math.floor(share * count),
} satisfies Record<string, (random: Random, count: number, share: number) => number>;

export type Spread = keyof typeof SPREADS;
export const ALL_SPREADS = Object.keys(SPREADS) as Spread[];

interface GroupRecipe {
  readonly spread?: Spread;
  readonly dtype?: DType;
  /** The share of items that are in no group. Unsigned bytes and words have no way to say so. */
  readonly none?: number;
}

export function randomGroups(random: Random, length: number, count: number, recipe: GroupRecipe = {}): Column {
  const { spread = 'even', dtype = 'u32', none = 0 } = recipe;
  const noGroup = dtype === 'u32' ? NO_INDEX : -1;
  return makeColumn(dtype, length, (i) => (random.chance(none) ? noGroup : SPREADS[spread](random, count, i / length)));
}

/** From one time to the next. The mean is about 1. */
const PACES = {
  steady: (random) => 2 * random.unit(),
  tied: (random) => (random.chance(0.25) ? 4 : 0),
  bursty: (random) => (random.chance(0.002) ? 900 * random.unit() : random.chance(0.1) ? random.unit() : 0),
} satisfies Record<string, (random: Random) => number>;

export type Pace = keyof typeof PACES;
export const ALL_PACES = Object.keys(PACES) as Pace[];

/** Times that never fall. Floats cross 0; integers start at their type's lowest value, and stop at its highest. */
export function randomTimes(random: Random, dtype: DType, length: number, pace: Pace): Column {
  let elapsed = 0;
  return makeColumn(dtype, length, () => {
    elapsed += PACES[pace](random);
    if (isFloat(dtype)) return elapsed - length / 4;
    const time =
      BigInt(rangeOf(dtype)[0]) + BigInt(Math.min(Math.floor(elapsed), 2 ** Math.min(bitsOf(dtype), 52) - 1));
    return isBig(dtype) ? time : Number(time);
  });
}

/** The same times, dealt out so that they rise within each part and fall between them. */
export function staggered({ dtype, items }: Column, parts: readonly { positions: readonly number[] }[]): Column {
  const dealt = items.slice();
  for (const { positions } of parts) positions.forEach((position, k) => (dealt[position] = items[k]!));
  return { dtype, items: dealt };
}
