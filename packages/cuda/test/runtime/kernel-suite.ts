// Users' own kernels, on whichever device the environment names.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileKernel, deviceProperties, type Launch, launchOnStreams, timeOnDevice } from '@upsweep/cuda';
import { describe, expect, it } from 'vitest';
import { busyMaker, doubled, openContext, SCALE, scratchFolder, SLOW, useEnv } from './support';

const SCALARS = `__global__ void scalars(double* out, long long* wide, signed char a, unsigned char b, short c,
    unsigned short d, int e, double f, unsigned g, long long h, float i, unsigned long long j) {
  out[0] = a; out[1] = b; out[2] = c; out[3] = d; out[4] = e; out[5] = f; out[6] = g; out[7] = i;
  wide[0] = h; wide[1] = j;
}`;

const REVERSE = `template <int STEP> __global__ void reverse(unsigned* x, unsigned length) {
  extern __shared__ unsigned tile[];
  unsigned first = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  x += (blockIdx.y * gridDim.x + blockIdx.x) * length;
  for (unsigned i = first; i < length; i += STEP) tile[i] = x[i];
  __syncthreads();
  for (unsigned i = first; i < length; i += STEP) x[i] = tile[length - 1 - i];
}`;

const MEET = `__global__ void meet(unsigned* arrived, unsigned* seen) {
  __shared__ unsigned mine;
  if (threadIdx.x == 0) {
    mine = blockIdx.x;
    atomicAdd(arrived, 1u);
    while (atomicAdd(arrived, 0u) < gridDim.x) __nanosleep(20);
  }
  __syncthreads();
  if (threadIdx.x == 63) seen[blockIdx.x] = mine + gridDim.x;
}`;

const NEIGHBOUR = `__global__ void neighbour(unsigned* seen) {
  __shared__ unsigned mine;
  if (threadIdx.x == 0) mine = blockIdx.x;
  __cluster_barrier_arrive();
  __cluster_barrier_wait();
  unsigned next = (__clusterRelativeBlockRank() + 1) % __clusterSizeInBlocks();
  if (threadIdx.x == 40) seen[blockIdx.x] = *(unsigned*)__cluster_map_shared_rank(&mine, next);
  __cluster_barrier_arrive();
  __cluster_barrier_wait();
}`;

