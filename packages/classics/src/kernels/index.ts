// Finds a kernel's text by backend and name.
import type { BackendName } from '../experiment';
import { CPU_KERNELS } from './cpu';
import { CUDA_KERNELS } from './cuda';
import { WGSL_KERNELS } from './wgsl';

export type KernelName = keyof typeof CPU_KERNELS | keyof typeof WGSL_KERNELS | keyof typeof CUDA_KERNELS;

const FILES: Record<BackendName, Partial<Record<KernelName, readonly string[]>>> = {
  cpu: CPU_KERNELS,
  webgpu: WGSL_KERNELS,
  cuda: CUDA_KERNELS,
};

/** The kernels' files as one text, with a file that several use given once. */
export function sourceOf(backend: BackendName, ...kernels: readonly KernelName[]): string {
  return [...new Set(kernels.flatMap((kernel) => FILES[backend][kernel]!))].join('\n');
}
