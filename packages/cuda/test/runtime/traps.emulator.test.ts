// The emulator vouches for every kernel in CI, so it has to catch what it claims to, and agree with CUDA's manual.
import { compileKernel } from '@upsweep/cuda';
import { emulatorEnv } from '@upsweep/cuda-emulator';
import { describe, expect, it } from 'vitest';
import { openContext, useEnv } from './support';

Object.assign(process.env, emulatorEnv(), { UPSWEEP_CUDA_POOL: '0' });

const POISON = 0xfff7a5e7;

/** Runs two blocks of 64 threads on 128 zeroed words, with 64 bytes of dynamic shared memory. */
async function run(body: string): Promise<number[]> {
  const ctx = await openContext();
  const source = `__global__ void probe(unsigned* x) {
    extern __shared__ unsigned dynamic[];
    unsigned t = threadIdx.x, lane = t % 32, &out = x[blockIdx.x * 64 + t];
    ${body}
  }`;
  const probe = await compileKernel(ctx, { source, name: 'probe', parameters: ['u32[]'] });
  const x = await ctx.alloc('u32', 128);
  await probe.launch({ grid: 2, block: 64, sharedBytes: 64, args: [x] });
  return [...(await x.read())];
}

describe('the emulator', () => {
  it.each<[string, (lane: number) => number]>([
    ['out = __shfl_sync(~0u, lane, 11, 8);', (lane) => (lane & ~7) + 3],
    ['out = __shfl_up_sync(~0u, lane, 3, 16);', (lane) => (lane % 16 < 3 ? lane : lane - 3)],
    ['out = __shfl_down_sync(~0u, lane + 0.5, 3) * 2;', (lane) => 2 * (lane > 28 ? lane : lane + 3) + 1],
    ['out = __match_any_sync(~0u, lane / 4);', (lane) => (15 << (lane & ~3)) >>> 0],
    ['out = __reduce_min_sync(lane < 8 ? 255 : ~255u, int(lane) - 4);', (lane) => (lane < 8 ? 2 ** 32 - 4 : 4)],
    ['if (lane >= 5) return; out = __ballot_sync(~0u, lane != 1);', (lane) => (lane < 5 ? 0b11101 : 0)],
    ['if (lane % 4 == 1) out = __activemask();', (lane) => (lane % 4 === 1 ? 0x22222222 : 0)],
    ['out = __syncthreads_count(t < 41);', () => 41],
    ['if (lane < 2) out = __shfl_sync(3, lane, 7);', (lane) => (lane < 2 ? POISON : 0)],
    ['__shared__ unsigned s[2]; out = s[t % 2] & dynamic[0]; __syncthreads(); s[0] = dynamic[0] = 0;', () => POISON],
  ])('computes %s', async (body, expected) => {
    expect(await run(body)).toEqual(Array.from({ length: 128 }, (_, index) => expected(index % 32)));
  });

  it('shows a missing barrier, whichever way the data flows', async () => {
    const race = (from: number): string =>
      `__shared__ unsigned s; if (t == ${from}) s = 1; asm("" ::: "memory"); out = s;`;
    expect(await run(race(0))).toContain(POISON);
    expect(await run(race(63))).toContain(POISON);
  });

  it.each([
    ['x[128] = 1;', /write of 4 bytes at offset 512 of 512 bytes of device memory/],
    ['out = x[-1];', /read of 4 bytes at offset -4/],
    ['out = dynamic[t];', /of 64 bytes of dynamic shared memory/],
    ['__shared__ unsigned s[63]; s[t] = t; __syncthreads(); out = s[0];', /index 63, outside its array/],
    ['*(uint4*)(x + 2) = make_uint4(1, 2, 3, 4);', /misaligned access at offset 8/],
    ['if (lane) __syncwarp(); __syncthreads();', /deadlock/],
    ['__syncwarp(1);', /mask lacks its own lane/],
    ['if (blockIdx.x) x[0] = 1; else while (!*(volatile unsigned*)x) {}', /waiting for a later block/],
  ])('traps %s', async (body, message) => {
    if (body.includes('while')) useEnv({ UPSWEEP_EMULATOR_TIMEOUT_MS: '50' });
    await expect(run(body)).rejects.toMatchObject({ code: 'device-lost', message: expect.stringMatching(message) });
  });
});
