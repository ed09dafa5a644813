// Each diagram ends in the right answer.
import { brentKungCounts, koggeStoneCounts } from '@upsweep/classics';
import { describe, expect, it } from 'vitest';
import { ALGORITHMS, ITEMS } from '../src/diagrams/algorithms';

type Name = keyof typeof ALGORITHMS;

const sum = (items: number[]): number => items.reduce((total, item) => total + item, 0);

describe.each([[ITEMS], [[99, 4, 58, 12, 7, 31, 4, 86]], [[0, 3, 1, 2, 0, 0, 3, 1]]])('on %j', (items) => {
  const prefixes = items.map((_, i) => sum(items.slice(0, i + 1)));
  const answers: Record<Name, number[]> = {
    interleaved: [sum(items)],
    sequential: [sum(items)],
    'kogge-stone': prefixes,
    'brent-kung': prefixes,
    halo: items.map((_, i) => sum(items.slice(i, i + 3))),
    ballot: [...items.keys()].filter((i) => items[i]! > 3),
    radix: [...items].sort((a, b) => a - b),
  };
  it.each(Object.keys(answers) as Name[])('%s', (name) => {
    const { cells } = ALGORITHMS[name](items).steps.at(-1)!;
    expect(cells.map(({ value }) => value)).toEqual(answers[name]);
  });
});

it.each([
  ['kogge-stone', koggeStoneCounts],
  ['brent-kung', brentKungCounts],
] as const)('%s takes the additions and steps of its kernel', (name, counts) => {
  const steps = ALGORITHMS[name](ITEMS).steps.slice(1);
  const additions = steps.flatMap(({ cells }) => cells).filter(({ kind }) => kind === 'written').length;
  expect({ additions, steps: steps.length }).toEqual(counts(ITEMS.length));
});