export function describeKernels(): void {
  describe("a user's kernel", () => {
    it('runs in call order, on a view, with nothing awaited and its array disposed', async () => {
      const ctx = await openContext();
      const [scale, x] = await Promise.all([compileKernel(ctx, SCALE), ctx.alloc('f32', 4)]);
      const calls = [
        x.write(Float32Array.of(1, 2, 3, 4)),
        scale.launch({ grid: 1, block: 32, args: [x.subarray(1), 10, 2] }),
        x.read(),
        scale.launch({ grid: 2, block: 2, args: [x, 0.5, 4] }),
        scale.launch({ grid: 0, block: 2, args: [x, 0, 4] }),
        x.read(),
      ];
      x.dispose();
      const results = (await Promise.all(calls)).filter(Boolean);
      expect(results).toEqual([Float32Array.of(1, 20, 30, 4), Float32Array.of(0.5, 10, 15, 2)]);
    });

    it('takes scalars of every type', async () => {
      const ctx = await openContext();
      const kernel = await compileKernel(ctx, {
        source: SCALARS,
        name: 'scalars',
        parameters: ['f64[]', 'i64[]', 'i8', 'u8', 'i16', 'u16', 'i32', 'f64', 'u32', 'i64', 'f32', 'u64'],
      });
      const [out, wide] = await Promise.all([ctx.alloc('f64', 8), ctx.alloc('i64', 2)]);
      const args = [out, wide, -128, 255, -3, 65535, -5, 0.1, 2 ** 32 - 1, -(2n ** 63n), 0.1, 2 ** 40] as const;
      await kernel.launch({ grid: 1, block: 1, args });
      expect([...(await out.read())]).toEqual([-128, 255, -3, 65535, -5, 0.1, 2 ** 32 - 1, Math.fround(0.1)]);
      expect([...(await wide.read())]).toEqual([-(2n ** 63n), 2n ** 40n]);
    });

    it('may be a template, with three dimensions and over 48 KiB of dynamic shared memory', async () => {
      const ctx = await openContext();
      const kernel = await compileKernel(ctx, { source: REVERSE, name: 'reverse<64>', parameters: ['u32[]', 'u32'] });
      const length = 15_000;
      const x = await ctx.upload(Uint32Array.from({ length: 6 * length }, (_, index) => index));
      await kernel.launch({ grid: [3, 2], block: [8, 4, 2], sharedBytes: 4 * length, args: [x, length] });
      const flipped = (index: number): number => index + length - 1 - 2 * (index % length);
      expect((await x.read()).findIndex((value, index) => value !== flipped(index))).toBe(-1);
      expect(kernel.occupancy(64, 4 * length)).toBeLessThan(kernel.occupancy(64));
    });

    it('launches cooperatively, as far as the blocks fit', async () => {
      const ctx = await openContext();
      const meet = await compileKernel(ctx, { source: MEET, name: 'meet', parameters: ['u32[]', 'u32[]'] });
      const grid = meet.occupancy(64) * deviceProperties(ctx).multiprocessors;
      const args = await Promise.all([ctx.alloc('u32', 1), ctx.alloc('u32', grid)]);
      await meet.launch({ grid, block: 64, cooperative: true, args });
      expect(await args[1].read()).toEqual(Uint32Array.from({ length: grid }, (_, block) => block + grid));
      await expect(meet.launch({ grid: grid + 1, block: 64, cooperative: true, args })).rejects.toThrow(/room for/);
    });

    it('launches in clusters, where the device has them', async () => {
      const ctx = await openContext();
      const seen = await ctx.alloc('u32', 8);
      if (deviceProperties(ctx).computeCapability < 90) {
        const slow = await compileKernel(ctx, SLOW);
        const launching = slow.launch({ grid: 8, block: 1, cluster: 4, args: [seen, 0] });
        return expect(launching).rejects.toMatchObject({ code: 'unsupported' });
      }
      const kernel = await compileKernel(ctx, { source: NEIGHBOUR, name: 'neighbour', parameters: ['u32[]'] });
      await kernel.launch({ grid: 8, block: 64, cluster: 4, args: [seen] });
      expect([...(await seen.read())]).toEqual([1, 2, 3, 0, 5, 6, 7, 4]);
    });

    it('runs on several streams, after earlier calls and before later ones', async () => {
      const ctx = await openContext();
      const [kernel, counters] = await Promise.all([compileKernel(ctx, SLOW), ctx.alloc('u32', 40)]);
      const bump = (index: number, wait: number) => ({
        kernel,
        grid: 1,
        block: 1,
        args: [counters.subarray(index), wait],
      });
      void kernel.launch({ grid: 1, block: 1, args: [counters, 20] });
      void launchOnStreams(
        ctx,
        Array.from({ length: 40 }, (_, index) => [bump(index, 5), bump(index, 0)]),
      );
      expect([...(await counters.read())]).toEqual([3, ...Array(39).fill(2)]);
    });

    it('leaves the event loop free while it runs, and is timed by the device', async () => {
      const ctx = await openContext();
      const keepBusy = await busyMaker(ctx);
      let turns = 0;
      const timer = setInterval(() => turns++, 1);
      const milliseconds = await timeOnDevice(ctx, () => keepBusy(200)).finally(() => clearInterval(timer));
      expect(turns).toBeGreaterThan(0);
      expect(milliseconds).toBeGreaterThan(20);
    });

    it('that does not compile rejects with the log, and the context works on', async () => {
      const ctx = await openContext();
      const broken = compileKernel(ctx, { ...SCALE, source: SCALE.source.replace('*= by', '*= missing') });
      await expect(broken).rejects.toMatchObject({ code: 'internal', message: expect.stringContaining('missing') });
      expect(await doubled(ctx)).toEqual([2, 4, 6]);
    });

    it('is refused when its parameters are declared wrongly', async () => {
      const ctx = await openContext();
      await expect(compileKernel(ctx, { ...SCALE, parameters: ['f32[]', 'f32'] })).rejects.toThrow(/lists 2 types/);
      await expect(compileKernel(ctx, { ...SCALE, parameters: ['f64[]', 'f32', 'u32'] })).rejects.toThrow(/\[0\] is/);
      await expect(compileKernel(ctx, { ...SCALE, parameters: ['f32[]', 'u32', 'u32'] })).rejects.toThrow(/\[1\] is/);
      await expect(compileKernel(ctx, { ...SCALE, name: 'scale)>; //' })).rejects.toThrow(/name must/);
      await expect(compileKernel(ctx, { ...SCALE, parameters: ['float' as 'f32'] })).rejects.toThrow(/Use one of/);
    });

    it('refuses a wrong launch by name, and the context works on', async () => {
      const [ctx, other] = [await openContext(), await openContext()];
      const scale = await compileKernel(ctx, SCALE);
      const [x, gone, integers] = await Promise.all([ctx.alloc('f32', 4), ctx.alloc('f32', 4), ctx.alloc('i32', 4)]);
      gone.dispose();
      const mistakes: [object, RegExp][] = [
        [{ args: [x, 2] }, /list of 3/],
        [{ args: [new Float32Array(4), 2, 4] }, /args\[0\] must be a DeviceArray/],
        [{ args: [integers, 2, 4] }, /array of i32/],
        [{ args: [await other.alloc('f32', 4), 2, 4] }, /another context/],
        [{ args: [gone, 2, 4] }, /disposed/],
        [{ args: [x, '2', 4] }, /args\[1\] must be a number/],
        [{ args: [x, 2, -1] }, /u32 can hold/],
        [{ args: [x, 2, 0.5] }, /u32 can hold/],
        [{ grid: 1.5 }, /grid must/],
        [{ grid: [1, 65536] }, /grid\[1\]/],
        [{ block: [64, 64] }, /threads in a block/],
        [{ sharedBytes: 2 ** 20 }, /sharedBytes/],
        [{ grid: 3, cluster: 2 }, /does not divide/],
        [{ blocks: 1 }, /Did you mean "block"/],
      ];
      for (const [mistake, message] of mistakes) {
        const launch = { grid: 1, block: 4, args: [x, 2, 4], ...mistake } as unknown as Launch<typeof SCALE.parameters>;
        await expect(scale.launch(launch)).rejects.toThrow(message);
      }
      await expect(launchOnStreams(other, [[{ kernel: scale, grid: 1, block: 1, args: [] }]])).rejects.toThrow(
        /kernel/,
      );
      expect(await doubled(ctx)).toEqual([2, 4, 6]);
    });
  });
}

