// Transfers and the pool, on whichever device the environment names.
import { setImmediate } from 'node:timers/promises';
import { copyOnDevice, deviceMemory, deviceProperties, uploadPageable } from '@upsweep/cuda';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openDevice } from '../../src/runtime';
import { busyMaker, doubled, openContext, patternBytes, sameBytes, useEnv } from './support';

const MIB = 2 ** 20;

export function describeTransfers(): void {
  describe('transfers', () => {
    it('carry every size around the slots, at odd offsets, and leave the neighbours alone', async () => {
      const ctx = await openContext();
      for (const length of [1, 2 ** 17, 2 ** 17 + 1, 2 ** 19 + 3, 4 * MIB, 4 * MIB + 1, 37 * MIB + 5]) {
        const array = await ctx.alloc('u8', length + 6);
        const data = patternBytes(length + 1, length).subarray(1);
        await array.subarray(3, length + 3).write(data);
        const whole = await array.read();
        expect(sameBytes(whole.subarray(3, -3), data), `${length} bytes`).toBe(true);
        expect([...whole.subarray(0, 3), ...whole.subarray(-3)]).toEqual([0, 0, 0, 0, 0, 0]);
        array.dispose();
      }
    });

    it('join thousands of pieces, empty and long ones among them, and refuse one that is detached', async () => {
      const device = await openDevice(0);
      onTestFinished(() => device.close());
      const lengths = Array.from({ length: 3000 }, (_, index) => (index === 77 ? 9 * MIB : (index % 5) * 2047));
      const bytes = lengths.map(patternBytes);
      const whole = Buffer.concat(bytes);
      const pieces = bytes.map((piece) => (piece.length % 4 ? piece : new Float32Array(piece.buffer)));
      const [buffer, copy] = [await device.alloc(whole.length + 3, false), new Uint8Array(whole.length)];
      await device.writePieces(buffer, 3, pieces);
      await device.read(buffer, 3, copy);
      expect(sameBytes(copy, whole)).toBe(true);

      const writing = device.writePieces(buffer, 0, pieces);
      structuredClone(pieces[2999], { transfer: [pieces[2999]!.buffer] });
      await expect(writing).rejects.toMatchObject({ code: 'invalid-argument' });
    });

    it('reuse no slot that a busy device has yet to read', async () => {
      const device = await openDevice(0);
      onTestFinished(() => device.close());
      const source = '__global__ void nap(int) { for (int i = 0; i < 60; i++) __nanosleep(1000000); }';
      const [nap] = await device.compile('nap', () => ({ source, names: ['nap'] }));
      const pieces = Array.from({ length: 50 }, (_, index) => patternBytes(index % 4 ? 100 : MIB, index));
      const buffers = [];
      for (const piece of pieces) buffers.push(await device.alloc(piece.length, false));

      device.launch(nap!, 1, 1, 0, new Int32Array(1));
      for (const [index, piece] of pieces.entries()) await device.write(buffers[index]!, 0, piece);
      device.launch(nap!, 1, 1, 0, new Int32Array(1));
      const copies = pieces.map((piece) => new Uint8Array(piece.length));
      await Promise.all(buffers.map((buffer, index) => device.read(buffer, 0, copies[index]!)));
      expect(copies.map((copy, index) => sameBytes(copy, pieces[index]!))).not.toContain(false);
    });

    it('read small results only after their kernels, in more buffers than there are mailboxes', async () => {
      useEnv({ UPSWEEP_CUDA_POOL: '1' });
      const device = await openDevice(0);
      onTestFinished(() => device.close());
      const source = `struct Note { unsigned* to; unsigned value; };
        __global__ void post(Note note) { __nanosleep(300000); *note.to = note.value; }`;
      const [post] = await device.compile('post', () => ({ source, names: ['post'] }));
      for (const round of [100, 200]) {
        const buffers = [];
        for (let index = 0; index < 40; index++) buffers.push(await device.alloc(4, false, true));
        for (const [index, { address }] of buffers.entries()) {
          device.launch(post!, 1, 1, 0, BigUint64Array.of(BigInt(address), BigInt(round + index)));
        }
        const words = buffers.map(() => new Uint32Array(1));
        await Promise.all(buffers.map((buffer, index) => device.read(buffer, 0, new Uint8Array(words[index]!.buffer))));
        expect(words.map(([word]) => word)).toEqual(buffers.map((_, index) => round + index));
        for (const buffer of buffers) device.free(buffer);
      }
      expect(device.memoryUsage().usedBytes).toBe(0);
    });

    it.each([
      ['an upload', 'detached'],
      ['an upload', 'shrunk'],
      ['a download', 'detached'],
      ['a download', 'shrunk'],
    ])('refuse %s whose array is %s half way, and work on', async (direction, fate) => {
      const ctx = await openContext();
      const [keepBusy, array] = await Promise.all([busyMaker(ctx), ctx.alloc('u8', 40 * MIB)]);
      await array.subarray(0, MIB).read();
      const Resizable = ArrayBuffer as unknown as new (
        bytes: number,
        options: object,
      ) => ArrayBuffer & { resize(to: number): void };
      const buffer = new Resizable(array.length, { maxByteLength: array.length });
      const host = new Uint8Array(buffer, 0, array.length);

      await keepBusy(150);
      const copying = direction === 'an upload' ? array.write(host) : array.read(host);
      await setImmediate();
      if (fate === 'shrunk') buffer.resize(8);
      else structuredClone(buffer, { transfer: [buffer] });
      await expect(copying).rejects.toMatchObject({
        code: 'invalid-argument',
        message: expect.stringMatching(/detached or shrunk/),
      });
      expect(await doubled(ctx)).toEqual([2, 4, 6]);
    });

    it('have baselines that copy the same bytes', async () => {
      const ctx = await openContext();
      const data = patternBytes(MIB + 1, 7);
      const [first, second] = await Promise.all([ctx.alloc('u8', data.length), ctx.alloc('u8', data.length)]);
      await uploadPageable(ctx, first, data);
      await copyOnDevice(ctx, second, first);
      expect(sameBytes(await second.read(), data)).toBe(true);
      await expect(copyOnDevice(ctx, first.subarray(1), first.subarray(0, -1))).rejects.toThrow(/overlap/);
      await expect(uploadPageable(ctx, first.subarray(1), data)).rejects.toThrow(/bytes/);
    });
  });
}

