// A part that `parts.ts` forgets would fail in a synchronous context, and offline after `ctx.preload()`.
import { expect, it, vi } from 'vitest';

const parts = vi.hoisted(() => []);
vi.mock('../src/base/lazy', async (original) => {
  const { lazy } = await original();
  return { lazy: (load) => parts[parts.push(Object.assign(lazy(load), { load })) - 1] };
});

it('provides every part that loads on first use', async () => {
  await import('../src');
  (await import('../src/context/parts')).provideParts();
  const missing = parts.filter((part) => part() instanceof Promise).map(({ load }) => String(load));
  expect(parts.length).toBeGreaterThan(3);
  expect(missing).toEqual([expect.stringContaining('parts')]);
});

it('gives a coded error for an import that fails, and tries it again', async () => {
  const { lazy } = await vi.importActual('../src/base/lazy');
  const part = lazy(vi.fn().mockRejectedValueOnce(new TypeError('Failed to fetch')).mockResolvedValue('loaded'));
  await expect(part()).rejects.toMatchObject({ code: 'load-failed', message: expect.stringContaining('preload') });
  expect(await part()).toBe('loaded');
});
