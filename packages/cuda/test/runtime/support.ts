// What the driver's tests share: contexts that clean up after themselves, a few kernels, and child processes.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Context, createContext } from '@upsweep/core';
import { compileKernel, cuda } from '@upsweep/cuda';
import { onTestFinished, vi } from 'vitest';

export const PACKAGE = fileURLToPath(new URL('../..', import.meta.url));

export const SCALE = {
  source: `__global__ void scale(float* x, float by, unsigned length) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < length) x[i] *= by;
  }`,
  name: 'scale',
  parameters: ['f32[]', 'f32', 'u32'],
} as const;

/** Adds 1 to `counter[0]` after about that many milliseconds. */
export const SLOW = {
  source: `__global__ void slow(unsigned* counter, unsigned milliseconds) {
    unsigned before = *(volatile unsigned*)counter;
    for (unsigned i = 0; i < milliseconds; i++) __nanosleep(1000000);
    *(volatile unsigned*)counter = before + 1;
  }`,
  name: 'slow',
  parameters: ['u32[]', 'u32'],
} as const;

/** Sets variables until the test ends. */
export function useEnv(variables: Record<string, string>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'upsweep-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function openContext(): Promise<Context> {
  const ctx = await createContext({ backend: cuda() });
  onTestFinished(() => ctx.dispose());
  return ctx;
}

/** Gives a function that keeps the device busy, so that the calls after it are certainly still in flight. */
export async function busyMaker(ctx: Context): Promise<(milliseconds: number) => Promise<void>> {
  const [slow, counter] = await Promise.all([compileKernel(ctx, SLOW), ctx.alloc('u32', 1)]);
  return (milliseconds) => slow.launch({ grid: 1, block: 1, args: [counter, milliseconds] });
}

/** Doubles three numbers with a kernel of the user's, as proof that the context works. */
export async function doubled(ctx: Context): Promise<number[]> {
  const [scale, x] = await Promise.all([compileKernel(ctx, SCALE), ctx.upload(Float32Array.of(1, 2, 3))]);
  await scale.launch({ grid: 1, block: 32, args: [x, 2, 3] });
  return [...(await x.read())];
}

/** Bytes that repeat at no power of two, so that a piece in the wrong place shows. */
export function patternBytes(length: number, seed: number): Uint8Array<ArrayBuffer> {
  const period = Uint8Array.from({ length: 8191 }, (_, index) => Math.imul(index + seed, 0x9e3779b1) >>> 24);
  return new Uint8Array(Buffer.alloc(length, period));
}

export function sameBytes(left: Uint8Array, right: Uint8Array): boolean {
  return Buffer.compare(left, right) === 0;
}

/** Runs Node on the built packages. The code is null for a process that hung or crashed. */
export function runNode(
  args: readonly string[],
  { env = {}, cwd = PACKAGE }: { env?: Record<string, string>; cwd?: string } = {},
): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, timeout: 120_000 };
    execFile(process.execPath, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout: stdout.trim(), stderr }),
    );
  });
}

export const IMPORTS = `
  import { createContext, ops } from '@upsweep/core';
  import { compileKernel, cuda } from '@upsweep/cuda';`;

export function runScript(body: string, env?: Record<string, string>): ReturnType<typeof runNode> {
  return runNode(['--input-type=module', '-e', `${IMPORTS}\n${body}`], { env });
}
