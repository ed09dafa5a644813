// An oracle is worth only what it rejects: here no kernel runs, so every result is missing.
import { createContext } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import { expect, it, vi } from 'vitest';
import { experiments } from '../src';

const idle = vi.hoisted(() => async () => ({ run() {}, async wait() {} }));
vi.mock('../src/machines/cpu', () => ({ loadOnCpu: idle }));
vi.mock('../src/machines/cuda', () => ({ loadOnCuda: idle }));

const textbook = experiments.filter(({ backend, name }) => backend !== 'webgpu' && !name.includes('ours'));

it.each(textbook)('$family: $name on $backend fails when its kernels do nothing', async (experiment) => {
  const ctx = await createContext({ backend: { ...cpu(), name: experiment.backend } });
  const trial = await experiment.prepare(ctx, 100);
  await expect(trial.verify()).rejects.toThrow(/but should be/);
  await ctx.dispose();
});
