// Inputs for votes and selection, made so that a chosen pattern of items passes.
import type { Term, Test } from './api';
import { isPresent, randomMask } from './data';
import { bitsOf, type Column, type DType, isBig, isFloat, makeColumn, type Value, valuesOf } from './dtypes';
import type { Random } from './random';

type Pattern = (random: Random, length: number) => (position: number) => boolean;

const one: Pattern = (random, length) => {
  const chosen = random.pick([0, length - 1, random.below(length), random.below(length)]);
  return (i) => i === chosen;
};

const PATTERNS = {
  half: (random) => () => random.chance(0.5),
  one,
  all: () => () => true,
  clumps: (random, length) => {
    let passing = false;
    return () => (passing = passing !== random.chance(5 / length));
  },
  'all but one': (random, length) => {
    const isChosen = one(random, length);
    return (i) => !isChosen(i);
  },
  none: () => () => false,
  few: (random) => () => random.chance(0.01),
} satisfies Record<string, Pattern>;

type PatternName = keyof typeof PATTERNS;
export const PATTERN_NAMES = Object.keys(PATTERNS) as PatternName[];

export interface Electorate {
  readonly dtype: DType;
  /** Whether there is a test, rather than the default of "is not zero". */
  readonly tested?: boolean;
  readonly masked?: boolean;
}

export interface Voters {
  readonly column: Column;
  readonly test: ((item: Term) => Test) | undefined;
  readonly mask: Uint32Array | undefined;
  readonly description: string;
  readonly values: ArrayLike<Value>;
  passes(position: number): boolean;
  present(position: number): boolean;
}

function passingValue(random: Random, dtype: DType): Value {
  if (isBig(dtype)) return (random.big() >> 2n) | 64n;
  return isFloat(dtype) ? 64 + 60 * random.unit() : (random.word() >>> (33 - bitsOf(dtype))) | 64;
}

export function randomVoters(random: Random, electorate: Electorate, length: number, pattern: PatternName): Voters {
  const { dtype, tested, masked } = electorate;
  const limit = tested ? 30.5 + random.below(30) : 0;
  const shouldPass = PATTERNS[pattern](random, length);
  const failing = (): number => (tested ? random.below(30) : random.chance(0.5) ? 0 : -0);
  const column = makeColumn(dtype, length, (i) => (shouldPass(i) ? passingValue(random, dtype) : failing()));
  const values = valuesOf(column);
  const mask = masked ? randomMask(random, length) : undefined;
  return {
    column,
    values,
    mask,
    test: tested ? (item) => item.gt(limit) : undefined,
    description: `${length} of ${dtype}, ${pattern} above ${limit}${masked ? ', masked' : ''}`,
    passes: (i) => values[i]! > limit,
    present: (i) => isPresent(mask, i),
  };
}

export function describeElectorate({ dtype, tested, masked }: Electorate): string {
  return `${dtype}${tested ? ' with a test' : ''}${masked ? ' under a mask' : ''}`;
}

export function sameValueZero(a: Value, b: Value): boolean {
  return a === b || Object.is(a, b);
}
