// Every CUDA classic through the real NVRTC, which needs no card.
import { expect, it } from 'vitest';
import { compileProgram } from '../../cuda/src/runtime';
import { sourceOf } from '../src/kernels';
import { CUDA_KERNELS } from '../src/kernels/cuda';

it.each(Object.keys(CUDA_KERNELS) as (keyof typeof CUDA_KERNELS)[])('compiles %s', async (kernel) => {
  const names = [`${kernel.replaceAll('-', '_')}_kernel`];
  const binary = await compileProgram({ source: sourceOf('cuda', kernel), names }, kernel === 'cluster' ? 90 : 75);
  expect(binary.symbols).toEqual(names);
});
