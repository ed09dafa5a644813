import { createContext, ops, registerBackend, UpsweepError } from '@upsweep/core';
import { unavailable } from '@upsweep/core/backend';
import { describe, expect, it } from 'vitest';
import { reference } from './support/reference-backend';

const failing = (error) => () => {
  throw error;
};
const broken = (name) => reference({ name, faults: { open: failing(unavailable(`No ${name}.`, 'Install one.')) } });
const codeOf = (promise) =>
  promise.then(
    () => 'resolved',
    (error) => error.code,
  );

describe('choosing a backend', () => {
  it('lists each reason and remedy when none opens', async () => {
    await expect(createContext()).rejects.toThrow('No backend is registered');
    await expect(createContext({ backend: [broken('a'), broken('b')] })).rejects.toMatchObject({
      code: 'backend-unavailable',
      message: 'No backend opened.\n- a: No a. Install one.\n- b: No b. Install one.',
    });
  });

  it('takes an emulated GPU only if nothing later opens, or by name', async () => {
    const emulated = reference({ name: 'emulated', software: true });
    registerBackend(broken('first'), emulated, broken('last'));
    expect((await createContext()).info).toMatchObject({
      name: 'emulated',
      skipped: [{ name: 'first' }, { name: 'last' }],
    });
    registerBackend(reference({ name: 'last' }));
    expect((await createContext()).info).toMatchObject({
      name: 'last',
      skipped: [{ name: 'first' }, { name: 'emulated' }],
    });
    expect(emulated.stats.closed).toBe(1);
    expect((await createContext({ backend: ['emulated', 'last'] })).info.name).toBe('emulated');
    await expect(createContext({ backend: 'other' })).rejects.toThrow('registered: first, emulated, last');
  });
});

describe('faults', () => {
  it.each(['alloc', 'write', 'prepare', 'run', 'read'])(
    'frees everything and works on after a failed %s',
    async (command) => {
      const faults = {};
      const plugin = reference({ faults, hostChunkBytes: 128 });
      const ctx = await createContext({ backend: plugin });
      const x = new Int32Array(100).fill(1);
      for (let allowed = 0; allowed < 4; allowed++) {
        let calls = 0;
        faults[command] = () => calls++ === allowed && failing(new UpsweepError('out-of-memory', 'injected'))();
        expect(await codeOf(ctx.scan(x, ops.sum()))).toBe('out-of-memory');
        expect(plugin.stats).toMatchObject({ live: 0, steps: 0 });
        expect((await ctx.scan(x, ops.sum())).at(-1)).toBe(100);
      }
    },
  );

  it('frees a device result whose work turns out to have failed', async () => {
    const faults = {};
    const plugin = reference({ faults });
    const ctx = await createContext({ backend: plugin });
    const x = await ctx.upload([1, 2]);
    faults.sync = failing(new Error('injected'));
    expect(await codeOf(ctx.scan(x, ops.sum()))).toBe('internal');
    expect(plugin.stats.live).toBe(1);
  });

  it('rejects every call once the device is lost', async () => {
    const faults = { read: failing(new UpsweepError('device-lost', 'injected')) };
    const ctx = await createContext({ backend: reference({ faults }) });
    expect(await codeOf(ctx.reduce([1], ops.sum()))).toBe('device-lost');
    delete faults.read;
    expect(await codeOf(ctx.reduce([1], ops.sum()))).toBe('device-lost');
    await ctx.dispose();
  });

  it('reports a failed run of a prepared step in the next call', async () => {
    const faults = {};
    const ctx = await createContext({ backend: reference({ faults }) });
    const out = await ctx.alloc('u32', 1);
    const step = await ctx.prepare('vote.count', await ctx.upload([1]), { out });
    faults.run = failing(new Error('injected'));
    step.run();
    expect(await codeOf(out.read())).toBe('internal');
  });

  it('rejects calls in flight on dispose, and closes once', async () => {
    const plugin = reference();
    const ctx = await createContext({ backend: plugin });
    const pending = [ctx.reduce([1], ops.sum()), ctx.upload([1])].map(codeOf);
    await Promise.all([ctx.dispose(), ctx.dispose()]);
    expect(await Promise.all([...pending, codeOf(ctx.sync())])).toEqual(['disposed', 'disposed', 'disposed']);
    expect(plugin.stats.closed).toBe(1);
  });

  it.each([
    ['detached', (buffer) => structuredClone(buffer, { transfer: [buffer] })],
    ['shrunk', (buffer) => buffer.resize(8)],
  ])('rejects a call whose buffer is %s before or while it runs', async (_, spoil) => {
    const ctx = await createContext({ backend: reference({ hostChunkBytes: 128 }) });
    const x = new Int32Array(new ArrayBuffer(400, { maxByteLength: 400 }), 0, 100);
    await expect(ctx.scan(x, ops.sum(), { onProgress: () => spoil(x.buffer) })).rejects.toThrow('detached or resized');
    await expect(ctx.reduce(x, ops.sum())).rejects.toThrow('detached or has shrunk');
  });

  it('refuses an array of another context', async () => {
    const [one, other] = await Promise.all([0, 1].map(() => createContext({ backend: reference() })));
    await expect(one.reduce(await other.upload([1]), ops.sum())).rejects.toThrow('another context');
  });
});