export function describePool(): void {
  describe('the pool', () => {
    it('zeroes a block that it hands out again', async () => {
      useEnv({ UPSWEEP_CUDA_POOL: '1' });
      const ctx = await openContext();
      (await ctx.upload(new Uint32Array(100).fill(7))).dispose();
      const held = deviceMemory(ctx);
      expect(await (await ctx.alloc('u32', 99)).read()).toEqual(new Uint32Array(99));
      expect(deviceMemory(ctx).usedBytes).toBe(held.usedBytes + held.pooledBytes);
    });

    it('stays flat over ten thousand allocations', async () => {
      useEnv({ UPSWEEP_CUDA_POOL: '1' });
      const ctx = await openContext();
      const churn = async (count: number): Promise<number> => {
        for (let index = 0; index < count; index++) (await ctx.upload(new Float32Array(1 + (index % 500)))).dispose();
        const { usedBytes, pooledBytes } = deviceMemory(ctx);
        return usedBytes + pooledBytes;
      };
      const warm = await churn(500);
      expect(await churn(10_000)).toBeLessThanOrEqual(warm);
    });

    it('runs out of memory, works on, and takes idle blocks back from another context', async () => {
      useEnv({ UPSWEEP_CUDA_POOL: '1' });
      const [ctx, other] = [await openContext(), await openContext()];
      const length = Math.floor(deviceProperties(ctx).memoryBytes / 10 / 8);
      const kept = await ctx.upload(Float32Array.of(4, 5));
      const hoard = [];
      let failure: unknown;
      try {
        while (hoard.length <= 10) hoard.push(await ctx.alloc('f64', length));
      } catch (error) {
        failure = error;
      }
      expect(failure).toMatchObject({ code: 'out-of-memory' });
      expect(await kept.read()).toEqual(Float32Array.of(4, 5));
      expect(await doubled(ctx)).toEqual([2, 4, 6]);

      for (const array of hoard.splice(0, 2)) array.dispose();
      expect(deviceMemory(ctx).pooledBytes).toBeGreaterThanOrEqual(2 * 8 * length);
      const larger = await other.alloc('f64', Math.floor(length * 1.5));
      expect(await larger.subarray(-1).read()).toEqual(Float64Array.of(0));
      expect(deviceMemory(ctx).pooledBytes).toBe(0);
    });
  });
}
