import { describe, expect, it, onTestFinished } from 'vitest';
import { openBackend } from '../../src/backend';
import { openDevice } from '../../src/runtime';
import type { Tuning } from '../../src/tuning';
import { CASES, tryCase } from './cases';

export function describePlans(title: string, tuning: Tuning, seeds: number, items: number): void {
  describe(title, () => {
    it.each(Object.keys(CASES))('%s', async (name) => {
      const backend = await openBackend(await openDevice(0), tuning);
      onTestFinished(async () => void (await backend.close()));
      for (let seed = 0; seed < seeds; seed++) expect(await tryCase(backend, name, seed, items)).toBeUndefined();
    });
  });
}