export function describeDiskCache(): void {
  describe('the disk cache', () => {
    it('serves a later context, and mends entries that are damaged', async () => {
      const folder = scratchFolder();
      useEnv({ UPSWEEP_CUDA_CACHE: folder });
      expect(await doubled(await openContext())).toEqual([2, 4, 6]);
      const entry = join(folder, readdirSync(folder)[0]!);
      const [whole, written] = [readFileSync(entry), statSync(entry)];
      expect(await doubled(await openContext())).toEqual([2, 4, 6]);
      expect(statSync(entry).ino).toBe(written.ino);

      const flipped = whole.map((byte, index) => (index === whole.length >> 1 ? ~byte : byte));
      for (const damaged of [flipped, whole.subarray(0, 100), new Uint8Array(0)]) {
        writeFileSync(entry, damaged);
        expect(await doubled(await openContext())).toEqual([2, 4, 6]);
        expect(readFileSync(entry).equals(damaged)).toBe(false);
        expect(readdirSync(folder)).toHaveLength(1);
      }
    });

    it('does without a folder that cannot be written', async () => {
      const file = join(scratchFolder(), 'file');
      writeFileSync(file, '');
      useEnv({ UPSWEEP_CUDA_CACHE: join(file, 'cache') });
      expect(await doubled(await openContext())).toEqual([2, 4, 6]);
    });
  });
}
