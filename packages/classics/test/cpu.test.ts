import { createContext } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import { expect, it } from 'vitest';
import { brentKungCounts, experiments, koggeStoneCounts } from '../src';
import { describeClassics } from './describe-classics';

const notesOf = describeClassics(cpu(), [1, 5, 20_011]);

it.each([2, 1000, 1024])('counts the additions and steps that the formulas give for %i items', async (length) => {
  expect(await notesOf('scan', 'kogge-stone', length)).toMatchObject(koggeStoneCounts(length));
  expect(await notesOf('scan', 'brent-kung', length)).toMatchObject(brentKungCounts(length));
});

it('has the counts of the textbook', () => {
  expect(koggeStoneCounts(1024)).toEqual({ additions: 1024 * 10 - 1023, steps: 10 });
  expect(brentKungCounts(1024)).toEqual({ additions: 2 * 1024 - 2 - 10, steps: 19 });
});

it('names each experiment once, and gives its source', () => {
  const keys = experiments.map(({ family, name, backend }) => `${family} ${name} ${backend}`);
  expect(new Set(keys).size).toBe(keys.length);
  expect(experiments.filter(({ source }) => source.length < 20)).toEqual([]);
});

it('refuses a wrong context, length or option, and a disposed trial', async () => {
  const ctx = await createContext({ backend: cpu() });
  const [onCpu, onCuda] = ['cpu', 'cuda'].map((name) => experiments.find(({ backend }) => backend === name)!);
  const refused = { code: 'invalid-argument' };
  await expect(onCuda!.prepare(ctx, 8)).rejects.toMatchObject(refused);
  for (const length of [0, 1.5, NaN, 2 ** 31]) await expect(onCpu!.prepare(ctx, length)).rejects.toMatchObject(refused);
  await expect(onCpu!.prepare(ctx, 8, { threads: 0 })).rejects.toMatchObject(refused);
  const trial = await onCpu!.prepare(ctx, 8);
  await trial.dispose();
  await expect(trial.verify()).rejects.toMatchObject({ code: 'disposed' });
  await ctx.dispose();
});
